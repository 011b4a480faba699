// The tube and its rows, as passed by `src/model/wasm.ts`. The types in `src/model` document the fields.
import { Curve } from "@principal-curves/core/assembly/curve";
import {
  Doubles,
  Integers,
  takeDoubles,
  takeFlag,
  takeInteger,
  takeIntegers,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { Points, takeBatch } from "@principal-curves/core/assembly/points";

export class Tube {
  readonly curve: Curve = new Curve();
  readonly variance: Doubles = takeDoubles("variance");
  readonly density: Doubles = takeDoubles("density");
  readonly bandwidth: Doubles = takeDoubles("bandwidth");
  readonly stiffness: f64 = takeNumber("stiffness");
  readonly clutter: f64 = takeNumber("clutter");
  private readonly joined: i32 = takeInteger("joined");

  /** Whether its start (side 0) or its end (side 1) is a free end. */
  isLeaf(side: i32): bool {
    return !this.curve.closed && ((this.joined >> side) & 1) === 0;
  }
}

/** The scalar fields of `Rows`. */
export class RowFacts {
  readonly n: i32 = takeInteger("n");
  readonly unit: f64 = takeNumber("unit");
  readonly observations: f64 = takeNumber("observations");
  readonly logVolume: f64 = takeNumber("logVolume");
  readonly radius: f64 = takeNumber("radius");
  readonly minResidual: f64 = takeNumber("minResidual");
  readonly maxClutter: f64 = takeNumber("maxClutter");
  readonly averaging: bool = takeFlag("averaging");
}

/** `points` and `weights` hold one batch. */
export class Rows extends RowFacts {
  readonly points: Points;
  readonly weights: Doubles;

  constructor(dim: i32) {
    super();
    this.points = takeBatch("points", dim);
    this.weights = takeDoubles("weights");
  }
}

/** One batch of an `EStep`: the rows' projections and E-step weights. */
export class EStep {
  constructor(
    readonly lambda: Doubles = takeDoubles("lambda"),
    readonly member: Doubles = takeDoubles("member"),
    readonly squared: Doubles = takeDoubles("squared"),
    readonly segment: Integers = takeIntegers("segment"),
    readonly robustWeight: Doubles = takeDoubles("robustWeight"),
  ) {}
}
