import { createDoubles, createIntegers, Doubles, Integers, nextRows } from "@principal-curves/core/assembly/host";
import { indices, sortBy } from "@principal-curves/core/assembly/numbers";
import { Rows, Seen, Tube } from "./model";

/** The log of the number of clutter rows in a unit of volume, on average. */
export function logClutter(tube: Tube, rows: Rows): f64 {
  return Math.log(tube.clutter * rows.observations) - rows.logVolume;
}

/** The rows that more likely belong to the curve than not, in order along it. */
export class Members {
  readonly rows: Integers;
  readonly lambda: Doubles;
  readonly squared: Doubles;

  constructor(total: i32, seen: Seen) {
    const found = createIntegers(total);
    const lambda = createDoubles(total);
    const squared = createDoubles(total);
    let count = 0;
    for (let first = 0, n = nextRows(); n > 0; first += n, n = nextRows()) {
      for (let i = 0; i < n; i++) {
        if (seen.member[i] < 0.5) continue;
        found[count] = first + i;
        lambda[count] = seen.lambda[i];
        squared[count++] = seen.squared[i];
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
