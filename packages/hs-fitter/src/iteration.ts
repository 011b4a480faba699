import {
  type Curve,
  createProjection,
  extendCurve,
  extent,
  type FitterInput,
  type FitterStep,
  meanSquare,
  type Points,
  type Projection,
  projectPoints,
  sampleRows,
  sliceCurve,
  spanRows,
} from "@principal-curves/core";

/** Above this many rows, the early rounds run on a sample. */
const MANY_ROWS = 20_000;
const SAMPLE_SIZE = 5000;

/** Weighted rows. */
export interface Rows {
  points: Points;
  weights: Float64Array;
}

/** The rows for the early rounds: all of them, or a sample if there are many. */
export function earlyRows(input: FitterInput): Rows {
  return input.points.n > MANY_ROWS ? sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed) : input;
}

/** When to stop. */
export interface Stopping {
  tolerance: number;
  maxIterations: number;
}

/** A curve and the projection of rows on it, which alternate until they agree. */
export class Iteration {
  /** With its ends extended, if it is open. */
  curve: Curve;
  readonly projection: Projection;
  meanSquaredDistance = 0;

  /** `extension` is the share of its length by which each open end is lengthened before projecting. */
  constructor(
    readonly rows: Rows,
    start: Curve,
    private readonly extension: number,
  ) {
    this.projection = createProjection(rows.points.n);
    this.curve = start;
    this.moveTo(start);
  }

  /** Replaces the curve and projects the rows again. */
  moveTo(curve: Curve): void {
    const margin = this.extension * curve.length;
    this.curve = extendCurve(curve, margin, margin);
    projectPoints([this.curve], this.rows.points, this.projection);
    this.meanSquaredDistance = meanSquare(this.projection.distance, this.rows.weights);
  }

  /** The curve from the first row to the last. With no extension, rows may stay piled on its ends. */
  trimmed(): Curve {
    const { curve, rows, projection } = this;
    if (curve.closed || this.extension > 0) return spanRows(curve, rows.points, projection.lambda);
    return sliceCurve(curve, ...extent(projection.lambda));
  }

  /** The state to report. */
  step(): FitterStep {
    return { curves: [this.trimmed()], meanSquaredDistance: this.meanSquaredDistance };
  }

  /** Applies `update` until the mean squared distance settles, and returns whether it did. */
  *settle(
    update: (state: this) => Curve,
    { tolerance, maxIterations }: Stopping,
  ): Generator<FitterStep, boolean, void> {
    for (let round = 0; round < maxIterations; round++) {
      const before = this.meanSquaredDistance;
      const next = update(this);
      // Rows that all project on one place leave nothing to follow.
      if (!(next.length > 1e-9 * this.curve.length)) return false;
      this.moveTo(next);
      yield this.step();
      // In an exact fit the distance is only rounding, which never settles.
      const rounding = (1e-10 * next.length) ** 2;
      if (Math.abs(before - this.meanSquaredDistance) <= tolerance * before + rounding) return true;
    }
    return false;
  }
}
