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
} from "@principal-curves/core/toolkit";

/** The options of a method that projects and smooths in turn. */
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

/** Their values. */
export type IterationSettings = Settings<typeof ITERATION_OPTIONS>;

/** Makes the next curve from the present one. */
export type Update = (state: Iteration) => Curve;

/** A cycle repeats within this many rounds, and is small if it spans at most so many tolerances. */
const CYCLE = { rounds: 12, span: 20 };

/** Whether the distances have fallen into a small cycle, as a robust smoother's do when its weights flip back and forth. */
function isCircling(history: number[], tolerance: number): boolean {
  if (history.length < 2 * CYCLE.rounds) return false;
  const [earlier, later] = [history.slice(-2 * CYCLE.rounds, -CYCLE.rounds), history.slice(-CYCLE.rounds)];
  const [low, high] = extent(later);
  return Math.abs(sum(earlier) - sum(later)) <= tolerance * sum(later) && high - low <= CYCLE.span * tolerance * low;
}

/** A curve and the projection of rows on it, which alternate until they agree. */
export class Iteration {
  curve: Curve;
  /** Positions may lie past open ends. */
  readonly projection: Feet;
  meanSquaredDistance = 0;

  /** `extension` is the share of its length by which rows may run on past each open end. */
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

  /** The curve from the first position to the last. */
  trimmed(): Curve {
    return this.curve.closed ? this.curve : stretchOf(this.curve, ...extent(this.projection.lambda));
  }

  /** What a smoother needs to know of the rows' positions. */
  abscissae(df?: number): Abscissae {
    const { curve, projection, rows } = this;
    return { t: projection.lambda, w: rows.weights, period: curve.closed ? curve.length : undefined, df };
  }

  /** The state to report. */
  step(): FitterStep {
    return { curves: [this.trimmed()], meanSquaredDistance: this.meanSquaredDistance };
  }

  /** Applies `update` until the mean squared distance settles, and returns whether it did. */
  *converge(update: Update, { tolerance, maxIterations }: IterationSettings): Generator<FitterStep, boolean, void> {
    const history: number[] = [];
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
      history.push(this.meanSquaredDistance);
      if (isCircling(history, tolerance)) return true;
    }
    return false;
  }
}

/** The state to begin from: the early rows, about the user's start or their principal line or ellipse. */
export function firstState(input: FitterInput, { extension }: IterationSettings): Iteration {
  const early = earlyRows(input);
  const start = input.start ?? (input.closed ? principalEllipse : principalLine)(early.points, early.weights);
  return new Iteration(early, start, extension);
}

/** Where the rounds ended: the curve, and the last projection of all the rows. */
export interface Converged {
  curve: Curve;
  state: Iteration;
  converged: boolean;
}

/**
 * Settles under each update in turn. If `first` has only a sample, one round on all the rows follows: the sample has
 * settled their positions, and that round takes out its noise. If it may `condense` them, it works on their means.
 */
export function* convergeInStages(
  input: FitterInput,
  first: Iteration,
  updates: Update[],
  settings: IterationSettings,
  condense = false,
): Generator<FitterStep, Converged, void> {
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
