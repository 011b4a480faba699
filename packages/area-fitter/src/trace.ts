// From a path of the medial axis to a smooth line that stays inside the area.
import type { Points } from "@principal-curves/core";
import { distanceOf, flatPoints } from "@principal-curves/core/internal";
import type { LineGraph } from "./line-graph.js";
import type { Region } from "./region.js";

/** A tip is trimmed while the radius falls towards it at this slope, as it does into a corner or a blunt end. */
const TRIM_SLOPE = 0.45;
/** Smoothing counts a radius as this many cells more than it is, so that it evens out the steps of a thin line. */
const EXTRA_CELLS = 2;
/** Vertices are about this fraction of the radius apart, but an edge of the axis is cut into at most `pieces`. */
const SPACING = { radius: 0.3, pieces: 4 };
/** Maximum displacement by smoothing, as a fraction of the radius. The `last` rounds may go further, to round off corners. */
const MAX_MOVE = { usual: 0.45, last: 0.7, rounds: 4 };
/** The way to the shore is tried in steps of this fraction of the radius, for up to twice the radius. */
const SHORE_STEP = 0.02;

/** A line in the plane of its region, and the radius of the area at each vertex. */
export interface Traced {
  vertices: Points;
  radii: number[];
  closed: boolean;
}

/** How many vertices to take off the start of a path, so that it ends on the axis and not in a corner. */
function steepStart({ graph, radii }: LineGraph, path: number[]): number {
  let [cut, best, along] = [0, 0, 0];
  for (let k = 1; k < path.length - 1; k++) {
    along += graph.distance(path[k - 1], path[k]);
    const lead = radii[path[k]] - radii[path[0]] - TRIM_SLOPE * along;
    // The widest vertex may still be a little way into the corner, but the next is not.
    if (lead > best) [cut, best] = [k + 1, lead];
  }
  return cut;
}

/** The line along a path, with vertices at even steps relative to the radius. A loop's path repeats its first vertex. */
function evenlySpaced({ graph, radii: all, cell }: LineGraph, path: number[], closed: boolean): Traced {
  const { data } = graph.vertices;
  const [coords, radii] = [[data[2 * path[0]], data[2 * path[0] + 1]], [all[path[0]]]];
  let passed = 0;
  for (let k = 1; k < path.length; k++) {
    const a = path[k - 1];
    const b = path[k];
    const steps = Math.min(
      SPACING.pieces,
      graph.distance(a, b) / (SPACING.radius * ((all[a] + all[b]) / 2 + EXTRA_CELLS * cell)),
    );
    for (; radii.length < passed + steps; ) {
      const share = (radii.length - passed) / steps;
      coords.push(
        data[2 * a] + share * (data[2 * b] - data[2 * a]),
        data[2 * a + 1] + share * (data[2 * b + 1] - data[2 * a + 1]),
      );
      radii.push(all[a] + share * (all[b] - all[a]));
    }
    passed += steps;
  }
  const last = path[path.length - 1];
  if (!closed) coords.push(data[2 * last], data[2 * last + 1]);
  return { vertices: flatPoints(Float64Array.from(coords), 2), radii: closed ? radii : [...radii, all[last]], closed };
}

/**
 * A Gaussian smooth of some vertices, by averaging neighbours again and again. Each time they are kept within
 * `MAX_MOVE` of where they began. Open ends stay.
 */
function averaged(data: Float64Array, { radii, closed }: Traced, deviation: number): Float64Array {
  const n = radii.length;
  let [from, to] = [data.slice(), data.slice()];
  // Each round adds a variance of half a squared step.
  for (let left = Math.ceil(2 * (deviation / SPACING.radius) ** 2); left > 0; left--) {
    const limit = left > MAX_MOVE.rounds ? MAX_MOVE.usual : MAX_MOVE.last;
    for (let k = closed ? 0 : 1; k < (closed ? n : n - 1); k++) {
      const before = 2 * (k > 0 ? k - 1 : n - 1);
      const after = 2 * (k < n - 1 ? k + 1 : 0);
      const dx = (from[before] + 2 * from[2 * k] + from[after]) / 4 - data[2 * k];
      const dy = (from[before + 1] + 2 * from[2 * k + 1] + from[after + 1]) / 4 - data[2 * k + 1];
      const share = Math.min(1, (limit * radii[k]) / Math.sqrt(dx * dx + dy * dy));
      to[2 * k] = data[2 * k] + share * dx;
      to[2 * k + 1] = data[2 * k + 1] + share * dy;
    }
    [from, to] = [to, from];
  }
  return from;
}

/** Smoothing draws a line to the inside of its bends, so the smooth of the residuals is added back (Tukey's twicing). */
function smoothed(line: Traced, deviation: number): Points {
  const { data } = line.vertices;
  const smooth = averaged(data, line, deviation);
  const residuals = data.map((x, at) => x - smooth[at]);
  return flatPoints(
    averaged(residuals, line, deviation).map((x, at) => x + smooth[at]),
    2,
  );
}

/** The last point inside the area on the straight extension of one end of a line. A mask ends at its last cell's middle. */
function shoreBeyond(places: Points, end: number, radius: number, { contains, resolution }: Region): number[] {
  const { data, n } = places;
  const inwards = end === 0 ? 1 : -1;
  let back = end + inwards;
  while (back > 0 && back < n - 1 && distanceOf(places, end, back) < radius + EXTRA_CELLS * resolution) back += inwards;
  const length = distanceOf(places, end, back);
  const [dx, dy] = [(data[2 * end] - data[2 * back]) / length, (data[2 * end + 1] - data[2 * back + 1]) / length];
  const isInside = (away: number): boolean => contains(data[2 * end] + away * dx, data[2 * end + 1] + away * dy);
  let away = Math.max(0, (1 - MAX_MOVE.last) * radius - resolution / 2);
  while (away < 2 * radius && isInside(away + SHORE_STEP * radius + resolution / 2)) away += SHORE_STEP * radius;
  return length > 0 && away > 0 && isInside(away) ? [data[2 * end] + away * dx, data[2 * end + 1] + away * dy] : [];
}

/** The line along a path, smoothed over `smoothing` radii. A free end is extended straight to the shore. */
export function tracePath(
  line: LineGraph,
  given: number[],
  region: Region,
  closed: boolean,
  smoothing: number,
): Traced {
  const { graph, cuts } = line;
  const [headIsFree, tailIsFree] = [given[0], given[given.length - 1]].map(
    (v) => graph.degree(v) === 1 && !cuts.has(v),
  );
  const head = headIsFree ? steepStart(line, given) : 0;
  const tail = tailIsFree ? steepStart(line, given.toReversed()) : 0;
  // In a short line the two trims would meet, so leave enough to show the direction.
  const share = Math.min(1, (0.8 * (given.length - 2)) / (head + tail) || 0);
  const path = given.slice(Math.floor(share * head), given.length - Math.floor(share * tail));
  const even = evenlySpaced(line, path, closed);
  const [{ radii }, places] = [even, smoothed(even, smoothing)];
  const last = places.n - 1;
  const before = headIsFree ? shoreBeyond(places, 0, radii[0], region) : [];
  const after = tailIsFree ? shoreBeyond(places, last, radii[last], region) : [];
  return {
    vertices: flatPoints(Float64Array.from(before.concat(Array.from(places.data), after)), 2),
    radii: radii.slice(0, before.length / 2).concat(radii, after.length > 0 ? radii[last] : []),
    closed,
  };
}
