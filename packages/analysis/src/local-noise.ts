import type { Projection } from "@principal-curves/core";
import { binAbscissae, groupRows, quantile, selectValues } from "@principal-curves/core/internal";

/** Minimum rows per window of λ. There are at most 50 windows on a curve. */
const WINDOW = 80;

/**
 * The local residual standard deviation for each row, in each of the `q` normal directions: the median distance in its
 * window of λ over the median of χ with q degrees of freedom. It is NaN for a row on no curve.
 */
export function localNoise({ lambda, distance, branch }: Projection, q: number): Float64Array {
  // Wilson and Hilferty's approximation to the median of χ².
  const chiMedian = Math.sqrt(q * (1 - 2 / (9 * q)) ** 3);
  const noise = new Float64Array(lambda.length).fill(Number.NaN);
  for (const rows of groupRows(branch)) {
    if (rows.length === 0) continue;
    const { w: counts, index } = binAbscissae(selectValues(lambda, rows), new Float64Array(rows.length).fill(1));
    const windows = Math.max(1, Math.min(50, Math.floor(rows.length / WINDOW)));
    let passed = 0;
    const windowOf = counts.map((count) => {
      passed += count;
      return Math.floor((windows * (passed - count / 2)) / rows.length);
    });
    const members: number[][] = Array.from({ length: windows }, () => []);
    for (let k = 0; k < rows.length; k++) members[windowOf[index[k]]].push(rows[k]);
    for (const group of members) {
      const level = quantile(selectValues(distance, group), 0.5) / chiMedian;
      for (const i of group) noise[i] = level;
    }
  }
  return noise;
}
