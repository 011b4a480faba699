import {
  type Abscissae,
  type Curve,
  createCurve,
  type FitterInput,
  type FitterRun,
  InputError,
  meanSquare,
  type Points,
  type Smoother,
} from "@principal-curves/core";
import {
  binAbscissae,
  binMeans,
  columnOf,
  componentScores,
  defaultDf,
  dot,
  effectiveSampleSize,
  extent,
  findFeet,
  flatPoints,
  principalComponents,
  smoothColumns,
  smoothCurve,
  squaredDistance,
  stretchOf,
  sum,
  takesBins,
  totalVariance,
  type WeightedRows,
  withoutGrossOutlierRows,
  withWeight,
} from "@principal-curves/core/internal";
import { spline } from "@principal-curves/smoothers";
import { isotonic } from "./isotonic.js";

/** The `details` of a `summary` fit. */
export type SummaryCurveDetails = {
  /** The degrees of freedom of each column, or null if the smoother set its own. */
  df: number | null;
  /** The standard deviation across the curve, per direction. */
  noise: number;
};

/** Doubling the degrees of freedom must reduce the GCV error to this fraction. Only a thin curve gains that much. */
const MAX_ERROR_RATIO = 0.8;
const MAX_DF = 40;
/** Minimum rows per degree of freedom, for the initial value and for the final one. */
const ROWS_PER_DF = { first: 3, last: 1.5 };

/** The means of rows in narrow bins along their score. */
interface Binned extends Abscissae {
  means: Points;
}

/** The principal axis, with the sign of each loading forced where `signs` gives one. The rest keep relative signs. */
function axisFor(principal: Float64Array, signs?: readonly number[]): Float64Array {
  const sign = signs && dot(signs, principal) < 0 ? -1 : 1;
  return principal.map((loading, j) => (signs?.[j] ? signs[j] * Math.abs(loading) : sign * loading));
}

/** Doubles the default degrees of freedom while generalised cross-validation (GCV) improves enough. */
function chooseDf({ t, w, means }: Binned, variance: number, n: number): number {
  const within = Math.max(0, variance - totalVariance(means, w));
  function errorOf(df: number): number {
    const smooth = smoothColumns(spline(), { t, w, df }, means)(t);
    const squares = w.map((_, k) => squaredDistance(means, k, smooth, k));
    const between = dot(w, squares);
    // The small constant keeps rounding error from deciding when the fit is exact.
    return (within + between / sum(w) + 1e-12 * variance) / (1 - df / n) ** 2;
  }
  let df = Math.max(2, Math.min(defaultDf(false), n / ROWS_PER_DF.first));
  const maxDf = Math.min(MAX_DF, n / ROWS_PER_DF.last, t.length / ROWS_PER_DF.last);
  for (let error = 2 * df <= maxDf ? errorOf(df) : 0; 2 * df <= maxDf; df *= 2) {
    const next = errorOf(2 * df);
    if (next > MAX_ERROR_RATIO * error) break;
    error = next;
  }
  return df;
}

/** The curve through `smooth`, with each column made monotone in the direction of its loading. */
function monotoneCurve(smooth: Points, weights: Float64Array, axis: Float64Array): Curve {
  for (const [j, loading] of axis.entries()) {
    const sign = loading < 0 ? -1 : 1;
    const signed = columnOf(smooth, j).map((x) => sign * x);
    const rising = isotonic(signed, weights);
    for (let k = 0; k < smooth.n; k++) smooth.data[k * smooth.dim + j] = sign * rising[k];
  }
  return createCurve(smooth);
}

function smoothOnScore(
  { points, weights }: WeightedRows,
  smoother: Smoother,
  signs?: readonly number[],
): { curve: Curve; df?: number } {
  const { mean, axes, totalVariance: variance } = principalComponents(points, 1, weights);
  const axis = axisFor(axes.data, signs);
  const score = componentScores(points, { mean, axes: flatPoints(axis, points.dim) }).data;
  const bins = binAbscissae(score, weights);
  const binned = { t: bins.t, w: bins.w, means: binMeans(bins, points, weights) };
  const df = smoother.smoothness === "default" ? chooseDf(binned, variance, effectiveSampleSize(weights)) : undefined;
  const [t, w, y] = takesBins(smoother) ? [bins.t, bins.w, binned.means] : [score, weights, points];
  const curve = signs
    ? monotoneCurve(smoothColumns(smoother, { t, w, df }, y)(bins.t), bins.w, axis)
    : smoothCurve(smoother, { t, w, df }, y);
  return { curve, df };
}

/** Fits the summary curve to rows in the fitting space. */
export function* drawSummary(
  { points, weights, monotone }: Pick<FitterInput, "points" | "weights" | "monotone">,
  smoother: Smoother = spline(),
): FitterRun<SummaryCurveDetails> {
  // A gross outlier, such as −9999 for "missing", would set the first component, so it is left out of the fit.
  const trimmed = withWeight(points, withoutGrossOutlierRows(points, weights)).used;
  const varies = trimmed.points.data.some((x, k, all) => x !== all[k % points.dim]);
  const rows = varies ? trimmed : { points, weights };
  const { curve, df = null } = smoothOnScore(rows, smoother, monotone);
  if (curve.length === 0) throw new InputError("monotone: no curve through these rows rises and falls as is asked");
  const { lambda, distance } = findFeet(curve, rows.points, Infinity);
  const curves = [stretchOf(curve, ...extent(lambda))];
  const meanSquaredDistance = meanSquare(distance, rows.weights);
  yield { curves, meanSquaredDistance, progress: 1 };
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, points.dim - 1));
  return { curves, converged: true, details: { df, noise } };
}
