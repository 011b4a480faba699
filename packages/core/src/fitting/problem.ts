import { InputError } from "../errors.js";
import { type Points, type PointsLike, selectRows, selectValues } from "../geometry/points.js";
import { columnSpreads, createSpace, type Space } from "../geometry/space.js";
import { withWeight } from "../numerics/sampling.js";
import type { Passes } from "../passes/passes.js";
import type { FitterInput } from "../plugins/fitter.js";
import { readFitterInput } from "./fitter-input.js";
import { gridOf } from "./grid.js";
import { checkNotTransposed, readRows, toWeights } from "./input.js";
import { type CheckedOptions, checkSupport } from "./options.js";
import type { OrientationHints } from "./orientation.js";

/** The caller's data, checked and moved to the fitting space. */
export interface Problem extends Pick<CheckedOptions, "columns" | "elevation"> {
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
  passes?: Passes;
}

function checkDistinct({ data, n, dim }: Points, weights: Float64Array): void {
  const first = weights.findIndex((weight) => weight > 0);
  for (let i = first + 1; first >= 0 && i < n; i++) {
    for (let j = 0; j < dim; j++) if (weights[i] > 0 && data[i * dim + j] !== data[first * dim + j]) return;
  }
  const which = weights.includes(0) ? " of positive weight, with no value missing" : "";
  throw new InputError(`a curve needs at least 2 distinct points${which}; got ${first < 0 ? 0 : 1}`);
}

/** Units may differ if, in order of their spreads, one column spreads this many times as far as the next. */
const UNIT_GAP = 10;
/** That is judged on as many rows as hold this many values, within these bounds. */
const JUDGED = { values: 30_000, fewest: 2000, most: 10_000 };

/**
 * Whether the columns are to be standardised though the user did not ask. A width or passes imply one unit of length.
 */
function inMixedUnits(
  input: FitterInput,
  { centre }: Space,
  { method, scale, geo, width, passes }: CheckedOptions,
): boolean {
  if (!method.prefersScaled || scale !== undefined || geo || width || passes) return false;
  const { n, dim } = input.points;
  const step = Math.ceil(n / Math.max(JUDGED.fewest, Math.min(JUDGED.most, JUDGED.values / dim)));
  const few = Int32Array.from({ length: Math.ceil(n / step) }, (_, k) => k * step);
  const spreads = columnSpreads(selectRows(input.points, few), selectValues(input.weights, few), centre);
  const ranked = spreads.filter((spread) => spread > 0).sort((a, b) => a - b);
  const gap = ranked.some((spread, k) => ranked[k + 1] > UNIT_GAP * spread);
  return (
    gap &&
    method.prefersScaled(
      input,
      spreads.map((spread) => spread || 1),
    )
  );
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

  checkSupport(options.method, { area: options.area });
  const grid = options.area ? gridOf(withWeight(points, weights).used.points) : undefined;
  const space = createSpace(points, weights, options);
  const { used, kept } = withWeight(points, weights);
  const { input, hints, passes } = readFitterInput(used, { points, skipped, kept, space }, options);
  if (grid) input.grid = grid;
  else if (inMixedUnits(input, space, options)) return createProblem(rows, { ...options, scale: true });
  const { columns, elevation } = options;
  return { space, points, weights, skipped, kept, input, hints, passes, columns, elevation };
}
