import { InputError, isList, messageOf, show } from "../errors.js";
import { type Curve, createCurve } from "../geometry/curve.js";
import { columnOf, indicesWhere, type Points, type PointsLike, selectRows, selectValues } from "../geometry/points.js";
import { enterSpace, type Space } from "../geometry/space.js";
import type { Model } from "../model/types.js";
import { sampleRows, type WeightedRows } from "../numerics/sampling.js";
import { dot, extent, meanOf, quantile } from "../numerics/statistics.js";
import type { FitterInput } from "../plugins/fitter.js";
import { checkNames } from "../plugins/schema.js";
import { toPoints, toWeights } from "./input.js";
import { type CheckedOptions, checkSupport, takesPasses } from "./options.js";
import { inOrder, type OrderedRows, traceOrder } from "./ordered-rows.js";
import type { OrientationHints, Root } from "./orientation.js";
import { numberPasses, readPasses, weighPasses } from "./passes.js";
import type { Pins } from "./pinning.js";

/** The rows of `from` are ranked among this many of all the rows. */
const RANKED_ROWS = 2000;
/** By `time`, a network begins at this share of the rows. */
const EARLIEST = 0.05;

/** The points of an option, checked and moved to the fitting space. */
function pointsOption(name: string, given: PointsLike, space: Space): Points {
  const dim = space.centre.length;
  try {
    const points = toPoints(given);
    if (points.dim === dim) return enterSpace(space, points);
    throw new InputError(`expected ${dim} columns, like the rows; got ${points.dim}`);
  } catch (error) {
    throw new InputError(`${name}: ${name === "start" ? messageOf(error) : (error as InputError).reason}`);
  }
}

function toStart(start: PointsLike | Model, space: Space, closed: boolean | undefined): Curve {
  const curves = (start as Model | null)?.curves;
  if (curves && curves.length !== 1) throw new InputError(`start must hold one curve; got ${curves.length}`);
  const vertices = pointsOption("start", curves ? curves[0].vertices : (start as PointsLike), space);
  const curve = createCurve(vertices, closed ?? curves?.[0].closed);
  if (curve.vertices.n < 2) throw new InputError("start must have at least 2 distinct vertices; got 1");
  return curve;
}

function toPins(ends: NonNullable<CheckedOptions["ends"]>, space: Space): Pins | undefined {
  if (!Array.isArray(ends) || ends.length !== 2) throw new InputError(`ends must be [first, last]; got ${show(ends)}`);
  const [first, last] = ends.map((end, k) => (end === null ? null : pointsOption(`ends[${k}]`, [end], space)));
  return first || last ? [first, last] : undefined;
}

/** A width above the whole cloud's size is in the wrong units. */
function checkWidth(width: number, points: Points): void {
  const spans = Array.from({ length: points.dim }, (_, j) => extent(columnOf(points, j))).map(
    ([low, high]) => high - low,
  );
  const size = Math.sqrt(dot(spans, spans));
  if (width > size)
    throw new InputError(
      `width is ${width}, but the whole cloud is only ${Number(size.toPrecision(3))} across; give it in the units of λ`,
    );
}

/** The rows that `from: { rows }` names, but for those that are skipped. */
function rootRows(from: { rows: ArrayLike<number> }, points: Points, skipped: number[]): Points {
  checkNames("from", from, ["rows"]);
  const refuse = (got: unknown): never => {
    throw new InputError(`from.rows must be a list of row indices, from 0 to ${points.n - 1}; got ${show(got)}`);
  };
  const given = isList(from.rows) && from.rows.length > 0 ? Array.from(from.rows) : refuse(from.rows);
  for (const row of given) if (!Number.isInteger(row) || row < 0 || row >= points.n) refuse(row);
  if (given.length === points.n && given.every((row) => row <= 1)) {
    throw new InputError("from.rows must be the indices of the first rows; got a 0 or a 1 for every row");
  }
  const isSkipped = new Set(skipped);
  const rows = [...new Set(given)].filter((row) => !isSkipped.has(row));
  if (rows.length === 0) throw new InputError("from names only rows that have a missing value");
  if (rows.length === points.n - isSkipped.size) throw new InputError("from names every row; name only the first ones");
  return selectRows(points, rows);
}

function earliestOf(rows: OrderedRows): Root {
  const early = quantile(rows.values, EARLIEST);
  return {
    points: selectRows(
      rows.points,
      indicesWhere(rows.points.n, (i) => rows.values[i] <= early),
    ),
    among: rows,
  };
}

function toTimes(time: ArrayLike<number | null>, n: number): Float64Array {
  if (!isList(time) || time.length !== n) {
    throw new InputError(`time must be a list of ${n} numbers, one per row; got ${show(time)}`);
  }
  return Float64Array.from(time, (value, row) => {
    if (value === null || Number.isNaN(value)) return Number.NaN;
    if (!Number.isFinite(value))
      throw new InputError(`time must be a finite number, or NaN if unknown; got ${show(value)}`, { row });
    return value;
  });
}

/** Reads the options that guide a fit, for the rows `kept` out of `points`, into the fitter's input and the hints. */
export function readFitterInput(
  rows: WeightedRows,
  { points, skipped, kept, space }: { points: Points; skipped: number[]; kept?: Int32Array; space: Space },
  options: CheckedOptions,
): { input: FitterInput; hints: OrientationHints } {
  const { method, seed } = options;
  const { n } = points;
  const ofKept = (values: ArrayLike<number>): Float64Array =>
    kept ? selectValues(values, kept) : Float64Array.from(values);
  const toRoot = (given: NonNullable<CheckedOptions["from"]>): Root =>
    typeof given === "object" && given !== null && "rows" in given
      ? { points: rootRows(given, points, skipped), among: sampleRows(rows.points, rows.weights, RANKED_ROWS, seed) }
      : { points: pointsOption("from", [given], space) };
  const from = options.from === undefined ? undefined : toRoot(options.from);
  const ends = options.ends === undefined ? undefined : toPins(options.ends, space);
  if (ends && options.closed) throw new InputError("a loop has no ends; give closed or ends, not both");
  const asked = ends ? false : options.closed;
  const given = options.start === undefined ? undefined : toStart(options.start, space, asked);
  // A tree has no cycle, even if it is one curve.
  const isTree = options.shape === "tree" && method.supports.includes("closed");
  const closed = isTree ? false : (asked ?? (given?.closed || undefined));
  checkSupport(method, { closed, ends, start: given, weights: options.weights, width: options.width });
  if (options.width !== undefined) checkWidth(options.width, rows.points);
  if (options.passes !== undefined && !takesPasses(method)) {
    throw new InputError(
      `method ${show(method.name)} does not support the option passes, which needs start and weights`,
    );
  }

  const time = options.time === undefined ? undefined : ofKept(toTimes(options.time, n));
  const [first, last] = extent(time ?? [0, 1]);
  if (!(last > first)) throw new InputError("time must hold at least two different known values");
  const labels = options.passes === undefined ? undefined : Int32Array.from(ofKept(numberPasses(options.passes, n)));
  // Within passes, time gives only the order of each: across them it would unroll the laps.
  const branches = options.shape === "tree" || options.shape === "network";
  const passes =
    labels && !branches
      ? readPasses(rows, labels, time, method.supports.includes("closed") ? closed : false)
      : undefined;
  const evened = passes?.weights ?? (labels && weighPasses(rows, labels, time));
  const timed = time && !labels ? inOrder(rows, time) : undefined;
  const earliest = timed && earliestOf(timed);
  const trend = timed && traceOrder(timed);
  const guide = passes?.route ?? (trend && createCurve(trend.vertices, closed));

  const usable = method.supports.includes("start") && guide && guide.vertices.n > (guide.closed ? 2 : 1);
  const start = given ?? (usable ? guide : undefined);
  const guessed = !given && start !== undefined && (passes?.partial ?? true);
  const passFactors = options.passWeights && ofKept(toWeights(options.passWeights, n));
  const root = from ?? earliest;
  const input = {
    points: rows.points,
    weights: evened ? evened.map((weight, k) => weight * (passFactors?.[k] ?? 1)) : rows.weights,
    closed: closed ?? ((start?.closed && !guessed) || undefined),
    start,
    guessed,
    ends,
    from: root && meanOf(root.points),
    time: timed && time,
    shape: options.shape,
    rooted: from?.among !== undefined,
    width: options.width,
    averaging: passes !== undefined,
    seed,
  };
  return { input, hints: { from, pinned: ends !== undefined, timed, earliest, like: given ?? passes?.leader } };
}
