import { type Curve, pointsAlong } from "./curve.js";
import type { Points } from "./points.js";
import { projectPoints } from "./projection.js";

/**
 * Marks the rows whose position on a curve is in doubt: those whose position would move by more than their distance
 * if that distance grew `push` times. Such a row is less than 2·push − 1 times as far from another part of the curve.
 */
export function ambiguousRows(
  curve: Curve,
  points: Points,
  lambda: Float64Array = projectPoints([curve], points).lambda,
  push = 2,
): Uint8Array {
  const { data, n, dim } = points;
  const pushed = pointsAlong(curve, lambda);
  for (let k = 0; k < data.length; k++) pushed.data[k] += push * (data[k] - pushed.data[k]);
  const moved = projectPoints([curve], pushed).lambda;
  const [first, last] = [curve.arcLength[0], curve.arcLength[0] + curve.length];
  const marks = new Uint8Array(n);
  for (let i = 0; i < n; i++) {
    let squared = (1e-9 * curve.length) ** 2;
    for (let k = i * dim; k < (i + 1) * dim; k++) squared += ((pushed.data[k] - data[k]) / (push - 1)) ** 2;
    const shift = Math.abs(moved[i] - Math.max(first, Math.min(last, lambda[i])));
    const move = curve.closed ? Math.min(shift, curve.length - shift) : shift;
    marks[i] = Number(move * move > squared);
  }
  return marks;
}
