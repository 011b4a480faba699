import { type Curve, createCurve } from "@principal-curves/core";
import {
  type Components,
  columnOf,
  componentScores,
  createPoints,
  flatPoints,
  fromScores,
  indicesWhere,
  principalComponents,
  quantile,
  rowOf,
  rowsBetween,
  type Sample,
  selectRows,
  selectValues,
  squaredDistance,
  sum,
  unitWeight,
  type WeightedRows,
  withoutGrossOutlierRows,
} from "@principal-curves/core/internal";
import { concatRows } from "./concat-rows.js";
import { faintAxis } from "./faint-axis.js";
import { wasm } from "./wasm.js";

/** A view: the subspace of principal components that stand out from the noise. Searches run in it. */
export interface View extends Pick<Components, "mean" | "axes"> {
  /** Width of the data along each axis, followed by the width assumed for every other direction. */
  widths: number[];
  radius: number;
  /** Total variance orthogonal to the view. */
  residualVariance: number;
}

/** Enough dimensions to keep the parts of any likely curve apart. */
const MAX_DIMENSIONS = 16;
/** With at most this many columns all are kept: noise cannot be told from signal, and little time would be saved. */
const FEW_DIMENSIONS = 3;
/** A component with this fraction of the first one's variance is kept: a loop has equal variances, like noise. */
const LARGE_COMPONENT = 0.15;
/** A row is an orthogonal outlier if its squared distance from the subspace is this multiple of the median. */
const OUTLIER_RATIO = 6;
/** Weight factor for such a row, if that squared distance also exceeds half its squared norm within the view. */
const OUTLIER_WEIGHT = 1e-6;
/** Quantile of the absolute scores that sets the width, high enough to cover a sparse tail. */
const WIDTH_QUANTILE = 0.997;
/** A squared score below this fraction of the first variance may be rounding error. */
const CLEAR_OF_ORIGIN = 1e-12;
/** Minimum width of the clutter in any direction, as a fraction of that along the first axis. */
export const MIN_SPREAD = 0.35;

/** Principal components, with orthogonal outliers first projected on the leading three so that they add no others. */
function robustComponents({ points, weights }: WeightedRows): Components {
  const plain = principalComponents(points, MAX_DIMENSIONS, weights);
  if (points.dim <= FEW_DIMENSIONS) return plain;
  const leading = { mean: plain.mean, axes: rowsBetween(plain.axes, 0, FEW_DIMENSIONS) };
  const moved = fromScores(componentScores(points, leading), leading);
  const squaredResiduals = weights.map((_, i) => squaredDistance(points, i, moved, i));
  const limit = OUTLIER_RATIO * quantile(squaredResiduals, 0.5, weights);
  if (squaredResiduals.every((squared) => squared <= limit)) return plain;
  for (let i = 0; i < points.n; i++) if (squaredResiduals[i] <= limit) rowOf(moved, i).set(rowOf(points, i));
  return principalComponents(moved, MAX_DIMENSIONS, weights);
}

/** Drops gross outliers, which would otherwise set the scale. */
function withoutGrossOutliers({ points, weights }: WeightedRows): WeightedRows {
  const left = withoutGrossOutlierRows(points, weights);
  if (left === weights) return { points, weights };
  const kept = indicesWhere(points.n, (i) => left[i] > 0);
  return { points: selectRows(points, kept), weights: selectValues(weights, kept) };
}

/** Finds the leading components that stand out from the noise. */
export function createView(rows: WeightedRows): View {
  const sample = withoutGrossOutliers(rows);
  const { mean, axes: all, variances, totalVariance } = robustComponents(sample);
  const { n, dim: columns } = sample.points;
  // Upper edge of the Marchenko–Pastur law, (1 + √(p/n))², plus a 10% margin.
  const edge = 1.1 * (1 + Math.sqrt(columns / n)) ** 2;
  const isNoise = (k: number): boolean => {
    const level = (totalVariance - sum(variances.subarray(0, k))) / (columns - k);
    return variances[k] < LARGE_COMPONENT * variances[0] && variances[k] < edge * level && k < columns - 1;
  };
  let dim = columns <= FEW_DIMENSIONS ? columns : 2;
  while (dim < variances.length && !isNoise(dim)) dim++;
  // Drop constant directions, which would count as dimensions of the noise.
  while (dim > 1 && variances[dim - 1] < 1e-14 * variances[0]) dim--;

  let axes = rowsBetween(all, 0, dim);
  while (axes.n < MAX_DIMENSIONS) {
    const faint = faintAxis(sample, { mean, axes });
    if (!faint) break;
    axes = concatRows([axes, faint]);
  }

  const withNext = concatRows([axes, selectRows(all, dim < all.n ? [dim] : [])]);
  const scores = componentScores(sample.points, { mean, axes: withNext });
  for (let k = 0; k < axes.n; k++) {
    // The sign of an axis is set by the first row that is clear of its origin, not by the columns. A sample's order is
    // the same when the cloud is turned or mirrored, and so then are the scores, and all that is found from them.
    const score = columnOf(scores, k).find((x) => x * x > CLEAR_OF_ORIGIN * variances[0]) ?? 0;
    if (score < 0) rowOf(axes, k).set(rowOf(axes, k).map((x) => -x));
  }
  const spans = Array.from(
    { length: scores.dim },
    (_, j) => 2 * quantile(columnOf(scores, j).map(Math.abs), WIDTH_QUANTILE),
  );
  const widths = spans.map((span) => Math.max(span, MIN_SPREAD * spans[0]));
  const residualVariance =
    (Math.max(0, totalVariance - sum(variances.subarray(0, dim))) * (columns - axes.n)) / Math.max(1, columns - dim);
  return { mean, axes, widths, radius: Math.sqrt(totalVariance), residualVariance };
}

/** The view of at least `minRows` rows that are not collinear; otherwise undefined. */
export function viewIfCurved(rows: WeightedRows, minRows: number): View | undefined {
  const view = rows.points.n >= minRows ? createView(rows) : undefined;
  return view && view.axes.n > 1 ? view : undefined;
}

/** Log-volume of the data's bounding box in `dim` dimensions, which may exceed those of the view. */
export function logVolumeOf({ widths }: Pick<View, "widths">, dim: number): number {
  let logVolume = 0;
  for (let j = 0; j < dim; j++) logVolume += Math.log(widths[Math.min(j, widths.length - 1)]);
  return logVolume;
}

/** Reorders a sample so that neighbours are adjacent, which makes tree searches much faster. */
export function arranged({ points, weights, rows, complete }: Sample, view: View): Sample {
  const { order } = wasm("arrange", { points: componentScores(points, view) });
  return {
    points: selectRows(points, order),
    weights: selectValues(weights, order),
    rows: order.map((i) => rows[i]),
    complete,
  };
}

/** A sample's component scores, with weights rescaled to count observations and capped at 1. */
export function evidenceInView({ points, weights }: WeightedRows, view: View): WeightedRows {
  const unit = unitWeight(weights);
  const scores = componentScores(points, view);
  // A row far from the subspace is an outlier, however near the curve its projection falls.
  const [origin, mean] = [createPoints(1, scores.dim), flatPoints(view.mean, points.dim)];
  const [inside, squaredResiduals, evidence] = [0, 1, 2].map(() => new Float64Array(points.n));
  for (let i = 0; i < points.n; i++) {
    inside[i] = squaredDistance(scores, i, origin, 0);
    squaredResiduals[i] = squaredDistance(points, i, mean, 0) - inside[i];
  }
  const limit = Math.max(OUTLIER_RATIO * quantile(squaredResiduals, 0.5, weights), quantile(inside, 0.5, weights) / 2);
  for (let i = 0; i < points.n; i++) {
    const isOutlier = squaredResiduals[i] > Math.max(limit, inside[i] / 2);
    evidence[i] = (isOutlier ? OUTLIER_WEIGHT : 1) * Math.min(1, weights[i] / unit);
  }
  return { points: scores, weights: evidence };
}

/** A curve in the view's components. */
export function curveInView({ vertices, closed }: Curve, view: View): Curve {
  return createCurve(componentScores(vertices, view), closed);
}
