// Stands values in for missing cells, so that any method can fit their rows.
import { InputError } from "../errors.js";
import type { PartialRows } from "../geometry/partial-projection.js";
import { columnOf, createPoints, flatPoints, type Points, rowOf, selectRows } from "../geometry/points.js";
import { sampleRows, withWeight } from "../numerics/sampling.js";
import { columnMeans, sum } from "../numerics/statistics.js";
import { withoutWild } from "../numerics/wild.js";

/** There are as many donors as keep the comparisons of cells to about this number, within these bounds. */
const DONORS = { comparisons: 3e7, fewest: 50, most: 2000 };

/** The rows in standard deviations from the mean, with 0 for each missing cell, and each column's known mean. */
function standardise(points: Points, weights: Float64Array, has: Uint8Array): { scores: Points; means: number[] } {
  const { n, dim } = points;
  const scores = createPoints(n, dim);
  const means = Array.from({ length: dim }, (_, j) => {
    const [values, own] = [columnOf(points, j), weights.slice()];
    for (let i = 0; i < n; i++) own[i] *= has[i * dim + j];
    if (sum(own) === 0) throw new InputError("every value is missing, so this column cannot be fitted", { column: j });
    const tame = withoutWild(values, own);
    const [mean] = columnMeans(flatPoints(values, 1), tame.weights);
    for (let i = 0; i < n; i++) scores.data[i * dim + j] = (has[i * dim + j] * (values[i] - mean)) / (tame.spread || 1);
    return mean;
  });
  return { scores, means };
}

/**
 * Writes to `gaps` the expected squared distance from a row to each donor, over the cells that the row has. A cell that a
 * donor `lacks` stands at the mean, and adds its variance of 1.
 */
function measureGaps(
  row: Float64Array,
  has: Uint8Array,
  donors: Float64Array,
  lacks: Uint8Array,
  gaps: Float64Array,
): void {
  for (let d = 0, at = 0; d < gaps.length; d++) {
    let gap = 0;
    for (let j = 0; j < row.length; j++, at++) {
      const step = row[j] - donors[at];
      gap += has[j] * (step * step + lacks[at]);
    }
    gaps[d] = gap;
  }
}

/** The nearest donor that has column `j`, or −1. The margin keeps rounding, and so units, from breaking a tie. */
function nearestWith(j: number, dim: number, lacks: Uint8Array, gaps: Float64Array): number {
  let nearest = -1;
  for (let d = 0, least = Infinity; d < gaps.length; d++) {
    if (gaps[d] >= least - 1e-9 || lacks[d * dim + j]) continue;
    nearest = d;
    least = gaps[d];
  }
  return nearest;
}

/**
 * Fills each missing cell, in place, from the row that has it and is nearest in the other cells: nearest-neighbour hot
 * deck imputation. Unlike a mean or a regression, that keeps both the shape of the cloud and its scatter.
 */
export function fillFromDonors(
  points: Points,
  weights: Float64Array,
  { rows, known }: PartialRows,
  seed: number,
): void {
  const { data, n, dim } = points;
  const has = new Uint8Array(n * dim).fill(1);
  for (const [k, row] of rows.entries()) has.set(known.subarray(k * dim, (k + 1) * dim), row * dim);
  const { scores, means } = standardise(points, weights, has);
  const { used, kept } = withWeight(scores, weights);
  const size = Math.max(DONORS.fewest, Math.min(DONORS.most, Math.round(DONORS.comparisons / known.length)));
  const donors = sampleRows(used.points, used.weights, size, seed).rows.map((i) => kept?.[i] ?? i);
  const theirs = selectRows(scores, donors).data;
  const lacks = new Uint8Array(theirs.length).map((_, k) => 1 - has[donors[Math.floor(k / dim)] * dim + (k % dim)]);
  const gaps = new Float64Array(donors.length);
  for (const row of rows) {
    const own = has.subarray(row * dim, (row + 1) * dim);
    measureGaps(rowOf(scores, row), own, theirs, lacks, gaps);
    for (let j = own.indexOf(0); j >= 0; j = own.indexOf(0, j + 1)) {
      const nearest = nearestWith(j, dim, lacks, gaps);
      data[row * dim + j] = nearest < 0 ? means[j] : data[donors[nearest] * dim + j];
    }
  }
}
