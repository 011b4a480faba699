import { type Curve, createCurve } from "./curve.js";
import type { Bearings } from "./direction.js";
import { InputError, isList, messageOf, show } from "./errors.js";
import type { FitterInput } from "./fitter.js";
import { inOrder, traceOrder } from "./guide.js";
import { toPoints, toWeights } from "./input.js";
import type { Model } from "./model.js";
import { type CheckedOptions, checkSupport } from "./options.js";
import { numberPasses, readPasses } from "./passes.js";
import type { Pins } from "./pin.js";
import { type Points, type PointsLike, selectValues } from "./points.js";
import type { WeightedRows } from "./sample.js";
import { enterSpace, type Space } from "./space.js";
import { extent } from "./statistics.js";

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

/** Reads the options that guide a fit, for the rows `kept` out of `n`, into the fitter's input and the bearings. */
export function readGuidance(
  rows: WeightedRows,
  { n, kept, space }: { n: number; kept?: Int32Array; space: Space },
  options: CheckedOptions,
): { input: FitterInput; bearings: Bearings } {
  const { method, seed } = options;
  const ofKept = (values: ArrayLike<number>): Float64Array =>
    kept ? selectValues(values, kept) : Float64Array.from(values);
  const from = options.from === undefined ? undefined : pointsOption("from", [options.from], space);
  const ends = options.ends === undefined ? undefined : toPins(options.ends, space);
  if (ends && options.closed) throw new InputError("a loop has no ends; give closed or ends, not both");
  const asked = ends ? false : options.closed;
  const given = options.start === undefined ? undefined : toStart(options.start, space, asked);
  const closed = asked ?? (given?.closed || undefined);
  checkSupport(method, { closed, ends, start: given, weights: options.weights });
  if (options.passes !== undefined && !method.supports.includes("weights")) {
    throw new InputError(`method ${show(method.name)} does not support weights, which the option passes needs`);
  }

  const time = options.time === undefined ? undefined : ofKept(toTimes(options.time, n));
  const [earliest, latest] = extent(time ?? [0, 1]);
  if (!(latest > earliest)) throw new InputError("time must hold at least two different known values");
  const labels = options.passes === undefined ? undefined : Int32Array.from(ofKept(numberPasses(options.passes, n)));
  // Within passes, time gives only the order of each: across them it would unroll the laps.
  const passes = labels && readPasses(rows, labels, time, method.supports.includes("closed") ? closed : false);
  const timed = time && !passes ? inOrder(rows, time) : undefined;
  const trend = timed && traceOrder(timed);
  const guide = passes?.route ?? (trend && createCurve(trend.vertices, closed));

  const usable = method.supports.includes("start") && guide && guide.vertices.n > (guide.closed ? 2 : 1);
  const start = given ?? (usable ? guide : undefined);
  const guessed = !given && start !== undefined && (passes?.partial ?? true);
  const luck = options.passWeights && ofKept(toWeights(options.passWeights, n));
  const input = {
    points: rows.points,
    weights: passes ? passes.weights.map((weight, k) => weight * (luck?.[k] ?? 1)) : rows.weights,
    closed: closed ?? ((start?.closed && !guessed) || undefined),
    start,
    guessed,
    ends,
    from,
    time: timed && time,
    averaging: passes !== undefined,
    seed,
  };
  return { input, bearings: { from, pinned: ends !== undefined, timed, like: given ?? passes?.leader } };
}
