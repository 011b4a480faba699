import { sortOrder } from "./statistics.js";

/** The longest run of pieces that is tried in another place. */
const LONGEST_MOVE = 3;

/**
 * Orders pieces into one path or loop of low cost: greedy joining, improved by reversing and moving runs.
 * Piece `k` has the ends `2k` and `2k + 1`, and `cost(a, b)` is the symmetric price of joining two ends.
 * The result lists the end by which each piece is entered.
 */
export function routePieces(count: number, cost: (a: number, b: number) => number, closed: boolean): number[] {
  // An open path is a loop through one more piece, which is free to join.
  const ends = 2 * (closed ? count : count + 1);
  const prices = new Float64Array(ends * ends);
  for (let a = 0; a < 2 * count; a++) {
    for (let b = 0; b < a; b++) prices[a * ends + b] = prices[b * ends + a] = cost(a, b);
  }
  const tour = joinGreedily(count, prices, ends);
  if (!closed) tour.push(2 * count);
  const price = (from: number, to: number): number => prices[(from ^ 1) * ends + to];
  while (reverseRuns(tour, price) || moveRuns(tour, price));
  if (closed) return tour;
  const free = tour.findIndex((end) => end >> 1 === count);
  return [...tour.slice(free + 1), ...tour.slice(0, free)];
}

/** Joins the cheapest pair of free ends that closes no loop, until one path is left. */
function joinGreedily(count: number, prices: Float64Array, stride: number): number[] {
  const partner = new Int32Array(2 * count).fill(-1);
  const farEnd = partner.map((_, end) => end ^ 1);
  let free = Array.from(partner.keys());
  while (free.length > 2) {
    // Two ends that choose each other are a pair that strict greed would join too.
    const choice = new Int32Array(2 * count);
    const bids = free.map((a) => {
      let least = Infinity;
      for (const b of free) {
        if (b !== a && b !== farEnd[a] && prices[a * stride + b] < least)
          [least, choice[a]] = [prices[a * stride + b], b];
      }
      return least;
    });
    for (const k of sortOrder(bids)) {
      const [a, b] = [free[k], choice[free[k]]];
      if (partner[a] >= 0 || partner[b] >= 0 || farEnd[a] === b || prices[b * stride + choice[b]] < bids[k]) continue;
      [partner[a], partner[b]] = [b, a];
      const [left, right] = [farEnd[a], farEnd[b]];
      [farEnd[left], farEnd[right]] = [right, left];
    }
    free = free.filter((end) => partner[end] < 0);
  }
  const tour: number[] = [];
  for (let end = free[0]; end >= 0; end = partner[end ^ 1]) tour.push(end);
  return tour;
}

/** The price of leaving the piece entered by `from` for the end `to`. */
type Price = (from: number, to: number) => number;

const turned = (run: number[]): number[] => run.map((end) => end ^ 1).reverse();
const cheaper = (next: number, now: number): boolean => next < now * (1 - 1e-12);

/** Reverses each run whose reversal pays (2-opt), and returns whether any did. */
function reverseRuns(tour: number[], price: Price): boolean {
  let improved = false;
  for (let i = 1; i < tour.length; i++) {
    for (let j = i; j < tour.length; j++) {
      const before = tour[i - 1];
      const after = tour[(j + 1) % tour.length];
      const now = price(before, tour[i]) + price(tour[j], after);
      if (!cheaper(price(before, tour[j] ^ 1) + price(tour[i] ^ 1, after), now)) continue;
      tour.splice(i, j - i + 1, ...turned(tour.slice(i, j + 1)));
      improved = true;
    }
  }
  return improved;
}

/** Moves each short run whose move pays (Or-opt), and returns whether any did. */
function moveRuns(tour: number[], price: Price): boolean {
  const m = tour.length;
  let improved = false;
  for (let size = 1; size <= Math.min(LONGEST_MOVE, m - 2); size++) {
    for (let turn = 0; turn < m; turn++) {
      // The tour is turned so that the run comes first.
      tour.push(tour.shift() as number);
      const [first, last] = [tour[0], tour[size - 1]];
      const held = price(tour[m - 1], first) + price(last, tour[size]);
      const mended = price(tour[m - 1], tour[size]);
      for (let k = size; k < m - 1; k++) {
        const forward = price(tour[k], first) + price(last, tour[k + 1]);
        const backward = price(tour[k], last ^ 1) + price(first ^ 1, tour[k + 1]);
        if (!cheaper(mended + Math.min(forward, backward), held + price(tour[k], tour[k + 1]))) continue;
        const run = tour.splice(0, size);
        tour.splice(k + 1 - size, 0, ...(forward <= backward ? run : turned(run)));
        improved = true;
        break;
      }
    }
  }
  return improved;
}
