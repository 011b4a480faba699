import { orderAgreement } from "@principal-curves/core";
import { betweenPins, degreesOf, quantile, sum } from "@principal-curves/core/internal";
import type { Sketch } from "@principal-curves/skeleton";
import type { Branch, Candidate, Penalties } from "./candidate.js";
import { type Contact, findContacts, meeting } from "./contacts.js";
import { type Gap, spacingAlong } from "./gaps.js";
import type { Rows, Stage } from "./rows.js";
import type { State } from "./state.js";
import { along, isFitted, type Tube } from "./tube.js";
import { onState } from "./wasm.js";

/** Penalty per parameter when whole curves are compared, between AIC's 1 and BIC's ½·log n. */
const PARAMETER_PENALTY = 2;
/** Penalty per ambiguous row and normal direction. It outweighs the gain from winding through a thick cloud. */
const AMBIGUITY_PENALTY = 1.5;
/** That penalty is multiplied by 1 + (a / this)⁴, where a is the fraction of inliers that are ambiguous. */
const AMBIGUITY_KNEE = 0.2;
/** Penalty for a touch, per row within σ of it. It offsets the likelihood gain of a near miss over a crossing. */
const TOUCH_PENALTY = 3;
/** Penalty per normal direction for ends that meet. It offsets the likelihood gain of opening a loop at a corner. */
const OPENED_LOOP_PENALTY = { fixed: 6, perRow: 0.05 };
/**
 * Penalty for a branch of up to `sigmas` σ, in units of log n. It falls as the inverse square of a greater length.
 * Real noise is skewed and clumped, and a short branch gains by following that.
 */
const SHORT_BRANCH = { penalty: 7, sigmas: 7 };
/** Added to the unexplained variance of the times, so that near-perfect agreement cannot outweigh the rows. */
const TIME_NOISE = 0.1;

/** Penalty for degrees of freedom, plus up to ½·log n for bending at all, since some bend wins by chance. */
function dfPenalty({ df, clutter }: Tube, { points, observations }: Rows): number {
  // Per parameter: the AICc penalty 1 / (1 − df / inliers), plus 1. A line has 2 df, and the penalty for bending is
  // phased in from 2.5 to 3.5. `observations` is the effective sample size, and `points.n` the number of rows.
  const perDf = (points.dim - 1) * (PARAMETER_PENALTY - 1 + 1 / Math.max(0.1, 1 - df / (observations * (1 - clutter))));
  return perDf * df + (Math.log(points.n) / 2) * Math.max(0, Math.min(1, df - 2.5));
}

/** Penalty for this many inliers, of which the fraction `ambiguity` is ambiguous. */
function ambiguityPenalty(ambiguity: number, inliers: number, { points }: Rows): number {
  return AMBIGUITY_PENALTY * (points.dim - 1) * inliers * ambiguity * (1 + (ambiguity / AMBIGUITY_KNEE) ** 4);
}

/**
 * Penalty of log n for each fork, which is a junction of an odd number of branches, and more for each short branch at a
 * fork. A crossing is not counted, since a single curve may cross itself for nothing.
 */
function junctionPenalty(branches: Branch[], { observations }: Rows): number {
  const degrees = degreesOf(branches.map(({ nodes = [] }) => ({ nodes })));
  const forks = new Set([...degrees].filter(([, degree]) => degree > 1 && degree % 2 === 1).map(([node]) => node));
  const shortness = branches
    .filter(({ nodes }) => nodes?.some((node) => forks.has(node)))
    .map(({ tube }) => Math.min(1, (SHORT_BRANCH.sigmas ** 2 * quantile(tube.variance, 0.5)) / tube.curve.length ** 2));
  return (forks.size + SHORT_BRANCH.penalty * sum(shortness)) * Math.log(observations);
}

/** Penalty for being open. It is larger if the ends meet, since an open curve gains by breaking a loop. */
function endPenalty(tube: Tube, rows: Rows): number {
  const { n, dim } = rows.points;
  if (tube.curve.closed) return 0;
  const endProximity = tube.joined.includes(true) ? 0 : meeting(tube, n);
  return (
    Math.log(n) +
    PARAMETER_PENALTY +
    endProximity * (dim - 1) * (OPENED_LOOP_PENALTY.fixed + OPENED_LOOP_PENALTY.perRow * n)
  );
}

/** Penalty for touches. The likelihood counts only the nearer part, so it favours a near miss over a crossing. */
function touchPenalty(
  { curve, variance, density, joined }: Tube,
  contacts: Contact[],
  { points, observations }: Rows,
): number {
  if (contacts.length === 0) return 0;
  const [varianceAt, densityAt] = [variance, density].map((profile) => along(curve, profile));
  const atJunction = ({ from, to }: Contact): boolean => (joined[0] && from === 0) || (joined[1] && to >= curve.length);
  const penalties = contacts
    .filter((contact) => !atJunction(contact))
    .map(({ from, to, touch }) => {
      const middle = (from + to) / 2;
      const rows = observations * densityAt(middle) * Math.sqrt(varianceAt(middle));
      return touch * (PARAMETER_PENALTY * points.dim + TOUCH_PENALTY * rows);
    });
  return sum(penalties);
}

/**
 * Penalty for gaps, from the log-likelihood ratio (LLR) of each empty stretch against the density beside it. The two
 * longest add LLR − log n. The rest subtract their LLR, since many gaps show patchy sampling: a dashed ring is a ring.
 */
function gapPenalty(gaps: Gap[], { points }: Rows): number {
  return sum(gaps.map(({ evidence }, rank) => (rank < 2 ? evidence - Math.log(points.n) : -evidence)));
}

/** Penalty of n times the fraction of a curve that runs on past pinned ends. */
function pinPenalty({ curve }: Tube, { ends, points }: Rows): number {
  return ends ? points.n * Math.max(0, 1 - betweenPins(curve, ends).length / curve.length) : 0;
}

/** The sum of squares of the known times about their mean, and their number. */
function spreadOf(time: Float64Array): { squares: number; count: number } {
  const known = time.filter((value) => !Number.isNaN(value));
  const mean = sum(known) / known.length;
  return { squares: sum(known.map((value) => (value - mean) ** 2)), count: known.length };
}

/** Minus the log-likelihood of the rows' times, as a noisy monotone function of position on each branch. */
function timePenalty(branches: Branch[], { time }: Rows): number {
  if (!time) return 0;
  const { squares, count } = spreadOf(time);
  const residuals = branches.map(({ tube, eStep, rows }) => {
    const own = rows.time && spreadOf(rows.time);
    if (!rows.time || !own?.squares) return 0;
    return own.squares * (1 - orderAgreement(eStep.lambda, rows.time, tube.curve.closed) ** 2);
  });
  return (count / 2) * Math.log((squares > 0 ? sum(residuals) / squares : 1) + TIME_NOISE);
}

/** Works out a tube's terms of the score, on its own rows. */
export function assessed(state: State, { level, sample, view, rows }: Stage): Branch {
  const { tube, eStep } = state;
  const measured = onState("assess", state, rows);
  const [ambiguity] = measured.ambiguity;
  const [contacts, { gaps, regularity }] = [findContacts(tube), spacingAlong(state, rows)];
  // The E step treats the curve as locally straight, so the log-Jacobian of its curvature is added.
  const logLikelihood = isFitted(tube) ? eStep.logLikelihood + measured.bendCorrection[0] + regularity : -Infinity;
  const penalties = {
    freedom: dfPenalty(tube, rows),
    ambiguity: ambiguityPenalty(ambiguity, rows.observations * (1 - tube.clutter), rows),
    ends: endPenalty(tube, rows),
    junctions: 0,
    touches: touchPenalty(tube, contacts, rows),
    gaps: gapPenalty(gaps, rows),
    guidance: pinPenalty(tube, rows),
  };
  return { tube, eStep, level, sample, view, rows, logLikelihood, penalties, ambiguity, contacts, gaps };
}

/**
 * The score of a candidate: its log-likelihood less its penalties. The rows are a mixture of the branches' rows and of
 * clutter near none of them. So the log-probability of the rows' assignment is added to the branches' own terms, with
 * the entropy of that assignment where branches share rows. This is the lower bound that EM maximises.
 */
export function scored(branches: Branch[], stage: Stage, sketch?: Sketch): Candidate {
  const { observations, logVolume } = stage.rows;
  const used = branches.filter(({ rows }) => rows.observations > 0);
  const total = (of: (branch: Branch) => number): number => sum(used.map(of));
  const clutter = sketch?.field.mass ?? 1;
  const apart = Math.max(0, observations - total(({ rows }) => rows.observations));
  const logLikelihood =
    total(({ logLikelihood, rows }) => logLikelihood + rows.observations * Math.log(rows.observations / observations)) +
    total(({ entropy = 0 }) => entropy) +
    apart * (Math.log(Math.max(apart, clutter) / observations) - logVolume);
  const penalties = { ...branches[0].penalties };
  for (const name of Object.keys(penalties) as (keyof Penalties)[])
    penalties[name] = total((branch) => branch.penalties[name]);
  penalties.guidance += timePenalty(used, stage.rows);
  if (sketch) {
    penalties.ambiguity = ambiguityPenalty(sketch.ambiguity, observations - clutter, stage.rows);
    penalties.junctions = junctionPenalty(branches, stage.rows);
  }
  return { branches, sketch, stage, logLikelihood, penalties, score: logLikelihood - sum(Object.values(penalties)) };
}
