import { type Curve, createCurve, pointsAlong, reverseCurve } from "./curve.js";
import { type Points, rowOf, selectRows } from "./points.js";
import { dot } from "./statistics.js";

/**
 * The index of the point farthest from the origin. Where symmetry makes a tie, it is the one with the least first
 * coordinate, then second, and so on.
 */
function outermost(points: Points): number {
  let best = 0;
  for (let i = 1; i < points.n; i++) {
    const [row, rival] = [rowOf(points, i), rowOf(points, best)];
    const [radius, record] = [Math.sqrt(dot(row, row)), Math.sqrt(dot(rival, rival))];
    const gaps = [radius - record, ...rival.map((x, j) => x - row[j])];
    if ((gaps.find((gap) => Math.abs(gap) > 1e-7 * record) ?? 0) > 0) best = i;
  }
  return best;
}

/**
 * Gives a curve in the fitting space a direction that row order, rotation and units cannot change.
 * An open curve starts at the end farther from the data's mean. A loop starts at its farthest vertex,
 * and runs to whichever side is farther out after a third of a lap.
 */
export function orient(curve: Curve): Curve {
  const { vertices, closed, length } = curve;
  if (!closed) return outermost(pointsAlong(curve, [0, length])) === 0 ? curve : reverseCurve(curve);
  const first = outermost(vertices);
  const order = Array.from({ length: vertices.n }, (_, k) => (first + k) % vertices.n);
  const loop = createCurve(selectRows(vertices, order), true);
  return outermost(pointsAlong(loop, [length / 3, -length / 3])) === 0 ? loop : reverseCurve(loop);
}
