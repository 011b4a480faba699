import type { Curve, FitterInput } from "@principal-curves/core";
import { defaultDf, drain, meanSquareTo, totalVariance, type WeightedRows } from "@principal-curves/core/toolkit";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { spline } from "@principal-curves/smoothers";

/** Where a mixture begins. */
export interface Guess {
  curve: Curve;
  /** The degrees of freedom that hold the curve's shape. */
  df: number;
  /** The variance of the noise in each column. */
  variance: number;
  /** The mean variance of the columns. */
  spread: number;
}

/** The least variance, as a share of the columns' own. Without a floor the likelihood has no bound. */
export const VARIANCE_FLOOR = 1e-6;

/** A Hastie–Stuetzle curve through `rows`, from the input's start if there is one. */
export function firstGuess(input: FitterInput, rows: WeightedRows, df?: number): Guess {
  const { points, weights } = rows;
  const method = hastieStuetzle({ smoother: spline({ df }), maxIterations: input.start ? 1 : 100 });
  const { curves, details } = drain(method.run({ ...input, points, weights, startOrigin: "fit" }));
  const spread = totalVariance(points, weights) / points.dim;
  const across = meanSquareTo(curves, { points, weights }) / Math.max(1, points.dim - 1);
  const variance = Math.max(VARIANCE_FLOOR * spread, across);
  return {
    curve: curves[0],
    df: df ?? (details?.df as number | undefined) ?? defaultDf(curves[0].closed),
    variance,
    spread,
  };
}
