import { createDoubles, createIntegers, Doubles, Integers } from "./host";
import { NeighbourIndex } from "./neighbour-index";
import { createPoints, Points, squaredDistance } from "./points";

/** Points that each stand for some rows, and the weight of those. None is 0. */
export class Centres {
  constructor(
    readonly points: Points,
    readonly mass: Doubles,
  ) {}
}

/** Gathers the weighted means of groups of rows. */
export class Groups {
  private readonly sums: Points;
  private readonly mass: Doubles;

  constructor(count: i32, dim: i32) {
    this.sums = createPoints(count, dim);
    this.mass = createDoubles(count);
  }

  add(group: i32, points: Points, i: i32, weight: f64): void {
    const dim = points.dim;
    this.mass[group] += weight;
    for (let j = 0; j < dim; j++) this.sums.data[group * dim + j] += weight * points.data[i * dim + j];
  }

  /** The means of the groups that are not empty. It spends the sums. */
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

/** Moves `seeds` by `rounds` of Lloyd's k-means, at least one. */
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

/** Lowers each row's squared gap to that from a row of `from`, and returns the row with the widest. */
function narrowGaps(points: Points, gaps: Doubles, from: Points, row: i32): i32 {
  let next = 0;
  let widest: f64 = -1;
  for (let i = 0; i < points.n; i++) {
    const squared = inline.always(squaredDistance(points, i, from, row));
    if (squared < gaps[i]) gaps[i] = squared;
    if (gaps[i] <= widest) continue;
    widest = gaps[i];
    next = i;
  }
  return next;
}

/** Up to `count` rows, each the farthest from those before it, beginning farthest from the origin. */
export function farthestRows(points: Points, count: i32): Integers {
  const gaps = createDoubles(points.n).fill(Infinity);
  const rows = createIntegers(min(count, points.n));
  let next = narrowGaps(points, gaps, createPoints(1, points.dim), 0);
  gaps.fill(Infinity);
  let found = 0;
  for (; found < rows.length && gaps[next] > 0; found++) {
    rows[found] = next;
    next = narrowGaps(points, gaps, points, next);
  }
  return rows.slice<Integers>(0, found);
}
