import { indicesWhere } from "@principal-curves/core/internal";
import type { Tube } from "./tube.js";

/** The projections of rows on a curve. */
export interface Placement {
  /** Positions, which extend beyond open ends so that the curve can grow. */
  lambda: Float64Array;
  /** Squared distances normal to the curve. */
  squared: Float64Array;
  segment: Int32Array;
}

/** The output of the E step. */
export interface EStep extends Placement {
  /** Posterior probability that each row is an inlier rather than clutter. */
  member: Float64Array;
  /** Each row's weight factor in the M step: `member` times the Student-t weight (ν + q) / (ν + d²/σ²). */
  robustWeight: Float64Array;
  logLikelihood: number;
}

/** Whether row `i` is more probably an inlier than clutter. */
export function isInlier({ member }: EStep, i: number): boolean {
  return member[i] >= 0.5;
}

/** Indices of the inliers, given each row's probability of being one. */
export const inliersOf = (member: Float64Array): Int32Array => indicesWhere(member.length, (i) => member[i] >= 0.5);

/** A tube, and its E step on some rows. */
export interface State {
  tube: Tube;
  eStep: EStep;
}
