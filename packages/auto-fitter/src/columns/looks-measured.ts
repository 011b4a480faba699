// Tests whether the values of columns look like different quantities.
import type { ColumnFacts, Points } from "@principal-curves/core";
import {
  createSpace,
  principalComponents,
  unitAt,
  withoutGrossOutlierRows,
  withWeight,
} from "@principal-curves/core/internal";
import { someColumns } from "./some-columns.js";

/** Maximum number of columns tested. */
const MAX_COLUMNS = 12;
/** Minimum log-likelihood gain per value from unskewing. Bent clouds of coordinates seldom gain more. */
const MIN_GAIN = 0.2;

/** Log-likelihood per row, up to a constant, of one principal component plus isotropic noise (probabilistic PCA). */
function lineLikelihood(points: Points, weights: Float64Array): number {
  const { variances, totalVariance } = principalComponents(points, 1, weights);
  const across = points.dim - 1;
  const noise = Math.max(totalVariance - variances[0], 1e-12 * totalVariance) / across;
  return -(Math.log(variances[0]) + across * Math.log(noise)) / 2;
}

/**
 * Whether the columns are skewed or in unlike units, as measures are: `lineLikelihood`, with the Jacobian included, is
 * much higher once they are unskewed and standardised. Row weights are ignored.
 */
export function looksMeasured({ few }: ColumnFacts): boolean {
  const all = someColumns(few.points, MAX_COLUMNS);
  const { points, weights } = withWeight(all, withoutGrossOutlierRows(all, new Float64Array(all.n).fill(1))).used;
  const { n, dim } = points;
  if (n <= dim || dim < 2 || !points.data.some((x, k) => x !== points.data[k % dim])) return false;
  const unskewed = { ...points, data: points.data.slice() };
  const space = createSpace(unskewed, weights, { scale: "unskew" });
  let logJacobian = 0;
  for (let k = 0; k < points.data.length; k++) logJacobian -= Math.log(unitAt(space, k % dim, points.data[k]));
  const gain = lineLikelihood(unskewed, weights) + logJacobian / n - lineLikelihood(points, weights);
  return gain / dim > MIN_GAIN + (2 * Math.log(n)) / n;
}
