import { flatPoints, type Points, squaredDistance } from "../geometry/points.js";
import { columnMoments } from "./statistics.js";

/** Values past this many standard deviations are suspect. They cannot be more than a tenth of all. */
const SUSPECT = 3;
/** They are wild if they lie this many times as far out as any other. A long tail has no such gap. */
const GAP = 5;

/** The weighted mean and standard deviation. */
function momentsOf(values: Float64Array, weights: Float64Array): { mean: number; spread: number } {
  const { means, variances } = columnMoments(flatPoints(values, 1), weights);
  return { mean: means[0], spread: Math.sqrt(variances[0]) };
}

/** The weights with 0 for wild values, such as −9999 for "missing", and the standard deviation of the others. */
export function withoutWild(values: Float64Array, weights: Float64Array): { weights: Float64Array; spread: number } {
  const all = momentsOf(values, weights);
  const others = weights.slice();
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i] - all.mean) > SUSPECT * all.spread) others[i] = 0;
  const { mean, spread } = momentsOf(values, others);
  let reach = 0;
  for (let i = 0; i < values.length; i++) if (others[i] > 0) reach = Math.max(reach, Math.abs(values[i] - mean));
  let nearest = Infinity;
  for (let i = 0; i < values.length; i++) {
    if (others[i] < weights[i]) nearest = Math.min(nearest, Math.abs(values[i] - mean));
  }
  const wild = spread > 0 && nearest < Infinity && nearest > GAP * reach;
  return wild ? withoutWild(values, others) : { weights, spread: all.spread };
}

/** The weights with 0 for any few rows that lie wildly far from the rest. If there are none, it is the same array. */
export function withoutWildRows(points: Points, weights: Float64Array): Float64Array {
  const mean = flatPoints(columnMoments(points, weights).means, points.dim);
  const distances = new Float64Array(points.n);
  for (let i = 0; i < points.n; i++) distances[i] = Math.sqrt(squaredDistance(points, i, mean, 0));
  return withoutWild(distances, weights).weights;
}
