import { type Curve, createCurve, type Points } from "@principal-curves/core";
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
  type Sample,
  selectRows,
  selectValues,
  squaredDistance,
  sum,
  unitWeight,
  type WeightedRows,
  withoutWildRows,
} from "@principal-curves/core/internal";
import { faintAxis } from "./faint-axis.js";
import { wasm } from "./wasm.js";

/** The principal components that hold more than noise, in which a search runs. */
export interface View extends Pick<Components, "mean" | "axes"> {
  /** The width of the data along each axis, and then in any other direction. */
  widths: number[];
  radius: number;
  /** The variance in all the directions that the view leaves out. */
  unseenVariance: number;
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
export const LEAST_SPREAD = 0.35;
/** The principal components, with outliers first moved into the leading ones so that they add no others. */
function robustComponents({ points, weights }: WeightedRows): Components {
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

/** The rows but for any few that lie wildly far from the rest, and would set the scale of everything. */
function tame({ points, weights }: WeightedRows): WeightedRows {
  const left = withoutWildRows(points, weights);
  if (left === weights) return { points, weights };
  const kept = indicesWhere(points.n, (i) => left[i] > 0);
  return { points: selectRows(points, kept), weights: selectValues(weights, kept) };
}

/** Finds the leading components that stand out from the noise. */
export function createView(rows: WeightedRows): View {
  const sample = tame(rows);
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

  let axes = firstRows(all, dim);
  const stack = (more: Points): Points => flatPoints(Float64Array.from([...axes.data, ...more.data]), columns);
  while (axes.n < MOST_DIMENSIONS) {
    const faint = faintAxis(sample, { mean, axes });
    if (!faint) break;
    axes = stack(faint);
  }

  const scores = componentScores(sample.points, { mean, axes: stack(selectRows(all, dim < all.n ? [dim] : [])) });
  const spans = Array.from({ length: scores.dim }, (_, j) => 2 * quantile(columnOf(scores, j).map(Math.abs), COVERED));
  const widths = spans.map((span) => Math.max(span, LEAST_SPREAD * spans[0]));
  const unseenVariance =
    (Math.max(0, totalVariance - sum(variances.subarray(0, dim))) * (columns - axes.n)) / Math.max(1, columns - dim);
  return { mean, axes, widths, radius: Math.sqrt(totalVariance), unseenVariance };
}

/** The log of the volume of the box about the data, in the view's components or in more columns. */
export function logVolumeOf({ widths }: Pick<View, "widths">, dim: number): number {
  let logVolume = 0;
  for (let j = 0; j < dim; j++) logVolume += Math.log(widths[Math.min(j, widths.length - 1)]);
  return logVolume;
}

/** A sample with neighbouring rows together. Searches for them then take the same turns, which is much faster. */
export function arranged({ points, weights, rows, complete }: Sample, view: View): Sample {
  const { order } = wasm("arrange", { points: componentScores(points, view) });
  return {
    points: selectRows(points, order),
    weights: selectValues(weights, order),
    rows: order.map((i) => rows[i]),
    complete,
  };
}

/** A sample in the view's components, with weights that count observations: no row is more than one. */
export function evidenceInView({ points, weights }: WeightedRows, view: View): WeightedRows {
  const unit = unitWeight(weights);
  const scores = componentScores(points, view);
  // A row that lies far out of the view is clutter, however near the curve its shadow falls.
  const [origin, mean] = [createPoints(1, scores.dim), flatPoints(view.mean, points.dim)];
  const inside = weights.map((_, i) => squaredDistance(scores, i, origin, 0));
  const off = inside.map((squared, i) => squaredDistance(points, i, mean, 0) - squared);
  const limit = Math.max(FAR_OFF * quantile(off, 0.5, weights), quantile(inside, 0.5, weights) / 2);
  const evidence = weights.map(
    (weight, i) => (off[i] > Math.max(limit, inside[i] / 2) ? UNSEEN : 1) * Math.min(1, weight / unit),
  );
  return { points: scores, weights: evidence };
}

/** A curve in the view's components. */
export function curveInView({ vertices, closed }: Curve, view: View): Curve {
  return createCurve(componentScores(vertices, view), closed);
}
