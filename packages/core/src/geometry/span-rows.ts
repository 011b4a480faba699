import { extent } from "../numerics/statistics.js";
import { type Curve, extendCurve, sliceCurve } from "./curve.js";
import { findFeet } from "./feet.js";
import type { Points } from "./points.js";

/** The part of an open curve between two positions, either of which may lie past an end. */
export function stretchOf(curve: Curve, from: number, to: number): Curve {
  const before = Math.max(0, -from);
  return sliceCurve(extendCurve(curve, before, Math.max(0, to - curve.length)), from + before, to + before);
}

/** Cuts or linearly extends the ends of an open curve, so that it spans exactly the projections of the points. */
export function spanRows(curve: Curve, points: Points): Curve {
  if (curve.closed) return curve;
  return stretchOf(curve, ...extent(findFeet(curve, points, Infinity).lambda));
}
