import type { Grid } from "@principal-curves/core";

/** An area as the cells of a grid with an empty border, numbered row by row. */
export interface Bitmap {
  width: number;
  /** For each cell of the grid, its index among the area's cells, or −1. */
  indexOf: Int32Array;
  /** The area's cells. The first are the rows of the fit, and any others fill its specks. */
  cells: Int32Array;
  /** What to add to a cell for each of its eight neighbours, in turn from the east. Every second one is a corner. */
  around: number[];
}

/** The cells that can be reached from `first`, by some steps, through cells that `enter` takes. */
export function flood(first: number, steps: number[], enter: (cell: number) => boolean): number[] {
  const reached = enter(first) ? [first] : [];
  for (let k = 0; k < reached.length; k++)
    for (const step of steps) if (enter(reached[k] + step)) reached.push(reached[k] + step);
  return reached;
}

/** The cells of the holes that have at most `most` of them. */
function specksOf(indexOf: Int32Array, cells: Int32Array, width: number, most: number): number[] {
  const sides = [1, -1, width, -width];
  const specks: number[] = [];
  /** The search that came to each empty cell. One that meets an earlier search is in a hole that was too large. */
  const searched = new Map<number, number>();
  for (const cell of cells) {
    const first = cell + 1;
    if (indexOf[first] >= 0 || searched.has(first)) continue;
    let [size, isSmall] = [0, true];
    const hole = flood(first, sides, (at) => {
      if (!isSmall || indexOf[at] >= 0 || searched.get(at) === first) return false;
      isSmall =
        ++size <= most &&
        !searched.has(at) &&
        at % width > 0 &&
        at % width < width - 1 &&
        at >= width &&
        at < indexOf.length - width;
      if (isSmall) searched.set(at, first);
      return isSmall;
    });
    if (isSmall) for (const at of hole) specks.push(at);
  }
  return specks;
}

/** The bitmap of a grid, in which holes of up to `speck` cells are filled. */
export function bitmapOf(grid: Grid, speck: number): Bitmap {
  const width = grid.width + 2;
  const indexOf = new Int32Array(width * (grid.height + 2)).fill(-1);
  const own = grid.cells.map((cell) => (cell % grid.width) + 1 + width * (Math.floor(cell / grid.width) + 1));
  for (let i = own.length - 1; i >= 0; i--) indexOf[own[i]] = i;
  const specks = specksOf(indexOf, own, width, speck);
  const cells = new Int32Array(own.length + specks.length);
  cells.set(own);
  cells.set(specks, own.length);
  for (const [k, cell] of specks.entries()) indexOf[cell] = own.length + k;
  return { width, indexOf, cells, around: [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width] };
}

/** The distance of each of the area's cells from the nearest empty one, in cells (Felzenszwalb and Huttenlocher, 2012). */
export function radiiOf({ width, indexOf, cells }: Bitmap): Float64Array {
  // First the distance up or down its own column.
  const rises = new Float64Array(cells.length).fill(Infinity);
  const riseAt = (cell: number): number => (indexOf[cell] < 0 ? 0 : rises[indexOf[cell]]);
  const inOrder = cells.toSorted();
  for (const cell of inOrder) rises[indexOf[cell]] = 1 + riseAt(cell - width);
  for (const cell of inOrder.toReversed()) rises[indexOf[cell]] = Math.min(riseAt(cell), 1 + riseAt(cell + width));

  const radii = new Float64Array(cells.length);
  const [apexes, bounds] = [new Int32Array(width), new Float64Array(width + 1)];
  for (const first of new Set(inOrder.filter((cell) => indexOf[cell - 1] < 0))) {
    // The lower envelope of a parabola for each cell of one stretch of a row, and for the empty cell at each end.
    const heightOf = (x: number): number => riseAt(first - 1 + x) ** 2 + x * x;
    let [top, x] = [0, 0];
    [apexes[0], bounds[0]] = [0, -Infinity];
    do {
      x++;
      const crossing = (): number => (heightOf(x) - heightOf(apexes[top])) / (2 * (x - apexes[top]));
      while (crossing() <= bounds[top]) top--;
      bounds[top + 1] = crossing();
      apexes[++top] = x;
    } while (indexOf[first - 1 + x] >= 0);
    for (let at = 1, k = 0; at < x; at++) {
      while (k < top && bounds[k + 1] < at) k++;
      radii[indexOf[first - 1 + at]] = Math.hypot(at - apexes[k], riseAt(first - 1 + apexes[k]));
    }
  }
  return radii;
}
