import { createDoubles, createIntegers, Doubles, Integers } from "./host";
import { indices } from "./numbers";
import { Points, selectRows, squaredDistance } from "./points";

const LEAF_SIZE = 8;

/** Reorders a range so that its middle holds the median along `axis` (Hoare's selection). */
export function halve(points: Points, order: Integers, from: i32, to: i32, axis: i32): void {
  const data = points.data;
  const dim = points.dim;
  const middle = (from + to) >> 1;
  for (let left = from, right = to - 1; left < right; ) {
    const pivot = data[order[middle] * dim + axis];
    let a = left;
    let b = right;
    while (a <= b) {
      while (data[order[a] * dim + axis] < pivot) a++;
      while (data[order[b] * dim + axis] > pivot) b--;
      if (a > b) break;
      const held = order[a];
      order[a++] = order[b];
      order[b--] = held;
    }
    if (b < middle) left = a;
    if (middle < a) right = b;
  }
}

function widestAxis(points: Points, order: Integers, from: i32, to: i32): i32 {
  let axis = 0;
  let widest: f64 = 0;
  for (let j = 0; j < points.dim; j++) {
    let low = f64x2.splat(Infinity);
    let high = f64x2.splat(-Infinity);
    for (let k = from; k < to; k++) {
      const x = f64x2.splat(points.data[order[k] * points.dim + j]);
      low = f64x2.pmin(low, x);
      high = f64x2.pmax(high, x);
    }
    const width = f64x2.extract_lane(f64x2.sub(high, low), 0);
    if (width <= widest) continue;
    widest = width;
    axis = j;
  }
  return axis;
}

/** Splits a range at the median of its widest coordinate, which it notes in `axes`, and goes on with each side. */
function split(points: Points, order: Integers, axes: Integers, from: i32, to: i32): void {
  if (to - from <= LEAF_SIZE) return;
  const middle = (from + to) >> 1;
  axes[middle] = widestAxis(points, order, from, to);
  halve(points, order, from, to, axes[middle]);
  split(points, order, axes, from, middle);
  split(points, order, axes, middle + 1, to);
}

/** A k-d tree, for the exact `count` nearest among fixed points, or all if there are fewer. */
export class NeighbourIndex {
  /** After `find`: the rows found, nearest first, and their squared distances. */
  readonly rows: Integers;
  readonly squared: Doubles;
  /** The original row of each point, in tree order. */
  readonly order: Integers;
  private readonly axes: Integers;
  private readonly sorted: Points;
  private readonly last: i32;

  constructor(points: Points, count: i32) {
    const order = indices(points.n);
    const axes = createIntegers(points.n);
    split(points, order, axes, 0, points.n);
    this.order = order;
    this.axes = axes;
    this.sorted = selectRows(points, order);
    this.last = min(count, points.n) - 1;
    this.rows = createIntegers(min(count, points.n));
    this.squared = createDoubles(min(count, points.n));
  }

  find(queries: Points, i: i32): void {
    for (let k = 0; k <= this.last; k++) this.squared[k] = Infinity;
    this.visit(queries, i, 0, this.sorted.n);
  }

  private visit(queries: Points, i: i32, from: i32, to: i32): void {
    const sorted = this.sorted;
    while (to - from > LEAF_SIZE) {
      const middle = (from + to) >> 1;
      const axis = this.axes[middle];
      const offset = queries.data[i * sorted.dim + axis] - sorted.data[middle * sorted.dim + axis];
      if (offset < 0) this.visit(queries, i, from, middle);
      else this.visit(queries, i, middle + 1, to);
      if (offset * offset >= this.squared[this.last]) return;
      inline.always(this.offer(middle, inline.always(squaredDistance(queries, i, sorted, middle))));
      if (offset < 0) from = middle + 1;
      else to = middle;
    }
    for (let k = from; k < to; k++) inline.always(this.offer(k, inline.always(squaredDistance(queries, i, sorted, k))));
  }

  private offer(k: i32, distance: f64): void {
    const squared = this.squared;
    const rows = this.rows;
    let place = this.last;
    if (distance >= squared[place]) return;
    for (; place > 0 && squared[place - 1] > distance; place--) {
      squared[place] = squared[place - 1];
      rows[place] = rows[place - 1];
    }
    squared[place] = distance;
    rows[place] = this.order[k];
  }
}
