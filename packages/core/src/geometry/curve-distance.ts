import { dot, sum } from "../numerics/statistics.js";
import { type Curve, resampleCurve } from "./curve.js";
import { projectPoints } from "./projection.js";

/** The root mean square distance from one curve, or set of curves, to another, in the worse of the two directions. */
export function curveDistance(first: Curve | readonly Curve[], second: Curve | readonly Curve[]): number {
  const oneWay = (from: Curve[], to: Curve[]): number => {
    const squares = from.map((curve) => {
      const { distance } = projectPoints(to, resampleCurve(curve, Math.max(1000, curve.vertices.n)).vertices);
      return dot(distance, distance) / distance.length;
    });
    const lengths = from.map(({ length }) => length || Number.MIN_VALUE);
    return Math.sqrt(dot(squares, lengths) / sum(lengths));
  };
  const [a, b] = [[first].flat(), [second].flat()];
  return Math.max(oneWay(a, b), oneWay(b, a));
}
