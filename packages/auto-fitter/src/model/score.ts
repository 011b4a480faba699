import { orderAgreement } from "@principal-curves/core";
import { betweenPins, sum } from "@principal-curves/core/internal";
import { type Contact, findContacts, meeting } from "./contacts.js";
import { findGaps, type Gap } from "./gaps.js";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { along, isFitted, type Tube } from "./tube.js";
import { onState } from "./wasm.js";

/**
 * The penalties that are subtracted from a candidate's log-likelihood to give its score. Those for gaps and times can
 * be negative.
 */
export type Penalties = {
  /** For its degrees of freedom, and for bending at all. */
  freedom: number;
  /** For rows whose position is ambiguous. */
  ambiguity: number;
  /** For having ends, at leaves or at junctions. */
  ends: number;
  /** For each fork of a network. */
  junctions: number;
  /** For meeting itself without crossing. */
  touches: number;
  /** For stretches through empty space. */
  gaps: number;
  /** For disagreeing with the rows' times, or running beyond pinned ends. */
  guidance: number;
};

/** A score and its terms. */
export interface Scored {
  /** The penalised log-likelihood. */
  readonly score: number;
  readonly logLikelihood: number;
  readonly penalties: Readonly<Penalties>;
  /** Fraction of the inliers that are ambiguous: nearly as close to a distant part of the curve as to their own. */
  readonly ambiguity: number;
}

export interface Candidate extends State, Scored {
  readonly contacts: Contact[];
  readonly gaps: Gap[];
}

export interface Network extends Scored {
  tubes: Tube[];
}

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
 * Penalty per fork, in units of log n. Real errors are spatially correlated, and in three or more dimensions also
 * anisotropic, so there small branches and cycles gain more by fitting it.
 */
const FORK_PENALTY = { inPlane: 3, beyond: 10 };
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
export function ambiguityPenalty(ambiguity: number, inliers: number, { points }: Rows): number {
  return AMBIGUITY_PENALTY * (points.dim - 1) * inliers * ambiguity * (1 + (ambiguity / AMBIGUITY_KNEE) ** 4);
}

export function forkPenalty({ points, observations }: Rows): number {
  return (points.dim > 2 ? FORK_PENALTY.beyond : FORK_PENALTY.inPlane) * Math.log(observations);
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

function guidancePenalty({ tube: { curve }, eStep }: State, { time, ends, points }: Rows): number {
  const fractionBeyondPins = ends ? Math.max(0, 1 - betweenPins(curve, ends).length / curve.length) : 0;
  if (!time) return points.n * fractionBeyondPins;
  const known = time.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
  // Minus the log-likelihood of the times, as a noisy monotone function of position.
  const unexplained = known < 2 ? 1 : 1 - orderAgreement(eStep.lambda, time, curve.closed) ** 2;
  return points.n * fractionBeyondPins + (known / 2) * Math.log(unexplained + TIME_NOISE);
}

/** Scores a state. Lines, curves and loops are all compared by this objective, whichever start they came from. */
export function scored(state: State, rows: Rows): Candidate {
  const { tube, eStep } = state;
  const assessed = onState("assess", state, rows);
  const [ambiguity] = assessed.ambiguity;
  const [contacts, gaps] = [findContacts(tube), findGaps(state, rows)];
  // The E step treats the curve as locally straight, so the log-Jacobian of its curvature is added.
  const logLikelihood = eStep.logLikelihood + assessed.bendCorrection[0];
  const penalties = {
    freedom: dfPenalty(tube, rows),
    ambiguity: ambiguityPenalty(ambiguity, rows.observations * (1 - tube.clutter), rows),
    ends: endPenalty(tube, rows),
    junctions: 0,
    touches: touchPenalty(tube, contacts, rows),
    gaps: gapPenalty(gaps, rows),
    guidance: guidancePenalty(state, rows),
  };
  const score = isFitted(tube) ? logLikelihood - sum(Object.values(penalties)) : -Infinity;
  return { tube, eStep, score, logLikelihood, penalties, ambiguity, contacts, gaps };
}
