import { indicesWhere, type Points, selectRows, selectValues } from "../geometry/points.js";
import { rowsWasm } from "../wasm/rows.js";
import { scramble } from "./random.js";
import { quantile, sortOrder, sum } from "./statistics.js";

/** Points with a positive weight for each. */
export interface WeightedRows {
  points: Points;
  weights: Float64Array;
}

/** The rows with positive weight, and their indices. If that is all rows, nothing is copied and `kept` is absent. */
export function withWeight(points: Points, weights: Float64Array): { used: WeightedRows; kept?: Int32Array } {
  if (!weights.includes(0)) return { used: { points, weights } };
  const kept = indicesWhere(points.n, (i) => weights[i] > 0);
  return { used: { points: selectRows(points, kept), weights: selectValues(weights, kept) }, kept };
}

/** A weighted sample of distinct rows. */
export interface Sample extends WeightedRows {
  /** The index of each in the original rows. */
  rows: Int32Array;
  /** Whether every distinct row is here. If so, a row's weight is the sum over its copies. */
  complete: boolean;
}

/** Cap on the multiplicity of a duplicated row in an incomplete sample, since it was drawn as if it were single. */
const MAX_MULTIPLICITY = 16;

/**
 * Samples at most `size` distinct rows of centred points, with probability proportional to weight (priority sampling:
 * Duffield, Lund and Thorup, 2007). Each row's random number is a hash of its place in the cloud, so the sample
 * does not depend on the order of the rows, the unit, or any rotation or reflection.
 */
export function sampleRows(points: Points, weights: Float64Array, size: number, seed: number): Sample {
  return sampler(points, weights, seed)(size);
}

/** The same for several sizes, with the rows hashed once. */
export function sampler(points: Points, weights: Float64Array, seed: number): (size: number) => Sample {
  const [hashes, total] = [hashRows(points, seed), sum(weights)];
  let listed = { rows: [] as number[], threshold: 0 };
  function below(threshold: number): number[] {
    // One pass over all the rows lists enough of them for a sample of four times the size.
    if (threshold > listed.threshold)
      listed = { rows: rowsBelow(hashes, weights, 4 * threshold), threshold: 4 * threshold };
    return listed.rows.filter((row) => toUniform(hashes[row]) < threshold * weights[row]);
  }
  return (size) => {
    for (let threshold = (1.1 * size + 20) / total; ; threshold *= 8) {
      const drawn = below(threshold);
      const more = drawn.length < points.n && threshold < Infinity;
      if (more && drawn.length <= size) continue;
      const distinct = mergeCopies(points, weights, hashes, drawn);
      const complete = distinct.rows.length <= size;
      if (more && complete) continue;
      const [rows, shares] = complete ? [distinct.rows, distinct.totals] : takeLowestKeys(distinct, weights, size);
      return { points: selectRows(points, rows), weights: shares, rows, complete };
    }
  };
}

const toUniform = (hash: number): number => (hash + 0.5) / 2 ** 32;

function rowsBelow(hashes: Uint32Array, weights: Float64Array, threshold: number): number[] {
  const rows: number[] = [];
  for (let i = 0; i < hashes.length; i++) if (toUniform(hashes[i]) < threshold * weights[i]) rows.push(i);
  return rows;
}

/** Sorts rows by hash and then by coordinates, so that duplicates are adjacent. */
function inOrderOfHash(rows: number[], hashes: Uint32Array, compare: (a: number, b: number) => number): Int32Array {
  // Pack each hash and row into one 64-bit integer, which sorts far faster than with a comparison function.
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

/** Distinct rows, each with the total weight of its duplicates and their smallest key, uniform / weight. */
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
    keys[count - 1] = Math.min(keys[count - 1], toUniform(hashes[row]) / weights[row]);
  }
  return { rows: rows.subarray(0, count), totals: totals.subarray(0, count), keys };
}

/** The `size` rows with the smallest keys, weighted by max(w, τ), where 1 / τ is the next smallest key. */
function takeLowestKeys(
  { rows, totals, keys }: Distinct,
  weights: Float64Array,
  size: number,
): [Int32Array, Float64Array] {
  const order = sortOrder(keys.subarray(0, rows.length));
  const [kept, adjusted] = [new Int32Array(size), new Float64Array(size)];
  for (let k = 0; k < size; k++) {
    kept[k] = rows[order[k]];
    const weight = weights[kept[k]];
    adjusted[k] = Math.max(weight, 1 / keys[order[size]]) * Math.min(MAX_MULTIPLICITY, totals[order[k]] / weight);
  }
  return [kept, adjusted];
}

/** The unit weight is at most the weight of this rank, so that a few very heavy rows cannot determine it. */
const UNIT_WEIGHT_RANK = 10;

/** The weight that counts as one observation: the weighted median of the weights of distinct rows, capped as above. */
export function unitWeight(weights: Float64Array): number {
  const heavy = weights.toSorted().at(-Math.min(UNIT_WEIGHT_RANK, weights.length)) as number;
  return Math.min(heavy, quantile(weights, 0.5, weights));
}

/** One row counts as at most this many observations, or this fraction of the number of rows if that is more. */
const MAX_WEIGHT = { observations: 10, fraction: 0.05 };

/** Weights in units of one observation, capped to bound the influence of any single row. */
export function boundedWeights(weights: Float64Array): Float64Array {
  const [unit, max] = [unitWeight(weights), Math.max(MAX_WEIGHT.observations, MAX_WEIGHT.fraction * weights.length)];
  return weights.map((weight) => Math.min(max, weight / unit));
}

const MAX_UNSAMPLED_ROWS = 20_000;

/** The rows for a method's early iterations: the input itself, or a sample if it has over 20,000. */
export function earlyRows(input: WeightedRows & { seed: number }): WeightedRows {
  const { n, dim } = input.points;
  // With more columns each row costs more, but also carries more information about its position.
  const size = Math.round(Math.max(2000, Math.min(5000, 1e5 / dim)));
  return n > MAX_UNSAMPLED_ROWS ? sampleRows(input.points, input.weights, size, input.seed) : input;
}

/** The last hashes of each cloud, since one fit draws several samples from it. */
const lastHashes = /* @__PURE__ */ new WeakMap<Points, { seed: number; hashes: Uint32Array }>();

/** 32 pseudo-random bits for each centred row, which depend only on its place in the cloud and the seed. */
export function hashRows(points: Points, seed: number): Uint32Array {
  const last = lastHashes.get(points);
  if (last?.seed === seed) return last.hashes;
  const { data, n, dim } = points;
  const bits = new Int32Array(n);
  rowsWasm("hashRows", { salt: scramble(seed + 1), dim }, { n, read: { points: data }, write: { hashes: bits } });
  const hashes = new Uint32Array(bits.buffer);
  lastHashes.set(points, { seed, hashes });
  return hashes;
}

/**
 * Systematic sampling with probability proportional to weight: up to `count` distinct rows at equal steps of cumulative
 * weight. `phase`, from 0 to 1, is the random start.
 */
export function systematicPpsSample(weights: Float64Array, count: number, phase: number): number[] {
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
 * A stratified sample of about `size` rows, in which each group has at least about `minPerGroup`, or all its rows.
 * Oversampled groups are weighted down to compensate.
 */
export function sampleGroups(
  { points, weights, seed }: WeightedRows & { seed: number },
  groups: readonly Int32Array[],
  size: number,
  minPerGroup: number,
): Sample {
  const minGroupWeight = (minPerGroup * sum(weights)) / size;
  const raised = weights.slice();
  for (const rows of groups) {
    const factor = minGroupWeight / sum(selectValues(weights, rows));
    if (factor > 1) for (const i of rows) raised[i] = Math.max(raised[i], factor * weights[i]);
  }
  const sample = sampleRows(points, raised, size, seed);
  return {
    ...sample,
    weights: sample.weights.map((weight, k) => (weight * weights[sample.rows[k]]) / raised[sample.rows[k]]),
  };
}
