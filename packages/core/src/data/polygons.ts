// Rasterises polygons on a regular grid.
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

/** Target number of cells. The grid is refined, up to `max` cells, until `across` of them span the mean width. */
const CELLS = { target: 60_000, across: 10, max: 1_000_000 };
/** Minimum number of cells across the mean width, 2·area / perimeter. */
const MIN_CELLS_ACROSS = 1.5;

/** Offset of the first cell's centre from the bounds, in cells. Just under ½, so that edges seldom hit centres. */
const INSET = 0.499;

const mapVertices = (polygons: Polygon[], move: (place: number[]) => number[]): Polygon[] =>
  polygons.map((rings) => rings.map((ring) => ring.map(move)));
const extentOf = (polygons: Polygon[], j: number): number[] => extent(polygons.flat(2).map((place) => place[j]));
const spanOf = (polygons: Polygon[], j: number): number => extentOf(polygons, j).reduce((low, high) => high - low);

/** The sum of `term` over the edges of a ring, which need not repeat its first vertex. */
function sumOverEdges(ring: number[][], term: (a: number[], b: number[]) => number): number {
  return sum(ring.map((a, k) => term(a, ring[(k + 1) % ring.length])));
}

function cellSide(polygons: Polygon[]): number {
  const enclosed = (ring: number[][]): number => Math.abs(sumOverEdges(ring, (a, b) => a[0] * b[1] - a[1] * b[0])) / 2;
  const area = sum(polygons.flatMap((rings) => rings.map((ring, r) => (r === 0 ? 1 : -1) * enclosed(ring))));
  if (!(area > 0)) throw new InputError("its polygons enclose no area");
  const width =
    (2 * area) / sum(polygons.flat().map((ring) => sumOverEdges(ring, (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]))));
  const wanted = Math.min(Math.sqrt(area / CELLS.target), width / CELLS.across);
  const side = Math.max(
    wanted,
    Math.sqrt(area / CELLS.max),
    1.1 * Math.sqrt((spanOf(polygons, 0) * spanOf(polygons, 1)) / LIMITS.grid),
  );
  if (width < MIN_CELLS_ACROSS * side)
    throw new InputError("its polygons are too thin for how far they reach; fit them one at a time, or in parts");
  return side;
}

/**
 * Scanline fill: calls `fill` for the integer points inside a polygon, at each integer value of axis `j`. A span with
 * no integer point gets the nearest one, so that a neck narrower than a cell stays connected.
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

/** Rasterises the union of some polygons. Under `geo` the cells are square on the ground. */
export function fillPolygons(given: Polygon[], geo: boolean): Area {
  // Rejoin an area that is split at the antimeridian.
  const eastward = geo ? mapVertices(given, ([x, y]) => [x < 0 ? x + 360 : x, y]) : given;
  const polygons = spanOf(eastward, 0) < spanOf(given, 0) - 180 ? eastward : given;
  const [[west], [south, north]] = [0, 1].map((j) => extentOf(polygons, j));
  const cosLatitude = geo ? Math.cos(((south + north) * Math.PI) / 360) : 1;
  const projected = mapVertices(polygons, ([x, y]) => [(x - west) * cosLatitude, y - south]);
  const side = cellSide(projected);
  const width = Math.ceil(spanOf(projected, 0) / side) + 2;
  const cells = new Set<number>();
  for (const rings of mapVertices(projected, (place) => place.map((x) => x / side - INSET)))
    for (const j of [0, 1]) scan(rings, j, ([column, row]) => cells.add(column + width * row));
  const data = new Float64Array(2 * cells.size);
  for (const [i, cell] of Float64Array.from(cells).sort().entries())
    data.set(
      [west + (((cell % width) + INSET) * side) / cosLatitude, south + (Math.floor(cell / width) + INSET) * side],
      2 * i,
    );
  return { points: flatPoints(data, 2), options: { area: true, geo } };
}
