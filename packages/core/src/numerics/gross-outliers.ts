import { flatPoints, type Points, squaredDistance } from "../geometry/points.js";
import { columnMoments } from "./statistics.js";

/** Values beyond this many standard deviations are candidates. By Chebyshev's inequality, at most a ninth are. */
const CANDIDATE_Z = 3;
/** They are gross outliers if all lie this many times as far out as any other value. A long tail has no such gap. */
const MIN_GAP_RATIO = 5;

/** The weighted mean and standard deviation. */
function momentsOf(values: Float64Array, weights: Float64Array): { mean: number; spread: number } {
  const { means, variances } = columnMoments(flatPoints(values, 1), weights);
  return { mean: means[0], spread: Math.sqrt(variances[0]) };
}

/** Zeroes the weights of gross outliers, such as −9999 for "missing", and gives the standard deviation of the rest. */
export function withoutGrossOutliers(
  values: Float64Array,
  weights: Float64Array,
): { weights: Float64Array; spread: number } {
  const all = momentsOf(values, weights);
  const trimmed = weights.slice();
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i] - all.mean) > CANDIDATE_Z * all.spread) trimmed[i] = 0;
  const { mean, spread } = momentsOf(values, trimmed);
  let farthestInlier = 0;
  for (let i = 0; i < values.length; i++)
    if (trimmed[i] > 0) farthestInlier = Math.max(farthestInlier, Math.abs(values[i] - mean));
  let nearest = Infinity;
  for (let i = 0; i < values.length; i++) {
    if (trimmed[i] < weights[i]) nearest = Math.min(nearest, Math.abs(values[i] - mean));
  }
  const hasGap = spread > 0 && nearest < Infinity && nearest > MIN_GAP_RATIO * farthestInlier;
  return hasGap ? withoutGrossOutliers(values, trimmed) : { weights, spread: all.spread };
}

/** Zeroes the weights of rows whose distance from the mean is a gross outlier. With none, it returns `weights`. */
export function withoutGrossOutlierRows(points: Points, weights: Float64Array): Float64Array {
  const mean = flatPoints(columnMoments(points, weights).means, points.dim);
  const distances = new Float64Array(points.n);
  for (let i = 0; i < points.n; i++) distances[i] = Math.sqrt(squaredDistance(points, i, mean, 0));
  return withoutGrossOutliers(distances, weights).weights;
}
