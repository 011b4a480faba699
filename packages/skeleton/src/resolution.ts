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

/** A value is a level of a rounded column if this many distinct rows share it. Symmetry alone makes pairs. */
const SHARED = 3;
/** In more columns than this, the rounding of each is lost among the others. */
const MOST_COLUMNS = 10;

/** The median over rows of the step to the nearest other value, counted as 0 where a value is not a level. */
function stepOf(column: Float64Array): number {
  const values = column.sort();
  const steps = new Float64Array(values.length);
  for (let first = 0, next = 1; first < values.length; first = next++) {
    while (values[next] === values[first]) next++;
    if (next - first < SHARED) continue;
    const step = Math.min(values[first] - (values[first - 1] ?? -Infinity), (values[next] ?? Infinity) - values[first]);
    if (step < Infinity) steps.fill(step, first, next);
  }
  return steps.sort()[values.length >> 1];
}

/** The step to which each column of distinct rows is rounded, or nothing if none is. */
export function findResolution(points: Points): Float64Array | undefined {
  if (points.dim > MOST_COLUMNS) return undefined;
  const steps = Float64Array.from({ length: points.dim }, (_, j) => stepOf(columnOf(points, j)));
  return steps.some((step) => step > 0) ? steps : undefined;
}

/**
 * For each row and column, how much the log of the density rises across its cell, by the weight in the cells beside
 * it.
 */
function slopesOf({ points, weights }: WeightedRows, steps: Float64Array, unit: number): Points {
  const slopes = createPoints(points.n, points.dim);
  if (steps.includes(0)) return slopes;
  const { data, n, dim } = points;
  // A cell's key is its place in a count through all the cells. A spare one at each end keeps the rows of the grid apart.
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
  const beside = (k: number, way: number): number =>
    unit + (weightIn.get(keys[Math.floor(k / dim)] + way * strides[k % dim]) ?? 0);
  for (let k = 0; k < data.length; k++) slopes.data[k] = Math.log(beside(k, 1) / beside(k, -1)) / 2;
  return slopes;
}

/**
 * The sample as it might have been before rounding, with about `size` rows: each is moved to a random place in its
 * cell, more likely on the side of the fuller neighbour, and one that stands for many is first split. Stripes and
 * pixels then no longer look like strands.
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
