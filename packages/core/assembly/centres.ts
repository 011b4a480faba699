import { createDoubles, createIntegers, Doubles, Integers } from "./host";
import { at } from "./memory";
import { NeighbourIndex } from "./neighbour-index";
import { addRow, createPoints, Points } from "./points";

/** Centroids of groups of rows, and the total weight of each group. None is 0. */
export class Centres {
  constructor(
    readonly points: Points,
    readonly mass: Doubles,
  ) {}
}

/** Accumulates the weighted means of groups of rows. */
export class Groups {
  private readonly sums: Points;
  private readonly mass: Doubles;

  constructor(count: i32, dim: i32) {
    this.sums = createPoints(count, dim);
    this.mass = createDoubles(count);
  }

  add(group: i32, points: Points, i: i32, weight: f64): void {
    this.mass[group] += weight;
    const sums = this.sums;
    inline.always(addRow(sums, group, weight, points, i));
  }

  /** The means of the groups that are not empty. It overwrites the sums. */
  means(): Centres {
    const data = this.sums.data;
    const dim = this.sums.dim;
    let kept = 0;
    for (let k = 0; k < this.mass.length; k++) {
      if (this.mass[k] === 0) continue;
      for (let j = 0; j < dim; j++) data[kept * dim + j] = data[k * dim + j] / this.mass[k];
      this.mass[kept++] = this.mass[k];
    }
    return new Centres(new Points(data.slice<Doubles>(0, kept * dim), dim), this.mass.slice<Doubles>(0, kept));
  }
}

/** Runs `rounds` iterations of Lloyd's k-means from `seeds`, at least one. */
export function kMeans(points: Points, weights: Doubles, seeds: Points, rounds: i32): Centres {
  const tree = new NeighbourIndex(seeds, 1);
  const groups = new Groups(seeds.n, seeds.dim);
  for (let i = 0; i < points.n; i++) {
    tree.find(points, i);
    groups.add(tree.rows[0], points, i, weights[i]);
  }
  const centres = groups.means();
  return rounds > 1 ? kMeans(points, weights, centres.points, rounds - 1) : centres;
}

/**
 * Updates each row's squared distance to its nearest chosen point with `row` of `from`, and returns the farthest row.
 * `columns` interleaves the rows in pairs, for SIMD.
 */
function updateDistances(columns: Doubles, distances: Doubles, from: Points, row: i32): i32 {
  const dim = from.dim;
  const point = at(changetype<usize>(from.data), row * dim);
  let next = 0;
  let largest = f64x2.splat(-1);
  for (let i = 0, n = distances.length, source = changetype<usize>(columns); i < n; i += 2) {
    let squared = f64x2.splat(0);
    for (let j: usize = 0; j < (dim as usize) << 3; j += 8, source += 16) {
      const offset = f64x2.sub(v128.load(source), v128.load64_splat(point + j));
      squared = f64x2.add(squared, f64x2.mul(offset, offset));
    }
    const pair = at(changetype<usize>(distances), i);
    squared = f64x2.pmin(v128.load(pair), squared);
    v128.store(pair, squared);
    if (!v128.any_true(f64x2.gt(squared, largest))) continue;
    next = distances[i + 1] > distances[i] ? i + 1 : i;
    largest = f64x2.splat(distances[next]);
  }
  return next;
}

/** Farthest-point sampling of up to `count` rows, beginning with the farthest from the origin. */
export function farthestRows(points: Points, count: i32): Integers {
  const dim = points.dim;
  const distances = createDoubles(points.n + (points.n & 1));
  const columns = createDoubles(distances.length * dim);
  for (let i = 0; i < points.n; i++) {
    for (let j = 0; j < dim; j++) columns[(i & ~1) * dim + 2 * j + (i & 1)] = points.data[i * dim + j];
  }
  const rows = createIntegers(min(count, points.n));
  let next = updateDistances(columns, distances.fill(Infinity, 0, points.n), createPoints(1, dim), 0);
  distances.fill(Infinity, 0, points.n);
  let found = 0;
  for (; found < rows.length && distances[next] > 0; found++) {
    rows[found] = next;
    next = updateDistances(columns, distances, points, next);
  }
  return rows.slice<Integers>(0, found);
}
