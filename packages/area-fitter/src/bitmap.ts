import type { Grid } from "@principal-curves/core";

/** An area as the cells of a grid with an empty border, numbered row by row. */
export interface Bitmap {
  width: number;
  /** For each cell of the grid, its index among the area's cells, or −1. */
  indexOf: Int32Array;
  /** The area's cells: first the rows of the fit, then any that fill small holes. */
  cells: Int32Array;
  /** Index offsets of a cell's eight neighbours, in order from the east. The odd entries are diagonal. */
  around: number[];
}

/** Flood fill: the cells reachable from `first` by `steps`, through cells that `enter` accepts. */
export function flood(first: number, steps: number[], enter: (cell: number) => boolean): number[] {
  const reached = enter(first) ? [first] : [];
  for (let k = 0; k < reached.length; k++)
    for (const step of steps) if (enter(reached[k] + step)) reached.push(reached[k] + step);
  return reached;
}

/** The cells of all holes of at most `maxSize` cells. */
function smallHoles(indexOf: Int32Array, cells: Int32Array, width: number, maxSize: number): number[] {
  const sides = [1, -1, width, -width];
  const filled: number[] = [];
  /** The fill that reached each empty cell. A fill that meets an earlier one is in a hole that was too large. */
  const searched = new Map<number, number>();
  for (const cell of cells) {
    const first = cell + 1;
    if (indexOf[first] >= 0 || searched.has(first)) continue;
    let [size, isSmall] = [0, true];
    const hole = flood(first, sides, (at) => {
      if (!isSmall || indexOf[at] >= 0 || searched.get(at) === first) return false;
      isSmall =
        ++size <= maxSize &&
        !searched.has(at) &&
        at % width > 0 &&
        at % width < width - 1 &&
        at >= width &&
        at < indexOf.length - width;
      if (isSmall) searched.set(at, first);
      return isSmall;
    });
    if (isSmall) for (const at of hole) filled.push(at);
  }
  return filled;
}

/** The bitmap of a grid, in which holes of up to `maxHole` cells are filled. */
export function bitmapOf(grid: Grid, maxHole: number): Bitmap {
  const width = grid.width + 2;
  const indexOf = new Int32Array(width * (grid.height + 2)).fill(-1);
  const given = grid.cells.map((cell) => (cell % grid.width) + 1 + width * (Math.floor(cell / grid.width) + 1));
  for (let i = given.length - 1; i >= 0; i--) indexOf[given[i]] = i;
  const filled = smallHoles(indexOf, given, width, maxHole);
  const cells = new Int32Array(given.length + filled.length);
  cells.set(given);
  cells.set(filled, given.length);
  for (const [k, cell] of filled.entries()) indexOf[cell] = given.length + k;
  return { width, indexOf, cells, around: [1, width + 1, width, width - 1, -1, -width - 1, -width, 1 - width] };
}

/** Euclidean distance transform (Felzenszwalb and Huttenlocher, 2012): each cell's radius, in cells. */
export function radiiOf({ width, indexOf, cells }: Bitmap): Float64Array {
  // First pass: distances within each column.
  const columnDistances = new Float64Array(cells.length).fill(Infinity);
  const columnDistanceAt = (cell: number): number => (indexOf[cell] < 0 ? 0 : columnDistances[indexOf[cell]]);
  const inOrder = cells.toSorted();
  for (const cell of inOrder) columnDistances[indexOf[cell]] = 1 + columnDistanceAt(cell - width);
  for (const cell of inOrder.toReversed())
    columnDistances[indexOf[cell]] = Math.min(columnDistanceAt(cell), 1 + columnDistanceAt(cell + width));

  const radii = new Float64Array(cells.length);
  const [apexes, bounds] = [new Int32Array(width), new Float64Array(width + 1)];
  for (const first of new Set(inOrder.filter((cell) => indexOf[cell - 1] < 0))) {
    // Second pass: the lower envelope of one parabola per cell of a run, and of the empty cell at each end.
    const heightOf = (x: number): number => columnDistanceAt(first - 1 + x) ** 2 + x * x;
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
      radii[indexOf[first - 1 + at]] = Math.hypot(at - apexes[k], columnDistanceAt(first - 1 + apexes[k]));
    }
  }
  return radii;
}
