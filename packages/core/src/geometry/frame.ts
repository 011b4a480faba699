import { dot, linspace, sum, wrap } from "../numerics/statistics.js";
import { type Curve, createCurve, pointsAlong, reverseCurve, sliceCurve, stepAlong } from "./curve.js";
import { flatPoints, type Points, rowOf } from "./points.js";
import { projectPoints } from "./projection.js";

/** An origin and a direction for λ on a curve. */
export interface Frame {
  origin: number;
  reversed: boolean;
}

/** The index of the point farthest from the origin. Ties go to the lexicographically smallest point. */
function outermost(points: Points): number {
  let [best, maxRadius] = [0, 0];
  for (let i = 0; i < points.n; i++) {
    const row = rowOf(points, i);
    const radius = Math.sqrt(dot(row, row));
    const differs = (gap: number): boolean => Math.abs(gap) > 1e-7 * maxRadius;
    const lead = differs(radius - maxRadius)
      ? radius - maxRadius
      : rowOf(points, best)
          .map((x, j) => x - row[j])
          .find(differs);
    if ((lead ?? 0) > 0) [best, maxRadius] = [i, radius];
  }
  return best;
}

/**
 * For a curve in the fitting space, a frame that row order, rotation and units cannot change.
 * An open curve starts at the end farther from the data's mean. A loop starts at its farthest vertex,
 * and runs to whichever side is farther out after a third of a lap.
 */
export function naturalFrame(curve: Curve): Frame {
  const { vertices, arcLength, closed, length } = curve;
  const origin = closed ? arcLength[outermost(vertices)] : 0;
  const reversed = outermost(pointsAlong(curve, closed ? [origin + length / 3, origin - length / 3] : [0, length])) > 0;
  return { origin: reversed && !closed ? length : origin, reversed };
}

/** The frame in which a curve begins and runs as `guide` does. */
export function frameLike(curve: Curve, guide: Curve): Frame {
  const { closed, length } = curve;
  const { lambda } = projectPoints([curve], pointsAlong(guide, linspace(0, guide.length, 33)));
  const steps = lambda.subarray(1).map((at, k) => stepAlong(curve, lambda[k], at));
  // Take the majority of the signs, so that a step that jumps to another part of the curve has no extra weight.
  const reversed = sum(steps.map(Math.sign)) < 0;
  return { origin: closed ? lambda[0] : reversed ? length : 0, reversed };
}

/** The same curve, measured in another frame. */
export function reframe(curve: Curve, { origin, reversed }: Frame): Curve {
  if (!(curve.closed && origin > 0)) return reversed ? reverseCurve(curve) : curve;
  const { data, dim } = sliceCurve(curve, origin, origin + curve.length).vertices;
  return reframe(createCurve(flatPoints(data.subarray(0, -dim), dim), true), { origin: 0, reversed });
}

/** A position on a curve, measured in another frame. */
export function reframePosition(curve: Curve, { origin, reversed }: Frame, position: number): number {
  const moved = reversed ? origin - position : position - origin;
  return curve.closed && !Number.isNaN(moved) ? wrap(moved, curve.length) : moved;
}
