// From a path of the medial axis to a smooth line that stays inside the area.
import type { Points } from "@principal-curves/core";
import { distanceOf, flatPoints, selectRows } from "@principal-curves/core/internal";
import type { LineGraph } from "./line-graph.js";
import type { Region } from "./region.js";

/** A tip is trimmed while the radius falls towards it at this slope, as it does into a corner or a blunt end. */
const TRIM_SLOPE = 0.45;
/** Half-width of the moving average along a path: this multiple of the radius, plus this many cells. */
const WINDOW = { radius: 1, cells: 2 };
/** Maximum displacement by smoothing, as a fraction of the radius. */
const MAX_MOVE = 0.5;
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
    if (lead > best) [cut, best] = [k, lead];
  }
  return cut;
}

/** For each vertex, the number on each side that are within its window. Near an open end it narrows, to stay even. */
function windowsOf({ vertices, radii, closed }: Traced, cell: number): number[] {
  const { n } = vertices;
  const steps = radii.map((_, k) => distanceOf(vertices, k, (k + 1) % n));
  return radii.map((radius, k) => {
    const most = closed ? n >> 3 : Math.min(k, n - 1 - k);
    let count = 0;
    for (let left = 2 * (WINDOW.radius * radius + WINDOW.cells * cell); count < most; count++) {
      left -= steps[(k + count) % n] + steps[(k - count - 1 + n) % n];
      if (left < 0) break;
    }
    return count;
  });
}

/** Smooths a line by two passes of a moving average. The ends of an open line stay fixed. */
function smoothed(line: Traced, cell: number): Points {
  const { data, n } = line.vertices;
  const windows = windowsOf(line, cell);
  let places = data;
  for (let round = 0; round < 2; round++) {
    const from = places;
    places = new Float64Array(2 * n);
    for (let k = 0; k < n; k++) {
      for (let other = k - windows[k] + n; other <= k + windows[k] + n; other++) {
        places[2 * k] += from[2 * (other % n)] / (2 * windows[k] + 1);
        places[2 * k + 1] += from[2 * (other % n) + 1] / (2 * windows[k] + 1);
      }
    }
  }
  for (let k = 0; k < n; k++) {
    const dx = places[2 * k] - data[2 * k];
    const dy = places[2 * k + 1] - data[2 * k + 1];
    const share = Math.min(1, (MAX_MOVE * line.radii[k]) / Math.sqrt(dx * dx + dy * dy) || 1);
    places[2 * k] = data[2 * k] + share * dx;
    places[2 * k + 1] = data[2 * k + 1] + share * dy;
  }
  return flatPoints(places, 2);
}

/** The last point inside the area on the straight extension of one end of a line. A mask ends at its last cell's middle. */
function shoreBeyond(places: Points, end: number, radius: number, { contains, resolution }: Region): number[] {
  const { data, n } = places;
  const inwards = end === 0 ? 1 : -1;
  let back = end + inwards;
  while (back > 0 && back < n - 1 && distanceOf(places, end, back) < radius + WINDOW.cells * resolution)
    back += inwards;
  const length = distanceOf(places, end, back);
  const [dx, dy] = [(data[2 * end] - data[2 * back]) / length, (data[2 * end + 1] - data[2 * back + 1]) / length];
  const isInside = (away: number): boolean => contains(data[2 * end] + away * dx, data[2 * end + 1] + away * dy);
  let away = Math.max(0, (1 - MAX_MOVE) * radius - resolution / 2);
  while (away < 2 * radius && isInside(away + SHORE_STEP * radius + resolution / 2)) away += SHORE_STEP * radius;
  return length > 0 && away > 0 && isInside(away) ? [data[2 * end] + away * dx, data[2 * end + 1] + away * dy] : [];
}

/** The smoothed line along a path. A free end is extended straight to the shore. */
export function tracePath(line: LineGraph, given: number[], region: Region, closed: boolean): Traced {
  const { graph, cuts, cell } = line;
  const [headIsFree, tailIsFree] = [given[0], given[given.length - 1]].map(
    (v) => graph.degree(v) === 1 && !cuts.has(v),
  );
  const head = headIsFree ? steepStart(line, given) : 0;
  const tail = tailIsFree ? steepStart(line, given.toReversed()) : 0;
  // In a short line the two trims would meet, so leave enough to show the direction.
  const share = Math.min(1, (0.8 * (given.length - 2)) / (head + tail) || 0);
  const path = closed
    ? given.slice(0, -1)
    : given.slice(Math.floor(share * head), given.length - Math.floor(share * tail));
  const radii = path.map((v) => line.radii[v]);
  const places = smoothed({ vertices: selectRows(graph.vertices, path), radii, closed }, cell);
  const last = path.length - 1;
  const before = headIsFree ? shoreBeyond(places, 0, radii[0], region) : [];
  const after = tailIsFree ? shoreBeyond(places, last, radii[last], region) : [];
  return {
    vertices: flatPoints(Float64Array.from(before.concat(Array.from(places.data), after)), 2),
    radii: radii.slice(0, before.length / 2).concat(radii, after.length > 0 ? radii[last] : []),
    closed,
  };
}
