import { type DataLike, type Model, meanSquare, projectPoints } from "@principal-curves/core";
import {
  binMeans,
  checkNames,
  curvesInSpace,
  dot,
  indicesWhere,
  pointsAlong,
  rowOf,
  rowsInSpace,
  selectRows,
  selectValues,
  toWeights,
  validate,
} from "@principal-curves/core/internal";

/** How far a curve is from being the mean of the points that project on it. Lengths are in the fitting space. */
export interface SelfConsistency {
  /** The non-empty bins of λ: the middle of each, its weight, and the norm of its mean residual. */
  places: { branch: number; lambda: number; weight: number; offset: number }[];
  /** The weighted root mean square of the offsets. It is 0 for a principal curve, apart from sampling noise. */
  offset: number;
  /** `offset` over the root mean square distance of the rows: from 0 to 1, and about √(bins / n) by chance alone. */
  ratio: number;
}

const SCHEMA = {
  bins: { type: "number", integer: true, min: 1, max: 1e6, description: "Stretches of equal length per curve" },
} as const;

/** Measures self-consistency in `bins` equal bins of λ per curve; by default, twice the cube root of the row count. */
export function selfConsistency(
  model: Model,
  rows: DataLike,
  options: { bins?: number; weights?: ArrayLike<number> } = {},
): SelfConsistency {
  checkNames("selfConsistency", options, ["bins", "weights"]);
  const { points, skipped } = rowsInSpace(model, rows, "skip");
  const weights = toWeights(options.weights, points.n, skipped);
  const { bins = Math.ceil(2 * Math.cbrt(points.n)) } = validate("selfConsistency", SCHEMA, { bins: options.bins });
  const curves = curvesInSpace(model);
  const projection = projectPoints(curves, points);

  const places = curves.flatMap((curve, branch) => {
    const members = indicesWhere(points.n, (i) => projection.branch[i] === branch);
    const [lambda, w] = [selectValues(projection.lambda, members), selectValues(weights, members)];
    const residuals = selectRows(points, members);
    const feet = pointsAlong(curve, lambda).data;
    for (let k = 0; k < feet.length; k++) residuals.data[k] -= feet[k];

    const [first, width] = [curve.arcLength[0], curve.length / bins];
    const index = members.map((_, i) => Math.min(bins - 1, (lambda[i] - first) / width));
    const totals = new Float64Array(bins);
    for (let i = 0; i < index.length; i++) totals[index[i]] += w[i];
    const means = binMeans({ index, w: totals }, residuals, w);
    return Array.from(totals, (weight, k) => {
      const mean = rowOf(means, k);
      return { branch, lambda: first + (k + 0.5) * width, weight, offset: Math.sqrt(dot(mean, mean)) };
    }).filter(({ weight }) => weight > 0);
  });

  const squared = meanSquare(
    places.map((place) => place.offset),
    places.map((place) => place.weight),
  );
  const scatter = meanSquare(projection.distance, weights);
  return { places, offset: Math.sqrt(squared), ratio: scatter > 0 ? Math.sqrt(squared / scatter) : 0 };
}
