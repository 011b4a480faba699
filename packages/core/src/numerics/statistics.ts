import { flatPoints, type Points } from "../geometry/points.js";
import { rowsWasm } from "../wasm/rows.js";

/** Converts to one array type, since monomorphic loops are several times as fast. */
const doubles = (values: ArrayLike<number>): Float64Array =>
  values instanceof Float64Array ? values : new Float64Array(values);

export function sum(given: ArrayLike<number>): number {
  if (Array.isArray(given)) return given.reduce((total, value) => total + value, 0);
  const values = doubles(given);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  const a = doubles(first);
  const b = doubles(second);
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The minimum and the maximum, ignoring NaN. */
export function extent(given: ArrayLike<number>): [number, number] {
  const values = doubles(given);
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return [low, high];
}

/** The index of the first value that is not a finite number, or −1. */
export function firstNotFinite(values: ArrayLike<number>): number {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}

/** The first differences: `values[k + 1] - values[k]`. */
export function differences(values: Float64Array): Float64Array {
  return values.subarray(1).map((value, k) => value - values[k]);
}

/** `count` values in equal steps from `low` to `high`, both included. */
export function linspace(low: number, high: number, count: number): Float64Array {
  const values = new Float64Array(count).fill(high);
  for (let k = 0; k < count - 1; k++) values[k] = low + ((high - low) * k) / (count - 1);
  return values;
}

/** The weighted mean of the squares of the values. */
export function meanSquare(values: ArrayLike<number>, weights: ArrayLike<number>): number {
  const weight = sum(weights);
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i] * values[i] * values[i];
  return total / weight;
}

/** Kish's effective sample size, (Σw)² / Σw². */
export function effectiveSampleSize(weights: ArrayLike<number>): number {
  return sum(weights) ** 2 / dot(weights, weights);
}

/** The first row, about which moments are summed. With no rows it is NaN, and so are they. */
export function firstRow({ data, n, dim }: Points): Float64Array {
  return n > 0 ? data.subarray(0, dim) : new Float64Array(dim).fill(Number.NaN);
}

/** The weighted mean of each column, and its variance with the total weight as divisor. */
export function columnMoments(points: Points, weights: Float64Array): { means: Float64Array; variances: Float64Array } {
  return rowsWasm("moments", { origin: firstRow(points) }, { n: points.n, read: { points: points.data, weights } });
}

/** The weighted mean of each column. */
export function columnMeans(points: Points, weights: Float64Array): Float64Array {
  return columnMoments(points, weights).means;
}

/** The unweighted mean of some points, as one row. */
export function meanOf(points: Points): Points {
  return flatPoints(columnMeans(points, new Float64Array(points.n).fill(1)), points.dim);
}

/** The sum of the columns' weighted variances. */
export function totalVariance(points: Points, weights: Float64Array): number {
  return sum(columnMoments(points, weights).variances);
}

/** The indices that put the values in ascending order; ties keep their order. */
export function sortOrder(values: ArrayLike<number>): Int32Array {
  // For a few values the call would take longer than the sort.
  if (values.length > 24) return rowsWasm("sortOrder", { values: doubles(values) }).order;
  const order = new Int32Array(values.length);
  for (let i = 0; i < order.length; i++) order[i] = i;
  return order.sort((i, k) => values[i] - values[k] || i - k);
}

/** The last index at which ascending `values` are at most `x`, or 0 if there is none. */
export function locate(values: ArrayLike<number>, x: number): number {
  let low = 0;
  // With no branch to mispredict, this is twice as fast.
  for (let span = values.length; span > 1; span -= span >> 1) low += -(values[low + (span >> 1)] <= x) & (span >> 1);
  return low;
}

/** Linear interpolation through ascending `xs` and `ys`, with constant extrapolation. */
export function interpolate(xs: ArrayLike<number>, ys: ArrayLike<number>, x: number): number {
  const k = locate(xs, x);
  if (k === xs.length - 1 || x <= xs[k]) return ys[k];
  return ys[k] + ((x - xs[k]) / (xs[k + 1] - xs[k])) * (ys[k + 1] - ys[k]);
}

/** `x` moved by whole periods into [0, period). */
export function wrap(x: number, period: number): number {
  const wrapped = x - period * Math.floor(x / period);
  return wrapped >= 0 && wrapped < period ? wrapped : 0;
}

/**
 * The weighted quantile at probability `share`, by quickselect in expected linear time. Where it falls exactly between
 * two values it is their mean, so with equal weights and ½ this is the usual median.
 */
export function quantile(values: ArrayLike<number>, share: number, weights?: ArrayLike<number>): number {
  const inputs = { values: doubles(values), share, weighted: weights !== undefined, weights: doubles(weights ?? []) };
  return rowsWasm("quantile", inputs).quantile[0];
}

/** The sums of the first 0, 1, 2… of some values, up to all of them. */
export function cumulativeSums(values: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(values.length + 1);
  for (let k = 0; k < values.length; k++) sums[k + 1] = sums[k] + values[k];
  return sums;
}
