import { Doubles, give, Integers, nextRows, takeDoubles } from "@principal-curves/core/assembly/host";
import { halve } from "@principal-curves/core/assembly/neighbour-index";
import { indices } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, selectRows } from "@principal-curves/core/assembly/points";
import { sortBy } from "@principal-curves/core/assembly/sort";
import { logClutter } from "./inliers";
import { RowFacts, Tube } from "./model";
import { ClutterRate } from "./noise";

/** Maximum fraction of the rows, clutter aside, that may lie beyond an end and so share its position; at least one. */
const MAX_TIED: f64 = 0.0008;
/** Expected number of rows that noise carries beyond a true end, in units of rate·σ: 1 / √(2π). */
const SPILL: f64 = 0.4;
/** Maximum distance by which an end is moved inwards, in σ. */
const MAX_INSET: f64 = 5;
/** The curve ends where its inliers are no longer this many times as dense as the clutter. */
const MIN_CONTRAST: f64 = 2.5;

/** Keeps at least the `wanted` least of the values that it is offered, in room for twice as many. */
class Least {
  private readonly values: Points;
  /** The slots of `values`. The first `count` are in use. */
  private readonly slots: Integers;
  private count: i32 = 0;
  /** No value from this one up is wanted. */
  bound: f64 = Infinity;

  constructor(wanted: i32) {
    this.values = createPoints(2 * wanted, 1);
    this.slots = indices(2 * wanted);
  }

  offer(value: f64): void {
    this.values.data[this.slots[this.count++]] = value;
    if (this.count < this.slots.length) return;
    halve(this.values, this.slots, 0, this.count, 0);
    this.count >>= 1;
    this.bound = this.values.data[this.slots[this.count]];
  }

  /** The values that are kept, ascending. */
  sorted(): Doubles {
    return selectRows(this.values, sortBy(this.slots.slice<Integers>(0, this.count), this.values.data)).data;
  }
}

/** One end of an open curve. Positions are multiplied by `inward`, so that the outermost are the least. */
class End {
  readonly outermost: Least;
  private readonly inset: f64;
  /** The inliers per unit length below which the curve ends. */
  private readonly minRate: f64;
  private readonly spilt: f64;
  /** The number of rows that the end leaves beyond it: the spilt rows, and the clutter expected within one σ. */
  private readonly skipped: i32;

  constructor(
    tube: Tube,
    rows: RowFacts,
    private readonly inward: f64,
  ) {
    const vertex = inward > 0 ? 0 : tube.variance.length - 1;
    const noise = sqrt(tube.variance[vertex]);
    const inset = min(MAX_INSET * noise, tube.curve.length / 5);
    const minRate = MIN_CONTRAST * new ClutterRate(tube).at(logClutter(tube, rows), tube.curve.positions[vertex]);
    const spilt = SPILL * noise * tube.density[vertex] * rows.n;
    const skipped = min<f64>(rows.n, max(1, min(spilt, MAX_TIED * rows.n)) + Math.round(minRate * noise)) as i32;
    this.inset = inset;
    this.minRate = minRate;
    this.spilt = spilt;
    this.skipped = skipped;
    // No more rows than these can fall short of `minRate` within the inset.
    this.outermost = new Least(max(1, min<f64>(rows.n, minRate * inset + skipped + 2) as i32));
  }

  /** The position of the end, given the sorted values of `outermost`. */
  find(values: Doubles): f64 {
    let count = 0;
    let first = 0;
    for (; count < values.length && values[count] - values[0] <= this.inset; count++) {
      if (count - first < this.minRate * (values[count] - values[first])) first = count;
    }
    const next = first + this.skipped;
    // Stop short of the next row, so that it keeps a distinct position.
    const past = next < count ? (values[next - 1] + values[next]) / 2 : values[0] + this.inset;
    return this.inward * (values[first] + min(1, this.spilt) * (past - values[first]));
  }
}

/** Estimates the ends of an open curve: the outermost inliers, less the few that noise carried farthest. */
export function reach(): void {
  const tube = new Tube();
  const rows = new RowFacts();
  const lambda = takeDoubles("lambda");
  const member = takeDoubles("member");
  const start = new End(tube, rows, 1);
  const end = new End(tube, rows, -1);
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      if (lambda[i] < start.outermost.bound && member[i] >= 0.5) start.outermost.offer(lambda[i]);
      if (-lambda[i] < end.outermost.bound && member[i] >= 0.5) end.outermost.offer(-lambda[i]);
    }
  }
  const lowest = start.outermost.sorted();
  const highest = end.outermost.sorted();
  const spread = lowest.length > 0 && lowest[0] < -highest[0];
  give("ends", [
    spread && tube.isLeaf(0) ? start.find(lowest) : 0,
    spread && tube.isLeaf(1) ? end.find(highest) : tube.curve.length,
  ]);
}
