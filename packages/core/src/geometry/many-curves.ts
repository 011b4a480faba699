import { extent } from "../numerics/statistics.js";
import { rowsWasm } from "../wasm/rows.js";
import { type Curve, vertexPositions } from "./curve.js";
import type { Feet } from "./feet.js";
import { flatPoints, type Points } from "./points.js";

/** The indices of some curves, with those that lie near each other together, as in a k-d tree. */
function neighbouring(curves: readonly Curve[], indices: number[]): number[] {
  if (indices.length < 3) return indices;
  const { dim } = curves[0].vertices;
  const middle = (c: number, j: number): number => curves[c].vertices.data[(curves[c].vertices.n >> 1) * dim + j];
  const spans = Array.from({ length: dim }, (_, j) => extent(indices.map((c) => middle(c, j)))).map(
    ([low, high]) => high - low,
  );
  const axis = spans.indexOf(extent(spans)[1]);
  const sorted = indices.toSorted((a, b) => middle(a, axis) - middle(b, axis));
  return [sorted.splice(0, sorted.length >> 1), sorted].flatMap((half) => neighbouring(curves, half));
}

/**
 * Projects points on the nearest of many curves, in a time that hardly grows with their number. They are laid end to
 * end as one polyline, whose segments from each curve to the next belong to none.
 */
export function projectOnMany(
  curves: readonly Curve[],
  { data, n, dim }: Points,
  out: Feet & { branch: Int32Array },
): void {
  const parts = curves.map(vertexPositions);
  const count = parts.reduce((total, { length }) => total + length, 0);
  const [vertices, positions, owners] = [new Float64Array(count * dim), new Float64Array(count), new Int32Array(count)];
  let first = 0;
  for (const c of neighbouring(curves, [...curves.keys()])) {
    const [own, { length }] = [curves[c].vertices.data, parts[c]];
    // A loop, or a lone vertex, ends with its first vertex again.
    vertices.set(own.subarray(0, dim), (first + length - 1) * dim);
    vertices.set(own, first * dim);
    positions.set(parts[c], first);
    owners.fill(c, first, first + length)[first + length - 1] = -1;
    first += length;
  }
  const write = {
    lambda: out.lambda.subarray(0, n),
    distance: out.distance.subarray(0, n),
    branch: out.branch.subarray(0, n),
  };
  rowsWasm(
    "projectOnMany",
    { vertices: flatPoints(vertices, dim), positions, closed: false, owners },
    { n, read: { points: data }, write },
  );
  for (let i = 0; i < n; i++) {
    const { closed, arcLength, length } = curves[out.branch[i]];
    if (closed && out.lambda[i] >= arcLength[0] + length) out.lambda[i] = arcLength[0];
  }
}
