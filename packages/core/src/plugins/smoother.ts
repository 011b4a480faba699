import type { Points } from "../geometry/points.js";
import type { PluginSpec } from "./spec.js";

/** What a smoother is prepared for. */
export interface Abscissae {
  /** In any order, with ties allowed. On a loop they lie in [0, period). */
  t: Float64Array;
  /** A positive weight for each. Only their ratios matter. */
  w: Float64Array;
  /** The length of the loop, if the smooth is periodic. */
  period?: number;
  /** The degrees of freedom that the fitter wants. They override the smoother's own setting. */
  df?: number;
}

/** Smooths every column of `y`, which has a row per abscissa, and returns a row for each position in `at`. */
export type Smooth = (y: Points, at: Float64Array) => Points;

/** A configured scatterplot smoother. */
export interface Smoother extends PluginSpec<"smoother"> {
  /** Whether the smooth is linear in `y`. If so, it may be given the means of narrow bins in place of rows. */
  readonly linear: boolean;
  /**
   * Where its smoothness comes from when no `df` is passed: its `"default"`, which a fitter is free to replace;
   * an option that the user `"fixed"`, which a fitter must keep; or the `"data"`, as by cross-validation.
   */
  readonly smoothness: "default" | "fixed" | "data";
  prepare(abscissae: Abscissae): Smooth;
}

/**
 * The degrees of freedom to use when nobody names any: princurve's 5 for an open curve.
 * A loop is two such arcs; with 5 in all, a circle would shrink by 4%.
 */
export function defaultDf(closed: boolean): number {
  return closed ? 10 : 5;
}
