import type { Attributes } from "../data/polygons.js";
import { InputError } from "../errors.js";
import type { Edge, Junction } from "../geometry/network.js";
import type { Assignment, Projection } from "../geometry/projection.js";
import type { Space } from "../geometry/space.js";
import type { PluginSpec } from "../plugins/spec.js";

/** Plain JSON data. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** The keys of `details` that mean the same for every method that gives them. */
export type CommonDetails = {
  /** A sentence for the user. */
  note?: string;
  /** A sentence for each conflict between the data and the user's options. The driver adds its own. */
  warnings?: readonly string[];
  /** The residual standard deviation in each direction normal to the curve. The summary prefers it to its own. */
  noise?: number;
  /** The number of rows that `perRow.outlier` marks. */
  outliers?: number;
  /** Whether the method chose a loop, and whether it found no bend. */
  closed?: boolean;
  straight?: boolean;
  /** The candidates that a search tried, if the user asked. The shell prints a line for each. */
  trace?: readonly Record<string, string | number | boolean>[];
};

/** What a method chose or learned. */
export type Details = CommonDetails & Record<string, Json>;

/** The additional results of a trajectory, which `lineagesOf` and `projectLineages` read. */
export interface Lineages {
  /** For each lineage, its last label or else its number, from 1. */
  names: string[];
  /** The residual variance in each direction. It sets how fast a row's lineage weight decays with distance. */
  variance: number;
  /** Each lineage's share of the rows, which is its weight on a trunk. They are equal if absent. */
  shares?: number[];
}

/** All that is needed to project new rows. It is plain data. */
export interface Model<D extends Details = Details> {
  /** The fitted curves. Vertices are in the units of the data, and arc lengths in the fitting space. */
  curves: Edge[];
  /** The places where several curves meet. */
  junctions: Junction[];
  /** The fitting space: the centre, the scale and any transform of each column. */
  space: Space;
  /** The method and its options. */
  method: PluginSpec<"fitter">;
  /** What the method chose or learned. */
  details: D;
  /** For a mixture model with a background component. */
  assignment?: Assignment;
  /** For one tree, curve or loop that was fitted with root rows, `labels` or `to`, or by the method `lineages`. */
  lineages?: Lineages;
  /** The names of the columns, if they were fitted by name or saved with the model. */
  columns?: string[];
  /** Under `geo` with a third column: each curve's elevation at equal steps from end to end; empty if unknown. */
  profiles?: Float64Array[];
}

/** The results of a bootstrap. Lengths are in the fitting space. */
export interface Uncertainty {
  /** The nominal coverage. */
  level: number;
  /** The number of replicates. */
  replicates: number;
  /** A pointwise confidence band: at each position, the radius within which the true curve passes at that `level`. */
  band: { lambda: Float64Array; radius: Float64Array; branch: Int32Array };
  /** The lower end of a confidence interval for each row's noise-free λ. On a loop it may be below 0. */
  lambdaLow: Float64Array;
  /** The upper end of that interval. On a loop it may be above the length. */
  lambdaHigh: Float64Array;
  /** For each lineage, if the fit has them, the fraction of the replicates that have one with the same end. */
  support?: number[];
}

/** A model, the projection of the rows that it was fitted to, and how the fit went. It is plain data. */
export interface Fit<D extends Details = Details> extends Model<D>, Projection {
  /** Whether the method's stopping rule was met. The curve may still be only a local optimum. */
  converged: boolean;
  /** The number of iterations that the method took. */
  iterations: number;
  /** The weighted mean of the squared distances. */
  meanSquaredDistance: number;
  /** The mean squared distance after each iteration. */
  history: number[];
  /** The method's further values for each row, by name, such as `outlier` (1 or 0). NaN if it was not fitted. */
  perRow: Record<string, Float64Array>;
  /** For an area: its width from shore to shore at some positions of each curve. `widthAlong` reads it. */
  widths?: { lambda: Float64Array; values: Float64Array }[];
  /** For polygons: the `id` and the properties that they share. */
  feature?: Attributes;
  /** Present after `bootstrap`. */
  uncertainty?: Uncertainty;
}

/** Throws unless `model` looks like the result of a fit. */
export function checkModel(model: Model): void {
  if (!Array.isArray(model?.curves) || !Array.isArray(model.space?.centre)) {
    throw new InputError("expected a model, such as the result of fit, as the first argument");
  }
}
