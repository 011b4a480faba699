import {
  type Abscissae,
  type Curve,
  type FitterInput,
  type FitterStep,
  meanSquare,
  principalLine,
  type Settings,
} from "@principal-curves/core";
import {
  condenseRows,
  earlyRows,
  extent,
  type Feet,
  findFeet,
  principalEllipse,
  stretchOf,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";

/** Options shared by the methods that alternate projection and smoothing. */
export const ITERATION_OPTIONS = {
  extension: {
    type: "number",
    min: 0,
    max: 10,
    default: 0.25,
    description: "Share of the length by which rows may run on past an open end",
  },
  tolerance: {
    type: "number",
    min: 0,
    default: 0.001,
    description: "Stop when the mean squared distance changes by less than this share",
  },
  maxIterations: {
    type: "number",
    integer: true,
    min: 1,
    max: 1e5,
    default: 100,
    description: "Most rounds in a stage",
  },
} as const;

/** The values of `ITERATION_OPTIONS`. */
export type IterationSettings = Settings<typeof ITERATION_OPTIONS>;

/** Computes the next curve from the current curve and projection. */
export type Update = (state: Iteration) => Curve;

/** Cycle detection: the window length in iterations, and the largest range within a window, in tolerances. */
const CYCLE = { rounds: 12, span: 20 };

/** Whether the mean squared distance is in a small limit cycle, as when a robust smoother's weights alternate. */
function isCycling(history: number[], tolerance: number): boolean {
  if (history.length < 2 * CYCLE.rounds) return false;
  const [earlier, later] = [history.slice(-2 * CYCLE.rounds, -CYCLE.rounds), history.slice(-CYCLE.rounds)];
  const [low, high] = extent(later);
  return Math.abs(sum(earlier) - sum(later)) <= tolerance * sum(later) && high - low <= CYCLE.span * tolerance * low;
}

/** The state of the iteration: the current curve, and the projection of the rows on it. */
export class Iteration {
  curve: Curve;
  /** Each row's projection index λ and distance. On an open curve, λ may lie beyond the ends. */
  readonly projection: Feet;
  meanSquaredDistance = 0;

  /** `extension` is the fraction of the curve's length by which each open end is extended for projection. */
  constructor(
    readonly rows: WeightedRows,
    start: Curve,
    private readonly extension: number,
  ) {
    this.projection = { lambda: new Float64Array(rows.points.n), distance: new Float64Array(rows.points.n) };
    this.curve = start;
    this.moveTo(start);
  }

  /** Replaces the curve and projects the rows again. */
  moveTo(curve: Curve): void {
    this.curve = curve;
    findFeet(curve, this.rows.points, this.extension * curve.length, this.projection);
    this.meanSquaredDistance = meanSquare(this.projection.distance, this.rows.weights);
  }

  /** The curve between the smallest and the largest projection index. A closed curve is returned whole. */
  trimmed(): Curve {
    return this.curve.closed ? this.curve : stretchOf(this.curve, ...extent(this.projection.lambda));
  }

  /** The input to a smoother: the projection indices, the weights and, for a closed curve, the period. */
  abscissae(df?: number): Abscissae {
    const { curve, projection, rows } = this;
    return { t: projection.lambda, w: rows.weights, period: curve.closed ? curve.length : undefined, df };
  }

  /** The state to report. */
  step(): FitterStep {
    return { curves: [this.trimmed()], meanSquaredDistance: this.meanSquaredDistance };
  }

  /** Applies `update` until the mean squared distance converges, and returns whether it did. */
  *converge(update: Update, { tolerance, maxIterations }: IterationSettings): Generator<FitterStep, boolean, void> {
    const history: number[] = [];
    for (let round = 0; round < maxIterations; round++) {
      const before = this.meanSquaredDistance;
      const next = update(this);
      // The curve has collapsed to a point, as when all the rows have the same projection index.
      if (!(next.length > 1e-9 * this.curve.length)) return false;
      this.moveTo(next);
      yield this.step();
      // In an exact fit the distance is only rounding error, which would never meet a relative tolerance.
      const rounding = (1e-10 * next.length) ** 2;
      if (Math.abs(before - this.meanSquaredDistance) <= tolerance * before + rounding) return true;
      history.push(this.meanSquaredDistance);
      if (isCycling(history, tolerance)) return true;
    }
    return false;
  }
}

/** The initial state: the rows (subsampled if many) projected on the start, or on their principal line or ellipse. */
export function firstState(input: FitterInput, { extension }: IterationSettings): Iteration {
  const early = earlyRows(input);
  const start = input.start ?? (input.closed ? principalEllipse : principalLine)(early.points, early.weights);
  return new Iteration(early, start, extension);
}

/**
 * Iterates each update to convergence in turn. If `first` holds only a subsample, one more update on all the rows
 * follows, to remove the sampling noise. With `condense`, that update smooths bin means instead of individual rows.
 * Returns the final curve, and the last projection of all the rows.
 */
export function* convergeInStages(
  input: FitterInput,
  first: Iteration,
  updates: Update[],
  settings: IterationSettings,
  condense = false,
): Generator<FitterStep, { curve: Curve; state: Iteration; converged: boolean }, void> {
  let converged = false;
  for (const update of updates) converged = yield* first.converge(update, settings);
  if (first.rows === input) return { curve: first.trimmed(), state: first, converged };
  const settled = first.trimmed();
  const means = condense ? condenseRows(settled, input, first.rows, settings.extension * settled.length) : undefined;
  const state = new Iteration(means ?? input, settled, settings.extension);
  const curve = updates[updates.length - 1](state);
  yield { curves: [curve], meanSquaredDistance: (means ?? state).meanSquaredDistance };
  return { curve, state, converged };
}
