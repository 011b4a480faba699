// Weighs a trajectory as a whole against a single cloud with no structure.
import type { Points } from "@principal-curves/core";
import {
  componentScores,
  createPoints,
  createRandom,
  dot,
  nearestRows,
  principalComponents,
  rowOf,
} from "@principal-curves/core/internal";
import type { Cells } from "./cells.js";

/** The test is made in this many principal components, since in more the noise would hide the structure. */
const COMPONENTS = 3;
/** The entropy is estimated from the distance to the neighbour of this rank. */
const RANK = 5;
/** This over √n is taken off for the error of the estimate. It is about two standard errors. */
const SAMPLING_ERROR = 2;

/** The entropy of a sample up to a constant, as Kozachenko and Leonenko (1987) estimate it. */
function entropyOf(points: Points, rank: number): number {
  const { data, dim } = nearestRows(points, rank + 1).squared;
  let total = 0;
  for (let i = 1; i <= points.n; i++) total += Math.log(data[i * dim - 1]);
  return (points.dim * total) / (2 * points.n);
}

/**
 * By how much, in nats, the entropy of the cells is surely below that of an elliptical cloud, as it is if they lie along
 * curves or in clumps. That null is drawn by turning each cell at random about the mean, keeping its Mahalanobis distance. It so has the
 * cells' covariance and tails, and neither unequal variances nor outliers count as structure.
 */
export function entropyDeficit({ points, seed }: Cells): number {
  const view = principalComponents(points, COMPONENTS);
  const [scores, spreads] = [componentScores(points, view), view.variances.map(Math.sqrt)];
  const [turned, random] = [createPoints(points.n, scores.dim), createRandom(seed)];
  for (let i = 0; i < points.n; i++) {
    const row = rowOf(scores, i);
    row.set(row.map((x, j) => x / spreads[j] || 0));
    const direction = row.map(random.normal);
    const factor = Math.sqrt(dot(row, row) / dot(direction, direction));
    rowOf(turned, i).set(direction.map((x) => x * factor));
  }
  const rank = Math.min(RANK, points.n - 1);
  return entropyOf(turned, rank) - entropyOf(scores, rank) - SAMPLING_ERROR / Math.sqrt(points.n);
}
