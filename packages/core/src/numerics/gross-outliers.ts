import { flatPoints, type Points, squaredDistance } from "../geometry/points.js";
import { rowsWasm } from "../wasm/rows.js";
import { columnMoments, firstRow } from "./statistics.js";

/**
 * For each column, an interval that leaves out its gross outliers, such as −9999 for "missing", and the mean and
 * standard deviation within it. `assembly/gross-outliers.ts` has the rule.
 */
export function columnBulks(
  points: Points,
  weights: Float64Array,
): Record<"lows" | "highs" | "means" | "spreads", Float64Array> {
  const rows = { n: points.n, read: { points: points.data, weights } };
  return rowsWasm("withoutGrossOutliers", { origin: firstRow(points) }, rows);
}

/** Zeroes the weights of gross outliers. With none, it returns `weights`. */
export function withoutGrossOutliers(values: Float64Array, weights: Float64Array): Float64Array {
  const { lows, highs } = columnBulks(flatPoints(values, 1), weights);
  const [low, high] = [lows[0], highs[0]];
  return low === -Infinity ? weights : weights.map((weight, i) => (values[i] < low || values[i] > high ? 0 : weight));
}

/** Zeroes the weights of rows whose distance from the mean is a gross outlier. With none, it returns `weights`. */
export function withoutGrossOutlierRows(points: Points, weights: Float64Array): Float64Array {
  const mean = flatPoints(columnMoments(points, weights).means, points.dim);
  const distances = new Float64Array(points.n);
  for (let i = 0; i < points.n; i++) distances[i] = Math.sqrt(squaredDistance(points, i, mean, 0));
  return withoutGrossOutliers(distances, weights);
}
