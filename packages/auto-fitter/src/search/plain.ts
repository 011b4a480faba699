import { dot, extent, sum } from "@principal-curves/core/internal";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { rippleSpan } from "../moves/refine.js";

/** The most that the variance may vary along a plain curve, and the most rows that may be left over. */
const VARIANCE_RANGE = 5;
const MOST_STRAYS = 4;
/** The spread of its squared distances is within this factor of the normal's, and so many standard errors. */
const SPREAD = { factor: 1.1, errors: 8 };
/** With fewer rows than this to a bandwidth, a sharp turn may be a jump to another curve. */
const FEWEST_ROWS = 4;

/** A curve is clean with at most these shares of clutter and of ambiguous rows, and at least so many rows. */
const CLEAN = { clutter: 0.005, ambiguity: 0.02, rows: 200, rowsPerDf: 10 };

/** Remembers a test's answer for each candidate, since it takes a pass over the rows that the candidate was scored on. */
function memoised(test: (candidate: Candidate, rows: Rows) => boolean): typeof test {
  const answers = new WeakMap<Candidate, boolean>();
  return (candidate, rows) =>
    answers.get(candidate) ?? (answers.set(candidate, test(candidate, rows)).get(candidate) as boolean);
}

/**
 * Whether a curve leaves nothing for another start to explain: no strays, no ambiguous rows, no gap, crossing or
 * ripple.
 */
export const isClean = /* @__PURE__ */ memoised((candidate, rows) => {
  const { tube, ambiguity, contacts, gaps } = candidate;
  return (
    rows.observations >= Math.max(CLEAN.rows, CLEAN.rowsPerDf * tube.df) &&
    tube.clutter <= CLEAN.clutter &&
    ambiguity <= CLEAN.ambiguity &&
    contacts.length + gaps.length === 0 &&
    rippleSpan(candidate, rows) === 0
  );
});

/** Whether a curve may jump from one curve to another: it has a gap, or a sharp turn with few rows in it. */
export function mayJump({ tube, gaps }: Candidate, { observations }: Rows): boolean {
  return gaps.length > 0 || tube.bandwidth.some((own, k) => own * tube.density[k] * observations < FEWEST_ROWS);
}

/** Whether a curve is clean, and its noise is normal and even, as that of a hidden fork or twin is not. */
export const seemsPlain = /* @__PURE__ */ memoised((candidate, rows) => {
  const { tube, seen } = candidate;
  const { weights, points, observations } = rows;
  const held = weights.map((weight, i) => weight * seen.member[i]);
  const spread =
    (dot(
      held,
      seen.squared.map((squared) => squared * squared),
    ) *
      sum(held)) /
      dot(held, seen.squared) ** 2 -
    1;
  const [least, most] = extent(tube.variance);
  return (
    Math.abs(Math.log((spread * (points.dim - 1)) / 2)) <
      Math.log(SPREAD.factor) + SPREAD.errors / Math.sqrt(observations) &&
    most < VARIANCE_RANGE * least &&
    !mayJump(candidate, rows) &&
    isClean(candidate, rows)
  );
});

/** Whether a curve leaves no room for a network. It must have settled: about a rough one, chance alone leaves a few rows over. */
export function isPlain(candidate: Candidate, rows: Rows): boolean {
  return sum(rows.weights) - dot(rows.weights, candidate.seen.member) < MOST_STRAYS && seemsPlain(candidate, rows);
}
