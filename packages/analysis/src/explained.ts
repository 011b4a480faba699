import type { Edge, Fit } from "@principal-curves/core";
import {
  type CheckedRows,
  createSpace,
  fromSpace,
  isNonlinearSpace,
  placeRows,
  principalComponents,
  remeasured,
  sum,
} from "@principal-curves/core/internal";

/** The proportions of variance explained by a fit and by the principal line, and each column's proportion. */
export interface Explained {
  explained: number;
  explainedByLine: number;
  columnShares: Float64Array;
}

/** Computes the proportions from each row's distance to the fit. A partial row contributes its observed cells only. */
function proportionsOf({ points, partial }: CheckedRows, weights: Float64Array, distance: Float64Array): Explained {
  const { mean, axes, variances, totalVariance, columnVariances } = principalComponents(points, 1, weights);
  const { data, n, dim } = points;
  const weight = sum(weights);
  let [total, lineSquares, residualSquares] = [weight * totalVariance, weight * variances[0], 0];
  for (let i = 0; i < n; i++) residualSquares += weights[i] * (distance[i] * distance[i] || 0);
  for (const [k, row] of partial?.rows.entries() ?? []) {
    let [score, knownScore, knownLoading] = [0, 0, 0];
    for (let j = 0; j < dim; j++) {
      const [offset, loading] = [data[row * dim + j] - mean[j], axes.data[j]];
      const isKnown = partial?.known[k * dim + j] ?? 1;
      score += loading * offset;
      knownScore += isKnown * loading * offset;
      knownLoading += isKnown * loading * loading;
      total -= weights[row] * (1 - isKnown) * offset * offset;
    }
    lineSquares += weights[row] * (knownScore ** 2 / (knownLoading || 1) - score * score);
  }
  return {
    explained: total > 0 ? 1 - residualSquares / total : 1,
    explainedByLine: total > 0 ? lineSquares / total : 1,
    columnShares: columnVariances.map((variance) => variance / (totalVariance || 1)),
  };
}

/**
 * The proportions for a fit, whose rows are in its space. If the columns were unskewed, the fit and the line are both
 * evaluated in the original columns, standardised, since the transform would bend the line.
 */
export function explainedShares(result: Fit, rows: CheckedRows, weights: Float64Array): Explained {
  if (!result.space.unskew || !isNonlinearSpace(result.space)) return proportionsOf(rows, weights, result.distance);
  const plain = { ...rows, points: fromSpace(result.space, rows.points) };
  const space = createSpace(plain.points, weights, { scale: true });
  const { distance } = placeRows({ space, curves: remeasured(space, result.curves) as Edge[] }, plain);
  return proportionsOf(plain, weights, distance);
}
