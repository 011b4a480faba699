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
  effectiveCount,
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
  withoutWildRows,
  withWeight,
} from "@principal-curves/core/internal";
import { spline } from "@principal-curves/smoothers";
import { isotonic } from "./isotonic.js";

/** What `summary` reports. */
export type SummaryCurveDetails = {
  /** The degrees of freedom of each column, or null if the smoother set its own. */
  df: number | null;
  /** The standard deviation across the curve, per direction. */
  noise: number;
};

/** Twice the degrees of freedom must leave at most this share of the error. Only a thin curve gains that much. */
const EARNED = 0.8;
const MOST_DF = 40;
/** A small table gets at most one degree of freedom for so many rows at first, and for so many in the end. */
const ROWS_PER_DF = { first: 3, last: 1.5 };

/** The means of rows in narrow bins along their score. */
interface Binned extends Abscissae {
  means: Points;
}

/** The principal axis, with the sign of each column that has a way set. The others keep their signs beside those. */
function axisFor(principal: Float64Array, ways?: readonly number[]): Float64Array {
  const sign = ways && dot(ways, principal) < 0 ? -1 : 1;
  return principal.map((loading, j) => (ways?.[j] ? ways[j] * Math.abs(loading) : sign * loading));
}

/** The usual degrees of freedom, doubled for as long as that is earned, by generalised cross-validation. */
function chooseDf({ t, w, means }: Binned, variance: number, n: number): number {
  const within = Math.max(0, variance - totalVariance(means, w));
  function errorOf(df: number): number {
    const smooth = smoothColumns(spline(), { t, w, df }, means)(t);
    const between = dot(
      w,
      w.map((_, k) => squaredDistance(means, k, smooth, k)),
    );
    // In an exact fit the error is only rounding.
    return (within + between / sum(w) + 1e-12 * variance) / (1 - df / n) ** 2;
  }
  let df = Math.max(2, Math.min(defaultDf(false), n / ROWS_PER_DF.first));
  const most = Math.min(MOST_DF, n / ROWS_PER_DF.last, t.length / ROWS_PER_DF.last);
  for (let error = 2 * df <= most ? errorOf(df) : 0; 2 * df <= most; df *= 2) {
    const next = errorOf(2 * df);
    if (next > EARNED * error) break;
    error = next;
  }
  return df;
}

/** The curve through `smooth`, with each column made to rise or fall throughout as its loading does. */
function monotoneCurve(smooth: Points, weights: Float64Array, axis: Float64Array): Curve {
  for (const [j, loading] of axis.entries()) {
    const way = loading < 0 ? -1 : 1;
    const rising = isotonic(
      columnOf(smooth, j).map((x) => way * x),
      weights,
    );
    for (let k = 0; k < smooth.n; k++) smooth.data[k * smooth.dim + j] = way * rising[k];
  }
  return createCurve(smooth);
}

function smoothOnScore(
  { points, weights }: WeightedRows,
  smoother: Smoother,
  ways?: readonly number[],
): { curve: Curve; df?: number } {
  const { mean, axes, totalVariance: variance } = principalComponents(points, 1, weights);
  const axis = axisFor(axes.data, ways);
  const score = componentScores(points, { mean, axes: flatPoints(axis, points.dim) }).data;
  const bins = binAbscissae(score, weights);
  const binned = { t: bins.t, w: bins.w, means: binMeans(bins, points, weights) };
  const df = smoother.smoothness === "default" ? chooseDf(binned, variance, effectiveCount(weights)) : undefined;
  const [t, w, y] = takesBins(smoother) ? [bins.t, bins.w, binned.means] : [score, weights, points];
  const curve = ways
    ? monotoneCurve(smoothColumns(smoother, { t, w, df }, y)(bins.t), bins.w, axis)
    : smoothCurve(smoother, { t, w, df }, y);
  return { curve, df };
}

/** Draws the summary curve of rows in the fitting space. */
export function* drawSummary(
  { points, weights, monotone }: Pick<FitterInput, "points" | "weights" | "monotone">,
  smoother: Smoother = spline(),
): FitterRun<SummaryCurveDetails> {
  // A wild row, such as one with −9999 for "missing", would be the first component. It is only projected.
  const tame = withWeight(points, withoutWildRows(points, weights)).used;
  const varies = tame.points.data.some((x, k, all) => x !== all[k % points.dim]);
  const rows = varies ? tame : { points, weights };
  const { curve, df = null } = smoothOnScore(rows, smoother, monotone);
  if (curve.length === 0) throw new InputError("monotone: no curve through these rows rises and falls as is asked");
  const { lambda, distance } = findFeet(curve, rows.points, Infinity);
  const curves = [stretchOf(curve, ...extent(lambda))];
  const meanSquaredDistance = meanSquare(distance, rows.weights);
  yield { curves, meanSquaredDistance, progress: 1 };
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, points.dim - 1));
  return { curves, converged: true, details: { df, noise } };
}
