// Rising functions that take the skew, or the heavy tails, out of a column.
import { LIMITS } from "../limits.js";
import { binAbscissae } from "../numerics/bins.js";
import { withWeight } from "../numerics/sampling.js";
import { dot, extent, quantile, sum } from "../numerics/statistics.js";
import { unitFreeSample } from "../numerics/unit-free-sample.js";
import { withoutWild } from "../numerics/wild.js";
import { columnOf, flatPoints, type Points } from "./points.js";

/**
 * The function origin + width·g((x − origin) / width), which has slope 1 at its origin. For `"asinh"`, g is that. For
 * `"log"`, g(u) is log(1 + u) above 0 and u below, so that every new value has a place; a negative width turns the log
 * towards the low values.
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

/** A value after its column's transform. */
function transformed({ kind, origin, width }: Transform, x: number): number {
  return origin + width * (kind === "log" ? log((x - origin) / width) : asinh((x - origin) / width));
}

/** The inverse of {@link transformed}. It grows exponentially, so it is held within the values that a row may have. */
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

/** The widths that are tried, in mean absolute deviations. A narrower one would tear apart the values near its origin. */
const WIDTHS = Array.from({ length: 9 }, (_, k) => 0.3 * 1.6 ** k);

/** The log-likelihood for each row, up to a constant, if the values are normal after a transform. */
function normalLikelihood(transform: Transform | null, values: Float64Array, shares: Float64Array): number {
  const after = transform ? values.map((x) => transformed(transform, x)) : values;
  const mean = dot(shares, after);
  let [variance, logJacobian] = [0, 0];
  for (let i = 0; i < values.length; i++) {
    variance += shares[i] * (after[i] - mean) ** 2;
    if (transform) logJacobian += shares[i] * Math.log(slopeAt(transform, values[i]));
  }
  return logJacobian - Math.log(variance) / 2;
}

/** Two values stay two values under any transform. */
const FEWEST_VALUES = 3;
/** A longer table is judged by a sample of so many rows. */
const JUDGED_ROWS = 20_000;
/** The values are gathered in one cell for every so many, within these bounds: more rows reach farther into a tail. */
const CELLS = { values: 32, fewest: 16, most: 256 };

/**
 * The transform under which a column is most likely to be normal, as in Box and Cox's method. To be taken at all it must
 * raise the log-likelihood by log n. Wild values have no say.
 */
function chooseTransform(column: Float64Array, given: Float64Array): Transform | null {
  const { points, weights } = withWeight(flatPoints(column, 1), withoutWild(column, given).weights).used;
  const cells = Math.max(CELLS.fewest, Math.min(CELLS.most, Math.round(points.n / CELLS.values)));
  const { t: values, w } = binAbscissae(points.data, weights, cells);
  const total = sum(w);
  const shares = w.map((weight) => weight / total);
  const median = quantile(values, 0.5, shares);
  const deviation = dot(
    shares,
    values.map((x) => Math.abs(x - median)),
  );
  if (values.length < FEWEST_VALUES) return null;
  const [least, greatest] = extent(points.data);
  let best: Transform | null = null;
  let record = normalLikelihood(null, values, shares) + Math.log(points.n) / points.n;
  for (const width of WIDTHS.map((factor) => factor * deviation)) {
    const candidates: Transform[] = [
      { kind: "log", origin: least, width },
      { kind: "log", origin: greatest, width: -width },
      { kind: "asinh", origin: median, width },
    ];
    for (const candidate of candidates) {
      const likelihood = normalLikelihood(candidate, values, shares);
      // The margin keeps rounding, and so the column's unit, from breaking a tie.
      if (likelihood > record + 1e-9) [best, record] = [candidate, likelihood];
    }
  }
  return best;
}

/** The transform of each column. */
export function chooseTransforms(points: Points, weights: Float64Array): Transforms {
  const { used } = withWeight(points, weights);
  const some = used.points.n > JUDGED_ROWS ? unitFreeSample(used.points, used.weights, JUDGED_ROWS, 1) : used;
  return Array.from({ length: points.dim }, (_, j) => chooseTransform(columnOf(some.points, j), some.weights));
}
