// A mask as a region, whose outline is the middle of each side between a filled cell and an empty one.
import type { Grid, Points, Space } from "@principal-curves/core";
import { distancesIn, flatPoints, mapCells, toSpace } from "@principal-curves/core/internal";
import Delaunator from "delaunator";
import { type Bitmap, bitmapOf, shoreDistances } from "./bitmap.js";
import type { Region } from "./region.js";

/** Holes of up to this many cells are filled. */
const MAX_FILLED_HOLE = 4;
const RADIANS = Math.PI / 180;
/** Mercator's projection is infinite at the poles, so latitudes are kept within this. */
const MAX_LATITUDE = 89.99;

/**
 * The height in the region's plane of a row of the bitmap, and its inverse. The unit is a column, so that cells keep
 * their true shape. On the globe that is Mercator's projection.
 */
function heightsOf({ origin, steps }: Grid, { geo, scale }: Space): ((value: number) => number)[] {
  const aspect = (steps[1] * scale[0]) / (steps[0] * scale[1]);
  if (!geo) return [(row) => row * aspect, (y) => y / aspect];
  const latitude = (row: number): number =>
    Math.max(-MAX_LATITUDE, Math.min(MAX_LATITUDE, origin[1] + (row - 1) * steps[1]));
  return [
    (row) => Math.asinh(Math.tan(latitude(row) * RADIANS)) / (steps[0] * RADIANS),
    (y) => 1 + (Math.atan(Math.sinh(y * steps[0] * RADIANS)) / RADIANS - origin[1]) / steps[1],
  ];
}

function outlineOf({ width, filled, runs }: Bitmap, heightOf: (row: number) => number): Float64Array {
  const coords: number[] = [];
  for (let k = 0; k < runs.length; k += 2) {
    const row = Math.floor(runs[k] / width);
    const [below, y, above] = [heightOf(row - 0.5), heightOf(row), heightOf(row + 0.5)];
    const offset = row * width;
    coords.push(runs[k] - offset - 0.5, y, runs[k + 1] - offset - 0.5, y);
    for (let cell = runs[k]; cell < runs[k + 1]; cell++) {
      if (!filled[cell - width]) coords.push(cell - offset, below);
      if (!filled[cell + width]) coords.push(cell - offset, above);
    }
  }
  return Float64Array.from(coords);
}

/** Whether the bilinear interpolant of the cells is at least ½. Cells that touch at a corner are then connected. */
function isFilledAt({ width, filled }: Bitmap, column: number, row: number): boolean {
  const left = Math.floor(column);
  const cell = left + width * Math.floor(row);
  const u = column - left;
  const v = row - Math.floor(row);
  const lower = filled[cell] * (1 - u) + filled[cell + 1] * u;
  const upper = filled[cell + width] * (1 - u) + filled[cell + width + 1] * u;
  return left >= 0 && left < width - 1 && lower * (1 - v) + upper * v >= 0.49;
}

/** The region of a mask, and each row's distance from the shore. Holes smaller than `minWidth` across are filled. */
export function maskRegion(grid: Grid, space: Space, minWidth: number): { regions: Region[]; shore: Float64Array } {
  const { origin, steps } = grid;
  const [heightOf, rowAt] = heightsOf(grid, space);
  function place(points: Points): Points {
    const [lowest, highest] = space.geo ? [-180, 360] : [-Infinity, Infinity];
    const across = (x: number): number => Math.max(lowest, Math.min(highest, origin[0] + (x - 1) * steps[0]));
    return toSpace(
      space,
      mapCells(points, (value, j) => (j ? origin[1] + (rowAt(value) - 1) * steps[1] : across(value))),
    );
  }
  const middle = (grid.height + 1) / 2;
  const [from, to] = [middle - 0.5, middle + 0.5].map((row) => place(flatPoints(Float64Array.of(1, heightOf(row)), 2)));
  const aspect = heightOf(middle + 0.5) - heightOf(middle - 0.5);
  const side = distancesIn(space, from, to)[0] / Math.sqrt(aspect);
  const bitmap = bitmapOf(grid, Math.max(MAX_FILLED_HOLE, (minWidth / side) ** 2));
  const regionOf = (cells: Bitmap): Region => ({
    area: grid.cells.length * side ** 2,
    resolution: Math.max(1, aspect),
    contains: (x, y) => isFilledAt(cells, x, rowAt(y)),
    triangulate: () => new Delaunator(outlineOf(cells, heightOf)),
    withoutHoles: () => regionOf(bitmapOf(grid, Infinity)),
    place,
  });
  return { regions: [regionOf(bitmap)], shore: shoreDistances(bitmap, side) };
}
