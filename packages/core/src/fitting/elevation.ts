// The elevation along the curves of a fit under `geo`.
import type { Curve } from "../geometry/curve.js";
import { flatPoints, groupRows, selectValues } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import { smoothAtKnots } from "../numerics/smooth-at-knots.js";
import { extent, interpolate, linspace, quantile, sortOrder, sum } from "../numerics/statistics.js";

/** A profile has a step for so many rows, up to the most. */
const STEPS = { rows: 2, most: 1000 };
/** The median gap between two draws of a standard normal. */
const MEDIAN_GAP = 0.954;

/** The noise of some values, from the gaps between those that are next to each other along the curve. */
function noiseOf(values: Float64Array, positions: Float64Array): number {
  const inOrder = selectValues(values, sortOrder(positions));
  return (
    quantile(
      inOrder.subarray(1).map((value, k) => Math.abs(value - inOrder[k])),
      0.5,
    ) / MEDIAN_GAP
  );
}

/** For each curve, the smooth of its rows' elevations at equal steps from end to end. Past the last known one it is level. */
export function elevationProfiles(
  curves: readonly Curve[],
  { lambda, branch }: Projection,
  elevation: Float64Array,
  weights: Float64Array,
): Float64Array[] {
  return groupRows(branch, curves.length).map((own, c) => {
    const curve = curves[c];
    const rows = own.filter((i) => weights[i] > 0 && !Number.isNaN(elevation[i]));
    const values = selectValues(elevation, rows);
    const positions = selectValues(lambda, rows).map((at) => at - curve.arcLength[0]);
    const [low, high] = extent(positions);
    if (!(high - low > 1e-6 * curve.length))
      return rows.length ? new Float64Array(2).fill(sum(values) / rows.length) : values;

    const steps = Math.min(STEPS.most, Math.ceil(rows.length / STEPS.rows));
    const spacing = (curve.closed ? curve.length : high - low) / steps;
    const placed = { points: flatPoints(values, 1), weights: selectValues(weights, rows), positions };
    const { data } = smoothAtKnots(placed, curve, {
      spacing,
      finest: spacing,
      noise: noiseOf(values, positions),
      gap: Infinity,
    });
    if (curve.closed) return Float64Array.from([...data, data[0]]);
    const knots = linspace(low, high, data.length);
    return linspace(0, curve.length, data.length).map((at) => interpolate(knots, data, at));
  });
}
