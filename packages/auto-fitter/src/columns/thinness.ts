// A test for thin structure that needs no search.
import { type Points, sortOrder } from "@principal-curves/core";
import {
  centredRanks,
  columnOf,
  componentScores,
  createPoints,
  createRandom,
  nearestRows,
  type Sample,
  sum,
} from "@principal-curves/core/internal";
import { createView, findResolution, unround } from "@principal-curves/skeleton";

/** Distances are to this neighbour. A nearer one would be another record of the same subject, in many tables. */
const NEIGHBOUR = 4;
/** Far clutter swamps a mean distance, so the means are also taken over this share of the rows, those with the least. */
const NEAREST = 0.9;
/** The sum of so many rows is as good as normal. */
const SUMMED = 8;

/** Normal scores, up to a factor, by Tukey's lambda distribution. */
function normalScores(values: Float64Array): Float64Array {
  return centredRanks(values).map(
    (rank) => (0.5 + rank / values.length) ** 0.14 - (0.5 - rank / values.length) ** 0.14,
  );
}

/**
 * Made-up rows with the same values in each column, and the same correlations of normal scores, but no other structure:
 * a draw from the Gaussian copula. Sums of random rows have those correlations, and their ranks pick the values.
 */
function surrogateRows(points: Points): Points {
  const { n, dim } = points;
  const random = createRandom(0);
  const picks = Int32Array.from({ length: n * SUMMED }, () => n * random.uniform());
  const made = createPoints(n, dim);
  for (let j = 0; j < dim; j++) {
    const values = columnOf(points, j);
    const [scores, sums] = [normalScores(values), new Float64Array(n)];
    for (let k = 0; k < picks.length; k++) sums[k % n] += scores[picks[k]];
    values.sort();
    for (const [rank, i] of sortOrder(sums).entries()) made.data[i * dim + j] = values[rank];
  }
  return made;
}

/** The distances, in ascending order, from each of `queries` to the one of `points` that has this rank among the nearest. */
function reaches(points: Points, queries: Points, rank: number): Float64Array {
  const { squared } = nearestRows(points, rank, queries);
  return columnOf(squared, squared.dim - 1)
    .map(Math.sqrt)
    .sort();
}

/**
 * How many times as far surrogate rows lie from the real rows as those lie from each other. It is about 1 for a cloud
 * with no structure, whatever its skew, ties and correlations, and far more for rows along thin curves. Each distinct
 * row counts once, and one that is rounded is first moved at random within its cell.
 */
export function thinness(sample: Sample): number {
  if (sample.points.n <= 2 * NEIGHBOUR) return 1;
  const steps = findResolution(sample.points);
  const { n } = sample.points;
  const distinct = { ...sample, weights: new Float64Array(n).fill(1) };
  const rows = steps ? unround(distinct, steps, n) : distinct;
  const view = createView(rows);
  const [real, made] = [rows.points, surrogateRows(rows.points)].map((points) => componentScores(points, view));
  // A real row is its own nearest.
  const [own, theirs] = [reaches(real, real, NEIGHBOUR + 1), reaches(real, made, NEIGHBOUR)];
  const ratioOf = (count: number): number => sum(theirs.subarray(0, count)) / sum(own.subarray(0, count));
  return Math.max(ratioOf(real.n), ratioOf(Math.ceil(NEAREST * real.n)));
}
