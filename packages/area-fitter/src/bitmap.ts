// The cells of a mask: which are filled, and how far each is from the shore.

import type { Grid } from "@principal-curves/core";
import { locate } from "@principal-curves/core/internal";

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
function sweepRun(distances: Float64Array, [apexes, heights, bounds]: Float64Array[]): void {
  let top = 0;
  apexes[0] = heights[0] = 0;
  bounds[0] = -Infinity;
  // The run's cells are at 1, 2…, with an empty one at each end.
  for (let x = 1; x <= distances.length + 1; x++) {
    const height = (x > distances.length ? 0 : distances[x - 1] ** 2) + x * x;
    while ((height - heights[top]) / (2 * (x - apexes[top])) <= bounds[top]) top--;
    bounds[top + 1] = (height - heights[top]) / (2 * (x - apexes[top]));
    apexes[++top] = x;
    heights[top] = height;
  }
  for (let x = 1, k = 0; x <= distances.length; x++) {
    while (k < top && bounds[k + 1] < x) k++;
    distances[x - 1] = Math.sqrt(heights[k] + x * (x - 2 * apexes[k]));
  }
}

/**
 * Each row's distance from the shore, given the `side` of a cell: the Euclidean distance transform (Felzenszwalb and
 * Huttenlocher, 2012). Only the filled cells are stored, in order.
 */
export function shoreDistances({ width, filled, ofRows, runs }: Bitmap, side: number): Float64Array {
  const firsts = [0];
  for (let k = 0; k < runs.length; k += 2) firsts.push(firsts[k / 2] + runs[k + 1] - runs[k]);
  const [distances, column] = [new Float64Array(firsts[runs.length / 2]).fill(Infinity), new Int32Array(width)];
  for (const step of [1, -1]) {
    for (let r = step > 0 ? 0 : firsts.length - 2; r >= 0 && r < firsts.length - 1; r += step) {
      for (let cell = runs[2 * r], x = cell % width, at = firsts[r]; cell < runs[2 * r + 1]; cell++, x++, at++) {
        column[x] = filled[cell - step * width] ? column[x] + 1 : 1;
        if (column[x] < distances[at]) distances[at] = column[x];
      }
    }
  }
  const scratch = [0, 1, 2].map(() => new Float64Array(width + 1));
  for (let r = 1; r < firsts.length; r++) sweepRun(distances.subarray(firsts[r - 1], firsts[r]), scratch);
  const shore = new Float64Array(ofRows.length);
  for (let i = 0, k = 0; i < shore.length; i++) {
    if (ofRows[i] < runs[k] || ofRows[i] >= runs[k + 1]) k = locate(runs, ofRows[i]);
    shore[i] = side * (distances[firsts[k / 2] + ofRows[i] - runs[k]] - 0.5);
  }
  return shore;
}
