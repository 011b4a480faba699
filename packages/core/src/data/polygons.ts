// Fills polygons with the cells of an even grid.
import { InputError } from "../errors.js";
import { flatPoints, type Points } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { extent, sum } from "../numerics/statistics.js";

/** An area as the cells that fill it, with the options under which `fit` gives its centre line. */
export interface Area {
  points: Points;
  options: { area: true; geo: boolean; crs?: string };
  /** Whether they are the pixels of an image, whose second coordinate runs down. */
  downward?: boolean;
  /** For a mask of several labels, that of each cell. */
  labels?: ArrayLike<number | string>;
}

/** An outer ring and its holes, each a list of x and y. */
export type Polygon = number[][][];

/** An area gets this many cells, or more if it takes that to have so many across its mean width, up to the most. */
const CELLS = { usual: 60_000, across: 10, most: 1_000_000 };
/** With fewer cells across its mean width, a grid no longer shows an area. */
const FEWEST_ACROSS = 1.5;

/** The first cell's centre is this share of a side inside the bounds. It is not a half, so that edges seldom run through centres. */
const INSET = 0.499;

const mapPlaces = (polygons: Polygon[], move: (place: number[]) => number[]): Polygon[] =>
  polygons.map((rings) => rings.map((ring) => ring.map(move)));
const extentOf = (polygons: Polygon[], j: number): number[] => extent(polygons.flat(2).map((place) => place[j]));
const spanOf = (polygons: Polygon[], j: number): number => extentOf(polygons, j).reduce((low, high) => high - low);

/** The sum of something over the edges of a ring, which need not repeat its first place. */
function overEdges(ring: number[][], term: (a: number[], b: number[]) => number): number {
  return sum(ring.map((a, k) => term(a, ring[(k + 1) % ring.length])));
}

function cellSide(polygons: Polygon[]): number {
  const enclosed = (ring: number[][]): number => Math.abs(overEdges(ring, (a, b) => a[0] * b[1] - a[1] * b[0])) / 2;
  const area = sum(polygons.flatMap((rings) => rings.map((ring, r) => (r === 0 ? 1 : -1) * enclosed(ring))));
  if (!(area > 0)) throw new InputError("its polygons enclose no area");
  const width =
    (2 * area) / sum(polygons.flat().map((ring) => overEdges(ring, (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]))));
  const wanted = Math.min(Math.sqrt(area / CELLS.usual), width / CELLS.across);
  const side = Math.max(
    wanted,
    Math.sqrt(area / CELLS.most),
    1.1 * Math.sqrt((spanOf(polygons, 0) * spanOf(polygons, 1)) / LIMITS.grid),
  );
  if (width < FEWEST_ACROSS * side)
    throw new InputError("its polygons are too thin for how far they reach; fit them one at a time, or in parts");
  return side;
}

/**
 * Calls `fill` for the whole places in a polygon, line by line across the axis `j`. A stretch that holds none gets the
 * nearest, so that a strait which is narrower than a cell still joins its two sides.
 */
function scan(rings: Polygon, j: number, fill: (place: number[]) => void): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    for (const [k, a] of ring.entries()) {
      const b = ring[(k + 1) % ring.length];
      for (let line = Math.ceil(Math.min(a[j], b[j])); line < Math.max(a[j], b[j]); line++) {
        if (!crossings.has(line)) crossings.set(line, []);
        crossings.get(line)?.push(a[1 - j] + ((line - a[j]) * (b[1 - j] - a[1 - j])) / (b[j] - a[j]));
      }
    }
  }
  for (const [line, places] of crossings) {
    places.sort((a, b) => a - b);
    for (let k = 0; k < places.length; k += 2) {
      const middle = Math.round((places[k] + places[k + 1]) / 2);
      const last = Math.max(middle, Math.floor(places[k + 1]));
      for (let at = Math.min(middle, Math.ceil(places[k])); at <= last; at++) fill(j ? [at, line] : [line, at]);
    }
  }
}

/** The area that some polygons fill together. Under `geo` its cells are square on the ground. */
export function fillPolygons(given: Polygon[], geo: boolean): Area {
  // An area that is cut at the date line is put together again.
  const eastward = geo ? mapPlaces(given, ([x, y]) => [x < 0 ? x + 360 : x, y]) : given;
  const polygons = spanOf(eastward, 0) < spanOf(given, 0) - 180 ? eastward : given;
  const [[west], [south, north]] = [0, 1].map((j) => extentOf(polygons, j));
  const squeeze = geo ? Math.cos(((south + north) * Math.PI) / 360) : 1;
  const even = mapPlaces(polygons, ([x, y]) => [(x - west) * squeeze, y - south]);
  const side = cellSide(even);
  const width = Math.ceil(spanOf(even, 0) / side) + 2;
  const cells = new Set<number>();
  for (const rings of mapPlaces(even, (place) => place.map((x) => x / side - INSET)))
    for (const j of [0, 1]) scan(rings, j, ([column, row]) => cells.add(column + width * row));
  const data = new Float64Array(2 * cells.size);
  for (const [i, cell] of Float64Array.from(cells).sort().entries())
    data.set(
      [west + (((cell % width) + INSET) * side) / squeeze, south + (Math.floor(cell / width) + INSET) * side],
      2 * i,
    );
  return { points: flatPoints(data, 2), options: { area: true, geo } };
}
