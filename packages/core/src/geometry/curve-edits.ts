// The edits of `curve.ts`, for any curve of a result: they keep its unit of length, such as metres under `geo`.
import * as plain from "./curve.js";
import { curvesInSpace, inUserUnits } from "./user-units.js";

type Curve = plain.Curve;

function editInSpace(curve: Curve, edit: (curve: Curve) => Curve): Curve {
  const { space } = curve;
  return space ? inUserUnits(space, edit(curvesInSpace({ curves: [curve], space })[0])) : edit(curve);
}

/** The same curve with `count` vertices at equal steps of arc length. */
export function resampleCurve(curve: Curve, count: number): Curve {
  return editInSpace(curve, (inSpace) => plain.resampleCurve(inSpace, count));
}

/** The part of a curve between two positions. On a loop, `to` may lie up to one length past `from`. */
export function sliceCurve(curve: Curve, from: number, to: number): Curve {
  return editInSpace(curve, (inSpace) => plain.sliceCurve(inSpace, from, to));
}

/** The same curve, run the other way. A loop keeps its first vertex. */
export function reverseCurve(curve: Curve): Curve {
  return editInSpace(curve, plain.reverseCurve);
}
