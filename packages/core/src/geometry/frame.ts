import { dot, linspace, sum, wrap } from "../numerics/statistics.js";
import { type Curve, createCurve, pointsAlong, reverseCurve, sliceCurve, stepAlong } from "./curve.js";
import { flatPoints, type Points, rowOf } from "./points.js";
import { projectPoints } from "./projection.js";

/** Where on a curve λ is to be 0, and whether it then runs against the curve's own direction. */
export interface Frame {
  origin: number;
  reversed: boolean;
}

/**
 * The index of the point farthest from the origin. Where symmetry makes a tie, it is the one with the least first
 * coordinate, then second, and so on.
 */
function outermost(points: Points): number {
  let [best, record] = [0, 0];
  for (let i = 0; i < points.n; i++) {
    const row = rowOf(points, i);
    const radius = Math.sqrt(dot(row, row));
    const differs = (gap: number): boolean => Math.abs(gap) > 1e-7 * record;
    const lead = differs(radius - record)
      ? radius - record
      : rowOf(points, best)
          .map((x, j) => x - row[j])
          .find(differs);
    if ((lead ?? 0) > 0) [best, record] = [i, radius];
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
  // Steps vote by their sign, so that one which lands on another strand counts no more than the rest.
  const reversed = sum(steps.map(Math.sign)) < 0;
  return { origin: closed ? lambda[0] : reversed ? length : 0, reversed };
}

/** The same curve, measured in another frame. */
export function reframe(curve: Curve, { origin, reversed }: Frame): Curve {
  const lap = (): Points => sliceCurve(curve, origin, origin + curve.length).vertices;
  const turned = curve.closed && origin > 0 ? createCurve(withoutLast(lap()), true) : curve;
  return reversed ? reverseCurve(turned) : turned;
}

function withoutLast({ data, dim }: Points): Points {
  return flatPoints(data.subarray(0, -dim), dim);
}

/** A position on a curve, measured in another frame. */
export function reframePosition(curve: Curve, { origin, reversed }: Frame, position: number): number {
  const moved = reversed ? origin - position : position - origin;
  return curve.closed && !Number.isNaN(moved) ? wrap(moved, curve.length) : moved;
}
