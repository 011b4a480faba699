// The cells of a mask: which are filled, and how far each is from the shore.
import type { Grid } from "@principal-curves/core";

/** An area as the cells of a grid with an empty border, numbered row by row. */
export interface Bitmap {
  width: number;
  /** 1 for each cell of the grid that is in the area. */
  filled: Uint8Array;
  /** The cell of each row of the fit. */
  ofRows: Int32Array;
  /** The runs of filled cells along the grid's rows, in order: the first cell of each, and the one after its last. */
  runs: number[];
}

function runsOf(filled: Uint8Array): number[] {
  const runs: number[] = [];
  for (let first = filled.indexOf(1); first >= 0; first = filled.indexOf(1, runs[runs.length - 1]))
    runs.push(first, filled.indexOf(0, first));
  return runs;
}

/** Fills each hole of at most `maxSize` cells. Every hole begins where some run ends. */
function fillSmallHoles(filled: Uint8Array, width: number, maxSize: number): void {
  const runs = runsOf(filled);
  const [SEARCHED, OUTSIDE] = [2, 3];
  const touched: number[] = [];
  for (let k = 1; k < runs.length; k += 2) {
    if (filled[runs[k]]) continue;
    // A flood fill, which gives up when it is too large, reaches the border, or meets one that gave up.
    const hole = [runs[k]];
    filled[runs[k]] = SEARCHED;
    let isSmall = true;
    for (let at = 0; isSmall && at < hole.length; at++) {
      const cell = hole[at];
      isSmall = hole.length <= maxSize && (cell + 1) % width > 1 && cell >= width && cell < filled.length - width;
      for (let side = 0; isSmall && side < 4; side++) {
        const beside = cell + (side < 2 ? 2 * side - 1 : (2 * side - 5) * width);
        isSmall = filled[beside] !== OUTSIDE;
        if (filled[beside]) continue;
        filled[beside] = SEARCHED;
        hole.push(beside);
      }
    }
    for (const cell of hole) filled[cell] = isSmall ? 1 : OUTSIDE;
    if (!isSmall) for (const cell of hole) touched.push(cell);
  }
  for (const cell of touched) filled[cell] = 0;
}

/** The bitmap of a grid, in which holes of up to `maxHole` cells are filled. */
export function bitmapOf({ width: inner, height, cells }: Grid, maxHole: number): Bitmap {
  const width = inner + 2;
  const [filled, ofRows] = [new Uint8Array(width * (height + 2)), new Int32Array(cells.length)];
  for (let i = 0; i < cells.length; i++) {
    ofRows[i] = cells[i] + 2 * Math.floor(cells[i] / inner) + width + 1;
    filled[ofRows[i]] = 1;
  }
  fillSmallHoles(filled, width, maxHole);
  return { width, filled, ofRows, runs: runsOf(filled) };
}

/** Replaces the distances within columns by the true ones, along one run: the lower envelope of a parabola per cell. */
function sweepRun(distances: Float32Array, first: number, end: number, scratch: Float64Array[]): void {
  const [apexes, heights, bounds] = scratch;
  let top = 0;
  [apexes[0], heights[0], bounds[0]] = [0, 0, -Infinity];
  for (let x = 1; x <= end - first + 1; x++) {
    const height = distances[first - 1 + x] ** 2 + x * x;
    while ((height - heights[top]) / (2 * (x - apexes[top])) <= bounds[top]) top--;
    bounds[top + 1] = (height - heights[top]) / (2 * (x - apexes[top]));
    apexes[++top] = x;
    heights[top] = height;
  }
  for (let x = 1, k = 0; x <= end - first; x++) {
    while (k < top && bounds[k + 1] < x) k++;
    distances[first - 1 + x] = Math.sqrt(heights[k] + x * (x - 2 * apexes[k]));
  }
}

/** Euclidean distance transform (Felzenszwalb and Huttenlocher, 2012): each row's distance from the shore, in cells. */
export function shoreDistances({ width, filled, ofRows, runs }: Bitmap): Float64Array {
  const distances = new Float32Array(filled.length);
  for (let k = 0; k < runs.length; k += 2)
    for (let cell = runs[k]; cell < runs[k + 1]; cell++) distances[cell] = 1 + distances[cell - width];
  for (let k = runs.length - 2; k >= 0; k -= 2)
    for (let cell = runs[k]; cell < runs[k + 1]; cell++)
      distances[cell] = Math.min(distances[cell], 1 + distances[cell + width]);
  const scratch = [0, 1, 2].map(() => new Float64Array(width + 1));
  for (let k = 0; k < runs.length; k += 2) sweepRun(distances, runs[k], runs[k + 1], scratch);
  const shore = new Float64Array(ofRows.length);
  for (let i = 0; i < shore.length; i++) shore[i] = distances[ofRows[i]] - 0.5;
  return shore;
}
