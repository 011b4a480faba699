import { indicesWhere, type Points, selectRows, selectValues } from "../geometry/points.js";
import { rowsWasm } from "../wasm/rows.js";
import { scramble } from "./random.js";
import { quantile, sortOrder, sum } from "./statistics.js";

/** Points with a positive weight for each. */
export interface WeightedRows {
  points: Points;
  weights: Float64Array;
}

/** The rows whose weight is not 0, and which they are. If that is all of them, nothing is copied or listed. */
export function withWeight(points: Points, weights: Float64Array): { used: WeightedRows; kept?: Int32Array } {
  if (!weights.includes(0)) return { used: { points, weights } };
  const kept = indicesWhere(points.n, (i) => weights[i] > 0);
  return { used: { points: selectRows(points, kept), weights: selectValues(weights, kept) }, kept };
}

/** Distinct rows that stand for a larger set. */
export interface Sample extends WeightedRows {
  /** Where each came from in the larger set. */
  rows: Int32Array;
  /** Whether every distinct row is here. If so, a row's weight is the sum over its copies. */
  complete: boolean;
}

/** In an incomplete sample, the copies of a row weigh at most this much, since it was drawn as if it were alone. */
const MOST_COPIES = 16;

/**
 * At most `size` distinct rows of centred points, each with a chance in proportion to its weight (priority sampling:
 * Duffield, Lund and Thorup, 2007). A row's random number is a hash of its coordinates, so row order and units do not matter.
 */
export function sampleRows(points: Points, weights: Float64Array, size: number, seed: number): Sample {
  return sampler(points, weights, seed)(size);
}

/** The same for several sizes, with the rows hashed once. */
export function sampler(points: Points, weights: Float64Array, seed: number): (size: number) => Sample {
  const hashes = hashRows(points, seed);
  return (size) => sampleByHash(points, weights, hashes, size);
}

const shareOf = (hash: number): number => (hash + 0.5) / 2 ** 32;

function rowsBelow(hashes: Uint32Array, weights: Float64Array, cut: number): number[] {
  const rows: number[] = [];
  for (let i = 0; i < hashes.length; i++) if (shareOf(hashes[i]) < cut * weights[i]) rows.push(i);
  return rows;
}

/** Rows in order of their hashes, and then of their coordinates, so that copies stand together. */
function inOrderOfHash(rows: number[], hashes: Uint32Array, compare: (a: number, b: number) => number): Int32Array {
  // A hash and its row make one 64-bit number, and numbers sort far faster than a comparison function allows.
  const pairs = new Uint32Array(2 * rows.length);
  for (let k = 0; k < rows.length; k++) {
    pairs[2 * k] = rows[k];
    pairs[2 * k + 1] = hashes[rows[k]];
  }
  new BigUint64Array(pairs.buffer).sort();
  const order = new Int32Array(rows.length);
  for (let k = 0, first = 0; k < order.length; k++) {
    order[k] = pairs[2 * k];
    if (k + 1 < order.length && pairs[2 * k + 3] === pairs[2 * k + 1]) continue;
    if (k > first) order.subarray(first, k + 1).sort(compare);
    first = k + 1;
  }
  return order;
}

/** Distinct rows, each with the weight of its copies and the least of their hashes over their weights. */
interface Distinct {
  rows: Int32Array;
  totals: Float64Array;
  keys: Float64Array;
}

function mergeCopies({ data, dim }: Points, weights: Float64Array, hashes: Uint32Array, drawn: number[]): Distinct {
  const compare = (a: number, b: number): number => {
    let j = 0;
    while (j < dim - 1 && data[a * dim + j] === data[b * dim + j]) j++;
    return data[a * dim + j] - data[b * dim + j];
  };
  const rows = inOrderOfHash(drawn, hashes, compare);
  const [totals, keys] = [new Float64Array(rows.length), new Float64Array(rows.length).fill(Infinity)];
  let count = 0;
  for (let k = 0; k < rows.length; k++) {
    const row = rows[k];
    if (count === 0 || hashes[rows[count - 1]] !== hashes[row] || compare(rows[count - 1], row) !== 0)
      rows[count++] = row;
    totals[count - 1] += weights[row];
    keys[count - 1] = Math.min(keys[count - 1], shareOf(hashes[row]) / weights[row]);
  }
  return { rows: rows.subarray(0, count), totals: totals.subarray(0, count), keys };
}

/** The `size` rows with the least keys, each weighted to stand for those that were not drawn. */
function takeLowestKeys(
  { rows, totals, keys }: Distinct,
  weights: Float64Array,
  size: number,
): [Int32Array, Float64Array] {
  const order = sortOrder(keys.subarray(0, rows.length));
  const [kept, standsFor] = [new Int32Array(size), new Float64Array(size)];
  for (let k = 0; k < size; k++) {
    kept[k] = rows[order[k]];
    const weight = weights[kept[k]];
    standsFor[k] = Math.max(weight, 1 / keys[order[size]]) * Math.min(MOST_COPIES, totals[order[k]] / weight);
  }
  return [kept, standsFor];
}

function sampleByHash(points: Points, weights: Float64Array, hashes: Uint32Array, size: number): Sample {
  for (let cut = (1.1 * size + 20) / sum(weights); ; cut *= 8) {
    const drawn = rowsBelow(hashes, weights, cut);
    const more = drawn.length < points.n && cut < Infinity;
    if (more && drawn.length <= size) continue;
    const distinct = mergeCopies(points, weights, hashes, drawn);
    const complete = distinct.rows.length <= size;
    if (more && complete) continue;
    const [rows, own] = complete ? [distinct.rows, distinct.totals] : takeLowestKeys(distinct, weights, size);
    return { points: selectRows(points, rows), weights: own, rows, complete };
  }
}

/** A few heavy rows, such as a receiver standing still, do not make all the others count for nothing. */
const FEWEST_FULL_ROWS = 10;

/** Among the weights of distinct rows, that which counts as one observation. No row is to count as more. */
export function unitWeight(weights: Float64Array): number {
  const heavy = weights.toSorted().at(-Math.min(FEWEST_FULL_ROWS, weights.length)) as number;
  return Math.min(heavy, quantile(weights, 0.5, weights));
}

/** One row may count as this many observations, or as this share of all the rows if that is more. */
const HEAVIEST = { observations: 10, share: 0.05 };

/** The weights of distinct rows in observations, bounded so that no single row can draw a curve to itself. */
export function boundedWeights(weights: Float64Array): Float64Array {
  const [unit, most] = [unitWeight(weights), Math.max(HEAVIEST.observations, HEAVIEST.share * weights.length)];
  return weights.map((weight) => Math.min(most, weight / unit));
}

/** Above this many rows, the early rounds of a method run on a sample. */
const MANY_ROWS = 20_000;

/** The rows for a method's early rounds: the input itself, or a sample if it has over 20,000. */
export function earlyRows(input: WeightedRows & { seed: number }): WeightedRows {
  const { n, dim } = input.points;
  // Many columns make each row dear, and also place it more surely.
  const size = Math.round(Math.max(2000, Math.min(5000, 1e5 / dim)));
  return n > MANY_ROWS ? sampleRows(input.points, input.weights, size, input.seed) : input;
}

/** 32 random bits for each row, which depends on its coordinates and the seed alone. */
export function hashRows({ data, n, dim }: Points, seed: number): Uint32Array {
  const hashes = new Int32Array(n);
  rowsWasm("hashRows", { salt: scramble(seed + 1), dim }, { n, read: { points: data }, write: { hashes } });
  return new Uint32Array(hashes.buffer);
}

/**
 * Up to `count` rows at equal steps through the weight, each at most once, as if `phase` of a step had been passed
 * before the first row. If the rows are in random order, this draws them in proportion to their weights.
 */
export function stepThrough(weights: Float64Array, count: number, phase: number): number[] {
  const step = sum(weights) / count;
  const drawn: number[] = [];
  for (let i = 0, passed = step * phase; i < weights.length; i++) {
    passed += weights[i];
    if (passed >= step) drawn.push(i);
    passed %= step;
  }
  return drawn;
}

/**
 * A sample in which each of some groups of rows has about `fewest` or more, if it is that large. The weights of a
 * group that was drawn more often than the rest are lowered to match.
 */
export function sampleGroups(
  { points, weights, seed }: WeightedRows & { seed: number },
  groups: readonly Int32Array[],
  size: number,
  fewest: number,
): Sample {
  const least = (fewest * sum(weights)) / size;
  const raised = weights.slice();
  for (const rows of groups) {
    const factor = least / sum(selectValues(weights, rows));
    if (factor > 1) for (const i of rows) raised[i] = Math.max(raised[i], factor * weights[i]);
  }
  const sample = sampleRows(points, raised, size, seed);
  return {
    ...sample,
    weights: sample.weights.map((own, k) => (own * weights[sample.rows[k]]) / raised[sample.rows[k]]),
  };
}
