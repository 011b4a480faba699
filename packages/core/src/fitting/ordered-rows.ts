import { type Curve, createCurve } from "../geometry/curve.js";
import { indicesWhere, type Points, selectRows, selectValues, squaredDistance } from "../geometry/points.js";
import { groupMeans } from "../numerics/bins.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { quantile, sortOrder } from "../numerics/statistics.js";

/** Rows in order of a known value each. */
export interface OrderedRows extends WeightedRows {
  values: Float64Array;
}

/** A guide is drawn from at most this many rows, spread evenly over their order. */
const MOST_ROWS = 20_000;
const MOST_GROUPS = 2000;

/** Those of `rows` whose value is known, in order of it, and thinned evenly if they are many. */
export function inOrder({ points, weights }: WeightedRows, values: Float64Array, rows?: Int32Array): OrderedRows {
  const known = (rows ?? indicesWhere(points.n, () => true)).filter((i) => !Number.isNaN(values[i]));
  const step = Math.ceil(known.length / MOST_ROWS);
  const few = known.filter((_, k) => k % step === 0);
  const order = sortOrder(selectValues(values, few)).map((k) => few[k]);
  return {
    points: selectRows(points, order),
    weights: selectValues(weights, order),
    values: selectValues(values, order),
  };
}

/** A network begins at this share of the rows. */
const EARLIEST = 0.05;

/** The rows with the least values, as the root of a network. */
export function earliestOf(rows: OrderedRows): { points: Points; among: WeightedRows } {
  const early = quantile(rows.values, EARLIEST);
  const first = indicesWhere(rows.points.n, (i) => rows.values[i] <= early);
  return { points: selectRows(rows.points, first), among: rows };
}

/** The means of about `count` runs of equally many rows, with ties kept together, and their cross-validated error. */
function runMeans({ points, weights, values }: OrderedRows, count: number): { means: Points; error: number } {
  const { n } = points;
  const index = new Int32Array(n);
  let [runs, quota] = [0, 0];
  for (let i = 0; i < n; i++) {
    if (i >= quota && values[i] !== values[i - 1]) {
      runs++;
      quota = i + 0.999 * (n / count);
    }
    index[i] = runs - 1;
  }
  const means = groupMeans(points, weights, index, runs).points;
  const squares = weights.reduce((total, weight, i) => total + weight * squaredDistance(points, i, means, index[i]), 0);
  return { means, error: runs < n ? squares / (1 - runs / n) ** 2 : Infinity };
}

/** The polyline through the means of runs of the rows, as fine as their order supports; nothing if it shows no trend. */
export function traceOrder(rows: OrderedRows): Curve | undefined {
  let best = runMeans(rows, 1);
  for (let count = 2; count <= Math.min(MOST_GROUPS, rows.points.n / 2); count *= 1.5) {
    const next = runMeans(rows, count);
    if (next.error < best.error) best = next;
  }
  const curve = createCurve(best.means);
  return curve.vertices.n > 1 ? curve : undefined;
}
