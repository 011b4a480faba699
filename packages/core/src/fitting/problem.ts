import { polygonsOfRows } from "../data/polygons.js";
import { InputError } from "../errors.js";
import type { Points, PointsLike } from "../geometry/points.js";
import { createSpace, type Space } from "../geometry/space.js";
import { withWeight } from "../numerics/sampling.js";
import type { FitterInput } from "../plugins/fitter.js";
import { chooseScale } from "./choose-scale.js";
import { readFitterInput } from "./fitter-input.js";
import { gridOf } from "./grid.js";
import { imputeHotDeck } from "./hot-deck.js";
import { type CheckedRows, checkNotTransposed, checkPerRow, readRows, toWeights } from "./input.js";
import { type CheckedOptions, checkSupport } from "./options.js";
import type { OrientationHints } from "./orientation.js";
import { readPeriodic } from "./periodic.js";

/** The caller's data, checked and moved to the fitting space. */
export interface Problem extends CheckedRows, Pick<CheckedOptions, "columns" | "elevation"> {
  space: Space;
  /** Of every row. */
  weights: Float64Array;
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
  const { missing = "error", columns, elevation } = options;
  const { points, skipped, partial } = readRows(rows, missing);
  const { n } = points;
  if (n === 0) throw new InputError("there are no rows; a curve needs at least 2 distinct points");
  if (Array.isArray(rows)) checkNotTransposed(points);
  const weights = toWeights(options.weights, n, missing === "error" ? undefined : skipped);
  if (partial) imputeHotDeck(points, weights, partial, options.seed);
  checkDistinct(points, weights);

  checkSupport(options.method, { area: options.area });
  const polygons = typeof options.area === "object" ? options.area : undefined;
  if (polygons) checkPerRow("area.owners", polygons.owners, n, "polygons");
  if (polygons && points.dim !== 2) throw new InputError(`area needs 2 columns; got ${points.dim}`);
  const cells = options.area === true ? withWeight(points, weights) : undefined;
  const grid = cells && gridOf(cells.used.points, cells.kept);
  const space = createSpace(points, weights, { ...options, periodic: readPeriodic(options, points.dim) });
  const { used, kept } = withWeight(points, weights);
  const { input, hints } = readFitterInput(used, { points, skipped, kept, space }, options);
  if (options.area)
    Object.assign(input, {
      grid,
      area: { space, polygons: polygons && kept ? polygonsOfRows(polygons, kept) : polygons },
    });
  const choice = options.choice ?? chooseScale(input, space, options);
  if (choice.scale && !options.scale) return createProblem(rows, { ...options, scale: choice.scale, choice });
  input.choice = choice;
  return { space, points, weights, skipped, partial, kept, input, hints, columns, elevation };
}
