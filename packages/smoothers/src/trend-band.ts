// Pointwise confidence bands about a linear smooth, given the abscissae and the weights.
import type { Points, Smoother } from "@principal-curves/core";
import { binAbscissae, binMeans, cellsFor, createPoints, smoothColumns } from "@principal-curves/core/internal";
import type { Observed } from "./lineage-columns.js";

/** Floor on 1 − leverage, for a row that the smooth all but interpolates. */
const MIN_SLACK = 0.01;

/**
 * The half-width of the band about each column's smooth at the positions `at`. `y` holds the residuals.
 *
 * A linear smooth is Σ aᵢyᵢ. Its variance is estimated by Σ aᵢ²eᵢ², where eᵢ is row i's leave-one-out residual: the
 * sandwich estimator HC3, which lets the noise vary along the curve, as that of counts does. Its bias is estimated by
 * the smooth of the residuals, Σ aᵢrᵢ, as in Tukey's twicing. The half-width is the root of variance plus squared bias,
 * times Student's `critical` value at Satterthwaite's degrees of freedom, (Σ aᵢ²)² / Σ aᵢ⁴, which are few where few
 * rows decide the smooth. It is NaN if the smooth leaves the residuals less than one degree of freedom.
 */
export function bandHalfWidths(
  { y: residuals, t, w, period }: Observed,
  smoother: Smoother,
  at: Float64Array,
  critical: (df: number) => number,
): Points {
  const { n, dim } = residuals;
  const bins = binAbscissae(t, w, cellsFor(undefined));
  const size = bins.t.length;
  // The smooth of the identity is the smoother matrix of the bins. A row has its share of its bin's entry.
  const identity = createPoints(size, size);
  for (let b = 0; b < size; b++) identity.data[b * size + b] = 1;
  const matrixAt = smoothColumns(smoother, { t: bins.t, w: bins.w, period }, identity);
  const [atBins, matrix] = [matrixAt(bins.t).data, matrixAt(at).data];

  const [squaredShares, fourthShares] = [new Float64Array(size), new Float64Array(size)];
  const squares = new Float64Array(size * dim);
  let residualDf = n;
  for (let i = 0; i < n; i++) {
    const b = bins.index[i];
    const share = w[i] / bins.w[b];
    const leverage = share * atBins[b * size + b];
    residualDf -= leverage;
    squaredShares[b] += share ** 2;
    fourthShares[b] += share ** 4;
    const factor = (share / Math.max(MIN_SLACK, 1 - leverage)) ** 2;
    for (let j = 0, from = i * dim, to = b * dim; j < dim; j++) {
      const residual = residuals.data[from + j];
      squares[to + j] += factor * residual * residual;
    }
  }

  const halfWidths = createPoints(at.length, dim);
  if (residualDf < 1) return { ...halfWidths, data: halfWidths.data.fill(Number.NaN) };
  const means = binMeans(bins, residuals, w).data;
  for (let k = 0; k < at.length; k++) {
    const [variance, bias] = [new Float64Array(dim), new Float64Array(dim)];
    let [second, fourth] = [0, 0];
    for (let b = 0; b < size; b++) {
      const entry = matrix[k * size + b];
      second += entry ** 2 * squaredShares[b];
      fourth += entry ** 4 * fourthShares[b];
      for (let j = 0; j < dim; j++) {
        variance[j] += entry * entry * squares[b * dim + j];
        bias[j] += entry * means[b * dim + j];
      }
    }
    const multiple = critical(second ** 2 / fourth);
    for (let j = 0; j < dim; j++) halfWidths.data[k * dim + j] = multiple * Math.sqrt(variance[j] + bias[j] ** 2);
  }
  return halfWidths;
}
