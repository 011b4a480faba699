// A test for thin structure that needs no search.
import { type Points, sortOrder } from "@principal-curves/core";
import {
  centredRanks,
  columnMoments,
  columnOf,
  componentScores,
  createPoints,
  createRandom,
  nearestRows,
  type Sample,
  sum,
} from "@principal-curves/core/internal";
import { createView, findResolution, strandSpacing, unround } from "@principal-curves/skeleton/internal";

/** Rank of the neighbour used. In many tables a nearer one would be another record of the same subject. */
const NEIGHBOUR_RANK = 4;
/** Distant clutter dominates a mean distance, so a trimmed mean over this fraction of the rows is also used. */
const TRIMMED_SHARE = 0.9;
/** A column has few ties if this fraction of its values are distinct. */
const MIN_DISTINCT_SHARE = 0.9;
/** Number of random rows summed to get an approximately Gaussian vector. */
const SUMMED_ROWS = 8;

/** Normal scores, up to a factor, by Tukey's lambda distribution. */
function normalScores(values: Float64Array): Float64Array {
  return centredRanks(values).map(
    (rank) => (0.5 + rank / values.length) ** 0.14 - (0.5 - rank / values.length) ** 0.14,
  );
}

/**
 * Surrogate data from the Gaussian copula: the same marginals and correlations of normal scores, but no other
 * structure. Sums of random rows have those correlations, and their ranks select the values.
 */
function surrogateRows(points: Points): Points {
  const { n, dim } = points;
  const random = createRandom(0);
  const picks = Int32Array.from({ length: n * SUMMED_ROWS }, () => n * random.uniform());
  const surrogate = createPoints(n, dim);
  for (let j = 0; j < dim; j++) {
    const values = columnOf(points, j);
    const [scores, sums] = [normalScores(values), new Float64Array(n)];
    for (let k = 0; k < picks.length; k++) sums[k % n] += scores[picks[k]];
    values.sort();
    for (const [rank, i] of sortOrder(sums).entries()) surrogate.data[i * dim + j] = values[rank];
  }
  return surrogate;
}

/** Sorted distances from each of `queries` to its `rank`-th nearest neighbour in `points`. */
function neighbourDistances(points: Points, queries: Points, rank: number): Float64Array {
  const { squared } = nearestRows(points, rank, queries);
  return columnOf(squared, squared.dim - 1)
    .map(Math.sqrt)
    .sort();
}

/**
 * Ratio of mean nearest-neighbour distances: surrogate to real rows, over real to real rows. It is about 1 for an
 * unstructured cloud, whatever its skew, ties and correlations, and much larger for rows along thin curves. Each
 * distinct row counts once, and rounded values are first jittered.
 */
export function thinness(sample: Sample): number {
  if (sample.points.n <= 2 * NEIGHBOUR_RANK) return 1;
  const steps = findResolution(sample.points);
  const { n } = sample.points;
  const distinct = { ...sample, weights: new Float64Array(n).fill(1) };
  const rows = steps ? unround(distinct, steps, n) : distinct;
  const view = createView(rows);
  const [real, surrogate] = [rows.points, surrogateRows(rows.points)].map((points) => componentScores(points, view));
  // A real row is its own nearest.
  const [ofReal, ofSurrogate] = [
    neighbourDistances(real, real, NEIGHBOUR_RANK + 1),
    neighbourDistances(real, surrogate, NEIGHBOUR_RANK),
  ];
  const ratioOf = (count: number): number => sum(ofSurrogate.subarray(0, count)) / sum(ofReal.subarray(0, count));
  return Math.max(ratioOf(real.n), ratioOf(Math.ceil(TRIMMED_SHARE * real.n)));
}

/**
 * Whether the rows line up at a scale below the cloud's width. That shows straight curves side by side, to which
 * `thinness` is blind, since their surrogate rows lie on the same curves. Tied values line up too, so must be few.
 */
export function linesUpWithin(sample: Sample): boolean {
  const { n, dim } = sample.points;
  for (let j = 0; j < dim; j++) if (new Set(columnOf(sample.points, j)).size < MIN_DISTINCT_SHARE * n) return false;
  const scores = componentScores(sample.points, createView(sample));
  return (strandSpacing(scores, 2) ?? Infinity) < columnMoments(scores, sample.weights).variances[1];
}
