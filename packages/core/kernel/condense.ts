import { Groups } from "./centres";
import { Curve } from "./curve";
import { aimAt, findFeet } from "./feet";
import {
  createDoubles,
  createIntegers,
  give,
  Integers,
  nextRows,
  takeDoubles,
  takeInteger,
  takeIntegers,
  takeNumber,
} from "./host";
import { sum, within } from "./numbers";
import { Points } from "./points";

/** Bins along a curve, laid out as in `src/bins.ts`: cell `c` holds the bins from `firsts[c]` on. */
class Layout {
  readonly low: f64 = takeNumber();
  readonly scale: f64 = takeNumber();
  readonly firsts: Integers = takeIntegers();

  binOf(position: f64): i32 {
    const place = within((position - this.low) * this.scale, 0, (this.firsts.length as f64) - 1.000001);
    const c = place as i32;
    return this.firsts[c] + (((place - c) * (this.firsts[c + 1] - this.firsts[c])) as i32);
  }
}

/** Projects the rows, and gives the mean and the weight of those in each bin, then their mean squared distance. */
export function condense(): void {
  const curve = new Curve();
  aimAt(curve, takeInteger());
  const limit = takeNumber();
  const layout = new Layout();
  const points = new Points(takeDoubles(), curve.vertices.dim);
  const weights = takeDoubles();
  const groups = new Groups(layout.firsts[layout.firsts.length - 1], points.dim);
  const lambda = createDoubles(points.n);
  const squared = createDoubles(points.n);
  const bins = createIntegers(points.n);
  let squares: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    findFeet(points, n, limit, lambda, squared, bins);
    for (let i = 0; i < n; i++) {
      bins[i] = inline.always(layout.binOf(lambda[i]));
      squares += weights[i] * squared[i];
    }
    for (let i = 0; i < n; i++) inline.always(groups.add(bins[i], points, i, weights[i]));
  }
  const centres = groups.means();
  give(centres.points.data);
  give(centres.mass);
  give([squares / sum(centres.mass)]);
}
