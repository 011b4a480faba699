import { nearestRows } from "../numerics/neighbours.js";
import { indicesWhere, type Points } from "./points.js";

/** A row's neighbourhood is itself and this many others, less one. */
const NEIGHBOURS = 7;
/** It is thin if its spread across its longest chord is under this share of the chord. Chance gives that to few rows in 100. */
const THIN = 0.13;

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

/** The rows that line up with their neighbours, as clutter does not: most of the neighbourhoods about them are thin. */
export function linedUp(points: Points): Int32Array {
  const count = Math.min(NEIGHBOURS, points.n);
  const { rowsOf: near } = nearestRows(points, count);
  const thin = Array.from({ length: points.n }, (_, i) =>
    Number(thickness(points, near(i)) < THIN * Math.sqrt(points.dim - 1) ** 0.5),
  );
  return indicesWhere(points.n, (i) => near(i).reduce((total, row) => total + thin[row], 0) > count / 2);
}
