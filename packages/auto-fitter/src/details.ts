import type { FitterResult } from "@principal-curves/core";
import type { Penalties } from "./model/candidate.js";

/** The `details` of an `auto` fit. */
export type AutoDetails = {
  /** Whether it is one loop. */
  closed: boolean;
  /**
   * Degrees of freedom of each column, summed over the curves. Null for passes, an area, a tree of lineages, or a
   * smoother that sets its own.
   */
  df: number | null;
  /** The standard deviation across the curve, per direction, without the outliers. */
  noise: number;
  outliers: number;
  /** Whether no curve beat the principal line. */
  straight: boolean;
  /** For a tree of lineages: false if the rows are one shapeless cloud, which the curve only runs across. */
  trajectory?: boolean;
  note?: string;
  warnings?: string[];
  /** Under the option `trace`: every candidate, in the order in which it was scored. */
  trace?: TraceEntry[];
};

/** A finished curve or network, from which the result is built. */
export interface FinalFit
  extends Pick<FitterResult, "curves" | "nodes" | "converged" | "spare">,
    Pick<AutoDetails, "df" | "note"> {
  /** Each row's posterior probability of being an inlier, and the mean squared distance of the inliers. */
  member: Float64Array;
  meanSquaredDistance: number;
}

/** A candidate curve or network: the move that gave it, the size of its sample, and the terms of its score. */
export type TraceEntry = Penalties & {
  move: string;
  rows: number;
  curves: number;
  closed: boolean;
  length: number;
  df: number;
  logLikelihood: number;
  score: number;
};
