import { factorise } from "../data/values.js";
import { InputError, isList, show } from "../errors.js";
import { type Curve, createCurve } from "../geometry/curve.js";
import { columnOf, mapCells, type Points, type PointsLike, selectValues } from "../geometry/points.js";
import type { Model } from "../model/types.js";
import { sampleRows, type WeightedRows } from "../numerics/sampling.js";
import { columnMoments, dot, extent, meanOf } from "../numerics/statistics.js";
import type { Fitter, FitterInput } from "../plugins/fitter.js";
import { checkPerRow, toWeights } from "./input.js";
import { readMonotone } from "./monotone.js";
import { type OptionContext, toPointsIn } from "./option-points.js";
import { type CheckedOptions, checkSupport, takesPasses } from "./options.js";
import { curveFromOrder, earliestRows, sortedRows } from "./ordered-rows.js";
import type { OrientationHints } from "./orientation.js";
import type { Pins } from "./pinning.js";
import { readStates } from "./states.js";

/** Size of the sample of all rows against which the positions of the `from` rows are ranked. */
const REFERENCE_SAMPLE_SIZE = 2000;

function toStart(start: PointsLike | Model, context: OptionContext, closed: boolean | undefined): Curve {
  const curves = (start as Model | null)?.curves;
  if (curves && curves.length !== 1) throw new InputError(`start must hold one curve; got ${curves.length}`);
  const vertices = toPointsIn("start", curves ? curves[0].vertices : (start as PointsLike), context);
  const curve = createCurve(vertices, closed ?? curves?.[0].closed);
  if (curve.vertices.n < 2) throw new InputError("start must have at least 2 distinct vertices; got 1");
  return curve;
}

function toPins(ends: NonNullable<CheckedOptions["ends"]>, context: OptionContext): Pins | undefined {
  if (!Array.isArray(ends) || ends.length !== 2) throw new InputError(`ends must be [first, last]; got ${show(ends)}`);
  const [first, last] = ends.map((end, k) => (end === null ? null : toPointsIn(`ends[${k}]`, [end], context)));
  return first || last ? [first, last] : undefined;
}

/** Throws if `width` exceeds the diagonal of the bounding box, which suggests the wrong units. */
function checkWidth(width: number, points: Points): void {
  const extents = Array.from({ length: points.dim }, (_, j) => extent(columnOf(points, j)));
  const spans = extents.map(([low, high]) => high - low);
  const size = Math.sqrt(dot(spans, spans));
  if (width > size)
    throw new InputError(
      `width is ${width}, but the whole cloud is only ${Number(size.toPrecision(3))} across; give it in the units of λ`,
    );
}

/** Converts a curve from z-scores to the fitting space of these rows. */
function unstandardise({ points, weights }: WeightedRows, guide?: Curve): Curve | undefined {
  // Another group's rows may need more or fewer columns, on a sphere or in a periodic column.
  if (guide?.vertices.dim !== points.dim) return undefined;
  const spreads = columnMoments(points, weights).variances.map(Math.sqrt);
  const vertices = mapCells(guide.vertices, (x, j) => x * spreads[j]);
  return createCurve(vertices, guide.closed);
}

/** Validates the values of `time` or `rising`, and returns those of the rows that the fitter sees. */
function toOrder(option: string, given: ArrayLike<number>, { points: { n }, kept }: OptionContext): Float64Array {
  checkPerRow(option, given, n, "numbers");
  const all = Float64Array.from(given, (value, row) => {
    if (Number.isFinite(value) || Number.isNaN(value)) return value;
    throw new InputError(`${option} must be a finite number, or NaN if unknown; got ${show(value)}`, { row });
  });
  const values = kept ? selectValues(all, kept) : all;
  const [first, last] = extent(values);
  if (!(last > first)) throw new InputError(`${option} must hold at least two different known values`);
  return values;
}

/** An integer code for each row's pass, in order of first appearance. */
function passCodes(labels: ArrayLike<string | number>, n: number): Int32Array {
  checkPerRow("passes", labels, n, "labels");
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

/** Converts the user's options to the fitter's input, and to the hints by which the result is oriented. */
export function readFitterInput(
  rows: WeightedRows,
  context: OptionContext,
  options: CheckedOptions,
): { input: FitterInput; hints: OrientationHints } {
  const { method, seed } = options;
  const { points, kept } = context;
  const { n } = points;
  const ofKept = (values: ArrayLike<number>): Float64Array =>
    kept ? selectValues(values, kept) : Float64Array.from(values);
  checkSupport(method, { labels: options.labels, to: options.to, monotone: options.monotone });
  const states = readStates(options, context);
  const hasRootRows = states.root !== undefined && !isList(options.from);
  const among = hasRootRows ? sampleRows(rows.points, rows.weights, REFERENCE_SAMPLE_SIZE, seed) : undefined;
  const from = states.root && { points: states.root.points, among };
  const ends = options.ends === undefined ? undefined : toPins(options.ends, context);
  if (ends && options.closed) throw new InputError("a loop has no ends; give closed or ends, not both");
  const closedOption = ends ? false : options.closed;
  const given = options.start === undefined ? undefined : toStart(options.start, context, closedOption);
  // A tree has no cycle, even if it is one curve.
  const isTree = options.shape === "tree" && method.supports.includes("closed");
  const closed = isTree ? false : (closedOption ?? (given?.closed || undefined));
  checkSupport(method, { closed, ends, start: given, weights: options.weights, width: options.width });
  if (options.width !== undefined) checkWidth(options.width, rows.points);
  if (options.passes !== undefined) checkTakesPasses(method);

  const time = options.time === undefined ? undefined : toOrder("time", options.time, context);
  const rising = options.rising && sortedRows(rows, toOrder("rising", options.rising, context));
  const monotone = readMonotone(options, points.dim);
  const codes = options.passes && passCodes(options.passes, n);
  const passes = codes && {
    codes: kept ? kept.map((i) => codes[i]) : codes,
    time,
    factors: options.passWeights && ofKept(toWeights(options.passWeights, n)),
  };
  // With passes, a start ordered by time would run through every lap in turn.
  const timed = time && !passes ? sortedRows(rows, time) : undefined;
  const earliest = timed && earliestRows(timed);
  const trend = timed && curveFromOrder(timed);
  const guide = trend && createCurve(trend.vertices, closed);

  const usable = method.supports.includes("start") && guide && guide.vertices.n > (guide.closed ? 2 : 1);
  const start = given ?? (usable ? guide : undefined);
  const givenOrigin = options.replicating ? "replicate" : (options.start as Model)?.curves ? "fit" : "points";
  const root = from ?? (rising ? earliestRows(rising) : earliest);
  const input: FitterInput = {
    points: rows.points,
    weights: rows.weights,
    closed,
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
  const peer = unstandardise(rows, options.peer);
  const signs = monotone?.some(Boolean) ? monotone : undefined;
  return { input, hints: { from, pinned: ends !== undefined, signs, rising, timed, earliest, like: given, peer } };
}
