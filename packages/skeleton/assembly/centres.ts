import { Centres, farthestRows, Groups, kMeans } from "@principal-curves/core/assembly/centres";
import {
  createDoubles,
  createIntegers,
  Doubles,
  give,
  giveIntegers,
  Integers,
  takeDoubles,
  takeInteger,
} from "@principal-curves/core/assembly/host";
import { NeighbourIndex } from "@principal-curves/core/assembly/neighbour-index";
import { indices, sum } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, selectRows, squaredDistance, takePoints } from "@principal-curves/core/assembly/points";
import { sortBy } from "@principal-curves/core/assembly/sort";
import { linkCentres, Skeleton } from "./links";

/** Maximum number of seeds from farthest-point sampling, which is quadratic. Further seeds are evenly spaced rows. */
const MAX_SPREAD_SEEDS = 2000;
/** A centre with under two links is merged into its nearest neighbour if that has this many times its weight. */
const FRINGE_WEIGHT_RATIO: f64 = 2.5;
/** A midpoint is in a density valley if its `sparsity` (over 12 neighbours) is 2.5 times that of both centres. */
const VALLEY_NEIGHBOURS = 12;
const VALLEY_RATIO: f64 = 2.5;

/** Tests for a density valley midway between two centres, as there is between the arms of a bend. */
class Valleys {
  private readonly middle: Points;
  /** Cached `sparsity` of each centre; 0 until computed. */
  private readonly cached: Doubles;

  constructor(
    private readonly rows: NeighbourIndex,
    private readonly nodes: Points,
  ) {
    this.middle = createPoints(1, nodes.dim);
    this.cached = createDoubles(nodes.n);
  }

  /** Sum of squared distances from point `i` to its nearest rows. */
  private sparsity(points: Points, i: i32): f64 {
    this.rows.find(points, i);
    return sum(this.rows.squared);
  }

  private sparsityOfCentre(k: i32): f64 {
    if (this.cached[k] === 0) this.cached[k] = this.sparsity(this.nodes, k);
    return this.cached[k];
  }

  between(b: i32, c: i32): bool {
    const data = this.nodes.data;
    const dim = this.nodes.dim;
    for (let j = 0; j < dim; j++) this.middle.data[j] = (data[b * dim + j] + data[c * dim + j]) / 2;
    return this.sparsity(this.middle, 0) > VALLEY_RATIO * max(this.sparsityOfCentre(b), this.sparsityOfCentre(c));
  }
}

/** A candidate merger of two centres, with Ward's cost |a − b|²·mₐ·m_b / (mₐ + m_b). */
class Merger {
  readonly cost: f64;
  /** At a corner, the centres on its two arms. A valley between them forbids the merger. */
  left: i32 = -1;
  right: i32 = -1;

  constructor(
    centres: Centres,
    readonly a: i32,
    readonly b: i32,
  ) {
    const mass = centres.mass;
    this.cost = (squaredDistance(centres.points, a, centres.points, b) * mass[a] * mass[b]) / (mass[a] + mass[b]);
  }
}

function cheaper(first: Merger, second: Merger): Merger {
  return second.cost < first.cost ? second : first;
}

/** Proposes a merger for each light outer centre, and the cheapest of the three mergers at each sharp corner. */
function proposeMergers(skeleton: Skeleton): Merger[] {
  const centres = skeleton.centres;
  const nodes = centres.points;
  const tree = new NeighbourIndex(nodes, 2);
  const mergers: Merger[] = [];
  for (let a = 0; nodes.n > 1 && a < nodes.n; a++) {
    if (skeleton.degree(a) < 2) {
      tree.find(nodes, a);
      if (centres.mass[a] * FRINGE_WEIGHT_RATIO < centres.mass[tree.rows[1]])
        mergers.push(new Merger(centres, a, tree.rows[1]));
    }
    for (let k = skeleton.firsts[a]; k < skeleton.firsts[a + 1]; k++) {
      for (let l = skeleton.firsts[a]; l < k; l++) {
        const b = skeleton.links[k];
        const c = skeleton.links[l];
        if (!skeleton.isSharp(b, a, c)) continue;
        const merger = cheaper(
          cheaper(new Merger(centres, a, b), new Merger(centres, a, c)),
          new Merger(centres, b, c),
        );
        merger.left = b;
        merger.right = c;
        mergers.push(merger);
      }
    }
  }
  return mergers;
}

/** Applies mergers, cheapest first, using each centre at most once. Returns the new centres. */
function merge(centres: Centres, mergers: Merger[], rows: NeighbourIndex): Points {
  const nodes = centres.points;
  const valleys = new Valleys(rows, nodes);
  const costs = createDoubles(mergers.length);
  for (let k = 0; k < costs.length; k++) costs[k] = mergers[k].cost;
  const order = sortBy(indices(costs.length), costs);
  const group = indices(nodes.n);
  const used = new StaticArray<bool>(nodes.n);
  for (let k = 0; k < order.length; k++) {
    const merger = mergers[order[k]];
    if (used[merger.a] || used[merger.b]) continue;
    if (merger.left >= 0 && valleys.between(merger.left, merger.right)) continue;
    used[merger.a] = used[merger.b] = true;
    group[max(merger.a, merger.b)] = min(merger.a, merger.b);
  }
  const groups = new Groups(nodes.n, nodes.dim);
  for (let k = 0; k < nodes.n; k++) groups.add(group[k], nodes, k, centres.mass[k]);
  return groups.means().points;
}

function giveSkeleton(skeleton: Skeleton): void {
  const plain = createIntegers(skeleton.centres.points.n);
  for (let a = 0; a < plain.length; a++) plain[a] = skeleton.isPlain(a) as i32;
  give("centres", skeleton.centres.points.data);
  give("mass", skeleton.centres.mass);
  giveIntegers("firsts", skeleton.firsts);
  giveIntegers("links", skeleton.links);
  giveIntegers("plain", plain);
}

/** Runs three k-means iterations from `seeds`, and returns the linked centres. */
export function link(): void {
  const points = takePoints("points");
  const weights = takeDoubles("weights");
  giveSkeleton(linkCentres(points, weights, kMeans(points, weights, takePoints("seeds"), 3)));
}

/** Indices of up to `count` rows that cover the cloud evenly. */
function spreadRows(points: Points, count: i32): Integers {
  const spread = farthestRows(points, min(count, MAX_SPREAD_SEEDS));
  const seeds = spread.slice<i32[]>();
  const taken = new StaticArray<bool>(points.n);
  for (let k = 0; k < spread.length; k++) taken[spread[k]] = true;
  for (let k = 0, rest = count - spread.length; k < rest; k++) {
    const row = (((k as f64) * points.n) / rest) as i32;
    if (!taken[row]) seeds.push(row);
  }
  return StaticArray.fromArray<i32>(seeds);
}

/** Like `link` from `count` seeds, but merges side-by-side centres until none are left. Also returns the seeds. */
export function thin(): void {
  const points = takePoints("points");
  const weights = takeDoubles("weights");
  const seeds = selectRows(points, spreadRows(points, takeInteger("count")));
  const rows = new NeighbourIndex(points, VALLEY_NEIGHBOURS);
  let skeleton = linkCentres(points, weights, kMeans(points, weights, seeds, 2));
  while (true) {
    const merged = merge(skeleton.centres, proposeMergers(skeleton), rows);
    if (merged.n === skeleton.centres.points.n) break;
    skeleton = linkCentres(points, weights, kMeans(points, weights, merged, 1));
  }
  giveSkeleton(skeleton);
  give("seeds", seeds.data);
}
