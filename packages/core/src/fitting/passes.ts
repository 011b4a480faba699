import { InputError, isList, show } from "../errors.js";
import { type Curve, createCurve, pointsAlong, resampleCurve, sliceCurve } from "../geometry/curve.js";
import { flatPoints, groupRows, rowOf, selectValues, squaredDistance } from "../geometry/points.js";
import { projectPoints } from "../geometry/projection.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { extent, linspace, quantile, sum, totalVariance } from "../numerics/statistics.js";
import { inOrder, type OrderedRows, traceOrder } from "./ordered-rows.js";

/** A track retraces itself if it stays within this share of its own radius of its earlier course. */
const RETRACED = 0.08;
/** A loop may be left open by this many steps of its track. */
const CLOSING_STEPS = 4;
/** A track whose usual step is this share of its radius is not in recorded order. */
const JUMBLED = 0.6;
/** A route is only a guess if more than this share of the rows lie past its ends. */
const PAST_ENDS = 0.1;
/** A hole of more than this many of a pass's mean gaps, and a twentieth of the route, is a part that it did not cover. */
const HOLE = 6;

/** A number for each row's label, in order of first appearance. */
export function numberPasses(labels: ArrayLike<string | number>, n: number): Int32Array {
  if (!isList(labels) || labels.length !== n) {
    throw new InputError(`passes must be a list of ${n} labels, one per row; got ${show(labels)}`);
  }
  const numbers = new Map<unknown, number>();
  return Int32Array.from(labels, (label, row) => {
    if (typeof label !== "string" && !Number.isFinite(label)) {
      throw new InputError(`passes must be numbers or strings; got ${show(label)}`, { row });
    }
    if (!numbers.has(label)) numbers.set(label, numbers.size);
    return numbers.get(label) as number;
  });
}

/** The first lap of a track, or its way out, as a loop if it comes back to where it began. */
function firstLap(track: OrderedRows, closed: boolean | undefined): Curve | undefined {
  const { points, weights } = track;
  const radius = Math.sqrt(totalVariance(points, weights));
  const step = quantile(
    weights.subarray(1).map((_, i) => Math.sqrt(squaredDistance(points, i, points, i + 1))),
    0.5,
  );
  if (points.n >= 20 && step > JUMBLED * radius) return undefined;
  const means = points.n < 20 ? points : traceOrder(track)?.vertices;
  if (!means) return undefined;
  const whole = createCurve(
    flatPoints(Float64Array.from([...rowOf(points, 0), ...means.data, ...rowOf(points, points.n - 1)]), points.dim),
  );
  if (whole.length === 0) return undefined;

  const tolerance = RETRACED * radius;
  const probes = resampleCurve(whole, 400).vertices;
  let [low, high] = [0, whole.length];
  for (let round = 0; round < 12; round++) {
    const middle = (low + high) / 2;
    const far = quantile(projectPoints([sliceCurve(whole, 0, middle)], probes).distance, 0.99) > tolerance;
    [low, high] = far ? [middle, high] : [low, middle];
  }
  // The lap ends where, soon after that, the track is nearest to its start.
  const after = linspace(high, Math.min(whole.length, 1.2 * high + 2 * tolerance), 50);
  const ahead = pointsAlong(whole, after);
  const gaps = after.map((_, k) => Math.sqrt(squaredDistance(ahead, k, whole.vertices, 0)));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const opening = 2 * tolerance + CLOSING_STEPS * Math.max(step, whole.length / whole.vertices.n / 2);
  const returns = gaps[nearest] < Math.min(opening, after[nearest] / 6);
  const end = returns ? after[nearest] - tolerance / 2 : high > 0.85 * whole.length ? whole.length : high;
  return createCurve(sliceCurve(whole, 0, end).vertices, closed ?? returns);
}

/** The length of route on which a pass has rows. */
function coverage(positions: Float64Array, route: Curve): number {
  const sorted = positions.toSorted();
  const gaps = sorted.map((at, k) =>
    k > 0 ? at - sorted[k - 1] : route.closed ? at + route.length - sorted[sorted.length - 1] : 0,
  );
  const hole = Math.max(route.length / 20, (HOLE * sum(gaps)) / gaps.length);
  const covered = sum(gaps.filter((gap) => gap <= hole));
  // A pass that covers nearly all of the route counts as a whole one.
  return Math.max(1e-3, Math.min(1, covered / (0.8 * route.length)));
}

/** What repeated passes over one route say about it. */
export interface Passes {
  /** Weights under which the passes count equally wherever they run together. */
  weights: Float64Array;
  /** The course of the longest pass, once over. */
  route?: Curve;
  /** Whether the rows run on past that. */
  partial: boolean;
  /** The course of the first pass, whose direction the curve takes. */
  leader?: Curve;
}

/** The rows of each pass, and the same in order of `time` where that is known for all, and otherwise as they stand. */
function tracksOf(
  rows: WeightedRows,
  passes: Int32Array,
  time?: Float64Array,
): { groups: Int32Array[]; tracks: OrderedRows[] } {
  const groups = groupRows(passes).filter(({ length }) => length > 0);
  const order = time && !time.includes(Number.NaN) ? time : rows.weights.map((_, i) => i);
  return { groups, tracks: groups.map((group) => inOrder(rows, order, group)) };
}

/** Weights for passes over a network. Each row stands for the mean step of its pass, so they count equally where they meet. */
export function weighPasses(rows: WeightedRows, passes: Int32Array, time?: Float64Array): Float64Array {
  const { groups, tracks } = tracksOf(rows, passes, time);
  const steps = tracks.map(({ points }) => createCurve(points).length / points.n);
  const [, longest] = extent(steps);
  const weights = rows.weights.slice();
  for (const [k, group] of groups.entries())
    for (const i of group) weights[i] *= Math.max(1e-3, steps[k] / longest || 1);
  return weights;
}

/** Reads passes over one route. */
export function readPasses(
  rows: WeightedRows,
  passes: Int32Array,
  time: Float64Array | undefined,
  closed?: boolean,
): Passes {
  const { groups, tracks } = tracksOf(rows, passes, time);
  const laps = tracks.map((track) => firstLap(track, closed)).filter((lap) => lap !== undefined);
  // A noisy track is longer than a clean one, so length is measured in long steps.
  const reach = laps.map((lap) => resampleCurve(lap, 24).length);
  const route = laps[reach.indexOf(Math.max(...reach))];
  const lambda = route && projectPoints([route], rows.points).lambda;

  const weights = rows.weights.slice();
  for (const group of groups) {
    const share = (lambda ? coverage(selectValues(lambda, group), route) : 1) / sum(selectValues(weights, group));
    for (const i of group) weights[i] *= share;
  }
  const largest = weights.reduce((most, weight) => Math.max(most, weight));
  const past = lambda && !route.closed ? lambda.filter((at) => at === 0 || at === route.length).length : 0;
  return {
    weights: weights.map((weight) => weight / largest),
    route,
    partial: past > PAST_ENDS * weights.length,
    leader: laps[0],
  };
}
