import { type Curve, createCurve } from "../geometry/curve.js";
import { indicesWhere, type Points, selectRows, selectValues, squaredDistance } from "../geometry/points.js";
import { groupMeans } from "../numerics/bins.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { quantile, sortOrder } from "../numerics/statistics.js";

/** Rows sorted by a value, such as time. */
export interface OrderedRows extends WeightedRows {
  values: Float64Array;
}

/** Sorted rows are thinned to at most this many. */
const MAX_ROWS = 20_000;
const MAX_BINS = 2000;

/** Those of `rows` whose value is known, sorted by it, and thinned systematically if there are many. */
export function sortedRows({ points, weights }: WeightedRows, values: Float64Array, rows?: Int32Array): OrderedRows {
  const known = (rows ?? indicesWhere(points.n, () => true)).filter((i) => !Number.isNaN(values[i]));
  const step = Math.ceil(known.length / MAX_ROWS);
  const thinned = known.filter((_, k) => k % step === 0);
  const order = sortOrder(selectValues(values, thinned)).map((k) => thinned[k]);
  return {
    points: selectRows(points, order),
    weights: selectValues(weights, order),
    values: selectValues(values, order),
  };
}

/** The rows at or below this quantile of the values locate the root. */
const ROOT_QUANTILE = 0.05;

/** The rows with the smallest values, as the root of a network. */
export function earliestRows(rows: OrderedRows): { points: Points; among: WeightedRows } {
  const early = quantile(rows.values, ROOT_QUANTILE);
  const first = indicesWhere(rows.points.n, (i) => rows.values[i] <= early);
  return { points: selectRows(rows.points, first), among: rows };
}

/** The means of about `count` equal-frequency bins, with ties kept together, and the GCV score RSS / (1 − k/n)². */
function regressogram({ points, weights, values }: OrderedRows, count: number): { means: Points; error: number } {
  const { n } = points;
  const index = new Int32Array(n);
  let [bins, quota] = [0, 0];
  for (let i = 0; i < n; i++) {
    if (i >= quota && values[i] !== values[i - 1]) {
      bins++;
      quota = i + 0.999 * (n / count);
    }
    index[i] = bins - 1;
  }
  const means = groupMeans(points, weights, index, bins).points;
  const squares = weights.reduce((total, weight, i) => total + weight * squaredDistance(points, i, means, index[i]), 0);
  return { means, error: bins < n ? squares / (1 - bins / n) ** 2 : Infinity };
}

/** The polyline through the bin means, with the number of bins chosen by GCV. Undefined if one bin is best. */
export function curveFromOrder(rows: OrderedRows): Curve | undefined {
  let best = regressogram(rows, 1);
  for (let count = 2; count <= Math.min(MAX_BINS, rows.points.n / 2); count *= 1.5) {
    const next = regressogram(rows, count);
    if (next.error < best.error) best = next;
  }
  const curve = createCurve(best.means);
  return curve.vertices.n > 1 ? curve : undefined;
}
