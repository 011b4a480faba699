import { type Points, selectRows } from "./points.js";
import { scramble } from "./random.js";
import { quantile, sum } from "./statistics.js";

/** Points with a positive weight for each. */
export interface WeightedRows {
  points: Points;
  weights: Float64Array;
}

/** Distinct rows that stand for a larger set. */
export interface Sample extends WeightedRows {
  /** Where each came from in the larger set. */
  rows: Int32Array;
  /** Whether every distinct row is here. If so, a row's weight is the sum over its copies. */
  complete: boolean;
}

/** Rows are hashed on a grid of this many steps to the cloud's radius: too coarse for rounding to matter. */
const GRID = 2 ** 20;
/** In an incomplete sample, the copies of a row weigh at most this much, since it was drawn as if it were alone. */
const MOST_COPIES = 16;

/**
 * At most `size` distinct rows of centred points, each with a chance in proportion to its weight (priority sampling:
 * Duffield, Lund and Thorup, 2007). A row's lot is a hash of its coordinates, so row order and units do not matter.
 */
export function sampleRows(points: Points, weights: Float64Array, size: number, seed: number): Sample {
  return sampler(points, weights, seed)(size);
}

/** The same for several sizes, with the lots drawn once. */
export function sampler(points: Points, weights: Float64Array, seed: number): (size: number) => Sample {
  const lots = drawLots(points, seed);
  return (size) => sampleByLots(points, weights, lots, size);
}

const shareOf = (lot: number): number => (lot + 0.5) / 2 ** 32;

function rowsBelow(lots: Uint32Array, weights: Float64Array, cut: number): number[] {
  const rows: number[] = [];
  for (let i = 0; i < lots.length; i++) if (shareOf(lots[i]) < cut * weights[i]) rows.push(i);
  return rows;
}

function sampleByLots(points: Points, weights: Float64Array, lots: Uint32Array, size: number): Sample {
  const { data, n, dim } = points;
  const compareRows = (a: number, b: number): number => {
    let j = 0;
    while (j < dim - 1 && data[a * dim + j] === data[b * dim + j]) j++;
    return data[a * dim + j] - data[b * dim + j];
  };

  for (let cut = (1.1 * size + 20) / sum(weights); ; cut *= 8) {
    const drawn = rowsBelow(lots, weights, cut);
    if (drawn.length <= size && drawn.length < n && cut < Infinity) continue;
    drawn.sort((a, b) => lots[a] - lots[b] || compareRows(a, b));
    const groups: { row: number; weight: number; key: number }[] = [];
    for (const row of drawn) {
      const last = groups[groups.length - 1];
      const key = shareOf(lots[row]) / weights[row];
      if (last && lots[last.row] === lots[row] && compareRows(last.row, row) === 0) {
        last.weight += weights[row];
        last.key = Math.min(last.key, key);
      } else groups.push({ row, weight: weights[row], key });
    }
    const complete = groups.length <= size;
    if (complete && drawn.length < n && cut < Infinity) continue;

    const kept = complete ? groups : groups.sort((a, b) => a.key - b.key).slice(0, size);
    const rows = new Int32Array(kept.map(({ row }) => row));
    const standsFor = ({ row, weight }: { row: number; weight: number }): number =>
      complete ? weight : Math.max(weights[row], 1 / groups[size].key) * Math.min(MOST_COPIES, weight / weights[row]);
    return { points: selectRows(points, rows), weights: new Float64Array(kept.map(standsFor)), rows, complete };
  }
}

/** A few heavy rows, such as a receiver standing still, do not make all the others count for nothing. */
const FEWEST_FULL_ROWS = 10;

/** Among the weights of distinct rows, that which counts as one observation. No row is to count as more. */
export function unitWeight(weights: Float64Array): number {
  const heavy = weights.toSorted().at(-Math.min(FEWEST_FULL_ROWS, weights.length)) as number;
  return Math.min(heavy, quantile(weights, 0.5, weights));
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
function drawLots({ data, n, dim }: Points, seed: number): Uint32Array {
  let squares = 0;
  for (let k = 0; k < data.length; k++) squares += data[k] * data[k];
  const steps = GRID / Math.sqrt(squares / n);
  const salt = scramble(seed + 1) | 0;
  const lots = new Uint32Array(n);
  for (let i = 0; i < n; i++) {
    let hash = salt;
    for (let j = 0; j < dim; j++) {
      hash = Math.imul(hash ^ Math.floor(data[i * dim + j] * steps + Math.SQRT1_2), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    lots[i] = scramble(hash);
  }
  return lots;
}
