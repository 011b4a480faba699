import { InputError, showCount } from "../errors.js";
import { columnOf, type Points } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { extent, sum } from "../numerics/statistics.js";

/** For the option `area`: the cell of a grid that each row is, as `column + width * row`. */
export interface Grid {
  width: number;
  height: number;
  cells: Int32Array;
}

/** A value may be this share of a step off the grid, as when it was rounded for a file. */
const SLACK = 0.1;

/** A gap of up to this many steps is known well enough to tell whether it is a whole number of them. */
const SHORT_GAP = 10;

/** The number of even steps by which each value is above the least. */
function stepsOf(values: Float64Array, column: number, kept?: Int32Array): Float64Array {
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
  const gaps = levels.subarray(1).map((level, k) => level - levels[k]);
  // The step is the usual gap and not the least, which a single stray value would set.
  const median = gaps.toSorted()[(gaps.length - 1) >> 1];
  const usual = gaps.filter((gap) => Math.abs(gap / median - 1) < 4 * SLACK);
  const sizes = gaps.map((gap) => (gap * usual.length) / sum(usual));
  const uneven = sizes.findIndex((size) => size < SHORT_GAP && Math.abs(size - Math.round(size)) > 3 * SLACK);
  if (uneven >= 0) {
    const [rarer] = levels.slice(uneven, uneven + 2).sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
    refuse(values.indexOf(rarer));
  }
  // The gaps may be rounded, so the exact step is found from the whole span.
  const step = span / sum(sizes.map(Math.round)) || 1;
  const steps = values.map((value) => (value - low) / step);
  const row = steps.findIndex((own) => Math.abs(own - Math.round(own)) > SLACK);
  return row < 0 ? steps.map(Math.round) : refuse(row);
}

/** The grid whose cells some points are, in the user's units. `kept` has their rows, if some were left out. */
export function gridOf(points: Points, kept?: Int32Array): Grid {
  if (points.dim !== 2) throw new InputError(`area needs 2 columns; got ${points.dim}`);
  const [across, up] = [0, 1].map((j) => stepsOf(columnOf(points, j), j, kept));
  const [width, height] = [across, up].map((steps) => extent(steps)[1] + 1);
  if (width * height > LIMITS.grid) {
    throw new InputError(
      `area needs the cells of an even grid, such as pixels, of at most ${showCount(LIMITS.grid)} in all`,
    );
  }
  return { width, height, cells: Int32Array.from(across, (column, i) => column + width * up[i]) };
}
