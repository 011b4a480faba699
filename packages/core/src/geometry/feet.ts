import type { WasmInputs } from "../wasm/call.js";
import { rowsWasm } from "../wasm/rows.js";
import { type Curve, vertexPositions } from "./curve.js";
import type { Points } from "./points.js";

/** The orthogonal projections ("feet") of rows on one curve. */
export interface Feet {
  lambda: Float64Array;
  distance: Float64Array;
  /** The segment that contains each projection, if wanted. */
  segment?: Int32Array;
}

/** A curve as `assembly/curve.ts` takes it. */
export function curveInput(curve: Curve): WasmInputs {
  const { vertices, arcLength, closed } = curve;
  return { vertices, positions: closed || vertices.n < 2 ? vertexPositions(curve) : arcLength, closed };
}

/**
 * Projects finite points exactly on one curve. On a tie the largest λ wins. A row that projects on an open end is
 * projected on the end segment extended by up to `runOn`, so its λ may be below 0 or above the length. Unlike extending
 * the curve itself, this affects no other row.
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
 * Marks with 1 the rows near an ambiguity point, which is equidistant from two parts of the curve: those whose λ would
 * move by more than the length of their residual if that were multiplied by `push`. Such a row is less than 2·push − 1
 * times as far from the other part.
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
