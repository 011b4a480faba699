import type { FitterInput, Pins, Points } from "@principal-curves/core";
import {
  averagesPasses,
  columnMoments,
  componentScores,
  quantile,
  type Sample,
  selectValues,
  sum,
} from "@principal-curves/core/internal";
import { evidenceInView, logVolumeOf, MIN_SPREAD, type View } from "@principal-curves/skeleton/internal";
import type { Tube } from "./tube.js";

/** The usual bound on the clutter's proportion. Without one, a filled box would be all clutter, and have no line. */
export const MAX_CLUTTER = 0.6;

/** Weighted rows, and the extent of their clutter. */
export interface Rows {
  points: Points;
  weights: Float64Array;
  /** The weight that counts as one observation. A heavier row still counts as one. */
  unit: number;
  /** Σ min(1, weight / unit). */
  observations: number;
  /** Log-volume of the support of the uniform clutter. */
  logVolume: number;
  /** The root mean square distance from the mean. */
  radius: number;
  /** Lower bound on the RMS residual. Finer structure is ignored. */
  minResidual: number;
  /** Upper bound on the mixing proportion of the clutter, if not `MAX_CLUTTER`. */
  maxClutter?: number;
  /** Whether inliers are averaged by least squares, without Student-t weights. */
  averaging: boolean;
  /** From the user: a rough time for each row, and the curve's pinned ends. */
  time?: Float64Array;
  ends?: Pins;
}

/** A sample of some level of size, its view, and its rows in that view. */
export interface Stage {
  level: number;
  sample: Sample;
  view: View;
  rows: Rows;
}

/** Minimum number of outliers from which to estimate the clutter's extent. */
const MIN_OUTLIERS = 10;

/** Narrows a view's widths to √12 standard deviations of the outliers, since a box about tilted clutter is too big. */
export function narrowView(view: View, { points, weights }: Rows, member: Float64Array): View {
  const outliers = weights.map((weight, i) => weight * (1 - member[i]));
  if (sum(outliers) < MIN_OUTLIERS) return view;
  const { means, variances } = columnMoments(points, outliers);
  // The clutter must cover the cloud, even if the outliers are concentrated, as on a sparse branch.
  const cloud = columnMoments(points, weights).variances;
  const filled = variances.map((variance, j) => Math.sqrt(12 * Math.max(cloud[j], variance + means[j] ** 2)));
  const floor = MIN_SPREAD * Math.min(view.widths[0], filled[0]);
  return { ...view, widths: view.widths.map((width, j) => Math.min(width, Math.max(floor, filled[j] ?? width))) };
}

function countObservations(weights: Float64Array, unit: number): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i] < unit ? weights[i] / unit : 1;
  return total;
}

/** Builds `Rows` for points in the view's components, or in all the columns. */
export function describeRows(
  points: Points,
  weights: Float64Array,
  unit: number,
  { widths, radius }: Pick<View, "widths" | "radius">,
  { averaging, minResidual, maxClutter }: Pick<Rows, "averaging" | "minResidual" | "maxClutter">,
): Rows {
  const [observations, logVolume] = [countObservations(weights, unit), logVolumeOf({ widths }, points.dim)];
  return { points, weights, unit, observations, logVolume, radius, minResidual, maxClutter, averaging };
}

/** A sample as the search uses it: in the view's components, with weights that count observations. */
export function inView(sample: Sample, view: View, input: FitterInput, minResidual: number): Rows {
  const { points, weights } = evidenceInView(sample, view);
  const [first, last] = (input.ends ?? []).map((pin) => pin && componentScores(pin, view));
  const known = {
    time: input.time && selectValues(input.time, sample.rows),
    ends: input.ends && ([first, last] as const),
  };
  return { ...describeRows(points, weights, 1, view, { averaging: averagesPasses(input), minResidual }), ...known };
}

/** Rows count as noise-free if their RMS residual is under this fraction of their spacing. */
const NOISE_FREE_RATIO = 0.12;

/** The median spacing of the rows along a tube if they are noise-free; otherwise undefined. */
export function exactSpacing(
  { variance, density }: Tube,
  { points, observations }: Rows,
  residualVariance = 0,
): number | undefined {
  const spacing = 1 / (quantile(density, 0.5) * observations);
  return quantile(variance, 0.5) * (points.dim - 1) + residualVariance < (NOISE_FREE_RATIO * spacing) ** 2
    ? spacing
    : undefined;
}
