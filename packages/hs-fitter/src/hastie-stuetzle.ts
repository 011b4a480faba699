import {
  type Curve,
  defaultDf,
  defineFitter,
  type FitterInput,
  type FitterResult,
  type FitterStep,
  InputError,
  principalEllipse,
  principalLine,
  type Smoother,
  smoothCurve,
} from "@principal-curves/core";
import { dfForSpan, spline } from "@principal-curves/smoothers";
import { earlyRows, Iteration, type Stopping } from "./iteration.js";

/** Wide spans settle the order of the rows before narrower ones fit the detail. */
const SPANS = [0.6, 0.5, 0.4];

interface Settings extends Stopping {
  smoother: Smoother;
  schedule: boolean;
  extension: number;
}

function* run(input: FitterInput, settings: Settings): Generator<FitterStep, FitterResult, void> {
  const { smoother, schedule, extension } = settings;
  const closed = input.closed ?? false;
  const smoothWith =
    (df: number | undefined) =>
    ({ rows, projection, curve }: Iteration): Curve =>
      smoothCurve(
        smoother,
        { t: projection.lambda, w: rows.weights, period: closed ? curve.length : undefined, df },
        rows.points,
      );

  // Each row's λ comes from that row, so cross-validation inside the loop would drift towards interpolation.
  const validate = smoother.smoothness === "data";
  const stages = schedule ? SPANS.map((span) => dfForSpan(span, closed)) : [validate ? defaultDf(closed) : undefined];

  const early = earlyRows(input);
  const start = input.start ?? (closed ? principalEllipse : principalLine)(early.points, early.weights);
  let state = new Iteration(early, start, extension);
  let converged = false;
  for (const df of stages) converged = yield* state.settle(smoothWith(df), settings);
  if (early !== input) {
    state = new Iteration(input, state.trimmed(), extension);
    converged = yield* state.settle(smoothWith(stages.at(-1)), settings);
  }
  if (validate) {
    state.moveTo(smoothWith(undefined)(state));
    yield state.step();
  }
  return { curves: [state.trimmed()], converged };
}

/** Hastie and Stuetzle's (1989) algorithm: project the rows on the curve, smooth each column against λ, and repeat. */
export const hastieStuetzle = defineFitter({
  name: "hs",
  description: "Hastie–Stuetzle: project and smooth in turn, at a fixed smoothness",
  schema: {
    smoother: { type: "smoother", description: "Smooths each column against λ; a spline by default" },
    schedule: { type: "boolean", default: false, description: "Converge at spans of 0.6, 0.5 and 0.4 in turn" },
    extension: {
      type: "number",
      min: 0,
      max: 10,
      default: 0.05,
      description: "Share of the length added to each open end before projecting",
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
  },
  create({ smoother = spline(), ...rest }) {
    if (rest.schedule && smoother.smoothness === "fixed") {
      throw new InputError(`hs: schedule sets the smoothness, and so do the options of ${smoother.name}; give one`);
    }
    return { supports: ["closed", "weights", "start"], run: (input) => run(input, { ...rest, smoother }) };
  },
});
