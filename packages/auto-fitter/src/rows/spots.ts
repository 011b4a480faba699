import { type Points, sortOrder } from "@principal-curves/core";
import {
  columnOf,
  componentScores,
  createRandom,
  cumulativeSums,
  flatPoints,
  indicesWhere,
  linspace,
  locate,
  nearestRows,
  quantile,
  type Sample,
  selectRows,
  sum,
  unitWeight,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { View } from "@principal-curves/skeleton";
import { wasm } from "../model/wasm.js";

/**
 * Rows are thinned if this `share` of the weight is over `contrast` times as dense as the sparse stretches, by length.
 * It is then brought down to `kept` times their density.
 */
const SPOT = { share: 0.1, contrast: 14, kept: 3 };
/** Number of rows about which a stretch is looked for, and the fewest rows in one. */
const PROBES = 32;
const MIN_ROWS = 8;
/** Distances are binned in this many shells, whose radii grow by √2. */
const SHELLS = 20;

/** The rows within some radius of a row, where they lie along a curve. */
interface Stretch {
  radius: number;
  weight: number;
}

/**
 * About each of some rows, the smallest ball in which the rows line up, if there is one. Three shells further out a curve
 * has 2.8 times the rows, and a filled region at least 8 times, so the limit is put at 4. Rows that are more crowded than
 * the centre count for less, or a spot nearby would be taken for part of the stretch.
 */
function stretchesAbout(
  { points, weights }: WeightedRows,
  spacing: Float64Array,
  centres: Int32Array,
): (Stretch | undefined)[] {
  const { within, counts } = wasm("shells", { points, weights, spacing, centres, shells: SHELLS });
  return Array.from(centres, (centre, c) => {
    for (let shell = 0, at = c * SHELLS; shell + 3 < SHELLS; shell++, at++)
      if (counts[at] >= MIN_ROWS && counts[at + 3] <= 4 * counts[at])
        return { radius: spacing[centre] * Math.SQRT2 ** shell, weight: within[at] };
    return undefined;
  });
}

/** A stretch whose density is typical of the sparser part of the curves, by length. */
function sparseStretch(rows: WeightedRows): Stretch | undefined {
  const { squared } = nearestRows(rows.points, MIN_ROWS / 2);
  const spacing = columnOf(squared, squared.dim - 1).map(Math.sqrt);
  const sparsestFirst = sortOrder(spacing).reverse();
  // The ranks of the probes grow geometrically, so some fall on the sparse rows however few those are.
  const ranks = Array.from(linspace(Math.log(MIN_ROWS / 2), Math.log(spacing.length), PROBES), Math.exp);
  const centres = Int32Array.from(ranks, (rank) => sparsestFirst[Math.round(rank) - 1]);
  const found = stretchesAbout(rows, spacing, centres).flatMap((stretch, k) =>
    stretch
      ? [{ radius: stretch.radius, weight: stretch.weight, rate: stretch.weight / stretch.radius, rank: ranks[k] }]
      : [],
  );
  if (found.length === 0) return undefined;
  // A probe stands for a number of rows in proportion to its rank, and so for a length of that over their rate.
  const typical = quantile(
    found.map(({ rate }) => rate),
    1 / 3,
    found.map(({ rank, rate }) => rank / rate),
  );
  return found.sort((a, b) => a.rate - b.rate).find(({ rate }) => rate >= typical);
}

/** About the width of the densest spots: four times the lower quartile of the radius that holds 5% of the weight. */
function spotWidth(points: Points, weights: Float64Array): number {
  // Draw rows at equal steps of cumulative weight, so that a heavy row is drawn many times.
  const before = cumulativeSums(weights).subarray(0, -1);
  const drawn = Array.from(linspace(0, sum(weights), 200), (at) => locate(before, at));
  const some = selectRows(points, drawn);
  const { squared } = nearestRows(some, 11);
  return 4 * Math.sqrt(quantile(columnOf(squared, squared.dim - 1), 0.25));
}

/** The nodes of a grid share a table of totals, by a hash of their coordinates. It has at least this many. */
const MIN_TABLE_SIZE = 2 ** 14;

/**
 * For each row, the weight about it: a kernel sum, by linear binning on a grid of this `step` and linear interpolation.
 * A lone row counts about once.
 */
function weightAbout({ data, n, dim }: Points, weights: Float64Array, step: number): Float64Array {
  const size = Math.max(MIN_TABLE_SIZE, 2 ** Math.ceil(Math.log2(n)));
  const sums = new Float64Array(n);
  wasm("kernelSums", { step, size, dim }, { n, read: { points: data, weights }, write: { sums } });
  return sums;
}

/** The scores on at most three principal components. */
function leadingScores(points: Points, { mean, axes }: View): Points {
  return componentScores(points, { mean, axes: flatPoints(axes.data.subarray(0, 3 * points.dim), points.dim) });
}

/**
 * A weight factor for every row that brings the densest curves down to one density, at which about `count` rows are
 * left. The sparse curves then keep all their rows in a sample of that size. `step` is the width of the kernel.
 */
export function thinningTo(count: number, { points, weights }: WeightedRows, view: View, step: number): Float64Array {
  const held = weightAbout(leadingScores(points, view), weights, step);
  const sorted = held.toSorted();
  // The rows up to index `k` are kept whole, and each of the others in proportion to 1 / density.
  let [k, inverses] = [sorted.length - 1, 0];
  for (; k > 0 && k + sorted[k] * inverses > count; k--) inverses += 1 / sorted[k];
  return held.map((weight) => Math.min(1, sorted[k] / weight));
}

/**
 * A weight factor for every row that brings dense spots, such as the stops of a GPS track, down to a few times the
 * density of the sparse stretches. Returns undefined if the sample has no spots.
 *
 * The density is estimated by a kernel as wide as a spot, so that a spot is scaled down as a whole and keeps its peak.
 * A narrower kernel would leave its rim as a ring, and a wider one would cut a gap in the curve on each side of it.
 */
export function thinning(all: WeightedRows, { points: drawn, weights }: Sample, view: View): Float64Array | undefined {
  const points = leadingScores(drawn, view);
  // A light row counts as a whole one, or rows that the user has weighted down would pass for a sparse stretch.
  const unit = unitWeight(weights);
  const sparse = sparseStretch({ points, weights: weights.map((weight) => Math.max(unit, weight)) });
  if (!sparse) return undefined;
  const step = Math.max(sparse.radius / 8, Math.min(sparse.radius, spotWidth(points, weights)));
  const due = (sparse.weight * step) / (2 * sparse.radius);
  const about = weightAbout(points, weights, step);
  if (sum(weights.filter((_, i) => about[i] > SPOT.contrast * due)) < SPOT.share * sum(weights)) return undefined;
  const held = weightAbout(leadingScores(all.points, view), all.weights, step);
  return held.map((weight) => Math.min(1, (SPOT.kept * due) / weight));
}

/** Subsamples the rows of spots instead of downweighting them, since neighbour searches ignore weights. */
export function levelled({ points, weights, rows, complete }: Sample, factors: Float64Array): Sample {
  const typical = quantile(weights, 0.5, weights);
  const random = createRandom(0);
  const isThinned = (i: number): boolean => factors[rows[i]] < 1;
  const kept = indicesWhere(points.n, (i) => !isThinned(i) || random.uniform() * typical < weights[i]);
  return {
    points: selectRows(points, kept),
    weights: Float64Array.from(kept, (i) => (isThinned(i) ? Math.max(typical, weights[i]) : weights[i])),
    rows: kept.map((i) => rows[i]),
    complete,
  };
}
