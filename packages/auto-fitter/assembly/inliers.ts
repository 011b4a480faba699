import { createDoubles, createIntegers, Doubles, Integers, nextRows } from "@principal-curves/core/assembly/host";
import { indices } from "@principal-curves/core/assembly/numbers";
import { sortBy } from "@principal-curves/core/assembly/sort";
import { EStep, RowFacts, Tube } from "./model";

/** Log of the mean number of clutter rows per unit volume. */
export function logClutter(tube: Tube, rows: RowFacts): f64 {
  return Math.log(tube.clutter * rows.observations) - rows.logVolume;
}

/** The inliers (posterior probability at least ½), sorted by position. */
export class Inliers {
  readonly rows: Integers;
  readonly lambda: Doubles;
  readonly squared: Doubles;

  constructor(total: i32, eStep: EStep) {
    const found = createIntegers(total);
    const lambda = createDoubles(total);
    const squared = createDoubles(total);
    let count = 0;
    for (let first = 0, n = nextRows(); n > 0; first += n, n = nextRows()) {
      for (let i = 0; i < n; i++) {
        if (eStep.member[i] < 0.5) continue;
        found[count] = first + i;
        lambda[count] = eStep.lambda[i];
        squared[count++] = eStep.squared[i];
      }
    }
    const order = sortBy(indices(count), lambda);
    this.rows = createIntegers(count);
    this.lambda = createDoubles(count);
    this.squared = createDoubles(count);
    for (let k = 0; k < count; k++) {
      this.rows[k] = found[order[k]];
      this.lambda[k] = lambda[order[k]];
      this.squared[k] = squared[order[k]];
    }
  }
}
