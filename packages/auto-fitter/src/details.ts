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
  /** The number of outliers, which `perRow.outlier` marks. They still get a λ and a distance. */
  outliers: number;
  /** Whether no curve beat the first principal component, which is then returned. */
  straight: boolean;
  /** For a tree of lineages: false if the rows are one shapeless cloud, which the curve only runs across. */
  trajectory?: boolean;
  /** A sentence that says so, or says that the result is the summary curve. */
  note?: string;
  /** A sentence for each way in which the data contradict the options. */
  warnings?: string[];
  /** Under the option `trace`: every candidate in turn, with the move that gave it and the parts of its score. */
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
