import { type Curve, vertexPositions } from "./curve.js";
import type { KernelInput } from "./kernel.js";
import type { Points } from "./points.js";
import { rowKernel } from "./row-kernel.js";

/** Where rows meet one curve. */
export interface Feet {
  lambda: Float64Array;
  distance: Float64Array;
  /** The segment that holds each foot, if wanted. */
  segment?: Int32Array;
}

/** A curve as `kernel/curve.ts` takes it. */
export function curveInput(curve: Curve): KernelInput[] {
  return [curve.vertices.data, curve.vertices.dim, vertexPositions(curve), curve.closed];
}

/**
 * The exact projection of finite points on one curve. On a tie the largest λ wins.
 * Rows that project on an open end run straight on past it by at most `runOn`: their λ falls below 0 or above the
 * length, and their distance is taken across the curve. Unlike a longer curve, this captures no other row.
 */
export function findFeet(
  curve: Curve,
  { data, n, dim }: Points,
  runOn = 0,
  out: Feet = { lambda: new Float64Array(n), distance: new Float64Array(n) },
): Feet {
  const { lambda, distance, segment } = out;
  if (dim !== curve.vertices.dim)
    throw new RangeError(`expected points of ${curve.vertices.dim} columns, like the curve; got ${dim}`);
  const write = (segment ? [lambda, distance, segment] : [lambda, distance]).map((values) => values.subarray(0, n));
  rowKernel("project", [...curveInput(curve), n, runOn, segment !== undefined], { n, read: [data], write });
  return out;
}

/**
 * Marks with 1 the rows whose position on a curve is in doubt: those whose position would move by more than their
 * distance if that grew `push` times. Such a row is less than 2·push − 1 times as far from another part of the curve.
 */
export function ambiguousRows(
  curve: Curve,
  points: Points,
  lambda: Float64Array = findFeet(curve, points).lambda,
  push = 2,
): Int32Array {
  const { data, n } = points;
  const marks = new Int32Array(n);
  rowKernel("markAmbiguous", [...curveInput(curve), n, push], { n, read: [data, lambda], write: [marks] });
  return marks;
}
