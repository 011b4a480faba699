import type { WeightedRows } from "../numerics/sampling.js";
import { extent, meanSquare } from "../numerics/statistics.js";
import { rowsWasm } from "../wasm/rows.js";
import { type Curve, vertexPositions } from "./curve.js";
import { findFeet } from "./feet.js";
import { flatPoints, type Points } from "./points.js";

/** The projection of each row on the nearest of some curves. */
export interface Projection {
  /** Each row's position λ: the arc length at its nearest point of the curve. On a tie, the largest. */
  lambda: Float64Array;
  /** Each row's distance from that point, not squared. */
  distance: Float64Array;
  /** The index of each row's curve, or −1 for a row that was skipped or belongs to no curve. */
  branch: Int32Array;
}

/** Allocates the projection of `n` rows. */
export function createProjection(n: number): Projection {
  return { lambda: new Float64Array(n), distance: new Float64Array(n), branch: new Int32Array(n) };
}

/** A view of the rows from `from` up to `to`. */
export function partOf({ lambda, distance, branch }: Projection, from: number, to: number): Projection {
  return {
    lambda: lambda.subarray(from, to),
    distance: distance.subarray(from, to),
    branch: branch.subarray(from, to),
  };
}

/** Orders curve indices by recursive median splits, as in a k-d tree, so that nearby curves are adjacent. */
function spatialOrder(curves: readonly Curve[], indices: number[]): number[] {
  if (indices.length < 3) return indices;
  const { dim } = curves[0].vertices;
  const middle = (c: number, j: number): number => curves[c].vertices.data[(curves[c].vertices.n >> 1) * dim + j];
  const extents = Array.from({ length: dim }, (_, j) => extent(indices.map((c) => middle(c, j))));
  const spans = extents.map(([low, high]) => high - low);
  const axis = spans.indexOf(extent(spans)[1]);
  const sorted = indices.toSorted((a, b) => middle(a, axis) - middle(b, axis));
  return [sorted.splice(0, sorted.length >> 1), sorted].flatMap((half) => spatialOrder(curves, half));
}

/**
 * Projects points on the nearest of many curves, using one search tree for all. The curves are concatenated into one
 * polyline, and the segments that join them have owner −1 and are ignored.
 */
function projectOnMany(curves: readonly Curve[], { data, n, dim }: Points, out: Projection): void {
  const parts = curves.map(vertexPositions);
  const count = parts.reduce((total, { length }) => total + length, 0);
  const [vertices, positions, owners] = [new Float64Array(count * dim), new Float64Array(count), new Int32Array(count)];
  let first = 0;
  for (const c of spatialOrder(curves, [...curves.keys()])) {
    const [coordinates, { length }] = [curves[c].vertices.data, parts[c]];
    // A loop, or a lone vertex, ends with its first vertex again.
    vertices.set(coordinates.subarray(0, dim), (first + length - 1) * dim);
    vertices.set(coordinates, first * dim);
    positions.set(parts[c], first);
    owners.fill(c, first, first + length)[first + length - 1] = -1;
    first += length;
  }
  const inputs = { vertices: flatPoints(vertices, dim), positions, closed: false, owners };
  rowsWasm("projectOnMany", inputs, { n, read: { points: data }, write: { ...partOf(out, 0, n) } });
  for (let i = 0; i < n; i++) {
    const { closed, arcLength, length } = curves[out.branch[i]];
    if (closed && out.lambda[i] >= arcLength[0] + length) out.lambda[i] = arcLength[0];
  }
}

/**
 * Projects points exactly on the nearest of `curves`, which are in the same coordinates. On a tie the largest λ wins.
 * On a loop λ is below the length. Pass `out` to reuse its arrays.
 */
export function projectPoints(
  curves: readonly Curve[],
  points: Points,
  out: Projection = createProjection(points.n),
): Projection {
  out.branch.fill(Math.min(0, curves.length - 1));
  if (curves.length === 0) for (const values of [out.lambda, out.distance]) values.fill(Number.NaN);
  else if (curves.length > 2) projectOnMany(curves, points, out);
  else findFeet(curves[0], points, 0, out);
  if (curves.length !== 2) return out;

  // For two curves, projecting on each is faster than building a common tree.
  const { lambda, distance } = findFeet(curves[1], points);
  for (let i = 0; i < points.n; i++) {
    if (distance[i] > out.distance[i] || (distance[i] === out.distance[i] && lambda[i] <= out.lambda[i])) continue;
    out.lambda[i] = lambda[i];
    out.distance[i] = distance[i];
    out.branch[i] = 1;
  }
  return out;
}

/** The weighted mean of the squared distances from rows to the nearest of `curves`. */
export function meanSquareTo(curves: readonly Curve[], { points, weights }: WeightedRows): number {
  return meanSquare(projectPoints(curves, points).distance, weights);
}

/**
 * A mixture model's classification rule. A row at distance d from curve c has log density `levels[c]` − d² /
 * (2·`variances[c]`). It is assigned to the curve with the highest, unless the background's `noiseLevel` is higher.
 */
export interface Assignment {
  levels: number[];
  variances: number[];
  noiseLevel: number;
}

/** Projects each row on its assigned curve. A background row gets branch −1, with λ and distance on its best curve. */
export function assignPoints(
  curves: readonly Curve[],
  points: Points,
  { levels, variances, noiseLevel }: Assignment,
  out: Projection = createProjection(points.n),
): Projection {
  projectPoints([], points, out);
  const best = new Float64Array(points.n).fill(-Infinity);
  for (const [c, curve] of curves.entries()) {
    const { lambda, distance } = projectPoints([curve], points);
    for (let i = 0; i < points.n; i++) {
      const score = levels[c] - distance[i] ** 2 / (2 * variances[c]);
      if (score < best[i]) continue;
      best[i] = score;
      out.distance[i] = distance[i];
      out.lambda[i] = lambda[i];
      out.branch[i] = score >= noiseLevel ? c : -1;
    }
  }
  return out;
}
