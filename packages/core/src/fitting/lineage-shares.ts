import { projectPoints } from "../geometry/projection.js";
import { toProbabilities } from "../model/lineages.js";
import type { LeafPath } from "../model/paths.js";
import type { WeightedRows } from "../numerics/sampling.js";
import { dot, sum } from "../numerics/statistics.js";

const EM_ROUNDS = 30;

/**
 * The proportions of a mixture with one component for each lineage, by the EM algorithm. Rows on a trunk fit all its
 * lineages equally, so they come to be shared as the rows after the fork are.
 */
export function lineageShares(paths: LeafPath[], { points, weights }: WeightedRows, variance: number): number[] {
  if (paths.length === 1) return [1];
  const distances = paths.map(({ curve }) => projectPoints([curve], points).distance);
  const meanWeight = sum(weights) / points.n;
  let shares = paths.map(() => 1 / paths.length);
  for (let round = 0; round < EM_ROUNDS; round++) {
    const probabilities = distances.map((each) => each.slice());
    toProbabilities(probabilities, { variance, shares });
    // Each lineage is given one more row, so that no share is 0.
    shares = probabilities.map((each) => (dot(each, weights) / meanWeight + 1) / (points.n + paths.length));
  }
  return shares;
}
