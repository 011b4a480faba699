import { extent, linspace } from "../numerics/statistics.js";
import { type Curve, createCurve, pointsAlong, vertexPositions } from "./curve.js";
import { radiusOf } from "./geo.js";
import { selectRows } from "./points.js";
import { distancesIn, fromSpace, isCurvedSpace, isNonlinearSpace, isScaled, type Space, toSpace } from "./space.js";

/** The longest segment that stays nearly straight in the user's units: in radians, periods and standard deviations. */
const MAX_SEGMENT_LENGTH = { geo: 0.004, periodic: 0.005, unskew: 0.2 };
/** Limit on the subdivisions of one segment, since a gross outlier can make it very long. */
const MAX_SUBDIVISIONS = 2000;

function longestSegment({ geo, periodic, scale }: Space): number {
  if (geo) return MAX_SEGMENT_LENGTH.geo * radiusOf(geo);
  if (!periodic) return MAX_SEGMENT_LENGTH.unskew;
  return MAX_SEGMENT_LENGTH.periodic * extent(periodic.map((period, j) => (period?.length ?? Infinity) / scale[j]))[0];
}

function withShortSegments(curve: Curve, space: Space): Curve {
  const ends = vertexPositions(curve);
  const longest = longestSegment(space);
  if (ends.every((end, k) => k === 0 || end - ends[k - 1] <= longest)) return curve;
  const cuts = Array.from(ends.subarray(1), (end, k) => [
    ...linspace(ends[k], end, 1 + Math.min(MAX_SUBDIVISIONS, Math.ceil((end - ends[k]) / longest))).subarray(1),
  ]);
  return createCurve(pointsAlong(curve, [ends[0], ...cuts.flat()]), curve.closed);
}

/** Attaches the space to a curve in the user's units, if λ is measured in other units than its vertices. */
export function measuredIn(space: Space, curve: Curve): Curve {
  return isCurvedSpace(space) || isScaled({ space }) ? { ...curve, space } : curve;
}

/** Converts a fitted curve to the user's units, subdividing its segments first if the map is non-linear. */
export function curveFromSpace(space: Space, curve: Curve): Curve {
  return inUserUnits(
    space,
    isNonlinearSpace(space) ? { ...curve, vertices: withShortSegments(curve, space).vertices } : curve,
  );
}

/** A curve of the fitting space, with its vertices in the user's units. It keeps the position at which it begins. */
export function inUserUnits(space: Space, curve: Curve): Curve {
  // Measure the vertices as stored, since adding a large centre rounds them.
  const stored = fromSpace(space, curve.vertices);
  const { vertices, closed, arcLength } = createCurve(toSpace(space, stored), curve.closed);
  const next = selectRows(
    vertices,
    Array.from(arcLength, (_, k) => (k + 1) % vertices.n),
  );
  const steps = distancesIn(space, vertices, next);
  let length = 0;
  for (let k = 0; k < vertices.n; k++) {
    arcLength[k] = curve.arcLength[0] + length;
    if (closed || k < vertices.n - 1) length += steps[k];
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
