import type { Curve, FitterInput } from "@principal-curves/core";
import { defaultDf, drain, meanSquareTo, totalVariance, type WeightedRows } from "@principal-curves/core/internal";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { spline } from "@principal-curves/smoothers";

/** Initial values for EM. */
export interface Guess {
  curve: Curve;
  /** The degrees of freedom needed to represent the curve's shape. */
  df: number;
  /** The variance of the noise in each column. */
  variance: number;
  /** The mean variance of the columns. */
  spread: number;
}

/** Minimum noise variance, as a fraction of the mean column variance. Without it the likelihood is unbounded. */
export const VARIANCE_FLOOR = 1e-6;

/** Initial values from a Hastie–Stuetzle fit to `rows`, which begins at the input's start if there is one. */
export function firstGuess(input: FitterInput, rows: WeightedRows, df?: number): Guess {
  const { points, weights } = rows;
  const method = hastieStuetzle({ smoother: spline({ df }), maxIterations: input.start ? 1 : 100 });
  const { curves, details } = drain(method.run({ ...input, points, weights, startOrigin: "fit" }));
  const spread = totalVariance(points, weights) / points.dim;
  const residualVariance = meanSquareTo(curves, { points, weights }) / Math.max(1, points.dim - 1);
  const variance = Math.max(VARIANCE_FLOOR * spread, residualVariance);
  return {
    curve: curves[0],
    df: df ?? (details?.df as number | undefined) ?? defaultDf(curves[0].closed),
    variance,
    spread,
  };
}
