import { flatPoints, nearestRows, shortestPaths } from "@principal-curves/core/internal";
import { isLeaf } from "./chains.js";
import { Edit } from "./edit.js";
import { Indexer } from "./scratch.js";
import { between, distance, type Segment, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Number of nearest probe points searched from each probe point and from each leaf. */
const NEIGHBOURS = { probe: 6, leaf: 24 };
/** Segments count as connected if their geodesic distance is under `detour`·distance + `scales`·scale. */
const CONNECTED = { detour: 2, scales: 8 };

/** The closest approach of two segments. */
export interface Approach {
  segments: [Segment, Segment];
  shares: [number, number];
  distance: number;
  /** The distance in units of their mean `scale`, and of their mean σ. */
  scales: number;
  sigmas: number;
  /** Whether the first segment ends in a leaf there. */
  fromLeaf: boolean;
}

function approachOf(source: Segment, other: Segment, leaf?: number): Approach {
  let share = leaf ?? 0.5;
  for (let round = 0; leaf === undefined && round < 4; round++)
    share = source.shareOf(other.pointAt(other.shareOf(source.pointAt(share))));
  const point = source.pointAt(share);
  const apart = distance(point, other.pointAt(other.shareOf(point)));
  const scales = (2 * apart) / (source.scale + other.scale);
  return {
    segments: [source, other],
    shares: [share, other.shareOf(point)],
    distance: apart,
    scales,
    sigmas: (2 * apart) / (source.noise + other.noise),
    fromLeaf: leaf !== undefined,
  };
}

/** Whether both segments still exist and no short path on the sketch connects them. */
export function isUnconnected(
  { segments: [source, other], shares, distance: apart }: Approach,
  detour = CONNECTED.detour,
): boolean {
  if (!source.alive || !other.alive) return false;
  const limit = detour * apart + (CONNECTED.scales * (source.scale + other.scale)) / 2;
  // Vertex 0 is the nearest point on the first segment. The others are numbered from 1 as the search meets them.
  const visited = new Indexer<Vertex>();
  const { distance: geodesic } = shortestPaths(0, [0], (v, visit, sofar) => {
    if (v === 0)
      for (const side of [0, 1]) visit(1 + visited.add(source.ends[side]), Math.abs(side - shares[0]) * source.length);
    else if (sofar < limit) {
      const vertex = visited.items[v - 1];
      for (const segment of vertex.segments) visit(1 + visited.add(segment.otherEnd(vertex)), segment.length);
    }
  });
  const open = other.ends.every(
    ({ slot }, side) => slot < 0 || geodesic[1 + slot] + Math.abs(side - shares[1]) * other.length >= limit,
  );
  visited.clear();
  return open;
}

/** Candidate joins, nearest first: up to two from each leaf, and all between segments within `scales`. */
export function findApproaches(sketch: Sketch, scales: number, wanted: (segment: Segment) => boolean): Approach[] {
  const { points, owners } = sketch.probes();
  const leaves = sketch.vertices.filter(isLeaf);
  const ofLeaves = nearestRows(
    points,
    NEIGHBOURS.leaf,
    flatPoints(Float64Array.from(leaves.flatMap(({ at }) => at)), points.dim),
  );
  const found = leaves.flatMap((leaf, k) => {
    const [source] = leaf.segments;
    const others = [...new Set(Array.from(ofLeaves.rowsOf(k), (p) => owners[p]))].filter((other) => other !== source);
    if (!wanted(source) && !others.some(wanted)) return [];
    const approaches = others
      .map((other) => approachOf(source, other, source.ends.indexOf(leaf)))
      .sort((a, b) => a.distance - b.distance);
    const first = approaches.findIndex((approach) => isUnconnected(approach));
    if (first < 0) return [];
    const { ends } = approaches[first].segments[1];
    const elsewhere = approaches
      .slice(first + 1)
      .find((approach) => !approach.segments[1].ends.some((end) => ends.includes(end)) && isUnconnected(approach));
    return [approaches[first], elsewhere].flatMap((approach) => (approach?.segments.some(wanted) ? [approach] : []));
  });
  const { rows } = nearestRows(points, NEIGHBOURS.probe);
  const seen = new Set<number>();
  for (let k = 0; k < rows.length; k++) {
    const [source, other] = [owners[Math.floor((k * owners.length) / rows.length)], owners[rows[k]]];
    const key = Math.min(source.id, other.id) * sketch.byId.length + Math.max(source.id, other.id);
    if (seen.has(key) || !(wanted(source) || wanted(other)) || source.ends.some((end) => other.ends.includes(end)))
      continue;
    seen.add(key);
    const approach = approachOf(source, other);
    if (approach.scales < scales) found.push(approach);
  }
  return found.sort((a, b) => a.scales - b.scales);
}

/** Joins two segments at one vertex. */
export function weld(sketch: Sketch, { segments, shares, fromLeaf }: Approach): Edit {
  const edit = new Edit(sketch);
  const [first, last] = segments.map((segment, k) => edit.vertexOn(segment, shares[k]));
  edit.merge([first, last], between(first.at, last.at, fromLeaf && last.segments.length > 1 ? 1 : 0.5));
  return edit;
}

/** Joins two segments by a new one. */
export function link(sketch: Sketch, { segments, shares, distance: apart }: Approach): Edit {
  const edit = new Edit(sketch);
  const [first, last] = segments.map((segment, k) => edit.vertexOn(segment, shares[k]));
  const [{ mass, length, variance }] = segments;
  edit.add(first, last, (0.5 * mass * apart) / (length + apart), variance);
  return edit;
}
