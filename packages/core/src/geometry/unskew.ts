// Monotone transforms that reduce the skewness or the heavy tails of a column.
import { LIMITS } from "../limits.js";
import { binAbscissae } from "../numerics/bins.js";
import { withoutGrossOutliers } from "../numerics/gross-outliers.js";
import { withWeight } from "../numerics/sampling.js";
import { dot, extent, quantile, sum } from "../numerics/statistics.js";
import { unitFreeSample } from "../numerics/unit-free-sample.js";
import type { WasmInputs } from "../wasm/call.js";
import { rowsWasm } from "../wasm/rows.js";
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

/** Transforms as `assembly/unskew.ts` takes them. */
function transformsInput(transforms: Transforms): WasmInputs {
  const { length } = transforms;
  const input = { kinds: new Int32Array(length), origins: new Float64Array(length), widths: new Float64Array(length) };
  for (let k = 0; k < length; k++) {
    input.kinds[k] = [undefined, "log", "asinh"].indexOf(transforms[k]?.kind);
    input.origins[k] = transforms[k]?.origin ?? 0;
    input.widths[k] = transforms[k]?.width ?? 1;
  }
  return input;
}

/** The inverse of a transform. It grows exponentially, so it is clamped to the accepted magnitude. */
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
export function unskewColumns(transforms: Transforms, { data, n }: Points): void {
  if (transforms.some(Boolean))
    rowsWasm("unskew", transformsInput(transforms), { n, read: { from: data }, write: { to: data } });
}

/** The inverse of {@link unskewColumns}. */
export function restoreColumns(transforms: Transforms, { data, dim }: Points): void {
  for (const [j, transform] of transforms.entries())
    for (let at = j; transform && at < data.length; at += dim) data[at] = restored(transform, data[at]);
}

/** Candidate widths, in mean absolute deviations. A narrower one would overstretch the values near its origin. */
const WIDTHS = Array.from({ length: 9 }, (_, k) => 0.3 * 1.6 ** k);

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
  const { points, weights } = withWeight(flatPoints(column, 1), withoutGrossOutliers(column, given)).used;
  const cells = Math.max(CELLS.min, Math.min(CELLS.max, Math.round(points.n / CELLS.rowsPerBin)));
  const { t: values, w } = binAbscissae(points.data, weights, cells);
  const total = sum(w);
  const proportions = w.map((weight) => weight / total);
  const median = quantile(values, 0.5, proportions);
  const deviations = values.map((x) => Math.abs(x - median));
  const deviation = dot(proportions, deviations);
  if (values.length < MIN_DISTINCT_VALUES) return null;
  const [least, greatest] = extent(points.data);
  const candidates: Transforms = [null];
  for (const factor of WIDTHS) {
    const width = factor * deviation;
    candidates.push(
      { kind: "log", origin: least, width },
      { kind: "log", origin: greatest, width: -width },
      { kind: "asinh", origin: median, width },
    );
  }
  const { likelihoods } = rowsWasm("normalLikelihoods", { ...transformsInput(candidates), values, proportions });
  likelihoods[0] += Math.log(points.n) / points.n;
  // The tolerance stops rounding, and so the column's unit, from breaking ties.
  return candidates[likelihoods.reduce((best, next, k) => (next > likelihoods[best] + 1e-9 ? k : best), 0)];
}

/** The transform of each column. */
export function chooseTransforms(points: Points, weights: Float64Array): Transforms {
  const { used } = withWeight(points, weights);
  const sample = used.points.n > MAX_ROWS ? unitFreeSample(used.points, used.weights, MAX_ROWS, 1) : used;
  return Array.from({ length: points.dim }, (_, j) => chooseTransform(columnOf(sample.points, j), sample.weights));
}
