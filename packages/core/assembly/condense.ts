import { Groups } from "./centres";
import { Curve } from "./curve";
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
import { takeBatch } from "./points";
import { Projector } from "./projection/projector";

/** Bins along a curve, laid out as in `src/numerics/bins.ts`: cell `c` holds the bins from `firsts[c]` on. */
class Layout {
  readonly low: f64 = takeNumber("low");
  readonly scale: f64 = takeNumber("scale");
  readonly firsts: Integers = takeIntegers("firsts");

  binOf(position: f64): i32 {
    const place = within((position - this.low) * this.scale, 0, (this.firsts.length as f64) - 1.000001);
    const c = place as i32;
    return this.firsts[c] + (((place - c) * (this.firsts[c + 1] - this.firsts[c])) as i32);
  }
}

/** Projects the rows, and gives the mean and the weight of those in each bin, then their mean squared distance. */
export function condense(): void {
  const curve = new Curve();
  const projector = new Projector(curve, takeInteger("n"));
  const limit = takeNumber("limit");
  const layout = new Layout();
  const points = takeBatch("points", curve.vertices.dim);
  const weights = takeDoubles("weights");
  const groups = new Groups(layout.firsts[layout.firsts.length - 1], points.dim);
  const lambda = createDoubles(points.n);
  const squared = createDoubles(points.n);
  const bins = createIntegers(points.n);
  let squares: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    projector.findFeet(points, n, limit, lambda, squared, bins);
    for (let i = 0; i < n; i++) {
      bins[i] = inline.always(layout.binOf(lambda[i]));
      squares += weights[i] * squared[i];
    }
    for (let i = 0; i < n; i++) inline.always(groups.add(bins[i], points, i, weights[i]));
  }
  const centres = groups.means();
  give("means", centres.points.data);
  give("masses", centres.mass);
  give("meanSquare", [squares / sum(centres.mass)]);
}
