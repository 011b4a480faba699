import { InputError } from "../errors.js";
import { indicesWhere, type Points, type PointsLike, selectRows, selectValues } from "../geometry/points.js";
import { createSpace, type Space } from "../geometry/space.js";
import type { FitterInput } from "../plugins/fitter.js";
import { readFitterInput } from "./fitter-input.js";
import { checkNotTransposed, readRows, toWeights } from "./input.js";
import type { CheckedOptions } from "./options.js";
import type { OrientationHints } from "./orientation.js";

/** The caller's data, checked and moved to the fitting space. */
export interface Problem {
  space: Space;
  /** Every row, and its weight. */
  points: Points;
  weights: Float64Array;
  /** The rows that have a missing value. In `points` another row stands in for them. */
  skipped: number[];
  /** What the fitter sees: only the rows that have weight. */
  input: FitterInput;
  /** Which rows those are, unless they are all. */
  kept?: Int32Array;
  hints: OrientationHints;
}

function checkDistinct({ data, n, dim }: Points, weights: Float64Array): void {
  const first = weights.findIndex((weight) => weight > 0);
  for (let i = first + 1; first >= 0 && i < n; i++) {
    for (let j = 0; j < dim; j++) if (weights[i] > 0 && data[i * dim + j] !== data[first * dim + j]) return;
  }
  const which = weights.includes(0) ? " of positive weight, with no value missing" : "";
  throw new InputError(`a curve needs at least 2 distinct points${which}; got ${first < 0 ? 0 : 1}`);
}

/** Checks the rows and the options that depend on them. */
export function createProblem(rows: PointsLike, options: CheckedOptions): Problem {
  const skip = options.missing === "skip";
  const { points, skipped } = readRows(rows, skip);
  const { n } = points;
  if (n === 0) throw new InputError("there are no rows; a curve needs at least 2 distinct points");
  if (Array.isArray(rows)) checkNotTransposed(points);
  const weights = toWeights(options.weights, n, skip ? skipped : undefined);
  checkDistinct(points, weights);

  const space = createSpace(points, weights, options);
  const kept = weights.includes(0) ? indicesWhere(n, (i) => weights[i] > 0) : undefined;
  const used = kept ? { points: selectRows(points, kept), weights: selectValues(weights, kept) } : { points, weights };
  return { space, points, weights, skipped, kept, ...readFitterInput(used, { points, skipped, kept, space }, options) };
}
