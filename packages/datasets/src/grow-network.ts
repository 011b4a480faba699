import { type Curve, createCurve, type Edge, projectPoints, toPoints } from "@principal-curves/core";
import {
  dot,
  freeNode,
  locate,
  pointsAlong,
  type Random,
  segmentDirection,
  splitEdge,
} from "@principal-curves/core/internal";
import { between, randomVector, rotated } from "./draws.js";

/** Minimum distance between curves that do not meet, and between nodes. A branch has length about 1. */
const CLEARANCE = 0.45;
const STEP = 0.02;
/** Cosine of the smallest angle at which a branch leaves its parent, about 40°. */
const MAX_COSINE = 0.77;
const MAX_TRIES = 2000;

/** What to add to a network's first curve. */
export interface Growth {
  dim: number;
  /** The numbers of branches that end in a leaf, of branches that close a cycle, and of extra disconnected curves. */
  shoots?: number;
  links?: number;
  pieces?: number;
}

const unit = (vector: number[]): number[] => vector.map((x) => x / Math.hypot(...vector));

/** A random unit vector at right angles to `heading`. */
const randomNormalTo = (heading: number[], random: Random): number[] =>
  unit(randomVector(random, heading.length, [heading]));

/** The points of a planar path whose curvature changes linearly from `bends[0]` to `bends[1]`. */
function walk(from: number[], heading: number[], length: number, bends: number[], random: Random): number[][] {
  const side = randomNormalTo(heading, random);
  const path = [from];
  for (let at = 0, angle = 0; at < length; at += STEP) {
    angle += STEP * (bends[0] + ((bends[1] - bends[0]) * at) / length);
    path.push(rotated(heading, side, angle).map((x, j) => path[path.length - 1][j] + STEP * x));
  }
  return path;
}

const curvatures = (random: Random, max: number): number[] => [between(random, -max, max), between(random, -max, max)];

const headingAt = (curve: Curve, at: number): number[] => [
  ...segmentDirection(curve, Math.min(curve.vertices.n - 2, locate(curve.arcLength, at))),
];

const isInner = ({ length }: Curve, at: number): boolean => at > 1.3 * CLEARANCE && at < length - 1.3 * CLEARANCE;

const edgeOf = (path: number[][], first: number, last: number): Edge => ({
  ...createCurve(toPoints(path), first === last),
  nodes: [first, last],
});

/**
 * Adds a branch at a random point. It ends in a leaf or, if `closes`, on the first curve it meets. Returns undefined if
 * the branch would be too close to another curve or node.
 */
function branch(edges: Edge[], length: number, closes: boolean, random: Random): Edge[] | undefined {
  const parent = edges[Math.floor(random.uniform() * edges.length)];
  const at = random.uniform() * parent.length;
  if (!isInner(parent, at)) return undefined;
  const along = headingAt(parent, at);
  const heading = rotated(along, randomNormalTo(along, random), between(random, Math.acos(MAX_COSINE), 1.9));
  const path = walk(
    [...pointsAlong(parent, [at]).data],
    heading,
    length,
    curvatures(random, closes ? 2.5 : 1.2),
    random,
  );
  const node = freeNode(edges);
  const cut = splitEdge(edges, parent, at, node);
  const { distance, lambda, branch: nearest } = projectPoints(cut, toPoints(path));
  const first = distance.findIndex((away, k) => away < Math.min(CLEARANCE, 0.55 * k * STEP));
  if (!closes) return first < 0 ? [...cut, edgeOf(path, node, node + 1)] : undefined;
  const last = distance.findIndex((away, k) => k > first && away < STEP);
  if (first < 0 || last < 0 || distance[first - 1] < CLEARANCE || (last - first) * STEP > 1.6 * CLEARANCE)
    return undefined;
  const target = cut[nearest[last]];
  if (!isInner(target, lambda[last])) return undefined;
  const joined = [...path.slice(0, last), [...pointsAlong(target, [lambda[last]]).data]];
  return [...splitEdge(cut, target, lambda[last], node + 1), edgeOf(joined, node, node + 1)];
}

/** Whether two curves have ends that point at each other, so that they could be one curve with a gap. */
function faceEachOther(...pair: [Curve, Curve]): boolean {
  const [ours, theirs] = pair.map((curve) =>
    [0, curve.length].map((at) => ({
      point: [...pointsAlong(curve, [at]).data],
      heading: headingAt(curve, at).map((x) => (at ? x : -x)),
    })),
  );
  return ours.some((a) =>
    theirs.some((b) => {
      const way = unit(b.point.map((x, j) => x - a.point[j]));
      return Math.min(dot(way, a.heading), -dot(way, b.heading)) > 0.5;
    }),
  );
}

/** Adds a disconnected curve, sometimes closed, 1 to 3 clearances from the others. Returns undefined on failure. */
function addComponent(edges: Edge[], dim: number, random: Random): Edge[] | undefined {
  const [isRing, length] = [random.uniform() < 0.25, between(random, 2, 4)];
  const bends = isRing ? [0, 1].map(() => (2 * Math.PI) / length) : curvatures(random, 1.5);
  const path = walk(
    randomVector(random, dim),
    unit(randomVector(random, dim)),
    isRing ? length - 2 * STEP : length,
    bends,
    random,
  );
  const away = Math.min(...projectPoints(edges, toPoints(path)).distance);
  const node = freeNode(edges);
  const added = edgeOf(path, node, isRing ? node : node + 1);
  const isApart = away > CLEARANCE && away < 3 * CLEARANCE && !edges.some((edge) => faceEachOther(edge, added));
  return isApart ? [...edges, added] : undefined;
}

/** A random network of gently bent curves. Its first leaf, node 0, is at the origin. */
export function growNetwork({ dim, shoots = 0, links = 0, pieces = 0 }: Growth, random: Random): Edge[] {
  const origin = Array<number>(dim).fill(0);
  let edges = [
    edgeOf(
      walk(origin, origin.with(0, 1), between(random, 2, 3) + 0.2 * (shoots + links), curvatures(random, 0.6), random),
      0,
      1,
    ),
  ];
  function repeat(count: number, grow: () => Edge[] | undefined): void {
    for (let tries = 0, done = 0; done < count && tries < MAX_TRIES; tries++) {
      const grown = grow();
      if (grown) [edges, done] = [grown, done + 1];
    }
  }
  repeat(pieces, () => addComponent(edges, dim, random));
  const shoot = (stretch: number): Edge[] | undefined =>
    branch(edges, stretch * between(random, 0.8, 2), false, random);
  // Links need long curves to attach to, so add them after half of the leaf branches, which are then twice as long.
  repeat(Math.ceil(shoots / 2), () => shoot(links > 0 ? 2 : 1));
  repeat(links, () => branch(edges, 3.5, true, random));
  repeat(shoots >> 1, () => shoot(1));
  return edges;
}
