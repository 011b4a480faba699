// What the values of columns say: whether they look like different quantities.
import type { ColumnFacts, Points } from "@principal-curves/core";
import { createSpace, principalComponents, unitAt, withoutWildRows, withWeight } from "@principal-curves/core/internal";
import { someColumns } from "./some-columns.js";

/** The marks are looked for in so many columns. */
const JUDGED_COLUMNS = 12;
/** For each value, by how much unskewed columns must be the likelier. Bent clouds of coordinates seldom give more. */
const LEAD = 0.2;

/** The log-likelihood for each row, up to a constant, of a normal cloud about the principal line with round noise. */
function lineLikelihood(points: Points, weights: Float64Array): number {
  const { variances, totalVariance } = principalComponents(points, 1, weights);
  const across = points.dim - 1;
  const noise = Math.max(totalVariance - variances[0], 1e-12 * totalVariance) / across;
  return -(Math.log(variances[0]) + across * Math.log(noise)) / 2;
}

/**
 * Whether the columns bear the marks of measures, which are skew and unlike units: a line with round noise is far
 * likelier once they are unskewed and standardised, with the Jacobian counted. Weights do not change what columns are.
 */
export function looksMeasured({ few }: ColumnFacts): boolean {
  const all = someColumns(few.points, JUDGED_COLUMNS);
  const { points, weights } = withWeight(all, withoutWildRows(all, new Float64Array(all.n).fill(1))).used;
  const { n, dim } = points;
  if (n <= dim || dim < 2 || !points.data.some((x, k) => x !== points.data[k % dim])) return false;
  const unskewed = { ...points, data: points.data.slice() };
  const space = createSpace(unskewed, weights, { scale: "unskew" });
  let logJacobian = 0;
  for (let k = 0; k < points.data.length; k++) logJacobian -= Math.log(unitAt(space, k % dim, points.data[k]));
  const gain = lineLikelihood(unskewed, weights) + logJacobian / n - lineLikelihood(points, weights);
  return gain / dim > LEAD + (2 * Math.log(n)) / n;
}
