import type { Points } from "@principal-curves/core";
import {
  type Components,
  componentScores,
  flatPoints,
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

/** A row lies out of the view if its squared distance from it is this many standard deviations above the usual. */
const FAR = 4;
/** At least so many such rows are needed, and at most so many are looked at. */
const ROWS = { fewest: 5, most: 200 };
/** Their directions must agree this many times as well as the best that chance gives. */
const AGREEMENT = 1.3;

/**
 * A direction in which several rows leave the view together, if there is one. A faint branch adds too little variance
 * to show in the principal components, but its far rows all lie one way, as outliers do not.
 */
export function faintAxis(
  { points, weights }: WeightedRows,
  view: Pick<Components, "mean" | "axes">,
): Points | undefined {
  const unseen = points.dim - view.axes.n;
  if (unseen < 2) return undefined;
  const shadows = fromScores(componentScores(points, view), view);
  const off = Float64Array.from({ length: points.n }, (_, i) => squaredDistance(points, i, shadows, i));
  const rounding = 1e-14 * totalVariance(points, weights);
  const limit = rounding + quantile(off, 0.5) * (1 + FAR * Math.sqrt(2 / unseen) + (FAR * FAR) / unseen / 2);
  const far = indicesWhere(points.n, (i) => off[i] > limit).subarray(0, ROWS.most);
  if (far.length < ROWS.fewest) return undefined;
  const ways = selectRows(points, far);
  for (const [k, i] of far.entries())
    rowOf(ways, k).set(rowOf(ways, k).map((x, j) => (x - rowOf(shadows, i)[j]) / Math.sqrt(off[i])));
  // With their opposites they have no mean, so the first component is the direction that most of them take.
  const both = new Float64Array(2 * ways.data.length);
  both.set(ways.data);
  both.set(
    ways.data.map((x) => -x),
    ways.data.length,
  );
  const { axes, variances } = principalComponents(flatPoints(both, points.dim), 1);
  const chance = (1 + Math.sqrt(unseen / far.length)) ** 2 / unseen;
  return variances[0] > AGREEMENT * chance ? axes : undefined;
}
