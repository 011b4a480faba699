import { type Curve, createCurve, type Edge, projectPoints, toPoints } from "@principal-curves/core";
import {
  dot,
  freeNode,
  locate,
  pointsAlong,
  type Random,
  segmentDirection,
  splitEdge,
} from "@principal-curves/core/toolkit";
import { between } from "./random-paths.js";

/** Curves that do not meet stay this far apart, and nodes too. A branch is about 1 long. */
const CLEARANCE = 0.45;
const STEP = 0.02;
/** Branches meet at no less than about 40°. */
const WIDEST_COSINE = 0.77;
const MOST_TRIES = 2000;

/** How a network grows from its first curve. */
export interface Growth {
  dim: number;
  /** The number of branches that end in a leaf, of those that close a cycle, and of further separate curves. */
  shoots?: number;
  links?: number;
  pieces?: number;
}

const unit = (vector: number[]): number[] => vector.map((x) => x / Math.hypot(...vector));

/** A random unit vector at right angles to `heading`. */
function sideways(heading: number[], random: Random): number[] {
  const drawn = heading.map(random.normal);
  return unit(drawn.map((x, j) => x - dot(drawn, heading) * heading[j]));
}

const turned = (heading: number[], side: number[], angle: number): number[] =>
  heading.map((x, j) => x * Math.cos(angle) + side[j] * Math.sin(angle));

/** The points of a walk whose curvature runs evenly from the first of `bends` to the second. */
function walk(from: number[], heading: number[], length: number, bends: number[], random: Random): number[][] {
  const side = sideways(heading, random);
  const path = [from];
  for (let at = 0, angle = 0; at < length; at += STEP) {
    angle += STEP * (bends[0] + ((bends[1] - bends[0]) * at) / length);
    path.push(turned(heading, side, angle).map((x, j) => path[path.length - 1][j] + STEP * x));
  }
  return path;
}

const gentle = (random: Random, most: number): number[] => [between(random, -most, most), between(random, -most, most)];

const headingAt = (curve: Curve, at: number): number[] => [
  ...segmentDirection(curve, Math.min(curve.vertices.n - 2, locate(curve.arcLength, at))),
];

const isInner = ({ length }: Curve, at: number): boolean => at > 1.3 * CLEARANCE && at < length - 1.3 * CLEARANCE;

const edgeOf = (path: number[][], first: number, last: number): Edge => ({
  ...createCurve(toPoints(path), first === last),
  nodes: [first, last],
});

/** The network with a branch from a random place, which ends free or, if it `closes`, on the first curve that it meets. */
function branch(edges: Edge[], length: number, closes: boolean, random: Random): Edge[] | undefined {
  const parent = edges[Math.floor(random.uniform() * edges.length)];
  const at = random.uniform() * parent.length;
  if (!isInner(parent, at)) return undefined;
  const along = headingAt(parent, at);
  const heading = turned(along, sideways(along, random), between(random, Math.acos(WIDEST_COSINE), 1.9));
  const path = walk([...pointsAlong(parent, [at]).data], heading, length, gentle(random, closes ? 2.5 : 1.2), random);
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

/** Whether an end of one curve and an end of another point at each other, so that they could be one curve with a gap. */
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

/** The network with a separate curve, which is at times a ring. It lies clear of the others, but not far from them. */
function piece(edges: Edge[], dim: number, random: Random): Edge[] | undefined {
  const draw = (): number[] => Array.from({ length: dim }, random.normal);
  const [isRing, length] = [random.uniform() < 0.25, between(random, 2, 4)];
  const bends = isRing ? [0, 1].map(() => (2 * Math.PI) / length) : gentle(random, 1.5);
  const path = walk(draw(), unit(draw()), isRing ? length - 2 * STEP : length, bends, random);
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
      walk(origin, origin.with(0, 1), between(random, 2, 3) + 0.2 * (shoots + links), gentle(random, 0.6), random),
      0,
      1,
    ),
  ];
  function repeat(count: number, grow: () => Edge[] | undefined): void {
    for (let tries = 0, done = 0; done < count && tries < MOST_TRIES; tries++) {
      const grown = grow();
      if (grown) [edges, done] = [grown, done + 1];
    }
  }
  repeat(pieces, () => piece(edges, dim, random));
  const shoot = (stretch: number): Edge[] | undefined =>
    branch(edges, stretch * between(random, 0.8, 2), false, random);
  // Links need room on the curves that they join, so they are made among longer shoots, and before the last.
  repeat(Math.ceil(shoots / 2), () => shoot(links > 0 ? 2 : 1));
  repeat(links, () => branch(edges, 3.5, true, random));
  repeat(shoots >> 1, () => shoot(1));
  return edges;
}
