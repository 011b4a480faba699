import type { WasmInputs } from "../wasm/call.js";
import { rowsWasm } from "../wasm/rows.js";
import { type Curve, vertexPositions } from "./curve.js";
import type { Points } from "./points.js";

/** Where rows meet one curve. */
export interface Feet {
  lambda: Float64Array;
  distance: Float64Array;
  /** The segment that holds each foot, if wanted. */
  segment?: Int32Array;
}

/** A curve as `assembly/curve.ts` takes it. */
export function curveInput(curve: Curve): WasmInputs {
  return { vertices: curve.vertices, positions: vertexPositions(curve), closed: curve.closed };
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
  const write = { lambda: lambda.subarray(0, n), distance: distance.subarray(0, n) };
  if (segment) Object.assign(write, { segment: segment.subarray(0, n) });
  const inputs = Object.assign(curveInput(curve), { n, limit: runOn, withSegments: segment !== undefined });
  rowsWasm("project", inputs, { n, read: { points: data }, write });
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
  rowsWasm("markAmbiguous", { ...curveInput(curve), n, push }, { n, read: { points: data, lambda }, write: { marks } });
  return marks;
}
