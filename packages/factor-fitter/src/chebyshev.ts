import type { Points } from "@principal-curves/core";
import { BandMatrix, createPoints, extent, flatPoints, sum, type WeightedRows } from "@principal-curves/core/internal";

/** Fills `values` with the Chebyshev polynomials at `t`. */
function basisAt(t: number, values: Float64Array): Float64Array {
  for (let k = 0; k < values.length; k++) values[k] = k < 2 ? t ** k : 2 * t * values[k - 1] - values[k - 2];
  return values;
}

/** Evaluates a polynomial at each score. Its Chebyshev coefficients have one row for each degree. */
export function evaluate({ data, n, dim }: Points, scores: Float64Array): Points {
  const [out, values] = [createPoints(scores.length, dim), new Float64Array(n)];
  const sums = out.data;
  for (let i = 0; i < scores.length; i++) {
    basisAt(scores[i], values);
    for (let j = 0; j < dim; j++) {
      let total = 0;
      for (let k = 0, at = j; k < n; k++, at += dim) total += values[k] * data[at];
      sums[i * dim + j] = total;
    }
  }
  return out;
}

/** The Chebyshev coefficients of the derivative. */
export function differentiate({ data, n, dim }: Points): Points {
  const out = createPoints(n, dim);
  for (let at = (n - 1) * dim - 1; at >= 0; at--) {
    out.data[at] = (out.data[at + 2 * dim] ?? 0) + 2 * (Math.floor(at / dim) + 1) * data[at + dim];
  }
  for (let j = 0; j < dim; j++) out.data[j] /= 2;
  return out;
}

/** The Chebyshev coefficients of the weighted least squares regression of the rows on the scores. */
export function regress(
  { points: { data, n, dim }, weights }: WeightedRows,
  scores: Float64Array,
  degree: number,
): Points {
  const [gram, sums, values] = [
    new BandMatrix(degree + 1, degree),
    createPoints(degree + 1, dim),
    new Float64Array(degree + 1),
  ];
  for (let i = 0; i < n; i++) {
    gram.addOuter(0, basisAt(scores[i], values), weights[i]);
    for (let k = 0; k <= degree; k++) {
      for (let j = 0; j < dim; j++) sums.data[k * dim + j] += weights[i] * values[k] * data[i * dim + j];
    }
  }
  // Add a tiny ridge, since tied scores can make the system singular.
  for (let k = 0; k <= degree; k++) gram.add(k, k, 1e-13 * sum(weights));
  gram.factor().solve(sums.data, dim);
  return sums;
}

/** Each row minus the polynomial at its score. */
export function residuals(points: Points, coefficients: Points, scores: Float64Array): Points {
  const { data } = evaluate(coefficients, scores);
  for (let at = 0; at < data.length; at++) data[at] = points.data[at] - data[at];
  return flatPoints(data, points.dim);
}

/** Maps the scores affinely on to [−1, 1], which does not change the fitted curve. */
export function rescale(scores: Float64Array): Float64Array {
  const [low, high] = extent(scores);
  return scores.map((t) => (2 * (t - low)) / (high - low || 1) - 1);
}
