import type { Points } from "@principal-curves/core";
import { indicesWhere, nearestRows, rowOf, selectValues, sum } from "@principal-curves/core/internal";

/** A row's neighbourhood holds this many rows. */
const NEIGHBOURS = 12;
/** A neighbourhood is collinear if its thickness is below this, which seldom happens by chance. */
const MAX_THICKNESS = 0.15;
/** Fewer rows than this may line up by chance. */
const MIN_ROWS = 8;

/** The root mean square distance of some rows from their longest chord, divided by its length. */
function thickness({ data, dim }: Points, rows: ArrayLike<number>): number {
  const product = (a: number, b: number, c: number): number => {
    let total = 0;
    for (let j = 0; j < dim; j++)
      total += (data[b * dim + j] - data[a * dim + j]) * (data[c * dim + j] - data[a * dim + j]);
    return total;
  };
  const all = Array.from(rows);
  const farthest = (from: number): number =>
    all.reduce((best, row) => (product(from, row, row) > product(from, best, best) ? row : best));
  const first = farthest(all[0]);
  const last = farthest(first);
  const chord = product(first, last, last);
  const squares = all.map((row) => product(first, row, row));
  const across = all.reduce((total, row, k) => total + squares[k] - product(first, row, last) ** 2 / chord, 0);
  return Math.sqrt(Math.max(0, across) / (all.length - 2) / chord);
}

/**
 * The outliers that form a filament, unlike background noise: most neighbourhoods around them are collinear. The tail
 * of the noise also lines up beside the curve, so a row must be nearer to its fourth neighbour than its `distance` from
 * the curve.
 */
export function collinearRows(points: Points, distance: Float64Array): Int32Array {
  if (points.n < MIN_ROWS) return new Int32Array(0);
  const { rowsOf, squared } = nearestRows(points, NEIGHBOURS);
  const limit = MAX_THICKNESS * (points.dim - 1) ** 0.25;
  const thin = distance.map((residual, i) =>
    Number(residual ** 2 > rowOf(squared, i)[4] && thickness(points, rowsOf(i)) < limit),
  );
  const found = indicesWhere(points.n, (i) => thin[i] > 0 && sum(selectValues(thin, rowsOf(i))) > squared.dim / 2);
  return found.length < MIN_ROWS ? new Int32Array(0) : found;
}
