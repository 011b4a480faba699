import {
  type Centres,
  flatPoints,
  groupMeans,
  kMeans,
  NeighbourIndex,
  type Points,
  rowOf,
  squaredDistance,
  sum,
} from "@principal-curves/core";

/** Centres, and which of them have rows between them. */
export interface Skeleton extends Centres {
  /** For each centre, its linked neighbours, best supported first. */
  links: number[][];
}

/** A row supports a link if it lies at least this far from its nearest centre towards its second nearest. */
const BETWEEN = 0.25;
/**
 * A link needs this share of its two centres' rows. Neighbours along a curve have about 0.25 and those in a filled
 * region 0.12; across a gap of 7 standard deviations there is 0.02.
 */
const LEAST_SUPPORT = 0.07;
/** The cosine of the narrowest angle, 100°, at which two links still count as one line through their centre. */
const WIDEST_COSINE = -0.17;

/** A loose centre with this many times less weight than its neighbour is only the fringe of the noise. */
const FRINGE = 2.5;

/** A place is in a valley if the squared distances to its nearest dozen rows add up to 2.5 times those of a centre. */
const VALLEY_NEIGHBOURS = 12;
const VALLEY = 2.5;

/** Links the centres that have rows between them. */
export function linkCentres(points: Points, weights: Float64Array, centres: Centres): Skeleton {
  const { points: nodes, mass } = centres;
  const tree = new NeighbourIndex(nodes);
  const support = new Map<number, number>();
  for (let i = 0; nodes.n > 1 && i < points.n; i++) {
    const { rows, squared } = tree.nearest(points, i, 2);
    if (squared[1] - squared[0] > (1 - 2 * BETWEEN) * squaredDistance(nodes, rows[0], nodes, rows[1])) continue;
    const pair = Math.min(rows[0], rows[1]) * nodes.n + Math.max(rows[0], rows[1]);
    support.set(pair, (support.get(pair) ?? 0) + weights[i]);
  }
  const links: number[][] = Array.from(mass, () => []);
  for (const [pair, weight] of [...support].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    const [a, b] = [Math.floor(pair / nodes.n), pair % nodes.n];
    if (weight < LEAST_SUPPORT * (mass[a] + mass[b])) continue;
    links[a].push(b);
    links[b].push(a);
  }
  return { ...centres, links };
}

/** Whether the way from centre `b` through `a` to `c` turns too sharply to be one line. */
function isSharp(nodes: Points, b: number, a: number, c: number): boolean {
  const [ab, ac] = [squaredDistance(nodes, a, nodes, b), squaredDistance(nodes, a, nodes, c)];
  return ab + ac - squaredDistance(nodes, b, nodes, c) > 2 * WIDEST_COSINE * Math.sqrt(ab * ac);
}

/** Whether each centre is a plain link in a chain, as opposed to a junction, a corner or part of a filled region. */
export function plainCentres({ points: nodes, links }: Skeleton): boolean[] {
  return links.map((near, a) => near.length < 2 || (near.length === 2 && !isSharp(nodes, near[0], a, near[1])));
}

/** The share of the weight whose centres are not plain. */
export function crowdedShare(skeleton: Skeleton): number {
  const plain = plainCentres(skeleton);
  return sum(skeleton.mass.filter((_, k) => !plain[k])) / sum(skeleton.mass);
}

/** Whether the rows thin out half way between two centres, as they do between the arms of a bend. */
function hasValley(rows: NeighbourIndex, nodes: Points, b: number, c: number): boolean {
  const middle = flatPoints(
    rowOf(nodes, b).map((x, j) => (x + nodes.data[c * nodes.dim + j]) / 2),
    nodes.dim,
  );
  const reach = (points: Points, i: number): number => sum(rows.nearest(points, i, VALLEY_NEIGHBOURS).squared);
  return reach(middle, 0) > VALLEY * Math.max(reach(nodes, b), reach(nodes, c));
}

/** Merges a pair at each sharp corner of the links, cheapest first by Ward's measure, and each centre at most once. */
function mergeCrowded({ points: nodes, mass, links }: Skeleton, rows: NeighbourIndex): Centres {
  const merges: { a: number; b: number; cost: number }[] = [];
  const pairOf = (a: number, b: number): (typeof merges)[number] => {
    const cost = (squaredDistance(nodes, a, nodes, b) * mass[a] * mass[b]) / (mass[a] + mass[b]);
    return { a, b, cost };
  };
  const tree = new NeighbourIndex(nodes);
  for (const [a, neighbours] of links.entries()) {
    const nearest = tree.nearest(nodes, a, 2).rows[1];
    if (neighbours.length < 2 && mass[a] * FRINGE < mass[nearest]) merges.push(pairOf(a, nearest));
    for (const [k, b] of neighbours.entries()) {
      for (const c of neighbours.slice(0, k)) {
        if (!isSharp(nodes, b, a, c) || hasValley(rows, nodes, b, c)) continue;
        merges.push([pairOf(a, b), pairOf(a, c), pairOf(b, c)].sort((x, y) => x.cost - y.cost)[0]);
      }
    }
  }
  const group = new Int32Array(nodes.n).map((_, k) => k);
  const used = new Uint8Array(nodes.n);
  for (const { a, b } of merges.sort((x, y) => x.cost - y.cost)) {
    if (used[a] || used[b]) continue;
    used[a] = used[b] = 1;
    group[Math.max(a, b)] = Math.min(a, b);
  }
  return groupMeans(nodes, mass, group, nodes.n);
}

/**
 * Centres in single file along the cloud, as close as its local width allows. From many seeds, centres that lie side
 * by side with rows between them are merged, so a wide stretch ends with a few and a thin one keeps many.
 */
export function thinSkeleton(points: Points, weights: Float64Array, seeds: Points): Skeleton {
  const rows = new NeighbourIndex(points);
  let centres = kMeans(points, weights, seeds, 2);
  for (;;) {
    const skeleton = linkCentres(points, weights, centres);
    const merged = mergeCrowded(skeleton, rows);
    if (merged.points.n === centres.points.n) return skeleton;
    centres = kMeans(points, weights, merged.points, 1);
  }
}
