import type { Prices } from "./model/score.js";

/** What `auto` reports. */
export type AutoDetails = {
  /** Whether it is one loop. */
  closed: boolean;
  /** The degrees of freedom of each column, over all the curves; null for passes, an area or a tree of lineages, or if the user's smoother set its own. */
  df: number | null;
  /** The standard deviation across the curve, per direction, without the outliers. */
  noise: number;
  outliers: number;
  /** Whether no curve beat the principal line. */
  straight: boolean;
  note?: string;
  warnings?: string[];
  /** Under the option `trace`: every candidate, in the order in which it was scored. */
  trace?: TraceEntry[];
};

/** A candidate, which may be a network: the move that gave it, the size of the sample that it was scored on, and the parts of its score. */
export type TraceEntry = Prices & {
  move: string;
  rows: number;
  closed: boolean;
  length: number;
  df: number;
  logLikelihood: number;
  score: number;
};
