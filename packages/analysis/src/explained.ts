import type { Edge, Fit } from "@principal-curves/core";
import {
  type CheckedRows,
  createSpace,
  fromSpace,
  isWarped,
  placeRows,
  principalComponents,
  remeasured,
  sum,
} from "@principal-curves/core/internal";

/** The shares of the variance that a fit and the principal line explain, and the share that each column has. */
export interface Explained {
  explained: number;
  explainedByLine: number;
  columnShares: Float64Array;
}

/** Those shares, from each row's distance to the fit. Of a partial row, only the cells that it has count. */
function sharesOf({ points, partial }: CheckedRows, weights: Float64Array, distance: Float64Array): Explained {
  const { mean, axes, variances, totalVariance, columnVariances } = principalComponents(points, 1, weights);
  const { data, n, dim } = points;
  const weight = sum(weights);
  let [total, onLine, offFit] = [weight * totalVariance, weight * variances[0], 0];
  for (let i = 0; i < n; i++) offFit += weights[i] * (distance[i] * distance[i] || 0);
  for (const [k, row] of partial?.rows.entries() ?? []) {
    let [score, knownScore, knownLoading] = [0, 0, 0];
    for (let j = 0; j < dim; j++) {
      const [offset, loading, isKnown] = [
        data[row * dim + j] - mean[j],
        axes.data[j],
        partial?.known[k * dim + j] ?? 1,
      ];
      score += loading * offset;
      knownScore += isKnown * loading * offset;
      knownLoading += isKnown * loading * loading;
      total -= weights[row] * (1 - isKnown) * offset * offset;
    }
    onLine += weights[row] * (knownScore ** 2 / (knownLoading || 1) - score * score);
  }
  return {
    explained: total > 0 ? 1 - offFit / total : 1,
    explainedByLine: total > 0 ? onLine / total : 1,
    columnShares: columnVariances.map((variance) => variance / (totalVariance || 1)),
  };
}

/**
 * The same for a fit's rows, which are in its space. A line is not straight in unskewed columns, so there both it and the
 * fit are judged in the columns as they were given, standardised.
 */
export function explainedShares(result: Fit, rows: CheckedRows, weights: Float64Array): Explained {
  if (!result.space.unskew || !isWarped(result.space)) return sharesOf(rows, weights, result.distance);
  const plain = { ...rows, points: fromSpace(result.space, rows.points) };
  const space = createSpace(plain.points, weights, { scale: true });
  return sharesOf(
    plain,
    weights,
    placeRows({ space, curves: remeasured(space, result.curves) as Edge[] }, plain).distance,
  );
}
