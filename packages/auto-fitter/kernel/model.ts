// The tube and its rows, taken from what `src/kernel.ts` lists. `src/tube.ts` and `src/view.ts` describe the fields.
import { Curve } from "@principal-curves/core/kernel/curve";
import {
  Doubles,
  Integers,
  takeDoubles,
  takeFlag,
  takeInteger,
  takeIntegers,
  takeNumber,
} from "@principal-curves/core/kernel/host";
import { Points } from "@principal-curves/core/kernel/points";

export class Tube {
  readonly curve: Curve = new Curve();
  readonly variance: Doubles = takeDoubles();
  readonly density: Doubles = takeDoubles();
  readonly bandwidth: Doubles = takeDoubles();
  readonly stiffness: f64 = takeNumber();
  readonly clutter: f64 = takeNumber();
}

/** `points` and `weights` hold one batch. */
export class Rows {
  readonly n: i32 = takeInteger();
  readonly unit: f64 = takeNumber();
  readonly observations: f64 = takeNumber();
  readonly logVolume: f64 = takeNumber();
  readonly radius: f64 = takeNumber();
  readonly averaging: bool = takeFlag();
  readonly points: Points;
  readonly weights: Doubles;

  constructor(dim: i32) {
    this.points = new Points(takeDoubles(), dim);
    this.weights = takeDoubles();
  }
}

/** One batch of an observation. */
export class Seen {
  readonly lambda: Doubles = takeDoubles();
  readonly squared: Doubles = takeDoubles();
  readonly segment: Integers = takeIntegers();
  readonly member: Doubles = takeDoubles();
  readonly pull: Doubles = takeDoubles();
}
