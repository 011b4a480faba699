import { InputError, showCount } from "../errors.js";
import { columnOf, type Points } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { differences, extent, sum } from "../numerics/statistics.js";

/** For the option `area`: the cell of a grid that each row is, as `column + width * row`. */
export interface Grid {
  width: number;
  height: number;
  cells: Int32Array;
}

/** Tolerance for a value off the grid, in steps, as after rounding in a file. */
const TOLERANCE = 0.1;

/** Only gaps below this many steps are checked to be whole multiples, since the step's error grows with the gap. */
const MAX_CHECKED_GAP = 10;

/** The index of each value on a regular grid that starts at the minimum. Throws if a value is off the grid. */
function gridIndices(values: Float64Array, column: number, kept?: Int32Array): Float64Array {
  const refuse = (row: number): never => {
    throw new InputError(`area needs the cells of an even grid, such as pixels; ${values[row]} is not on it`, {
      row: kept?.[row] ?? row,
      column,
    });
  };
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const levels = Float64Array.from(counts.keys()).sort();
  const [low, span] = [levels[0], levels[levels.length - 1] - levels[0]];
  const gaps = differences(levels);
  // Estimate the step from the median gap. One stray value would determine the minimum gap.
  const median = gaps.toSorted()[(gaps.length - 1) >> 1];
  const typical = gaps.filter((gap) => Math.abs(gap / median - 1) < 4 * TOLERANCE);
  const sizes = gaps.map((gap) => (gap * typical.length) / sum(typical));
  const uneven = sizes.findIndex((size) => size < MAX_CHECKED_GAP && Math.abs(size - Math.round(size)) > 3 * TOLERANCE);
  if (uneven >= 0) {
    const [rarer] = levels.slice(uneven, uneven + 2).sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
    refuse(values.indexOf(rarer));
  }
  // The gaps may be rounded, so the exact step is found from the whole span.
  const step = span / sum(sizes.map(Math.round)) || 1;
  const steps = values.map((value) => (value - low) / step);
  const row = steps.findIndex((index) => Math.abs(index - Math.round(index)) > TOLERANCE);
  return row < 0 ? steps.map(Math.round) : refuse(row);
}

/** Infers the regular grid on which points in the user's units lie. `kept` maps them to rows, for messages. */
export function gridOf(points: Points, kept?: Int32Array): Grid {
  if (points.dim !== 2) throw new InputError(`area needs 2 columns; got ${points.dim}`);
  const [across, up] = [0, 1].map((j) => gridIndices(columnOf(points, j), j, kept));
  const [width, height] = [across, up].map((steps) => extent(steps)[1] + 1);
  if (width * height > LIMITS.grid) {
    throw new InputError(
      `area needs the cells of an even grid, such as pixels, of at most ${showCount(LIMITS.grid)} in all`,
    );
  }
  return { width, height, cells: Int32Array.from(across, (column, i) => column + width * up[i]) };
}
