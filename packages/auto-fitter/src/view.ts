import {
  type Components,
  type Curve,
  columnMoments,
  columnOf,
  componentScores,
  createCurve,
  createPoints,
  type FitterInput,
  flatPoints,
  fromScores,
  type Pins,
  type Points,
  principalComponents,
  quantile,
  rowOf,
  type Sample,
  selectRows,
  selectValues,
  squaredDistance,
  sum,
  unitWeight,
} from "@principal-curves/core";
import { kernel } from "./kernel.js";

/** Weighted rows, and the background that clutter among them would have. */
export interface Rows {
  points: Points;
  weights: Float64Array;
  /** The weight of a row that counts as one observation. No row counts as more. */
  unit: number;
  /** The number of observations that the rows count as. */
  observations: number;
  /** The log of the volume over which clutter is taken to spread. */
  logVolume: number;
  /** The root mean square distance from the mean. */
  radius: number;
  /** Whether rows pull alike however far off they lie, short of being clutter. */
  averaging: boolean;
  /** What the user knows: a rough time for each row, and where the curve ends. */
  time?: Float64Array;
  ends?: Pins;
}

/** The principal components that hold more than noise, in which the search runs. */
export interface View extends Pick<Components, "mean" | "axes"> {
  /** The width of the data along each axis, and then in any other direction. */
  widths: number[];
  radius: number;
  /** The variance in all the directions that the view leaves out. */
  unseenVariance: number;
  averaging: boolean;
}

/** Enough to keep the strands of any likely curve apart. */
const MOST_DIMENSIONS = 16;
/** With this few columns there is no telling noise from signal, and little to save. */
const FEW_DIMENSIONS = 3;
/** A component with this share of the first one's variance is kept, since a loop gives equal variances, like noise. */
const LARGE_COMPONENT = 0.15;
/** A row this many times the median squared distance from the leading components is an outlier to them. */
const FAR_OFF = 6;
/** What such a row counts for, if it is also half as far from the view as the data reach within it. */
const UNSEEN = 1e-6;
/** The data's width takes in this share of the rows, so that it covers a sparse tail. */
const COVERED = 0.997;
/** Clutter is taken to spread at least this share as far across the data as along them. */
const LEAST_SPREAD = 0.35;
/** Fewer strays than this say nothing of the field that they fill. */
const FEWEST_STRAYS = 10;

/** The principal components, with outliers first moved into the leading ones so that they add no others. */
function robustComponents({ points, weights }: Sample): Components {
  const plain = principalComponents(points, MOST_DIMENSIONS, weights);
  if (points.dim <= FEW_DIMENSIONS) return plain;
  const leading = { mean: plain.mean, axes: firstRows(plain.axes, FEW_DIMENSIONS) };
  const moved = fromScores(componentScores(points, leading), leading);
  const off = weights.map((_, i) => squaredDistance(points, i, moved, i));
  const limit = FAR_OFF * quantile(off, 0.5, weights);
  if (off.every((squared) => squared <= limit)) return plain;
  for (let i = 0; i < points.n; i++) if (off[i] <= limit) rowOf(moved, i).set(rowOf(points, i));
  return principalComponents(moved, MOST_DIMENSIONS, weights);
}

function firstRows({ data, dim }: Points, n: number): Points {
  return { data: data.subarray(0, n * dim), n, dim };
}

/** Finds the leading components that stand out from the noise. */
export function createView(sample: Sample, averaging = false): View {
  const { mean, axes: all, variances, totalVariance } = robustComponents(sample);
  const { n, dim: columns } = sample.points;
  // The largest variance that pure noise gives, over its mean (Marchenko and Pastur), and a tenth to spare.
  const edge = 1.1 * (1 + Math.sqrt(columns / n)) ** 2;
  const isNoise = (k: number): boolean => {
    const level = (totalVariance - sum(variances.subarray(0, k))) / (columns - k);
    return variances[k] < LARGE_COMPONENT * variances[0] && variances[k] < edge * level && k < columns - 1;
  };
  let dim = columns <= FEW_DIMENSIONS ? columns : 2;
  while (dim < variances.length && !isNoise(dim)) dim++;
  // Directions in which the rows do not vary at all would count as dimensions of the noise.
  while (dim > 1 && variances[dim - 1] < 1e-14 * variances[0]) dim--;

  const scores = componentScores(sample.points, { mean, axes: firstRows(all, Math.min(all.n, dim + 1)) });
  const spans = Array.from({ length: scores.dim }, (_, j) => 2 * quantile(columnOf(scores, j).map(Math.abs), COVERED));
  const widths = spans.map((span) => Math.max(span, LEAST_SPREAD * spans[0]));
  const unseenVariance = Math.max(0, totalVariance - sum(variances.subarray(0, dim)));
  return { mean, axes: firstRows(all, dim), widths, radius: Math.sqrt(totalVariance), unseenVariance, averaging };
}

/** The view with its widths narrowed to what the strays would fill evenly. A box about a tilted field is too large. */
export function narrowView(view: View, { points, weights }: Rows, member: Float64Array): View {
  const strays = weights.map((weight, i) => weight * (1 - member[i]));
  if (sum(strays) < FEWEST_STRAYS) return view;
  const { means, variances } = columnMoments(points, strays);
  const filled = variances.map((variance, j) => Math.sqrt(12 * (variance + means[j] ** 2)));
  const floor = LEAST_SPREAD * Math.min(view.widths[0], filled[0]);
  return { ...view, widths: view.widths.map((width, j) => Math.min(width, Math.max(floor, filled[j] ?? width))) };
}

function countObservations(weights: Float64Array, unit: number): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i] < unit ? weights[i] / unit : 1;
  return total;
}

/** Rows that lie in the view's components, or in all the columns. */
export function describeRows(
  points: Points,
  weights: Float64Array,
  unit: number,
  { widths, radius, averaging }: View,
): Rows {
  let logVolume = 0;
  for (let j = 0; j < points.dim; j++) logVolume += Math.log(widths[Math.min(j, widths.length - 1)]);
  return { points, weights, unit, observations: countObservations(weights, unit), logVolume, radius, averaging };
}

/** A sample with neighbouring rows together. Searches for them then take the same turns, which is much faster. */
export function arranged({ points, weights, rows, complete }: Sample, view: View): Sample {
  const { data, dim } = componentScores(points, view);
  const [order] = kernel<[Int32Array]>("arrange", [data, dim]);
  return {
    points: selectRows(points, order),
    weights: selectValues(weights, order),
    rows: order.map((i) => rows[i]),
    complete,
  };
}

/** A sample as the search sees it: in the view's components, and with weights that are counts of observations. */
export function inView({ points, weights, rows }: Sample, view: View, input: FitterInput): Rows {
  const unit = unitWeight(weights);
  const scores = componentScores(points, view);
  // A row that lies far out of the view is clutter, however near the curve its shadow falls.
  const [origin, mean] = [createPoints(1, scores.dim), flatPoints(view.mean, points.dim)];
  const inside = weights.map((_, i) => squaredDistance(scores, i, origin, 0));
  const off = inside.map((squared, i) => squaredDistance(points, i, mean, 0) - squared);
  const limit = Math.max(FAR_OFF * quantile(off, 0.5, weights), quantile(inside, 0.5, weights) / 2);
  const evidence = weights.map((weight, i) => (off[i] > limit ? UNSEEN : 1) * Math.min(1, weight / unit));
  const [first, last] = (input.ends ?? []).map((pin) => pin && componentScores(pin, view));
  const known = { time: input.time && selectValues(input.time, rows), ends: input.ends && ([first, last] as const) };
  return { ...describeRows(scores, evidence, 1, view), ...known };
}

/** A curve as the search sees it. */
export function curveInView({ vertices, closed }: Curve, view: View): Curve {
  return createCurve(componentScores(vertices, view), closed);
}
