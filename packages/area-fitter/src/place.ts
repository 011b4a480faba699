import type { Points } from "@principal-curves/core";
import { flatPoints, rowOf } from "@principal-curves/core/toolkit";
import { type Bitmap, flood } from "./bitmap.js";

/** Maps grid coordinates to the fitting space. */
export type Place = (places: Points) => Points;

/** Builds that map as locally affine about each cell, which also holds on the globe. */
export function placerOf({ width, indexOf, around }: Bitmap, points: Points): Place {
  const isRow = (cell: number): boolean => indexOf[cell] >= 0 && indexOf[cell] < points.n;
  /** The nearest cell that is a row, by breadth-first search. */
  function rowNear(cell: number): number {
    const seen = new Set<number>();
    let found = -1;
    flood(cell, around, (at) => {
      if (found >= 0 || seen.has(at)) return false;
      if (isRow(at)) found = at;
      seen.add(at);
      return true;
    });
    return found;
  }
  /** The vector of one step of the grid, near a cell. It is 0 where the area is only one cell across. */
  function stepNear(cell: number, step: number): number[] {
    const from = [cell, cell - step].find((at) => isRow(at) && isRow(at + step));
    return from === undefined
      ? [0, 0]
      : [0, 1].map((j) => points.data[2 * indexOf[from + step] + j] - points.data[2 * indexOf[from] + j]);
  }
  return ({ data, n }) => {
    const placed = new Float64Array(2 * n);
    for (let k = 0; k < n; k++) {
      const cell = rowNear(Math.round(data[2 * k]) + width * Math.round(data[2 * k + 1]));
      const [dx, dy] = [data[2 * k] - (cell % width), data[2 * k + 1] - Math.floor(cell / width)];
      const [across, up] = [stepNear(cell, 1), stepNear(cell, width)];
      placed.set(
        rowOf(points, indexOf[cell]).map((x, j) => x + dx * across[j] + dy * up[j]),
        2 * k,
      );
    }
    return flatPoints(placed, 2);
  };
}
