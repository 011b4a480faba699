import { extent, memoised } from "@principal-curves/core/internal";
import type { Branch } from "../model/candidate.js";
import { isInlier } from "../model/state.js";
import { correlationLength } from "../moves/refine.js";

/** Limits for a plain curve: the ratio of its largest to its smallest variance, and the number of outliers. */
const VARIANCE_RANGE = 5;
const MAX_OUTLIERS = 4;
/** Its squared residuals' variance / mean² must be within this factor, plus `errors` / √n, of the χ² value 2 / q. */
const SPREAD = { factor: 1.1, errors: 8 };
/** With fewer rows per bandwidth than this, a sharp turn may be a jump to another curve. */
const MIN_ROWS = 4;

/** Limits for a clean curve: maximum fractions of clutter and ambiguous rows, and minimum numbers of rows. */
export const CLEAN = { clutter: 0.005, ambiguity: 0.02, rows: 200, rowsPerDf: 10 };

/** Margin over log n in the log-likelihood ratio of a gap that under one curve in a hundred has by chance. */
const CLEAR_GAP = 5;

/** Whether a rough curve may be clean once it is tuned, which removes some of its clutter and ambiguous rows. */
export const mayBecomeClean = ({ rows, tube, ambiguity }: Branch): boolean =>
  rows.observations >= CLEAN.rows && tube.clutter <= 10 * CLEAN.clutter && ambiguity <= 3 * CLEAN.ambiguity;

/** Whether other starts are needless: few outliers or ambiguous rows, and no clear gap, contact or autocorrelation. */
export const isClean = /* @__PURE__ */ memoised((branch: Branch): boolean => {
  const { tube, ambiguity, contacts, gaps, rows } = branch;
  return (
    rows.observations >= Math.max(CLEAN.rows, CLEAN.rowsPerDf * tube.df) &&
    tube.clutter <= CLEAN.clutter &&
    ambiguity <= CLEAN.ambiguity &&
    contacts.length === 0 &&
    // Any gap in a loop may be where it should be opened.
    gaps.every(({ evidence }) => !tube.curve.closed && evidence < Math.log(rows.points.n) + CLEAR_GAP) &&
    correlationLength(branch, rows) === 0
  );
});

/** Whether a curve may jump from one curve to another: it has a sharp turn with few rows in it. */
function mayJump({ tube, rows: { observations } }: Branch): boolean {
  return tube.bandwidth.some((width, k) => width * tube.density[k] * observations < MIN_ROWS);
}

/** Whether a curve is clean, with Gaussian noise of constant variance. A hidden fork or parallel curve breaks that. */
export const seemsPlain = /* @__PURE__ */ memoised((branch: Branch): boolean => {
  const { tube, eStep, rows } = branch;
  const { weights, points, observations } = rows;
  let [inliers, squares, fourthPowers] = [0, 0, 0];
  for (let i = 0; i < points.n; i++) {
    const weight = weights[i] * eStep.member[i];
    inliers += weight;
    squares += weight * eStep.squared[i];
    fourthPowers += weight * eStep.squared[i] ** 2;
  }
  const spread = (fourthPowers * inliers) / squares ** 2 - 1;
  const [least, most] = extent(tube.variance);
  return (
    Math.abs(Math.log((spread * (points.dim - 1)) / 2)) <
      Math.log(SPREAD.factor) + SPREAD.errors / Math.sqrt(observations) &&
    most < VARIANCE_RANGE * least &&
    !mayJump(branch) &&
    isClean(branch)
  );
});

/** Whether a curve on the largest sample that was searched rules out a network. */
export function isPlain(branch: Branch): boolean {
  const { rows, eStep } = branch;
  let outliers = 0;
  for (let i = 0; i < rows.points.n; i++) if (!isInlier(eStep, i)) outliers += rows.weights[i];
  return outliers < MAX_OUTLIERS && seemsPlain(branch);
}
