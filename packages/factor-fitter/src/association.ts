import {
  columnMoments,
  dot,
  type Objective,
  sum,
  symmetricEigen,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { differentiate, evaluate, regress, residuals } from "./chebyshev.js";

/**
 * Etezadi-Amoli and McDonald's measures of association in the residual covariance matrix S: "covariances" is the sum of
 * squared off-diagonal entries, and "likelihood" is Σⱼ log Sⱼⱼ − log det S.
 */
export type Association = "covariances" | "likelihood";

/** Added to each residual variance, as a fraction of its column's variance, to keep S positive definite. */
const VARIANCE_RIDGE = 1e-6;

/** The association measure of the residual covariance matrix `s`, and its derivative with respect to each entry. */
export function association(kind: Association, s: Float64Array, dim: number): { value: number; slopes: Float64Array } {
  const onDiagonal = (at: number): boolean => at % (dim + 1) === 0;
  if (kind === "covariances") {
    const slopes = s.map((entry, at) => (onDiagonal(at) ? 0 : 2 * entry));
    return { value: dot(slopes, slopes) / 4, slopes };
  }
  const { axes, values } = symmetricEigen(s, dim);
  const slopes = s.map((entry, at) => {
    const [j, k] = [Math.floor(at / dim), at % dim];
    return (
      (j === k ? 1 / entry : 0) -
      sum(values.map((value, e) => (axes.data[e * dim + j] * axes.data[e * dim + k]) / value))
    );
  });
  return { value: sum(values.map((value, j) => Math.log(s[j * (dim + 1)] / value))), slopes };
}

/** The association measure as a function of the scores, on standardised columns, refitting the polynomial each time. */
export function associationOf(kind: Association, { points, weights }: WeightedRows, degree: number): Objective {
  const { n, dim } = points;
  const scales = columnMoments(points, weights).variances.map((variance) => Math.sqrt(variance) || 1);
  const rows = { points: { ...points, data: points.data.map((x, at) => x / scales[at % dim]) }, weights };
  const total = sum(weights);
  return (scores, gradient) => {
    const coefficients = regress(rows, scores, degree);
    const e = residuals(rows.points, coefficients, scores).data;
    const tangents = evaluate(differentiate(coefficients), scores);
    const s = new Float64Array(dim * dim).map((_, at) => (at % (dim + 1) === 0 ? VARIANCE_RIDGE : 0));
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < dim; j++) {
        for (let k = 0; k < dim; k++) s[j * dim + k] += (weights[i] / total) * e[i * dim + j] * e[i * dim + k];
      }
    }
    const { value, slopes } = association(kind, s, dim);
    for (let i = 0; i < n; i++) {
      let form = 0;
      for (let j = 0; j < dim; j++) {
        for (let k = 0; k < dim; k++) form += e[i * dim + j] * slopes[j * dim + k] * tangents.data[i * dim + k];
      }
      gradient[i] = (-2 * weights[i] * form) / total;
    }
    return value;
  };
}
