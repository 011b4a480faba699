import { Centres } from "@principal-curves/core/assembly/centres";
import { createDoubles, createIntegers, Doubles, Integers } from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { indices } from "@principal-curves/core/assembly/numbers";
import { Points, squaredDistance } from "@principal-curves/core/assembly/points";
import { sortBy } from "@principal-curves/core/assembly/sort";

/** A row supports the link between its two nearest centres if it projects at least this fraction along it. */
const MIN_PROJECTION: f64 = 0.25;
/**
 * Minimum support of a link, as a fraction of its two centres' weight. It is about 0.25 along a curve, 0.12 in a filled
 * region and 0.02 across a gap of 7σ.
 */
const MIN_SUPPORT: f64 = 0.07;
/** Two links at a centre form a sharp corner if their cosine exceeds this, that is, if their angle is under 100°. */
const CORNER_COSINE: f64 = -0.17;

/** k-means centres, linked where rows lie between them. */
export class Skeleton {
  /** Centre `a` is linked to those in `links` from `firsts[a]` up to `firsts[a + 1]`, best supported first. */
  constructor(
    readonly centres: Centres,
    readonly firsts: Integers,
    readonly links: Integers,
  ) {}

  degree(a: i32): i32 {
    return this.firsts[a + 1] - this.firsts[a];
  }

  /** Whether the angle at centre `a`, between `b` and `c`, is a sharp corner. */
  isSharp(b: i32, a: i32, c: i32): bool {
    const nodes = this.centres.points;
    const ab = squaredDistance(nodes, a, nodes, b);
    const ac = squaredDistance(nodes, a, nodes, c);
    return ab + ac - squaredDistance(nodes, b, nodes, c) > 2 * CORNER_COSINE * sqrt(ab * ac);
  }

  /** Whether a centre lies in a smooth chain, as opposed to a junction, a corner or a filled region. */
  isPlain(a: i32): bool {
    const first = this.firsts[a];
    return this.degree(a) < 2 || (this.degree(a) === 2 && !this.isSharp(this.links[first], a, this.links[first + 1]));
  }
}

/** A pair of centres and the weight of the rows between them. Pairs with one `low` form a list sorted by `high`. */
class Pair {
  support: f64 = 0;

  constructor(
    readonly low: i32,
    readonly high: i32,
    public next: Pair | null,
  ) {}
}

function pairOf(lists: StaticArray<Pair | null>, low: i32, high: i32): Pair {
  let before: Pair | null = null;
  let pair = lists[low];
  while (pair && pair.high < high) {
    before = pair;
    pair = pair.next;
  }
  if (pair && pair.high === high) return pair;
  const added = new Pair(low, high, pair);
  if (before) before.next = added;
  else lists[low] = added;
  return added;
}

function supportedPairs(points: Points, weights: Doubles, centres: Centres): Pair[] {
  const nodes = centres.points;
  const tree = new NeighbourIndex(nodes, 2);
  const lists = new StaticArray<Pair | null>(nodes.n);
  for (let i = 0; nodes.n > 1 && i < points.n; i++) {
    tree.find(points, i);
    const a = tree.rows[0];
    const b = tree.rows[1];
    if (tree.squared[1] - tree.squared[0] > (1 - 2 * MIN_PROJECTION) * squaredDistance(nodes, a, nodes, b)) continue;
    const pair = pairOf(lists, min(a, b), max(a, b));
    pair.support += weights[i];
  }
  const pairs: Pair[] = [];
  for (let a = 0; a < nodes.n; a++) {
    let pair = lists[a];
    while (pair) {
      if (pair.support >= MIN_SUPPORT * (centres.mass[a] + centres.mass[pair.high])) pairs.push(pair);
      pair = pair.next;
    }
  }
  return pairs;
}

/** Links the centres that have rows between them. */
export function linkCentres(points: Points, weights: Doubles, centres: Centres): Skeleton {
  const pairs = supportedPairs(points, weights, centres);
  const ranks = createDoubles(pairs.length);
  const firsts = createIntegers(centres.points.n + 1);
  for (let k = 0; k < pairs.length; k++) {
    ranks[k] = -pairs[k].support;
    firsts[pairs[k].low + 1] += 1;
    firsts[pairs[k].high + 1] += 1;
  }
  for (let a = 0; a < centres.points.n; a++) firsts[a + 1] += firsts[a];
  const order = sortBy(indices(pairs.length), ranks);
  const links = createIntegers(2 * pairs.length);
  const free = firsts.slice<Integers>();
  for (let k = 0; k < order.length; k++) {
    const pair = pairs[order[k]];
    links[free[pair.low]] = pair.high;
    links[free[pair.high]] = pair.low;
    free[pair.low] += 1;
    free[pair.high] += 1;
  }
  return new Skeleton(centres, firsts, links);
}
