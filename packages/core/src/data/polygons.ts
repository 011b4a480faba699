// Polygons as the input of a fit: their rings in a plane, and a few rows that fill them.
import { InputError } from "../errors.js";
import { createPlane, fromPlane, type GeoPlane, stretchAt, toPlane } from "../geometry/geo.js";
import { flatPoints, type Points } from "../geometry/points.js";
import { sum } from "../numerics/statistics.js";

/** The `id` and the properties of a feature of GeoJSON. */
export interface Attributes {
  id?: unknown;
  properties?: Record<string, unknown>;
}

/** An outer ring and its holes, each a list of x and y. The polygons of one feature share their `feature`. */
export interface Polygon {
  rings: number[][][];
  feature: Attributes;
}

/** Polygons whose centre line is wanted, and for each row the index of the one that it lies in. */
export interface Polygons {
  polygons: Polygon[];
  owners: Int32Array;
}

/** An area as rows that fill it, with the options under which `fit` gives its centre line. */
export interface Area {
  points: Points;
  options: { area: true | Polygons; geo: boolean; crs?: string };
  /** Whether they are the pixels of an image, whose second coordinate runs down. */
  downward?: boolean;
  /** For a mask of several labels, that of each cell. */
  labels?: ArrayLike<number | string>;
}

/**
 * The rows for each feature. The line does not depend on them, so `few` do, unless they are to be `drawn` or written.
 * Many features share `all`, down to `least` for each. A polygon has at least 3.
 */
export const FILL = { few: 200, drawn: 20_000, all: 200_000, least: 20 };
/** An edge is straight in longitude and latitude, so it is cut into steps of at most this many degrees. */
const MAX_STEP = 1;
/** A step of more degrees of longitude than this goes the other way, across the date line. */
const MAX_LONGITUDE_STEP = 270;
/** Polygons are refused if their plane would stretch them this much, which it does 145° from its origin. */
const MAX_STRETCH = 11;

/** A ring of longitudes and latitudes with short steps. */
export function withShortSteps(ring: number[][]): Points {
  const data: number[] = [];
  for (let k = 0; k < ring.length; k++) {
    const [from, to] = [ring[k], ring[(k + 1) % ring.length]];
    let east = to[0] - from[0];
    if (Math.abs(east) > MAX_LONGITUDE_STEP) {
      // The top of a box from −180° to 180° does go all the way round.
      const isBox =
        ring[(k + ring.length - 1) % ring.length][0] === from[0] && ring[(k + 2) % ring.length][0] === to[0];
      if (!isBox) east -= 360 * Math.sign(east);
    }
    const steps = Math.ceil(Math.max(Math.abs(east), Math.abs(to[1] - from[1])) / MAX_STEP);
    for (let step = 0; step < steps; step++)
      data.push(from[0] + (east * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps);
  }
  return flatPoints(Float64Array.from(data), 2);
}

/** Moves rings of longitude and latitude to a plane that is tangent among them, in place, and returns that plane. */
export function toOwnPlane(rings: readonly Points[], west: number): GeoPlane {
  const [outer] = rings;
  const { origin, sphere } = createPlane(outer, new Float64Array(outer.n).fill(1));
  // A band round the globe has no middle of its own.
  const plane: GeoPlane = { origin: sphere ? [0, origin[1] < 0 ? -90 : 90] : origin, west };
  for (const ring of rings) {
    toPlane(plane, ring);
    for (let k = 0; k < ring.n; k++) {
      if (stretchAt(plane, ring.data[2 * k], ring.data[2 * k + 1]) > MAX_STRETCH)
        throw new InputError("its polygons cover nearly the whole globe, so they have no outside; fit them in parts");
    }
  }
  return plane;
}

/** The area within a ring, and its length. */
export function measureRing({ data, n }: Points): { area: number; length: number } {
  let [twice, length] = [0, 0];
  for (let k = 0, before = n - 1; k < n; before = k++) {
    const dx = data[2 * k] - data[2 * before];
    const dy = data[2 * k + 1] - data[2 * before + 1];
    twice += (data[2 * before] - data[0]) * dy - (data[2 * before + 1] - data[1]) * dx;
    length += Math.sqrt(dx * dx + dy * dy);
  }
  return { area: Math.abs(twice) / 2, length };
}

/** The area of a polygon. Where no ring crosses another, the largest is the outer one. */
export function areaWithin(rings: readonly Points[]): number {
  const areas = rings.map((ring) => measureRing(ring).area);
  return Math.abs(2 * areas.reduce((a, b) => Math.max(a, b), 0) - sum(areas));
}

/** Offset of a grid from the origin, in cells. It is just under ½, so that edges seldom pass through its points. */
const INSET = 0.499;

/** Scanline fill: the points of a square grid that are inside some rings, as x and y in turn. */
function gridWithin(rings: readonly Points[], side: number): number[] {
  const crossings = new Map<number, number[]>();
  for (const { data, n } of rings) {
    for (let k = 0, before = n - 1; k < n; before = k++) {
      const from = data[2 * before + 1] / side - INSET;
      const to = data[2 * k + 1] / side - INSET;
      for (let line = Math.ceil(Math.min(from, to)); line < Math.max(from, to); line++) {
        if (!crossings.has(line)) crossings.set(line, []);
        const x = data[2 * before] + ((line - from) * (data[2 * k] - data[2 * before])) / (to - from);
        crossings.get(line)?.push(x / side - INSET);
      }
    }
  }
  const found: number[] = [];
  for (const line of Float64Array.from(crossings.keys()).sort()) {
    const places = Float64Array.from(crossings.get(line) ?? []).sort();
    for (let k = 0; k < places.length; k += 2)
      for (let x = Math.ceil(places[k]); x < places[k + 1]; x++) found.push((x + INSET) * side, (line + INSET) * side);
  }
  return found;
}

/** A polygon's area must be this fraction of its squared perimeter. A band 10,000,000 times as long as wide has that. */
const MIN_AREA = 2.5e-8;

/** Rows on a square grid within each polygon. Those of one feature are equally dense, and number about `count`. */
export function fillPolygons(given: readonly Polygon[], geo: boolean, count: number): Area {
  const west = given.some(({ rings }) => rings[0]?.some(([x]) => x > 180)) ? 0 : -180;
  const flat = given.flatMap((polygon) => {
    const rings = polygon.rings.map(geo ? withShortSteps : (ring) => flatPoints(Float64Array.from(ring.flat()), 2));
    if (!(rings[0]?.n > 2)) return [];
    const plane = geo ? toOwnPlane(rings, west) : undefined;
    const area = areaWithin(rings);
    return area > MIN_AREA * measureRing(rings[0]).length ** 2 ? { polygon, rings, plane, area } : [];
  });
  if (flat.length === 0) throw new InputError("its polygons enclose no area");
  const areas = new Map<Attributes, number>();
  for (const { polygon, area } of flat) areas.set(polygon.feature, (areas.get(polygon.feature) ?? 0) + area);
  const each = Math.max(FILL.least, Math.min(count, FILL.all / areas.size));
  const parts = flat.map(({ polygon, rings, plane, area }) => {
    let places: number[] = [];
    let side = Math.sqrt(Math.min(area / 3, (areas.get(polygon.feature) as number) / each));
    for (let tries = 0; places.length < 6 && tries < 8; side /= 2, tries++) places = gridWithin(rings, side);
    const points = flatPoints(Float64Array.from(places), 2);
    if (plane) fromPlane(plane, points);
    return points;
  });
  const owners = new Int32Array(sum(parts.map(({ n }) => n)));
  const points = flatPoints(new Float64Array(2 * owners.length), 2);
  for (let p = 0, first = 0; p < parts.length; first += parts[p++].n) {
    points.data.set(parts[p].data, 2 * first);
    owners.fill(p, first, first + parts[p].n);
  }
  return { points, options: { area: { polygons: flat.map(({ polygon }) => polygon), owners }, geo } };
}

/** The polygons that some of the rows lie in, for a fit of those rows alone. */
export function polygonsOfRows({ polygons, owners }: Polygons, rows: Int32Array): Polygons {
  const used = new Map([...new Set(rows.map((i) => owners[i]))].map((p, k) => [p, k]));
  return { polygons: Array.from(used.keys(), (p) => polygons[p]), owners: rows.map((i) => used.get(owners[i]) ?? 0) };
}

/** The `id` and the properties on which all of some polygons agree. */
export function commonAttributes(polygons: readonly Polygon[]): Attributes {
  const [first, ...others] = new Set(polygons.map(({ feature }) => feature));
  const entries = Object.entries(first.properties ?? {});
  const shared = entries.filter(([key, value]) => others.every(({ properties }) => properties?.[key] === value));
  const hasId = first.id !== undefined && others.every(({ id }) => id === first.id);
  return { ...(hasId && { id: first.id }), properties: Object.fromEntries(shared) };
}
