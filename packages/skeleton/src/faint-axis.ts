import type { Points } from "@principal-curves/core";
import {
  type Components,
  componentScores,
  fromScores,
  indicesWhere,
  principalComponents,
  quantile,
  rowOf,
  selectRows,
  squaredDistance,
  totalVariance,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { concatRows } from "./concat-rows.js";

/** A row is far from the view if its squared residual is about this many χ² standard deviations above the median. */
const FAR_DEVIATIONS = 4;
/** Minimum number of far rows needed, and maximum number used. */
const FAR_ROWS = { min: 5, max: 200 };
/** Their top eigenvalue must be this multiple of the Marchenko–Pastur upper edge for random directions. */
const MIN_ALIGNMENT = 1.3;

/**
 * A direction, orthogonal to the view, shared by the residuals of several far rows; undefined if there is none. A
 * sparse branch adds too little variance to show in the principal components, but unlike outliers its residuals are
 * aligned.
 */
export function faintAxis(
  { points, weights }: WeightedRows,
  view: Pick<Components, "mean" | "axes">,
): Points | undefined {
  const codimension = points.dim - view.axes.n;
  if (codimension < 2) return undefined;
  const projections = fromScores(componentScores(points, view), view);
  const squaredResiduals = Float64Array.from({ length: points.n }, (_, i) =>
    squaredDistance(points, i, projections, i),
  );
  const rounding = 1e-14 * totalVariance(points, weights);
  const limit =
    rounding +
    quantile(squaredResiduals, 0.5) *
      (1 + FAR_DEVIATIONS * Math.sqrt(2 / codimension) + (FAR_DEVIATIONS * FAR_DEVIATIONS) / codimension / 2);
  const far = indicesWhere(points.n, (i) => squaredResiduals[i] > limit).subarray(0, FAR_ROWS.max);
  if (far.length < FAR_ROWS.min) return undefined;
  const directions = selectRows(points, far);
  for (const [k, i] of far.entries())
    rowOf(directions, k).set(
      rowOf(directions, k).map((x, j) => (x - rowOf(projections, i)[j]) / Math.sqrt(squaredResiduals[i])),
    );
  // Adding the negated directions centres them, so the first principal component is their dominant axis.
  const negated = { ...directions, data: directions.data.map((x) => -x) };
  const { axes, variances } = principalComponents(concatRows([directions, negated]), 1);
  const chance = (1 + Math.sqrt(codimension / far.length)) ** 2 / codimension;
  return variances[0] > MIN_ALIGNMENT * chance ? axes : undefined;
}
