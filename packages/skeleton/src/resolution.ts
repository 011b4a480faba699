import type { Points } from "@principal-curves/core";
import {
  columnOf,
  createPoints,
  createRandom,
  extent,
  quantile,
  type Sample,
  selectRows,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";

/** Number of distinct rows that must share a value for it to count as rounded. Symmetry alone produces pairs. */
const MIN_TIES = 3;
/** Rounding is ignored in more columns than this, where that of any one column hardly matters. */
const MAX_COLUMNS = 10;

/** Median over rows of the distance to the nearest different value, taken as 0 for a value that few rows share. */
function stepOf(column: Float64Array): number {
  const values = column.sort();
  const steps = new Float64Array(values.length);
  for (let first = 0, next = 1; first < values.length; first = next++) {
    while (values[next] === values[first]) next++;
    if (next - first < MIN_TIES) continue;
    const step = Math.min(values[first] - (values[first - 1] ?? -Infinity), (values[next] ?? Infinity) - values[first]);
    if (step < Infinity) steps.fill(step, first, next);
  }
  return steps.some(Boolean) ? steps.sort()[values.length >> 1] : 0;
}

/** The rounding step of each column (0 if not rounded), or undefined if none is rounded. Rows must be distinct. */
export function findResolution(points: Points): Float64Array | undefined {
  if (points.dim > MAX_COLUMNS) return undefined;
  const steps = Float64Array.from({ length: points.dim }, (_, j) => stepOf(columnOf(points, j)));
  return steps.some((step) => step > 0) ? steps : undefined;
}

/** For each row and column, the slope of the log-density per grid cell, by central differences of cell weights. */
function slopesOf({ points, weights }: WeightedRows, steps: Float64Array, unit: number): Points {
  const slopes = createPoints(points.n, points.dim);
  if (steps.includes(0)) return slopes;
  const { data, n, dim } = points;
  // A cell's key is its linear index in the grid, which is padded at both ends so that neighbours do not wrap.
  const strides = [1];
  for (let j = 0; j < dim; j++) {
    const [low, high] = extent(columnOf(points, j));
    strides.push(strides[j] * (Math.ceil((high - low) / steps[j]) + 3));
  }
  const keys = new Float64Array(n);
  for (let k = 0; k < data.length; k++)
    keys[Math.floor(k / dim)] += strides[k % dim] * Math.round((data[k] - data[k % dim]) / steps[k % dim]);
  const weightIn = new Map<number, number>();
  for (let i = 0; i < n; i++) weightIn.set(keys[i], weights[i]);
  const beside = (k: number, sign: number): number =>
    unit + (weightIn.get(keys[Math.floor(k / dim)] + sign * strides[k % dim]) ?? 0);
  for (let k = 0; k < data.length; k++) slopes.data[k] = Math.log(beside(k, 1) / beside(k, -1)) / 2;
  return slopes;
}

/**
 * Dequantises a sample to about `size` rows, so that stripes and pixels do not look like curves. Heavy rows are split
 * into copies, and each is jittered within its rounding cell under a locally log-linear density.
 */
export function unround({ points, weights, rows }: Sample, steps: Float64Array, size: number): Sample {
  const each = Math.max(sum(weights) / size, quantile(weights, 0));
  const copies = weights.map((weight) => Math.max(1, Math.round(weight / each)));
  const sources = Int32Array.from(Array.from(copies).flatMap((count, i) => Array<number>(count).fill(i)));
  const moved = selectRows(points, sources);
  const slopes = selectRows(slopesOf({ points, weights }, steps, each), sources).data;
  const random = createRandom(0);
  for (let k = 0; k < slopes.length; k++) {
    const share = slopes[k] ? Math.log1p(random.uniform() * Math.expm1(slopes[k])) / slopes[k] : random.uniform();
    moved.data[k] += steps[k % moved.dim] * (share - 0.5);
  }
  return {
    points: moved,
    weights: Float64Array.from(sources, (i) => weights[i] / copies[i]),
    rows: sources.map((i) => rows[i]),
    complete: false,
  };
}
