import type { WeightedRows } from "../numerics/sampling.js";
import { meanSquare } from "../numerics/statistics.js";
import type { Curve } from "./curve.js";
import { findFeet } from "./feet.js";
import { projectOnMany } from "./many-curves.js";
import type { Points } from "./points.js";

/** Where each row meets the curves. */
export interface Projection {
  /** The arc length at the nearest point of the curve. */
  lambda: Float64Array;
  /** The distance to that point, not squared. */
  distance: Float64Array;
  /** The index of the nearest curve, or −1 for a row that belongs to none. */
  branch: Int32Array;
}

/** Up to this many curves, it is fastest to project on each. */
const FEW_CURVES = 2;

/** Room for the projection of `n` rows. */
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
  else if (curves.length > FEW_CURVES) projectOnMany(curves, points, out);
  else findFeet(curves[0], points, 0, out);
  if (curves.length < 2 || curves.length > FEW_CURVES) return out;

  const { lambda, distance } = createProjection(points.n);
  for (let c = 1; c < curves.length; c++) {
    findFeet(curves[c], points, 0, { lambda, distance });
    for (let i = 0; i < points.n; i++) {
      if (distance[i] > out.distance[i] || (distance[i] === out.distance[i] && lambda[i] <= out.lambda[i])) continue;
      out.lambda[i] = lambda[i];
      out.distance[i] = distance[i];
      out.branch[i] = c;
    }
  }
  return out;
}

/** The weighted mean of the squared distances from rows to the nearest of `curves`. */
export function meanSquareTo(curves: readonly Curve[], { points, weights }: WeightedRows): number {
  return meanSquare(projectPoints(curves, points).distance, weights);
}

/**
 * How rows are shared between curves and noise. A row at distance d from curve c scores
 * `levels[c]` − d² / (2·`variances[c]`). It goes to the curve with the best score, unless `noiseLevel` is better.
 */
export interface Assignment {
  levels: number[];
  variances: number[];
  noiseLevel: number;
}

/** Projects each row on the curve that it belongs to. Noise gets branch −1, with its λ and distance on its best curve. */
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
