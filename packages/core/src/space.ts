import { InputError } from "./errors.js";
import { LIMITS } from "./input.js";
import { flatPoints, type Points } from "./points.js";
import { columnMeans, columnVariances, sum } from "./statistics.js";

/** The coordinates in which a curve is fitted: column `j` is `(x - centre[j]) / scale[j]`. */
export interface Space {
  centre: number[];
  /** Standard deviations under the option `scale`; otherwise all 1. */
  scale: number[];
}

/** A column that varies by less than this share of its size holds only rounding, which scaling must not magnify. */
const ROUNDING = 4 * Number.EPSILON;

/** The space centred on the weighted mean and, if `standardise`, in units of each column's standard deviation. */
export function createSpace(points: Points, weights: Float64Array, standardise: boolean): Space {
  const centre = Array.from(columnMeans(points, weights));
  const variances = columnVariances(points, weights, centre);
  const spread = Math.sqrt(sum(variances));
  if (spread < 1 / LIMITS.magnitude) {
    throw new InputError(`the points spread by ${spread}; expected at least ${1 / LIMITS.magnitude}`);
  }
  const scale = Array.from(variances, (variance, j) =>
    standardise && Math.sqrt(variance) > ROUNDING * Math.abs(centre[j]) ? Math.sqrt(variance) : 1,
  );
  return { centre, scale };
}

/** Moves points from the user's units to the fitting space, in place. */
export function enterSpace(space: Space, points: Points): Points {
  const { data, n, dim } = points;
  const centre = Float64Array.from(space.centre);
  const inverse = Float64Array.from(space.scale, (scale) => 1 / scale);
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < dim; j++) data[i * dim + j] = (data[i * dim + j] - centre[j]) * inverse[j];
  }
  return points;
}

/** A copy of points in the user's units, moved to the fitting space. */
export function toSpace(space: Space, points: Points): Points {
  return enterSpace(space, flatPoints(points.data.slice(), points.dim));
}

/** A copy of points in the fitting space, moved to the user's units. */
export function fromSpace({ centre, scale }: Space, { data, n, dim }: Points): Points {
  return { data: data.map((x, k) => x * scale[k % dim] + centre[k % dim]), n, dim };
}
