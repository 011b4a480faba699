import { linspace } from "../numerics/statistics.js";
import { type Curve, createCurve, pointsAlong, vertexPositions } from "./curve.js";
import { distanceIn, fromSpace, isScaled, isWarped, type Space, toSpace } from "./space.js";

/** A segment of this length is as good as straight in the user's units too: in metres, and in standard deviations. */
const LONGEST_SEGMENT = { geo: 25_000, unskew: 0.2 };
/** A wild row may stretch a line very far, so no segment is cut into more pieces than this. */
const MOST_PIECES = 2000;

function withShortSegments(curve: Curve, { geo }: Space): Curve {
  const ends = vertexPositions(curve);
  const longest = geo ? LONGEST_SEGMENT.geo : LONGEST_SEGMENT.unskew;
  const cuts = Array.from(ends.subarray(1), (end, k) => [
    ...linspace(ends[k], end, 1 + Math.min(MOST_PIECES, Math.ceil((end - ends[k]) / longest))).subarray(1),
  ]);
  return createCurve(pointsAlong(curve, [ends[0], ...cuts.flat()]), curve.closed);
}

/** A curve whose vertices are in the user's units, with its space if λ is in others. */
export function measuredIn(space: Space, curve: Curve): Curve {
  return space.geo || isScaled({ space }) ? { ...curve, space } : curve;
}

/** A fitted curve in the user's units, with enough vertices to stay true in them. */
export function curveFromSpace(space: Space, curve: Curve): Curve {
  return inUserUnits(space, isWarped(space) ? { ...curve, vertices: withShortSegments(curve, space).vertices } : curve);
}

/** A curve of the fitting space, with its vertices in the user's units. It keeps the position at which it begins. */
export function inUserUnits(space: Space, curve: Curve): Curve {
  // Lengths are those of the vertices as stored, which a large offset rounds.
  const stored = fromSpace(space, curve.vertices);
  const { vertices, closed, arcLength } = createCurve(toSpace(space, stored), curve.closed);
  const step = (k: number): number => distanceIn(space, vertices, k, vertices, (k + 1) % vertices.n);
  let length = 0;
  for (let k = 0; k < vertices.n; k++) {
    arcLength[k] = curve.arcLength[0] + length;
    if (closed || k < vertices.n - 1) length += step(k);
  }
  const kept = vertices.n === stored.n ? stored : fromSpace(space, vertices);
  return measuredIn(space, { vertices: kept, arcLength, length, closed });
}

/** Curves in the user's units, with their lengths measured in another space. */
export function remeasured(space: Space, curves: readonly Curve[]): Curve[] {
  return curves.map(({ vertices, closed }) => inUserUnits(space, createCurve(toSpace(space, vertices), closed)));
}

/** The curves of a model, with their vertices in the fitting space. */
export function curvesInSpace({ curves, space }: { curves: readonly Curve[]; space: Space }): Curve[] {
  return curves.map(({ vertices, arcLength, length, closed }) => ({
    vertices: toSpace(space, vertices),
    arcLength,
    length,
    closed,
  }));
}
