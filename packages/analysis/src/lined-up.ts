import type { Points } from "@principal-curves/core";
import { indicesWhere, nearestRows, rowOf, selectValues, sum } from "@principal-curves/core/internal";

/** A row's neighbourhood holds this many rows. */
const NEIGHBOURS = 12;
/** It is thin if its spread across its longest chord is under this share of the chord. Chance gives that to few. */
const THIN = 0.15;
/** Fewer rows than this may line up by chance. */
const FEWEST_ROWS = 8;

/** The root mean square distance of some rows from their longest chord, over its length. */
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
  const across = all.reduce(
    (total, row) => total + product(first, row, row) - product(first, row, last) ** 2 / chord,
    0,
  );
  return Math.sqrt(Math.max(0, across) / (all.length - 2) / chord);
}

/**
 * Those of some far rows that line up, as clutter does not: most of the neighbourhoods about them are thin. The tail
 * of the noise lines up too, beside the curve, so a row must also be nearer its neighbours than its `distance` from
 * that.
 */
export function linedUp(points: Points, distance: Float64Array): Int32Array {
  if (points.n < FEWEST_ROWS) return new Int32Array(0);
  const { rowsOf, squared } = nearestRows(points, NEIGHBOURS);
  const limit = THIN * (points.dim - 1) ** 0.25;
  const thin = distance.map((away, i) =>
    Number(away ** 2 > rowOf(squared, i)[4] && thickness(points, rowsOf(i)) < limit),
  );
  const found = indicesWhere(points.n, (i) => thin[i] > 0 && sum(selectValues(thin, rowsOf(i))) > squared.dim / 2);
  return found.length < FEWEST_ROWS ? new Int32Array(0) : found;
}
