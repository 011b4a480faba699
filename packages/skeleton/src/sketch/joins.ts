import { flatPoints, nearestRows, shortestPaths } from "@principal-curves/core/internal";
import { isLeaf } from "./chains.js";
import { Edit } from "./edit.js";
import { Roll } from "./scratch.js";
import { between, distance, type Segment, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Each probe and each leaf looks at this many probes about it. */
const LOOKED_AT = { probe: 6, leaf: 24 };
/** Segments are joined already if the way between them along the sketch is under this many times their distance, and so many grains. */
const JOINED = { detour: 2, grains: 8 };

/** Where two segments come nearest to each other. */
export interface Approach {
  segments: [Segment, Segment];
  shares: [number, number];
  distance: number;
  /** The distance in grains, and in standard deviations of the noise. */
  grains: number;
  noises: number;
  /** Whether the first segment ends in a leaf there. */
  fromLeaf: boolean;
}

function approachOf(own: Segment, other: Segment, leaf?: number): Approach {
  let share = leaf ?? 0.5;
  for (let round = 0; leaf === undefined && round < 4; round++)
    share = own.shareOf(other.pointAt(other.shareOf(own.pointAt(share))));
  const point = own.pointAt(share);
  const apart = distance(point, other.pointAt(other.shareOf(point)));
  const grains = (2 * apart) / (own.grain + other.grain);
  return {
    segments: [own, other],
    shares: [share, other.shareOf(point)],
    distance: apart,
    grains,
    noises: (2 * apart) / (own.noise + other.noise),
    fromLeaf: leaf !== undefined,
  };
}

/** Whether both segments are still there, and the sketch has no short way between them. */
export function isOpen({ segments: [own, other], shares, distance: apart }: Approach, detour = JOINED.detour): boolean {
  if (!own.alive || !other.alive) return false;
  const limit = detour * apart + (JOINED.grains * (own.grain + other.grain)) / 2;
  // Vertex 0 is the nearest point on the first segment. The others are numbered from 1 as the search meets them.
  const met = new Roll<Vertex>();
  const { distance: geodesic } = shortestPaths(0, [0], (v, visit, sofar) => {
    if (v === 0) for (const side of [0, 1]) visit(1 + met.add(own.ends[side]), Math.abs(side - shares[0]) * own.length);
    else if (sofar < limit) {
      const vertex = met.items[v - 1];
      for (const segment of vertex.segments) visit(1 + met.add(segment.otherEnd(vertex)), segment.length);
    }
  });
  const open = other.ends.every(
    ({ slot }, side) => slot < 0 || geodesic[1 + slot] + Math.abs(side - shares[1]) * other.length >= limit,
  );
  met.clear();
  return open;
}

/** The two nearest open approaches of each leaf, and those under so many `grains` of each segment, nearest first. */
export function findApproaches(sketch: Sketch, grains: number, wanted: (segment: Segment) => boolean): Approach[] {
  const { points, owners } = sketch.probes();
  const leaves = sketch.vertices.filter(isLeaf);
  const ofLeaves = nearestRows(
    points,
    LOOKED_AT.leaf,
    flatPoints(Float64Array.from(leaves.flatMap(({ at }) => at)), points.dim),
  );
  const found = leaves.flatMap((leaf, k) => {
    const [own] = leaf.segments;
    const others = [...new Set(Array.from(ofLeaves.rowsOf(k), (p) => owners[p]))].filter((other) => other !== own);
    if (!wanted(own) && !others.some(wanted)) return [];
    const open = others
      .map((other) => approachOf(own, other, own.ends.indexOf(leaf)))
      .sort((a, b) => a.distance - b.distance)
      .filter((approach) => isOpen(approach));
    const elsewhere = open.find(
      ({ segments }) => !segments[1].ends.some((end) => open[0].segments[1].ends.includes(end)),
    );
    return [open[0], elsewhere].flatMap((approach) => (approach?.segments.some(wanted) ? [approach] : []));
  });
  const { rows } = nearestRows(points, LOOKED_AT.probe);
  const seen = new Set<number>();
  for (let k = 0; k < rows.length; k++) {
    const [own, other] = [owners[Math.floor((k * owners.length) / rows.length)], owners[rows[k]]];
    const key = Math.min(own.id, other.id) * sketch.byId.length + Math.max(own.id, other.id);
    if (seen.has(key) || !(wanted(own) || wanted(other)) || own.ends.some((end) => other.ends.includes(end))) continue;
    seen.add(key);
    const approach = approachOf(own, other);
    if (approach.grains < grains) found.push(approach);
  }
  return found.sort((a, b) => a.grains - b.grains);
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

/** Curves that come no nearer to each other than this many standard deviations of their noise are plainly apart. */
const APART = 7;

/** Whether a sketch is separate curves that are all plainly apart. */
export function isApart(sketch: Sketch): boolean {
  const isNear = (approach: Approach): boolean => approach.noises < APART && isOpen(approach);
  return (
    sketch.vertices.every(({ segments }) => segments.length < 3) &&
    !findApproaches(sketch, APART, () => true).some(isNear)
  );
}
