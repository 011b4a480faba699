import { factorise } from "../data/values.js";
import { InputError, isList, show } from "../errors.js";
import { type Curve, createCurve } from "../geometry/curve.js";
import { columnOf, flatPoints, type Points, type PointsLike, selectValues } from "../geometry/points.js";
import type { Model } from "../model/types.js";
import { sampleRows, type WeightedRows } from "../numerics/sampling.js";
import { columnMoments, dot, extent, meanOf } from "../numerics/statistics.js";
import type { Fitter, FitterInput } from "../plugins/fitter.js";
import { toWeights } from "./input.js";
import { type CheckedOptions, checkSupport, takesPasses } from "./options.js";
import { earliestOf, inOrder, traceOrder } from "./ordered-rows.js";
import type { OrientationHints } from "./orientation.js";
import type { Pins } from "./pinning.js";
import { type Reading, toPointsIn } from "./reading.js";
import { readStates } from "./states.js";
import { readWays } from "./ways.js";

/** The rows of `from` are ranked among this many of all the rows. */
const RANKED_ROWS = 2000;

function toStart(start: PointsLike | Model, reading: Reading, closed: boolean | undefined): Curve {
  const curves = (start as Model | null)?.curves;
  if (curves && curves.length !== 1) throw new InputError(`start must hold one curve; got ${curves.length}`);
  const vertices = toPointsIn("start", curves ? curves[0].vertices : (start as PointsLike), reading);
  const curve = createCurve(vertices, closed ?? curves?.[0].closed);
  if (curve.vertices.n < 2) throw new InputError("start must have at least 2 distinct vertices; got 1");
  return curve;
}

function toPins(ends: NonNullable<CheckedOptions["ends"]>, reading: Reading): Pins | undefined {
  if (!Array.isArray(ends) || ends.length !== 2) throw new InputError(`ends must be [first, last]; got ${show(ends)}`);
  const [first, last] = ends.map((end, k) => (end === null ? null : toPointsIn(`ends[${k}]`, [end], reading)));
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

/** A curve that is given in standard deviations from the mean, in the fitting space of these rows. */
function guideIn({ points, weights }: WeightedRows, guide?: Curve): Curve | undefined {
  if (!guide) return undefined;
  const spreads = columnMoments(points, weights).variances.map(Math.sqrt);
  const data = guide.vertices.data.map((x, k) => x * spreads[k % points.dim]);
  return createCurve(flatPoints(data, points.dim), guide.closed);
}

/** A checked copy of the values by which an option orders the rows, for those that the fitter sees. */
function toOrder(option: string, given: ArrayLike<number>, { points: { n }, kept }: Reading): Float64Array {
  if (!isList(given) || given.length !== n) {
    throw new InputError(`${option} must be a list of ${n} numbers, one per row; got ${show(given)}`);
  }
  const all = Float64Array.from(given, (value, row) => {
    if (Number.isNaN(value)) return Number.NaN;
    if (!Number.isFinite(value))
      throw new InputError(`${option} must be a finite number, or NaN if unknown; got ${show(value)}`, { row });
    return value;
  });
  const values = kept ? selectValues(all, kept) : all;
  const [first, last] = extent(values);
  if (!(last > first)) throw new InputError(`${option} must hold at least two different known values`);
  return values;
}

/** A number for each row's label, in order of first appearance. */
function numberPasses(labels: ArrayLike<string | number>, n: number): Int32Array {
  if (!isList(labels) || labels.length !== n) {
    throw new InputError(`passes must be a list of ${n} labels, one per row; got ${show(labels)}`);
  }
  return factorise(labels, (label, row) => {
    if (typeof label !== "string" && !Number.isFinite(label))
      throw new InputError(`passes must be numbers or strings; got ${show(label)}`, { row });
  }).codes;
}

function checkTakesPasses(method: Fitter): void {
  if (method.supports.includes("passes")) return;
  const advice = takesPasses(method)
    ? " by itself; wrap it in withPasses, from @principal-curves/track-fitter"
    : ", which needs start and weights";
  throw new InputError(`method ${show(method.name)} does not support the option passes${advice}`);
}

/** Reads the options that guide a fit of `rows` into the fitter's input and the hints. */
export function readFitterInput(
  rows: WeightedRows,
  reading: Reading,
  options: CheckedOptions,
): { input: FitterInput; hints: OrientationHints } {
  const { method, seed } = options;
  const { points, kept } = reading;
  const { n } = points;
  const ofKept = (values: ArrayLike<number>): Float64Array =>
    kept ? selectValues(values, kept) : Float64Array.from(values);
  checkSupport(method, { labels: options.labels, to: options.to, monotone: options.monotone });
  const states = readStates(options, reading);
  const hasRootRows = states.root !== undefined && !isList(options.from);
  const among = hasRootRows ? sampleRows(rows.points, rows.weights, RANKED_ROWS, seed) : undefined;
  const from = states.root && { points: states.root.points, among };
  const ends = options.ends === undefined ? undefined : toPins(options.ends, reading);
  if (ends && options.closed) throw new InputError("a loop has no ends; give closed or ends, not both");
  const asked = ends ? false : options.closed;
  const given = options.start === undefined ? undefined : toStart(options.start, reading, asked);
  // A tree has no cycle, even if it is one curve.
  const isTree = options.shape === "tree" && method.supports.includes("closed");
  const closed = isTree ? false : (asked ?? (given?.closed || undefined));
  checkSupport(method, { closed, ends, start: given, weights: options.weights, width: options.width });
  if (options.width !== undefined) checkWidth(options.width, rows.points);
  if (options.passes !== undefined) checkTakesPasses(method);

  const time = options.time === undefined ? undefined : toOrder("time", options.time, reading);
  const rising = options.rising && inOrder(rows, toOrder("rising", options.rising, reading));
  const monotone = readWays(options, points.dim);
  const passes = options.passes && {
    codes: Int32Array.from(ofKept(numberPasses(options.passes, n))),
    time,
    factors: options.passWeights && ofKept(toWeights(options.passWeights, n)),
  };
  // Across passes, time would unroll the laps.
  const timed = time && !passes ? inOrder(rows, time) : undefined;
  const earliest = timed && earliestOf(timed);
  const trend = timed && traceOrder(timed);
  const guide = trend && createCurve(trend.vertices, closed);

  const usable = method.supports.includes("start") && guide && guide.vertices.n > (guide.closed ? 2 : 1);
  const start = given ?? (usable ? guide : undefined);
  const givenOrigin = options.replicating ? "replicate" : (options.start as Model)?.curves ? "fit" : "points";
  const root = from ?? (rising ? earliestOf(rising) : earliest);
  const input: FitterInput = {
    points: rows.points,
    weights: rows.weights,
    closed: closed ?? (given?.closed || undefined),
    start,
    startOrigin: given ? givenOrigin : start && "time",
    ends,
    from: root && meanOf(root.points),
    time: timed && time,
    shape: options.shape,
    states,
    rooted: hasRootRows || Boolean(states.labels ?? states.fates),
    width: options.width,
    passes,
    monotone,
    seed,
  };
  const peer = guideIn(rows, options.peer);
  const ways = monotone?.some(Boolean) ? monotone : undefined;
  return { input, hints: { from, pinned: ends !== undefined, ways, rising, timed, earliest, like: given, peer } };
}
