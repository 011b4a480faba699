// The elevation along the curves of a fit under `geo`.
import type { Curve } from "../geometry/curve.js";
import { flatPoints, groupRows, selectValues } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import { smoothAtKnots } from "../numerics/smooth-at-knots.js";
import { differences, extent, interpolate, linspace, quantile, sortOrder, sum } from "../numerics/statistics.js";

/** A profile has one step per `rows` rows, up to `max` steps. */
const STEPS = { rows: 2, max: 1000 };
/** The median of |X − Y| for independent standard normal X and Y: 0.6745·√2. */
const MEDIAN_ABS_DIFFERENCE = 0.954;

/** Robust difference-based estimate of the noise standard deviation, from neighbouring values along the curve. */
function noiseOf(values: Float64Array, positions: Float64Array): number {
  return quantile(differences(selectValues(values, sortOrder(positions))).map(Math.abs), 0.5) / MEDIAN_ABS_DIFFERENCE;
}

/** Each curve's smoothed elevation at equal steps from end to end. It is constant beyond the outermost rows. */
export function elevationProfiles(
  curves: readonly Curve[],
  { lambda, branch }: Projection,
  elevation: Float64Array,
  weights: Float64Array,
): Float64Array[] {
  return groupRows(branch, curves.length).map((members, c) => {
    const curve = curves[c];
    const rows = members.filter((i) => weights[i] > 0 && !Number.isNaN(elevation[i]));
    const values = selectValues(elevation, rows);
    const positions = selectValues(lambda, rows).map((at) => at - curve.arcLength[0]);
    const [low, high] = extent(positions);
    if (!(high - low > 1e-6 * curve.length))
      return rows.length ? new Float64Array(2).fill(sum(values) / rows.length) : values;

    const steps = Math.min(STEPS.max, Math.ceil(rows.length / STEPS.rows));
    const spacing = (curve.closed ? curve.length : high - low) / steps;
    const observed = { points: flatPoints(values, 1), weights: selectValues(weights, rows), positions };
    const noise = noiseOf(values, positions);
    const { data } = smoothAtKnots(observed, curve, { spacing, minBandwidth: spacing, noise, maxGap: Infinity });
    if (curve.closed) return Float64Array.from([...data, data[0]]);
    const knots = linspace(low, high, data.length);
    return linspace(0, curve.length, data.length).map((at) => interpolate(knots, data, at));
  });
}
