// Monotone transforms that reduce the skewness or the heavy tails of a column.
import { LIMITS } from "../limits.js";
import { binAbscissae } from "../numerics/bins.js";
import { withoutGrossOutliers } from "../numerics/gross-outliers.js";
import { withWeight } from "../numerics/sampling.js";
import { dot, extent, quantile, sum } from "../numerics/statistics.js";
import { unitFreeSample } from "../numerics/unit-free-sample.js";
import { columnOf, flatPoints, type Points } from "./points.js";

/**
 * The function origin + width·g((x − origin) / width), which has slope 1 at its origin. For `"asinh"`, g is asinh. For
 * `"log"`, g(u) is log(1 + u) above 0 and u below, so that it is defined for any new value; a negative width reflects
 * it, for left skew.
 */
export interface Transform {
  kind: "log" | "asinh";
  origin: number;
  width: number;
}

/** A transform for each column, or null for one that is left as it is. */
export type Transforms = (Transform | null)[];

// `Math.log` is several times as fast as `Math.log1p` and `Math.asinh`, and its error is far below the width.
const log = (u: number): number => (u > 0 ? Math.log(1 + u) : u);
const asinh = (u: number): number => Math.sign(u) * Math.log(Math.abs(u) + Math.sqrt(1 + u * u));

function transformed({ kind, origin, width }: Transform, x: number): number {
  return origin + width * (kind === "log" ? log((x - origin) / width) : asinh((x - origin) / width));
}

/** The inverse of {@link transformed}. It grows exponentially, so it is clamped to the accepted magnitude. */
function restored({ kind, origin, width }: Transform, y: number): number {
  const v = (y - origin) / width;
  const x = origin + width * (kind === "asinh" ? Math.sinh(v) : v > 0 ? Math.expm1(v) : v);
  return Math.max(-LIMITS.magnitude, Math.min(LIMITS.magnitude, x));
}

/** The derivative of a transform at the value `x`. */
export function slopeAt({ kind, origin, width }: Transform, x: number): number {
  const u = (x - origin) / width;
  return 1 / (kind === "log" ? 1 + Math.max(0, u) : Math.sqrt(1 + u * u));
}

/** Transforms each column, in place. */
export function unskewColumns(transforms: Transforms, { data, dim }: Points): void {
  for (const [j, transform] of transforms.entries())
    for (let at = j; transform && at < data.length; at += dim) data[at] = transformed(transform, data[at]);
}

/** The inverse of {@link unskewColumns}. */
export function restoreColumns(transforms: Transforms, { data, dim }: Points): void {
  for (const [j, transform] of transforms.entries())
    for (let at = j; transform && at < data.length; at += dim) data[at] = restored(transform, data[at]);
}

/** Candidate widths, in mean absolute deviations. A narrower one would overstretch the values near its origin. */
const WIDTHS = Array.from({ length: 9 }, (_, k) => 0.3 * 1.6 ** k);

/** The profile log-likelihood per row, up to a constant, if the transformed values are normal: mean log g′ − log σ̂. */
function normalLikelihood(transform: Transform | null, values: Float64Array, proportions: Float64Array): number {
  let [mean, meanSquare, logJacobian] = [0, 0, 0];
  // The moments are taken about a middle value, so that they do not cancel.
  const middle = transform ? transformed(transform, values[values.length >> 1]) : values[values.length >> 1];
  for (let i = 0; i < values.length; i++) {
    const offset = (transform ? transformed(transform, values[i]) : values[i]) - middle;
    mean += proportions[i] * offset;
    meanSquare += proportions[i] * offset * offset;
    if (!transform) continue;
    // The log of the slope of a logarithm is minus that logarithm, which is known already.
    const logarithm = (offset + middle - transform.origin) / transform.width;
    logJacobian +=
      proportions[i] * (transform.kind === "log" ? -Math.max(0, logarithm) : Math.log(slopeAt(transform, values[i])));
  }
  return logJacobian - Math.log(meanSquare - mean * mean) / 2;
}

/** No transform changes the shape of a two-valued column. */
const MIN_DISTINCT_VALUES = 3;
/** The transforms are chosen on a sample of at most this many rows. */
const MAX_ROWS = 20_000;
/** The number of bins for a column. Larger samples reach farther into the tails and need more. */
const CELLS = { rowsPerBin: 32, min: 16, max: 256 };

/**
 * The transform that maximises the normal likelihood, as in Box and Cox's method, ignoring gross outliers. It is null
 * unless the log-likelihood improves by log n, the BIC penalty for two parameters.
 */
function chooseTransform(column: Float64Array, given: Float64Array): Transform | null {
  const { points, weights } = withWeight(flatPoints(column, 1), withoutGrossOutliers(column, given).weights).used;
  const cells = Math.max(CELLS.min, Math.min(CELLS.max, Math.round(points.n / CELLS.rowsPerBin)));
  const { t: values, w } = binAbscissae(points.data, weights, cells);
  const total = sum(w);
  const proportions = w.map((weight) => weight / total);
  const median = quantile(values, 0.5, proportions);
  const deviations = values.map((x) => Math.abs(x - median));
  const deviation = dot(proportions, deviations);
  if (values.length < MIN_DISTINCT_VALUES) return null;
  const [least, greatest] = extent(points.data);
  let best: Transform | null = null;
  let bestLikelihood = normalLikelihood(null, values, proportions) + Math.log(points.n) / points.n;
  for (const width of WIDTHS.map((factor) => factor * deviation)) {
    const candidates: Transform[] = [
      { kind: "log", origin: least, width },
      { kind: "log", origin: greatest, width: -width },
      { kind: "asinh", origin: median, width },
    ];
    for (const candidate of candidates) {
      const likelihood = normalLikelihood(candidate, values, proportions);
      // The tolerance stops rounding, and so the column's unit, from breaking ties.
      if (likelihood > bestLikelihood + 1e-9) [best, bestLikelihood] = [candidate, likelihood];
    }
  }
  return best;
}

/** The transform of each column. */
export function chooseTransforms(points: Points, weights: Float64Array): Transforms {
  const { used } = withWeight(points, weights);
  const sample = used.points.n > MAX_ROWS ? unitFreeSample(used.points, used.weights, MAX_ROWS, 1) : used;
  return Array.from({ length: points.dim }, (_, j) => chooseTransform(columnOf(sample.points, j), sample.weights));
}
