// A travelling-salesman heuristic over pieces: greedy matching of their ends, then 2-opt and Or-opt. Piece k has ends
// 2k and 2k + 1. A tour lists the end by which each piece is entered.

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
import { indices, lesser } from "@principal-curves/core/assembly/numbers";
import { sortBy } from "@principal-curves/core/assembly/sort";

/** Maximum number of consecutive pieces that Or-opt relocates. */
const MAX_RUN_LENGTH = 3;

/** Symmetric costs of joining two ends. A dummy piece, which costs nothing to join, turns a path into a tour. */
export class JoinCosts {
  private readonly table: Doubles;
  private readonly stride: i32;

  constructor(pieces: i32) {
    this.stride = 2 * pieces + 2;
    this.table = createDoubles((2 * pieces + 2) * (2 * pieces + 2));
  }

  get freeEnd(): i32 {
    return this.stride - 2;
  }

  set(a: i32, b: i32, cost: f64): void {
    this.table[a * this.stride + b] = cost;
    this.table[b * this.stride + a] = cost;
  }

  between(a: i32, b: i32): f64 {
    return this.table[a * this.stride + b];
  }

  /** Cost of going from the exit of the piece entered at `from` to the end `to`. */
  onward(from: i32, to: i32): f64 {
    return this.table[(from ^ 1) * this.stride + to];
  }
}

/** Joins the cheapest pair of free ends that closes no loop, until one path is left, and writes it to `tour`. */
function joinGreedily(pieces: Integers, costs: JoinCosts, tour: Integers): void {
  const partner = createIntegers(costs.freeEnd).fill(-1);
  const farEnd = createIntegers(costs.freeEnd);
  const choice = createIntegers(costs.freeEnd);
  const bestCosts = createDoubles(costs.freeEnd);
  let free = createIntegers(2 * pieces.length);
  for (let k = 0; k < free.length; k++) {
    free[k] = 2 * pieces[k >> 1] + (k & 1);
    farEnd[free[k]] = free[k] ^ 1;
  }
  while (free.length > 2) {
    // Mutual nearest neighbours would also be joined by the sequential greedy algorithm, so join them all at once.
    for (let k = 0; k < free.length; k++) {
      const a = free[k];
      let least: f64 = Infinity;
      for (let l = 0; l < free.length; l++) {
        const b = free[l];
        if (costs.between(a, b) >= least || b === a || b === farEnd[a]) continue;
        least = costs.between(a, b);
        choice[a] = b;
      }
      bestCosts[a] = least;
    }
    const order = sortBy(free.slice<Integers>(), bestCosts);
    for (let k = 0; k < order.length; k++) {
      const a = order[k];
      const b = choice[a];
      if (partner[a] >= 0 || partner[b] >= 0 || farEnd[a] === b || bestCosts[b] < bestCosts[a]) continue;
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

/** Reverses the tour between positions `first` and `last`, inclusive. */
function reverse(tour: Integers, first: i32, last: i32): void {
  for (let a = first, b = last; a <= b; a++, b--) {
    const held = tour[a];
    tour[a] = tour[b] ^ 1;
    tour[b] = held ^ 1;
  }
}

/** Moves the first `size` pieces to just after position `last`, reversed unless `forward`. */
function move(tour: Integers, size: i32, last: i32, forward: bool): void {
  if (forward) reverse(tour, 0, size - 1);
  reverse(tour, size, last);
  reverse(tour, 0, last);
}

/** One 2-opt pass: reverses each run if that lowers the cost. Returns whether any did. */
function reverseRuns(tour: Integers, costs: JoinCosts): bool {
  let improved = false;
  for (let i = 1; i < tour.length; i++) {
    for (let j = i; j < tour.length; j++) {
      const before = tour[i - 1];
      const after = tour[j + 1 < tour.length ? j + 1 : 0];
      const now = costs.onward(before, tour[i]) + costs.onward(tour[j], after);
      if (!cheaper(costs.onward(before, tour[j] ^ 1) + costs.onward(tour[i] ^ 1, after), now)) continue;
      reverse(tour, i, j);
      improved = true;
    }
  }
  return improved;
}

/** Moves the first `size` pieces to the first position that lowers the cost. Returns whether there was one. */
function moveFirstRun(tour: Integers, costs: JoinCosts, size: i32): bool {
  const first = tour[0];
  const last = tour[size - 1];
  const held = costs.onward(tour[tour.length - 1], first) + costs.onward(last, tour[size]);
  const shortcut = costs.onward(tour[tour.length - 1], tour[size]);
  for (let k = size; k < tour.length - 1; k++) {
    const forward = costs.between(first, tour[k] ^ 1) + costs.onward(last, tour[k + 1]);
    const backward = costs.onward(last, tour[k] ^ 1) + costs.between(first, tour[k + 1]);
    if (!cheaper(shortcut + lesser(forward, backward), held + costs.onward(tour[k], tour[k + 1]))) continue;
    move(tour, size, k, forward <= backward);
    return true;
  }
  return false;
}

/** One Or-opt pass: relocates each short run if that lowers the cost. Returns whether any did. */
function moveRuns(tour: Integers, costs: JoinCosts): bool {
  let improved = false;
  for (let size = 1; size <= min(MAX_RUN_LENGTH, tour.length - 2); size++) {
    for (let k = 0; k < tour.length; k++) {
      const first = tour[0];
      tour.copyWithin(0, 1)[tour.length - 1] = first;
      if (moveFirstRun(tour, costs, size)) improved = true;
    }
  }
  return improved;
}

/** A low-cost path, or loop if `closed`, through the listed pieces. */
export function findRoute(pieces: Integers, costs: JoinCosts, closed: bool): Integers {
  const tour = createIntegers(closed ? pieces.length : pieces.length + 1).fill(costs.freeEnd);
  joinGreedily(pieces, costs, tour);
  while (reverseRuns(tour, costs) || moveRuns(tour, costs));
  if (closed) return tour;
  let free = 0;
  while (tour[free] < costs.freeEnd) free++;
  const path = createIntegers(pieces.length);
  for (let k = 0; k < path.length; k++) path[k] = tour[(free + 1 + k) % tour.length];
  return path;
}

/** Routes `count` pieces, given the lower triangle of the matrix of join costs. */
export function route(): void {
  const count = takeInteger("count");
  const given = takeDoubles("costs");
  const costs = new JoinCosts(count);
  for (let a = 0, k = 0; a < 2 * count; a++) for (let b = 0; b < a; b++) costs.set(a, b, given[k++]);
  giveIntegers("route", findRoute(indices(count), costs, takeFlag("closed")));
}
