import { dot, sum } from "../numerics/statistics.js";
import { type Curve, resampleCurve } from "./curve.js";
import { projectPoints } from "./projection.js";

/** The root mean square distance from `curves` to the nearest of `others`, averaged over arc length. */
export function distanceFrom(curves: readonly Curve[], others: readonly Curve[]): number {
  const squares = curves.map((curve) => {
    const { distance } = projectPoints(others, resampleCurve(curve, Math.max(1000, curve.vertices.n)).vertices);
    return dot(distance, distance) / distance.length;
  });
  const lengths = curves.map(({ length }) => length || Number.MIN_VALUE);
  return Math.sqrt(dot(squares, lengths) / sum(lengths));
}

/** The root mean square distance from one curve, or set of curves, to another, in the worse of the two directions. */
export function curveDistance(first: Curve | readonly Curve[], second: Curve | readonly Curve[]): number {
  const [a, b] = [[first].flat(), [second].flat()];
  return Math.max(distanceFrom(a, b), distanceFrom(b, a));
}
