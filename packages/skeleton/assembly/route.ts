// Orders pieces into one path or loop of low cost: greedy joining, improved by reversing and moving runs.
// Piece k has the ends 2k and 2k + 1. A tour lists the end by which each piece is entered.

import {
  createDoubles,
  createIntegers,
  Doubles,
  giveIntegers,
  Integers,
  takeDoubles,
  takeFlag,
  takeInteger,
} from "@principal-curves/core/assembly/host";
import { indices, lesser, sortBy } from "@principal-curves/core/assembly/numbers";

/** The longest run of pieces that is tried in another place. */
const LONGEST_MOVE = 3;

/** The symmetric prices of joining two ends. There is one more piece, free to join, through which a path is a loop. */
export class Prices {
  private readonly table: Doubles;
  private readonly stride: i32;

  constructor(pieces: i32) {
    this.stride = 2 * pieces + 2;
    this.table = createDoubles((2 * pieces + 2) * (2 * pieces + 2));
  }

  get freeEnd(): i32 {
    return this.stride - 2;
  }

  set(a: i32, b: i32, price: f64): void {
    this.table[a * this.stride + b] = price;
    this.table[b * this.stride + a] = price;
  }

  between(a: i32, b: i32): f64 {
    return this.table[a * this.stride + b];
  }

  /** The price of leaving the piece entered by `from` for the end `to`. */
  onward(from: i32, to: i32): f64 {
    return this.table[(from ^ 1) * this.stride + to];
  }
}

/** Joins the cheapest pair of free ends that closes no loop, until one path is left, and writes it to `tour`. */
function joinGreedily(pieces: Integers, prices: Prices, tour: Integers): void {
  const partner = createIntegers(prices.freeEnd).fill(-1);
  const farEnd = createIntegers(prices.freeEnd);
  const choice = createIntegers(prices.freeEnd);
  const bids = createDoubles(prices.freeEnd);
  let free = createIntegers(2 * pieces.length);
  for (let k = 0; k < free.length; k++) {
    free[k] = 2 * pieces[k >> 1] + (k & 1);
    farEnd[free[k]] = free[k] ^ 1;
  }
  while (free.length > 2) {
    // Two ends that choose each other are a pair that strict greed would join too.
    for (let k = 0; k < free.length; k++) {
      const a = free[k];
      let least: f64 = Infinity;
      for (let l = 0; l < free.length; l++) {
        const b = free[l];
        if (prices.between(a, b) >= least || b === a || b === farEnd[a]) continue;
        least = prices.between(a, b);
        choice[a] = b;
      }
      bids[a] = least;
    }
    const order = sortBy(free.slice<Integers>(), bids);
    for (let k = 0; k < order.length; k++) {
      const a = order[k];
      const b = choice[a];
      if (partner[a] >= 0 || partner[b] >= 0 || farEnd[a] === b || bids[b] < bids[a]) continue;
      partner[a] = b;
      partner[b] = a;
      const left = farEnd[a];
      const right = farEnd[b];
      farEnd[left] = right;
      farEnd[right] = left;
    }
    let kept = 0;
    for (let k = 0; k < free.length; k++) if (partner[free[k]] < 0) free[kept++] = free[k];
    free = free.slice<Integers>(0, kept);
  }
  for (let k = 0, end = free[0]; end >= 0; end = partner[end ^ 1]) tour[k++] = end;
}

function cheaper(next: f64, now: f64): bool {
  return next < now * (1 - 1e-12);
}

/** Runs the pieces from place `first` to place `last` the other way. */
function turn(tour: Integers, first: i32, last: i32): void {
  for (let a = first, b = last; a <= b; a++, b--) {
    const held = tour[a];
    tour[a] = tour[b] ^ 1;
    tour[b] = held ^ 1;
  }
}

/** Moves the first `size` pieces to follow the one at place `last`, reversed unless `forward`. */
function move(tour: Integers, size: i32, last: i32, forward: bool): void {
  if (forward) turn(tour, 0, size - 1);
  turn(tour, size, last);
  turn(tour, 0, last);
}

/** Reverses each run whose reversal pays (2-opt), and returns whether any did. */
function reverseRuns(tour: Integers, prices: Prices): bool {
  let improved = false;
  for (let i = 1; i < tour.length; i++) {
    for (let j = i; j < tour.length; j++) {
      const before = tour[i - 1];
      const after = tour[j + 1 < tour.length ? j + 1 : 0];
      const now = prices.onward(before, tour[i]) + prices.onward(tour[j], after);
      if (!cheaper(prices.onward(before, tour[j] ^ 1) + prices.onward(tour[i] ^ 1, after), now)) continue;
      turn(tour, i, j);
      improved = true;
    }
  }
  return improved;
}

/** Moves the first `size` pieces to the first place where that pays, and returns whether there is one. */
function moveFirstRun(tour: Integers, prices: Prices, size: i32): bool {
  const first = tour[0];
  const last = tour[size - 1];
  const held = prices.onward(tour[tour.length - 1], first) + prices.onward(last, tour[size]);
  const mended = prices.onward(tour[tour.length - 1], tour[size]);
  for (let k = size; k < tour.length - 1; k++) {
    const forward = prices.between(first, tour[k] ^ 1) + prices.onward(last, tour[k + 1]);
    const backward = prices.onward(last, tour[k] ^ 1) + prices.between(first, tour[k + 1]);
    if (!cheaper(mended + lesser(forward, backward), held + prices.onward(tour[k], tour[k + 1]))) continue;
    move(tour, size, k, forward <= backward);
    return true;
  }
  return false;
}

/** Moves each short run whose move pays (Or-opt), and returns whether any did. */
function moveRuns(tour: Integers, prices: Prices): bool {
  let improved = false;
  for (let size = 1; size <= min(LONGEST_MOVE, tour.length - 2); size++) {
    for (let k = 0; k < tour.length; k++) {
      const first = tour[0];
      tour.copyWithin(0, 1)[tour.length - 1] = first;
      if (moveFirstRun(tour, prices, size)) improved = true;
    }
  }
  return improved;
}

/** A cheap tour of the listed pieces. */
export function findRoute(pieces: Integers, prices: Prices, closed: bool): Integers {
  const tour = createIntegers(closed ? pieces.length : pieces.length + 1).fill(prices.freeEnd);
  joinGreedily(pieces, prices, tour);
  while (reverseRuns(tour, prices) || moveRuns(tour, prices));
  if (closed) return tour;
  let free = 0;
  while (tour[free] < prices.freeEnd) free++;
  const path = createIntegers(pieces.length);
  for (let k = 0; k < path.length; k++) path[k] = tour[(free + 1 + k) % tour.length];
  return path;
}

/** Gives the route through `count` pieces, from the lower triangle of the prices of joining their ends. */
export function route(): void {
  const count = takeInteger("count");
  const given = takeDoubles("prices");
  const prices = new Prices(count);
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) prices.set(a, b, given[k++]);
  giveIntegers("route", findRoute(indices(count), prices, takeFlag("closed")));
}
