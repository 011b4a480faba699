// Imputes missing cells, so that any method can fit incomplete rows.
import { InputError } from "../errors.js";
import type { PartialRows } from "../geometry/partial-projection.js";
import { columnOf, createPoints, flatPoints, type Points, rowOf, selectRows } from "../geometry/points.js";
import { columnBulks } from "../numerics/gross-outliers.js";
import { sampleRows, withWeight } from "../numerics/sampling.js";
import { sum } from "../numerics/statistics.js";

/** The number of donors is chosen to give about `comparisons` comparisons of cells, within these bounds. */
const DONORS = { comparisons: 3e7, min: 50, max: 2000 };

/** The rows as z-scores, with 0 for each missing cell, and the mean of each column's observed values. */
function standardise(points: Points, weights: Float64Array, has: Uint8Array): { scores: Points; means: number[] } {
  const { n, dim } = points;
  const scores = createPoints(n, dim);
  const means = Array.from({ length: dim }, (_, j) => {
    const [values, observedWeights] = [columnOf(points, j), weights.slice()];
    for (let i = 0; i < n; i++) observedWeights[i] *= has[i * dim + j];
    if (sum(observedWeights) === 0)
      throw new InputError("every value is missing, so this column cannot be fitted", { column: j });
    const bulk = columnBulks(flatPoints(values, 1), observedWeights);
    const [mean, spread] = [bulk.means[0], bulk.spreads[0]];
    for (let i = 0; i < n; i++) scores.data[i * dim + j] = (has[i * dim + j] * (values[i] - mean)) / (spread || 1);
    return mean;
  });
  return { scores, means };
}

/**
 * Writes the expected squared distance from a row to each donor, over the row's observed cells. A cell that the donor
 * `lacks` is taken at the mean, and adds its variance of 1.
 */
function distancesToDonors(
  row: Float64Array,
  has: Uint8Array,
  donors: Float64Array,
  lacks: Uint8Array,
  distances: Float64Array,
): void {
  for (let d = 0, at = 0; d < distances.length; d++) {
    let squared = 0;
    for (let j = 0; j < row.length; j++, at++) {
      const step = row[j] - donors[at];
      squared += has[j] * (step * step + lacks[at]);
    }
    distances[d] = squared;
  }
}

/** The nearest donor that has column `j`, or −1. The tolerance stops rounding, and so units, from breaking ties. */
function nearestWith(j: number, dim: number, lacks: Uint8Array, distances: Float64Array): number {
  let nearest = -1;
  for (let d = 0, best = Infinity; d < distances.length; d++) {
    if (distances[d] >= best - 1e-9 || lacks[d * dim + j]) continue;
    nearest = d;
    best = distances[d];
  }
  return nearest;
}

/**
 * Nearest-neighbour hot deck imputation, in place: each missing cell is copied from the nearest donor that has it.
 * Unlike mean or regression imputation, this preserves both the shape of the data and the residual variance.
 */
export function imputeHotDeck(points: Points, weights: Float64Array, { rows, known }: PartialRows, seed: number): void {
  const { data, n, dim } = points;
  const has = new Uint8Array(n * dim).fill(1);
  for (const [k, row] of rows.entries()) has.set(known.subarray(k * dim, (k + 1) * dim), row * dim);
  const { scores, means } = standardise(points, weights, has);
  const { used, kept } = withWeight(scores, weights);
  const size = Math.max(DONORS.min, Math.min(DONORS.max, Math.round(DONORS.comparisons / known.length)));
  const donors = sampleRows(used.points, used.weights, size, seed).rows.map((i) => kept?.[i] ?? i);
  const donorScores = selectRows(scores, donors).data;
  const lacks = new Uint8Array(donorScores.length).map(
    (_, k) => 1 - has[donors[Math.floor(k / dim)] * dim + (k % dim)],
  );
  const distances = new Float64Array(donors.length);
  for (const row of rows) {
    const observed = has.subarray(row * dim, (row + 1) * dim);
    distancesToDonors(rowOf(scores, row), observed, donorScores, lacks, distances);
    for (let j = observed.indexOf(0); j >= 0; j = observed.indexOf(0, j + 1)) {
      const nearest = nearestWith(j, dim, lacks, distances);
      data[row * dim + j] = nearest < 0 ? means[j] : data[donors[nearest] * dim + j];
    }
  }
}
