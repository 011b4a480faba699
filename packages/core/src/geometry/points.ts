/** `n` points of `dim` coordinates, row by row: coordinate `j` of point `i` is `data[i * dim + j]`. */
export interface Points {
  data: Float64Array;
  n: number;
  dim: number;
}

/** Points as a caller may give them: rows of numbers, or one flat array with optional column names. */
export type PointsLike =
  | readonly ArrayLike<number>[]
  | { data: Float64Array | Float32Array; n: number; dim: number; names?: readonly string[] };

/** `n` points at the origin. */
export function createPoints(n: number, dim: number): Points {
  return flatPoints(new Float64Array(n * dim), dim);
}

/** Points over a flat array, which is not copied. */
export function flatPoints(data: Float64Array, dim: number): Points {
  // Integer fields in a fixed order give all points one hidden class, which keeps the numeric loops optimised.
  return { data, n: (data.length / dim) | 0, dim: dim | 0 };
}

/** A view of row `i`; writing to it changes the points. */
export function rowOf({ data, dim }: Points, i: number): Float64Array {
  return data.subarray(i * dim, (i + 1) * dim);
}

/** A view of the rows from `from` up to `to`, or to the last if there are fewer. */
export function rowsBetween({ data, dim }: Points, from: number, to: number): Points {
  return flatPoints(data.subarray(from * dim, to * dim), dim);
}

/** A copy of column `j`. */
export function columnOf({ data, n, dim }: Points, j: number): Float64Array {
  const column = new Float64Array(n);
  for (let i = 0; i < n; i++) column[i] = data[i * dim + j];
  return column;
}

/** A copy of the points, with `map` applied to the value in each column `j` of each row `i`. */
export function mapCells({ data, n, dim }: Points, map: (x: number, j: number, i: number) => number): Points {
  const mapped = new Float64Array(data.length);
  for (let i = 0, k = 0; i < n; i++) for (let j = 0; j < dim; j++, k++) mapped[k] = map(data[k], j, i);
  return flatPoints(mapped, dim);
}

/** The points as plain rows. */
export function toRows(points: Points): number[][] {
  return Array.from({ length: points.n }, (_, i) => Array.from(rowOf(points, i)));
}

/** A copy of the rows at `indices`, in that order. */
export function selectRows({ data, dim }: Points, indices: ArrayLike<number>): Points {
  return flatPoints(gather(data, dim | 0, indices instanceof Int32Array ? indices : new Int32Array(indices)), dim);
}

/** Separate from `selectRows` so that it is monomorphic, and stays optimised. */
function gather(data: Float64Array, dim: number, indices: Int32Array): Float64Array {
  const selected = new Float64Array(indices.length * dim);
  for (let k = 0, to = 0; k < indices.length; k++) {
    for (let from = indices[k] * dim, end = from + dim; from < end; from++) selected[to++] = data[from];
  }
  return selected;
}

/** A copy of the values at `indices`, in that order. */
export function selectValues(values: ArrayLike<number>, indices: ArrayLike<number>): Float64Array {
  const selected = new Float64Array(indices.length);
  for (let k = 0; k < indices.length; k++) selected[k] = values[indices[k]];
  return selected;
}

/** The values of a function at the indices below `n`. It is several times as fast as `Float64Array.from`. */
export function tabulate(n: number, valueAt: (i: number) => number): Float64Array {
  const values = new Float64Array(Math.max(0, n));
  for (let i = 0; i < n; i++) values[i] = valueAt(i);
  return values;
}

/** The indices below `n` that pass `test`. */
export function indicesWhere(n: number, test: (i: number) => boolean): Int32Array {
  const indices = new Int32Array(n);
  let count = 0;
  for (let i = 0; i < n; i++) if (test(i)) indices[count++] = i;
  return indices.slice(0, count);
}

/** A systematic sample of at most `maxCount` of the indices below `n`. */
export function evenIndices(n: number, maxCount: number): Int32Array {
  const count = Math.min(n, maxCount);
  return new Int32Array(count).map((_, k) => Math.floor((k * n) / count));
}

/** The row indices for each label below `count`, in order. A row with a negative label is in no group. */
export function groupRows(
  labels: Int32Array,
  count = labels.reduce((max, label) => Math.max(max, label + 1), 0),
): Int32Array[] {
  const sizes = new Int32Array(count);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) sizes[labels[i]]++;
  const groups = Array.from(sizes, (size) => new Int32Array(size));
  for (let i = labels.length - 1; i >= 0; i--) if (labels[i] >= 0) groups[labels[i]][--sizes[labels[i]]] = i;
  return groups;
}

/** The distance between rows `a` and `b`. */
export function distanceOf(points: Points, a: number, b: number): number {
  return Math.sqrt(squaredDistance(points, a, points, b));
}

/** The squared distance from row `i` of `a` to row `k` of `b`. */
export function squaredDistance(a: Points, i: number, b: Points, k: number): number {
  const dim = a.dim;
  let sum = 0;
  for (let j = 0; j < dim; j++) {
    const difference = a.data[i * dim + j] - b.data[k * dim + j];
    sum += difference * difference;
  }
  return sum;
}
