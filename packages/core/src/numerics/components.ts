import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { createPoints, flatPoints, type Points, rowOf } from "../geometry/points.js";
import { rowsWasm } from "../wasm/rows.js";
import { createRandom } from "./random.js";
import { columnMoments, dot, sum } from "./statistics.js";

/** The leading principal components of a cloud. */
export interface Components {
  mean: Float64Array;
  /** One unit vector a row, by falling variance. The sign makes the largest coordinate of each positive. */
  axes: Points;
  /** The variance along each axis. */
  variances: Float64Array;
  /** The variance over all directions, and that of each column. */
  totalVariance: number;
  columnVariances: Float64Array;
}

/** Up to this many columns, decomposing the covariance matrix is cheaper than subspace iteration. */
const MAX_DIRECT_COLUMNS = 64;
/** Decomposing the n × n Gram matrix is cheaper too, while n² is at most this multiple of the number of columns. */
const MAX_GRAM_RATIO = 2;
/** Oversampling in subspace iteration, which speeds convergence when eigenvalues are close. */
const OVERSAMPLING = 4;
/** Only this many axes must converge tightly. Later ones are mostly noise, with nearly equal eigenvalues. */
const EXACT_AXES = 2;
const MAX_ITERATIONS = 30;

/** The first `count` principal components, or one per column if there are fewer columns. */
export function principalComponents(
  points: Points,
  count: number,
  weights: Float64Array = new Float64Array(points.n).fill(1),
): Components {
  const wanted = Math.min(count, points.dim);
  const { means: mean, variances: spreads } = columnMoments(points, weights);
  const direct = points.dim <= Math.max(MAX_DIRECT_COLUMNS, 2 * (wanted + OVERSAMPLING));
  const found = direct
    ? decomposeCovariance(points, weights, mean)
    : (points.n ** 2 <= MAX_GRAM_RATIO * points.dim ? decomposeGram : subspaceIteration)(points, weights, mean, wanted);
  const axes = { data: found.axes.data.slice(0, wanted * points.dim), n: wanted, dim: points.dim };
  for (let k = 0; k < wanted; k++) {
    const axis = rowOf(axes, k);
    const largest = axis.reduce((max, x) => (Math.abs(x) > Math.abs(max) * (1 + 1e-9) ? x : max), 0);
    if (largest < 0) axis.set(axis.map((x) => -x));
  }
  return {
    mean,
    axes,
    variances: found.variances.slice(0, wanted),
    totalVariance: sum(direct ? found.variances : spreads),
    columnVariances: spreads,
  };
}

/** The coordinates of points along principal axes. */
export function componentScores({ data, n }: Points, { mean, axes }: Pick<Components, "mean" | "axes">): Points {
  const scores = createPoints(n, axes.n);
  rowsWasm("scores", { origin: mean, axes: axes.data }, { n, read: { points: data }, write: { scores: scores.data } });
  return scores;
}

/** The points that have the given coordinates along principal axes: the inverse of {@link componentScores}. */
export function fromScores(scores: Points, { mean, axes }: Pick<Components, "mean" | "axes">): Points {
  const points = createPoints(scores.n, axes.dim);
  for (let i = 0; i < scores.n; i++) {
    for (let j = 0; j < axes.dim; j++) {
      let x = mean[j];
      for (let k = 0; k < scores.dim; k++) x += scores.data[i * scores.dim + k] * axes.data[k * axes.dim + j];
      points.data[i * axes.dim + j] = x;
    }
  }
  return points;
}

type Eigen = Pick<Components, "axes" | "variances">;

/** The weighted cross-product matrix (A − meanA)ᵀ·W·(B − meanB). */
function crossProducts(a: Points, meanA: Float64Array, b: Points, meanB: Float64Array, weights: Float64Array): Points {
  const read = { factors: a.data, points: b.data, weights };
  const { sums } = rowsWasm("products", { centre: meanA, origin: meanB }, { n: a.n, read });
  return flatPoints(sums, b.dim);
}

/** The eigenvectors and eigenvalues of the covariance about `mean`. */
function decomposeCovariance(points: Points, weights: Float64Array, mean: Float64Array): Eigen {
  const { dim } = points;
  const { axes, values } = symmetricEigen(crossProducts(points, mean, points, mean, weights).data, dim);
  const total = sum(weights);
  return { axes, variances: values.map((value) => Math.max(0, value / total)) };
}

/** The eigenvalues of a finite symmetric matrix, largest first, and a row for each one's unit eigenvector. */
export function symmetricEigen(entries: Float64Array, size: number): { axes: Points; values: Float64Array } {
  const matrix = Matrix.from1DArray(size, size, entries);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  const axes = createPoints(size, size);
  for (let k = 0; k < size; k++) {
    for (let j = 0; j < size; j++) axes.data[k * size + j] = eigenvectorMatrix.get(j, size - 1 - k);
  }
  return { axes, values: Float64Array.from(realEigenvalues.toReversed()) };
}

/** Principal components from the Gram matrix, for few rows and many columns. Axes beyond its rank are arbitrary. */
function decomposeGram({ data, n, dim }: Points, weights: Float64Array, mean: Float64Array, wanted: number): Eigen {
  const [rows, origin, total] = [createPoints(n, dim), new Float64Array(dim), sum(weights)];
  for (let i = 0, at = 0; i < n; i++) {
    const factor = Math.sqrt(weights[i] / total);
    for (let j = 0; j < dim; j++, at++) rows.data[at] = factor * (data[at] - mean[j]);
  }
  const { axes: rowVectors, values } = symmetricEigen(componentScores(rows, { mean: origin, axes: rows }).data, n);
  const leading = createPoints(wanted, n);
  leading.data.set(rowVectors.data.subarray(0, leading.data.length));
  const axes = fromScores(leading, { mean: origin, axes: rows });
  orthonormalise(axes, createRandom(0).normal);
  return { axes, variances: new Float64Array(wanted).map((_, k) => Math.max(0, values[k] ?? 0)) };
}

/** Subspace iteration, which never forms a columns × columns matrix. */
function subspaceIteration(points: Points, weights: Float64Array, mean: Float64Array, wanted: number): Eigen {
  const { dim } = points;
  const random = createRandom(0);
  const size = wanted + OVERSAMPLING;
  let axes = createPoints(size, dim);
  let before: Float64Array = new Float64Array(size);
  for (let iteration = 1; ; iteration++) {
    orthonormalise(axes, random.normal);
    const scores = componentScores(points, { mean, axes });
    const within = decomposeCovariance(scores, weights, new Float64Array(size));
    const { variances } = within;
    const converged = variances
      .subarray(0, wanted)
      .every((value, k) => value - before[k] <= (k < EXACT_AXES ? 1e-13 : 1e-4) * variances[0]);
    if (converged || iteration === MAX_ITERATIONS) {
      return { axes: fromScores(within.axes, { mean: new Float64Array(dim), axes }), variances };
    }
    before = variances;
    axes = crossProducts(scores, new Float64Array(size), points, mean, weights);
  }
}

/** Gram–Schmidt, in place. A linearly dependent row is replaced by a random one. */
function orthonormalise(axes: Points, draw: () => number): void {
  for (let k = 0; k < axes.n; k++) {
    const axis = rowOf(axes, k);
    const size = dot(axis, axis);
    // Orthogonalise twice, to remove the rounding error of the first pass.
    for (let pass = 0; pass < 2 * k; pass++) {
      const other = rowOf(axes, pass % k);
      const overlap = dot(axis, other);
      for (let j = 0; j < axis.length; j++) axis[j] -= overlap * other[j];
    }
    const left = dot(axis, axis);
    const usable = left > 1e-24 * size;
    axis.set(axis.map((x) => (usable ? x / Math.sqrt(left) : draw())));
    if (!usable) k--;
  }
}
