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
import { evidenceInView, LEAST_SPREAD, logVolumeOf, type View } from "@principal-curves/skeleton/internal";
import type { Tube } from "./tube.js";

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
  /** The least root mean square distance from the curve: the cloud has no finer detail. */
  leastOffset: number;
  /** Whether rows pull alike however far off they lie, short of being clutter. */
  averaging: boolean;
  /** What the user knows: a rough time for each row, and where the curve ends. */
  time?: Float64Array;
  ends?: Pins;
}

/** Fewer strays than this say nothing of the field that they fill. */
const FEWEST_STRAYS = 10;

/** The view with its widths narrowed to what the strays would fill evenly. A box about a tilted field is too large. */
export function narrowView(view: View, { points, weights }: Rows, member: Float64Array): View {
  const strays = weights.map((weight, i) => weight * (1 - member[i]));
  if (sum(strays) < FEWEST_STRAYS) return view;
  const { means, variances } = columnMoments(points, strays);
  // Strays that lie in one place, as those of a faint branch do, are no field: one must cover the cloud.
  const cloud = columnMoments(points, weights).variances;
  const filled = variances.map((variance, j) => Math.sqrt(12 * Math.max(cloud[j], variance + means[j] ** 2)));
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
  { widths, radius }: Pick<View, "widths" | "radius">,
  { averaging, leastOffset }: Pick<Rows, "averaging" | "leastOffset">,
): Rows {
  return {
    points,
    weights,
    unit,
    observations: countObservations(weights, unit),
    logVolume: logVolumeOf({ widths }, points.dim),
    radius,
    leastOffset,
    averaging,
  };
}

/** A sample as the search sees it: in the view's components, and with weights that are counts of observations. */
export function inView(sample: Sample, view: View, input: FitterInput, leastOffset: number): Rows {
  const { points, weights } = evidenceInView(sample, view);
  const [first, last] = (input.ends ?? []).map((pin) => pin && componentScores(pin, view));
  const known = {
    time: input.time && selectValues(input.time, sample.rows),
    ends: input.ends && ([first, last] as const),
  };
  return { ...describeRows(points, weights, 1, view, { averaging: averagesPasses(input), leastOffset }), ...known };
}

/** Rows are all but exact if their noise is under this share of their spacing. */
const EXACT = 0.12;

/** The usual spacing of the rows along a tube, if they lie all but exactly on its curve. */
export function exactSpacing(
  { variance, density }: Tube,
  { points, observations }: Rows,
  unseenVariance = 0,
): number | undefined {
  const spacing = 1 / (quantile(density, 0.5) * observations);
  return quantile(variance, 0.5) * (points.dim - 1) + unseenVariance < (EXACT * spacing) ** 2 ? spacing : undefined;
}
