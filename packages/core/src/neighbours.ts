import { type Points, selectRows } from "./points.js";

/** A k-d tree, for the exact nearest neighbours among fixed points. */
export class NeighbourIndex {
  /** After `nearest`: the rows found, nearest first, and their squared distances. */
  rows = new Int32Array(0);
  squared = new Float64Array(0);

  /** The original row of each point, in tree order. */
  private readonly order: Int32Array;
  private readonly sorted: Points;
  /** For the node that splits at each place of `order`: the coordinate that it splits on. */
  private readonly axes: Int32Array;
  private query: Float64Array = new Float64Array(0);
  private at = 0;

  /** Larger leaves build faster and search slower, which suits few queries. */
  constructor(
    points: Points,
    private readonly leafSize = 8,
  ) {
    this.order = new Int32Array(points.n).map((_, i) => i);
    this.axes = new Int32Array(points.n);
    this.split(points, 0, points.n);
    this.sorted = selectRows(points, this.order);
  }

  /** Puts the median of a range, along its widest coordinate, in the middle, and goes on with each side. */
  private split(points: Points, from: number, to: number): void {
    if (to - from <= this.leafSize) return;
    const { data, dim } = points;
    const { order } = this;
    let axis = 0;
    for (let j = 0, widest = 0; j < dim; j++) {
      let low = Infinity;
      let high = -Infinity;
      for (let k = from; k < to; k++) {
        const x = data[order[k] * dim + j];
        if (x < low) low = x;
        if (x > high) high = x;
      }
      if (high - low > widest) {
        widest = high - low;
        axis = j;
      }
    }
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
    this.axes[middle] = axis;
    this.split(points, from, middle);
    this.split(points, middle + 1, to);
  }

  /** Finds the `count` points nearest to row `i` of `queries`, or all if there are fewer. */
  nearest(queries: Points, i: number, count: number): this {
    const size = Math.min(count, this.order.length);
    if (this.rows.length !== size) {
      this.rows = new Int32Array(size);
      this.squared = new Float64Array(size);
    }
    for (let k = 0; k < size; k++) this.squared[k] = Infinity;
    this.query = queries.data;
    this.at = i * queries.dim;
    this.visit(0, this.order.length);
    return this;
  }

  private visit(from: number, to: number): void {
    if (to - from <= this.leafSize) {
      this.offer(from, to);
      return;
    }
    const middle = (from + to) >> 1;
    const axis = this.axes[middle];
    const offset = this.query[this.at + axis] - this.sorted.data[middle * this.sorted.dim + axis];
    if (offset < 0) this.visit(from, middle);
    else this.visit(middle + 1, to);
    if (offset * offset >= this.squared[this.squared.length - 1]) return;
    this.offer(middle, middle + 1);
    if (offset < 0) this.visit(middle + 1, to);
    else this.visit(from, middle);
  }

  private offer(from: number, to: number): void {
    const { rows, squared, query, at } = this;
    const { data, dim } = this.sorted;
    for (let k = from; k < to; k++) {
      let distance = 0;
      for (let j = 0; j < dim; j++) {
        const offset = query[at + j] - data[k * dim + j];
        distance += offset * offset;
      }
      let place = squared.length - 1;
      if (distance >= squared[place]) continue;
      for (; place > 0 && squared[place - 1] > distance; place--) {
        squared[place] = squared[place - 1];
        rows[place] = rows[place - 1];
      }
      squared[place] = distance;
      rows[place] = this.order[k];
    }
  }
}
