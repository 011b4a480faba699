import { type Curve, meanSquare } from "@principal-curves/core";
import { findFeet, segmentCount, vertexPositions, type WeightedRows } from "@principal-curves/core/internal";

/** Each row's nearest vertex (`from` equals `to`) or nearest segment. */
export interface Partition {
  from: Int32Array;
  to: Int32Array;
  /** For each segment, the total weight and the number of the rows that project on its interior. */
  loads: Float64Array;
  counts: Int32Array;
  meanSquaredDistance: number;
}

/** Assigns each row to the vertex or segment of the polyline on which it projects. */
export function partition(curve: Curve, { points, weights }: WeightedRows): Partition {
  const { n } = points;
  const feet = { lambda: new Float64Array(n), distance: new Float64Array(n), segment: new Int32Array(n) };
  findFeet(curve, points, 0, feet);
  const positions = vertexPositions(curve);
  const [from, to] = [feet.segment, new Int32Array(n)];
  const [loads, counts] = [new Float64Array(segmentCount(curve)), new Int32Array(segmentCount(curve))];
  for (let i = 0; i < n; i++) {
    const k = from[i];
    const next = (k + 1) % curve.vertices.n;
    to[i] = feet.lambda[i] === positions[k] ? k : next;
    if (feet.lambda[i] === positions[k + 1]) from[i] = next;
    if (from[i] === to[i]) continue;
    loads[k] += weights[i];
    counts[k]++;
  }
  return { from, to, loads, counts, meanSquaredDistance: meanSquare(feet.distance, weights) };
}
