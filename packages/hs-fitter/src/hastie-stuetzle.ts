import { defineFitter, type FitterInput, type FitterRun, InputError, type Smoother } from "@principal-curves/core";
import { defaultDf, effectiveCount, meanSquareTo, smoothCurve, takesBins } from "@principal-curves/core/toolkit";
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

/** What `hs` reports. */
export type HsDetails = {
  /** From a `start`: the degrees of freedom that keep its shape. */
  df?: number;
};

/** Wide spans settle the order of the rows before narrower ones fit the detail. */
const SPANS = [0.6, 0.5, 0.4];
/** A smooth keeps a start if its mean squared distance is at most this many times the start's. */
const KEPT = 1.03;
/** With more degrees of freedom, the means of the rows would be too coarse to stand for them. */
const MOST_CONDENSED_DF = 100;

interface Settings extends IterationSettings {
  smoother: Smoother;
  schedule: boolean;
  keepShape?: boolean;
}

function smoothWith(smoother: Smoother, df?: number): Update {
  return (state) => smoothCurve(smoother, state.abscissae(df), state.rows.points);
}

/**
 * The degrees of freedom that keep a start's shape, where the default would flatten it: the fewest that fit as well
 * as the start does, or else the best by Schwarz's criterion.
 */
function dfToKeep(smoother: Smoother, start: Iteration): number {
  const { points, weights } = start.rows;
  const n = effectiveCount(weights);
  let [best, least] = [defaultDf(start.curve.closed), Infinity];
  for (let df = best; df <= n / 2 && df <= 4 * start.curve.vertices.n; df *= 1.25) {
    const error = meanSquareTo([smoothWith(smoother, df)(start)], { points, weights });
    if (error <= KEPT * start.meanSquaredDistance) return df;
    const criterion = Math.log(error) + (df * Math.log(n)) / n;
    if (criterion < least) [best, least] = [df, criterion];
  }
  return best;
}

function* run(input: FitterInput, settings: Settings): FitterRun<HsDetails> {
  const { smoother, schedule } = settings;
  if (settings.keepShape && !input.start) throw new InputError("hs: keepShape needs a start");
  const closed = input.closed ?? false;
  const first = firstState(input, settings);
  // Each row's λ comes from that row, so cross-validation inside the loop would drift towards interpolation.
  const validate = smoother.smoothness === "data";
  // A start that is only points is smoothed like any other curve, as in princurve.
  const keeps = settings.keepShape ?? (validate || input.startOrigin !== "points");
  const kept =
    input.start && keeps && !schedule && smoother.smoothness !== "fixed" ? dfToKeep(smoother, first) : undefined;
  const stages = schedule
    ? SPANS.map((span) => dfForSpan(span, closed))
    : [kept ?? (validate ? defaultDf(closed) : undefined)];
  const { curve, state, converged } = yield* convergeInStages(
    input,
    first,
    stages.map((df) => smoothWith(smoother, df)),
    settings,
    takesBins(smoother) && (kept ?? 0) <= MOST_CONDENSED_DF,
  );
  if (validate) {
    state.moveTo(smoothWith(smoother)(state));
    yield state.step();
  }
  return {
    curves: [validate ? state.trimmed() : curve],
    converged,
    details: kept === undefined || validate ? {} : { df: kept },
  };
}

/** Hastie and Stuetzle's (1989) algorithm: project the rows on the curve, smooth each column against λ, and repeat. */
export const hastieStuetzle = defineFitter({
  name: "hs",
  description: "Hastie–Stuetzle: project and smooth in turn, at a fixed smoothness",
  schema: {
    smoother: { type: "smoother", description: "Smooths each column against λ; a spline by default" },
    schedule: { type: "boolean", default: false, description: "Converge at spans of 0.6, 0.5 and 0.4 in turn" },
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
