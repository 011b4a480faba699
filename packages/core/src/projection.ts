import { type Curve, segmentCount, vertexPosition } from "./curve.js";
import type { Points } from "./points.js";
import { SegmentTree } from "./segment-tree.js";

/** Where each row meets the curves. */
export interface Projection {
  /** The arc length at the nearest point of the curve. */
  lambda: Float64Array;
  /** The distance to that point, not squared. */
  distance: Float64Array;
  /** The index of the nearest curve, or −1 for a row that belongs to none. */
  branch: Int32Array;
}

/** Room for the projection of `n` rows. */
export function createProjection(n: number): Projection {
  return { lambda: new Float64Array(n), distance: new Float64Array(n), branch: new Int32Array(n) };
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
  const { lambda, distance, branch } = out;
  if (curves.length === 0) {
    lambda.fill(Number.NaN);
    distance.fill(Number.NaN);
    branch.fill(-1);
  }
  for (const [c, curve] of curves.entries()) {
    const tree = new SegmentTree(curve);
    const positions = Float64Array.from({ length: segmentCount(curve) + 2 }, (_, k) => vertexPosition(curve, k));
    const seam = curve.closed ? positions[curve.vertices.n] : Infinity;
    for (let i = 0; i < points.n; i++) {
      if (!tree.search(points, i, c === 0 ? Infinity : distance[i] * distance[i])) continue;
      const { segment, share } = tree;
      const from = positions[segment];
      const position = share === 1 ? positions[segment + 1] : from + share * (positions[segment + 1] - from);
      const away = Math.sqrt(tree.squared);
      if (c > 0 && away >= distance[i] && position <= lambda[i]) continue;
      lambda[i] = position < seam ? position : positions[0];
      distance[i] = away;
      branch[i] = c;
    }
  }
  return out;
}
