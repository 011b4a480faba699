import { binMeans } from "./bins.js";
import { NeighbourIndex } from "./neighbours.js";
import { createPoints, indicesWhere, type Points, selectRows, selectValues, squaredDistance } from "./points.js";

/** Points that each stand for the rows nearest to them. */
export interface Centres {
  points: Points;
  /** The weight of each centre's rows. None is 0. */
  mass: Float64Array;
}

/**
 * Up to `count` rows of centred points, each the farthest from those before it, beginning farthest from the origin.
 * Any first part of the list covers the cloud evenly, however its density varies.
 */
export function farthestRows(points: Points, count: number): number[] {
  const origin = createPoints(1, points.dim);
  const gaps = new Float64Array(points.n).fill(Infinity);
  const rows: number[] = [];
  let next = 0;
  for (let i = 1; i < points.n; i++) {
    if (squaredDistance(points, i, origin, 0) > squaredDistance(points, next, origin, 0)) next = i;
  }
  while (rows.length < count && gaps[next] > 0) {
    const row = next;
    rows.push(row);
    next = narrowGaps(points, row, gaps);
  }
  return rows;
}

/** Lowers each row's squared gap to that from `row`, and returns the row with the widest. */
function narrowGaps({ data, n, dim }: Points, row: number, gaps: Float64Array): number {
  let next = 0;
  let widest = -1;
  for (let i = 0; i < n; i++) {
    let squared = 0;
    for (let j = 0; j < dim; j++) {
      const offset = data[i * dim + j] - data[row * dim + j];
      squared += offset * offset;
    }
    if (squared < gaps[i]) gaps[i] = squared;
    if (gaps[i] > widest) {
      widest = gaps[i];
      next = i;
    }
  }
  return next;
}

/** Moves `seeds` by `rounds` of Lloyd's k-means, at least one. A centre that loses all its rows is dropped. */
export function kMeans(points: Points, weights: Float64Array, seeds: Points, rounds: number): Centres {
  const tree = new NeighbourIndex(seeds);
  const index = new Int32Array(points.n);
  for (let i = 0; i < points.n; i++) index[i] = tree.nearest(points, i, 1).rows[0];
  const centres = groupMeans(points, weights, index, seeds.n);
  return rounds > 1 ? kMeans(points, weights, centres.points, rounds - 1) : centres;
}

/** The weighted means of the groups that are not empty. `index` gives each row's group, below `count`. */
export function groupMeans(points: Points, weights: Float64Array, index: Int32Array, count: number): Centres {
  const w = new Float64Array(count);
  for (let i = 0; i < points.n; i++) w[index[i]] += weights[i];
  const kept = indicesWhere(count, (k) => w[k] > 0);
  return { points: selectRows(binMeans({ w, index }, points, weights), kept), mass: selectValues(w, kept) };
}
