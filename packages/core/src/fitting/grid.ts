import { InputError, showCount } from "../errors.js";
import { columnOf, type Points } from "../geometry/points.js";
import { LIMITS } from "../limits.js";
import { extent } from "../numerics/statistics.js";

/** For the option `area`: the cell of a grid that each row is, as `column + width * row`. */
export interface Grid {
  width: number;
  height: number;
  cells: Int32Array;
}

/** A value may be this share of a step off the grid, as when it was rounded for a file. */
const SLACK = 0.1;

/** The number of even steps by which each value is above the least. */
function stepsOf(values: Float64Array, column: number): Float64Array {
  const levels = Float64Array.from(new Set(values)).sort();
  const [low, span] = [levels[0], levels[levels.length - 1] - levels[0]];
  const gaps = levels.subarray(1).map((level, k) => level - levels[k]);
  const [least] = extent(gaps);
  // The least gap may be rounded, so the step is found from the whole span.
  const step = span / gaps.reduce((total, gap) => total + Math.round(gap / least), 0) || 1;
  const steps = values.map((value) => (value - low) / step);
  const row = steps.findIndex((own) => Math.abs(own - Math.round(own)) > SLACK);
  if (row >= 0)
    throw new InputError("area needs the cells of an even grid, such as pixels; this value is not on one", {
      row,
      column,
    });
  return steps.map(Math.round);
}

/** The grid whose cells some points are, in the user's units. */
export function gridOf(points: Points): Grid {
  if (points.dim !== 2) throw new InputError(`area needs 2 columns; got ${points.dim}`);
  const [across, up] = [0, 1].map((j) => stepsOf(columnOf(points, j), j));
  const [width, height] = [across, up].map((steps) => extent(steps)[1] + 1);
  if (width * height > LIMITS.grid) {
    throw new InputError(
      `area needs the cells of an even grid, such as pixels, of at most ${showCount(LIMITS.grid)} in all`,
    );
  }
  return { width, height, cells: Int32Array.from(across, (column, i) => column + width * up[i]) };
}
