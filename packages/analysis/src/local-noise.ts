import type { Projection } from "@principal-curves/core";
import { binAbscissae, groupRows, quantile, selectValues } from "@principal-curves/core/internal";

/** Rows behind each estimate, at least; with many rows, a fiftieth of them. */
const WINDOW = 80;

/**
 * For each row, the standard deviation of the noise in each of the `q` directions across its stretch of the curve.
 * It comes from the median distance there, so outliers hardly move it. It is NaN for a row on no curve.
 */
export function localNoise({ lambda, distance, branch }: Projection, q: number): Float64Array {
  // The median of χ² with q degrees of freedom, by Wilson and Hilferty.
  const typical = Math.sqrt(q * (1 - 2 / (9 * q)) ** 3);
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
      const level = quantile(selectValues(distance, group), 0.5) / typical;
      for (const i of group) noise[i] = level;
    }
  }
  return noise;
}
