import { defineFitter, type FitterInput, type FitterRun, InputError, type Smoother } from "@principal-curves/core";
import { defaultDf, effectiveSampleSize, meanSquareTo, smoothCurve, takesBins } from "@principal-curves/core/internal";
import { spline } from "@principal-curves/smoothers";
import { dfForSpan } from "@principal-curves/smoothers/toolkit";
import {
  convergeInStages,
  firstState,
  ITERATION_OPTIONS,
  type Iteration,
  type IterationSettings,
  type Update,
} from "./iteration.js";

/** The `details` of an `hs` fit. */
export type HsDetails = {
  /** The degrees of freedom chosen to preserve the shape of a `start`. */
  df?: number;
};

/** The spans of `schedule`. Wide spans establish the order of the rows before narrower ones fit the detail. */
const SPANS = [0.6, 0.5, 0.4];
/** Largest ratio of mean squared distances, smoothed curve to start, at which the start's shape counts as preserved. */
const MAX_ERROR_RATIO = 1.03;
/** Maximum degrees of freedom at which rows may be replaced by bin means. Above it the bins are too coarse. */
const MAX_BINNED_DF = 100;

interface Settings extends IterationSettings {
  smoother: Smoother;
  schedule: boolean;
  keepShape?: boolean;
}

function smoothWith(smoother: Smoother, df?: number): Update {
  return (state) => smoothCurve(smoother, state.abscissae(df), state.rows.points);
}

/**
 * Degrees of freedom that preserve the shape of a starting curve, which the default could flatten: the fewest that fit
 * about as well as the start does or, if none do, those that minimise BIC (Schwarz's criterion).
 */
function shapePreservingDf(smoother: Smoother, start: Iteration): number {
  const { points, weights } = start.rows;
  const n = effectiveSampleSize(weights);
  let [best, bestCriterion] = [defaultDf(start.curve.closed), Infinity];
  for (let df = best; df <= n / 2 && df <= 4 * start.curve.vertices.n; df *= 1.25) {
    const error = meanSquareTo([smoothWith(smoother, df)(start)], { points, weights });
    if (error <= MAX_ERROR_RATIO * start.meanSquaredDistance) return df;
    const criterion = Math.log(error) + (df * Math.log(n)) / n;
    if (criterion < bestCriterion) [best, bestCriterion] = [df, criterion];
  }
  return best;
}

function* run(input: FitterInput, settings: Settings): FitterRun<HsDetails> {
  const { smoother, schedule } = settings;
  if (settings.keepShape && !input.start) throw new InputError("hs: keepShape needs a start");
  const closed = input.closed ?? false;
  const first = firstState(input, settings);
  // Cross-validate only after convergence: each λᵢ depends on row i, so iterating it drifts towards interpolation.
  const crossValidate = smoother.smoothness === "data";
  // By default, a start given as bare points is smoothed like any other curve, as in R's princurve.
  const preserveShape = settings.keepShape ?? (crossValidate || input.startOrigin !== "points");
  const startDf =
    input.start && preserveShape && !schedule && smoother.smoothness !== "fixed"
      ? shapePreservingDf(smoother, first)
      : undefined;
  const stages = schedule
    ? SPANS.map((span) => dfForSpan(span, closed))
    : [startDf ?? (crossValidate ? defaultDf(closed) : undefined)];
  const { curve, state, converged } = yield* convergeInStages(
    input,
    first,
    stages.map((df) => smoothWith(smoother, df)),
    settings,
    takesBins(smoother) && (startDf ?? 0) <= MAX_BINNED_DF,
  );
  if (crossValidate) {
    state.moveTo(smoothWith(smoother)(state));
    yield state.step();
  }
  return {
    curves: [crossValidate ? state.trimmed() : curve],
    converged,
    details: startDf === undefined || crossValidate ? {} : { df: startDf },
  };
}

/** Hastie and Stuetzle's (1989) algorithm: project the rows on the curve, smooth each column against λ, and repeat. */
export const hastieStuetzle = defineFitter({
  name: "hs",
  description: "Hastie–Stuetzle: project and smooth in turn, at a fixed smoothness",
  schema: {
    smoother: { type: "smoother", description: "Smooths each column against λ; a spline by default" },
    schedule: {
      type: "boolean",
      default: false,
      description: "Converge at spans of 0.6, 0.5 and 0.4 in turn, or at the like degrees of freedom",
    },
    keepShape: {
      type: "boolean",
      description: "Take the degrees of freedom that keep the shape of a start; by default, unless that is only points",
    },
    ...ITERATION_OPTIONS,
  },
  create({ smoother = spline(), ...rest }) {
    if (rest.schedule && smoother.smoothness === "fixed") {
      throw new InputError(`hs: schedule sets the smoothness, and so do the options of ${smoother.name}; give one`);
    }
    if (rest.keepShape && (rest.schedule || smoother.smoothness === "fixed")) {
      const other = rest.schedule ? "does schedule" : `do the options of ${smoother.name}`;
      throw new InputError(`hs: keepShape sets the smoothness, and so ${other}; give one`);
    }
    return { supports: ["closed", "weights", "start", "ends"], run: (input) => run(input, { ...rest, smoother }) };
  },
});
