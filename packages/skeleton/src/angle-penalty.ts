import { createPoints, effectiveSampleSize, squaredDistance, type WeightedRows } from "@principal-curves/core/internal";

/** The size of a cloud, as Kégl's formulas use it. */
export interface CloudSize {
  n: number;
  /** The largest distance of a row from the mean. */
  radius: number;
}

/** The rows must be centred. */
export function sizeOf({ points, weights }: WeightedRows): CloudSize {
  const origin = createPoints(1, points.dim);
  const squared = weights.reduce((most, _, i) => Math.max(most, squaredDistance(points, i, origin, 0)), 0);
  return { n: effectiveSampleSize(weights), radius: Math.sqrt(squared) };
}

/** λ, the weight of the mean angle penalty, for `k` segments at a mean squared distance of `error`. */
export function penaltyWeight(factor: number, { n, radius }: CloudSize, k: number, error: number): number {
  return (factor * k * Math.sqrt(error)) / (Math.cbrt(n) * radius);
}

/** The number of segments past which growth stops. */
export function segmentLimit(beta: number, { n, radius }: CloudSize, error: number): number {
  return (beta * Math.cbrt(n) * radius) / Math.sqrt(error);
}
