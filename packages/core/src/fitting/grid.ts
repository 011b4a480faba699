import { InputError, showCount } from "../errors.js";
import { columnOf, type Points } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { differences, sum } from "../numerics/statistics.js";

/** For the option `area`: the cell of a grid that each row is, as `column + width * row`. */
export interface Grid {
  width: number;
  height: number;
  cells: Int32Array;
  /** The first column and row, and the steps to the next, in the user's units. */
  origin: number[];
  steps: number[];
}

/** Tolerance for a value off the grid, in steps, as after rounding in a file. */
const TOLERANCE = 0.1;

/** Only gaps below this many steps are checked to be whole multiples, since the step's error grows with the gap. */
const MAX_CHECKED_GAP = 10;

/** A regular grid on one axis, and the index of each value on it. */
interface Axis {
  low: number;
  step: number;
  count: number;
  indices: Int32Array;
}

/** The regular grid of some values, which starts at their minimum. Throws if a value is off the grid. */
function axisOf(values: Float64Array, column: number, kept?: Int32Array): Axis {
  const refuse = (row: number): never => {
    throw new InputError(`area needs the cells of an even grid, such as pixels; ${values[row]} is not on it`, {
      row: kept?.[row] ?? row,
      column,
    });
  };
  const distinct = new Set<number>();
  for (let row = 0; row < values.length; row++) if (values[row] !== values[row - 1]) distinct.add(values[row]);
  const levels = Float64Array.from(distinct).sort();
  const [low, span] = [levels[0], levels[levels.length - 1] - levels[0]];
  const gaps = differences(levels);
  // Estimate the step from the median gap. One stray value would determine the minimum gap.
  const median = gaps.toSorted()[(gaps.length - 1) >> 1];
  const typical = gaps.filter((gap) => Math.abs(gap / median - 1) < 4 * TOLERANCE);
  const sizes = gaps.map((gap) => (gap * typical.length) / sum(typical));
  const uneven = sizes.findIndex((size) => size < MAX_CHECKED_GAP && Math.abs(size - Math.round(size)) > 3 * TOLERANCE);
  if (uneven >= 0) {
    const countOf = (level: number): number => values.filter((value) => value === level).length;
    const [rarer] = levels.slice(uneven, uneven + 2).sort((a, b) => countOf(a) - countOf(b));
    refuse(values.indexOf(rarer));
  }
  // The gaps may be rounded, so the exact step is found from the whole span.
  const step = span / sum(sizes.map(Math.round)) || 1;
  const indices = new Int32Array(values.length);
  for (let row = 0; row < values.length; row++) {
    const index = (values[row] - low) / step;
    indices[row] = index + 0.5;
    if (Math.abs(index - Math.floor(index + 0.5)) > TOLERANCE) refuse(row);
  }
  return { low, step, count: Math.round(span / step) + 1, indices };
}

/** Infers the regular grid on which points in the user's units lie. `kept` maps them to rows, for messages. */
export function gridOf(points: Points, kept?: Int32Array): Grid {
  if (points.dim !== 2) throw new InputError(`area needs 2 columns; got ${points.dim}`);
  const [across, up] = [0, 1].map((j) => axisOf(columnOf(points, j), j, kept));
  const [width, height] = [across.count, up.count];
  if (width * height > LIMITS.grid) {
    throw new InputError(
      `area needs the cells of an even grid, such as pixels, of at most ${showCount(LIMITS.grid)} in all`,
    );
  }
  const cells = across.indices;
  for (let i = 0; i < cells.length; i++) cells[i] += width * up.indices[i];
  return { width, height, cells, origin: [across.low, up.low], steps: [across.step, up.step] };
}
