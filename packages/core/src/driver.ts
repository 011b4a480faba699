import type { Curve } from "./curve.js";
import { blame, PluginError } from "./errors.js";
import type { Fitter, FitterInput, FitterResult, FitterStep } from "./fitter.js";
import { curveFromSpace, curvesInSpace, type Fit } from "./model.js";
import type { CheckedOptions } from "./options.js";
import { type Frame, frameLike, naturalFrame, reframe, reframePosition } from "./orient.js";
import { specOf } from "./plugin.js";
import type { Problem } from "./problem.js";
import { projectPoints } from "./projection.js";
import { meanSquare } from "./statistics.js";

/** The state of a fit after one iteration. */
export interface Step {
  /** Counted from 1. */
  iteration: number;
  /** In the user's units. */
  curves: Curve[];
  meanSquaredDistance: number;
  /** A guess at the share of the work done. It never falls. */
  progress: number;
}

/** Runs the fitter, orients its curves and projects every row. */
export function* drive(problem: Problem, { method }: CheckedOptions): Generator<Step, Fit, void> {
  const { space, points, weights, input } = problem;
  const frameOf = (curve: Curve): Frame => (input.start ? frameLike(curve, input.start) : naturalFrame(curve));
  const publish = (curves: Curve[]): Curve[] =>
    curves.map((curve) => curveFromSpace(space, reframe(curve, frameOf(curve))));

  const history: number[] = [];
  let progress = 0;
  const run = guarded(method, input);
  let next = run.next();
  for (; !next.done; next = run.next()) {
    const { curves, meanSquaredDistance } = next.value;
    const iteration = history.push(meanSquaredDistance);
    progress = Math.min(1, Math.max(progress, next.value.progress ?? iteration / (iteration + 10)));
    yield { iteration, curves: publish(curves), meanSquaredDistance, progress };
  }

  const { converged, details = {} } = next.value;
  const model = { curves: publish(next.value.curves), junctions: [], space, method: specOf(method), details };
  const projection = projectPoints(curvesInSpace(model), points);
  const meanSquaredDistance = meanSquare(projection.distance, weights);
  const perRow = placeOutputs(method, next.value, problem, frameOf(next.value.curves[0]));
  return { ...model, ...projection, converged, iterations: history.length, meanSquaredDistance, history, perRow };
}

/** The fitter's values for its rows, put in the places of the caller's rows and in the frame of the final curve. */
function placeOutputs(
  fitter: Fitter,
  result: FitterResult,
  { points, input, kept }: Problem,
  frame: Frame,
): Fit["perRow"] {
  const entries = Object.entries(result.perRow ?? {}).map(([name, { kind, values }]) => {
    if (values?.length !== input.points.n) throw new PluginError(fitter, `must give ${name} a value for each row`);
    const framed = kind === "position" ? values.map((at) => reframePosition(result.curves[0], frame, at)) : values;
    if (!kept) return [name, framed];
    const placed = new Float64Array(points.n).fill(Number.NaN);
    for (let k = 0; k < kept.length; k++) placed[kept[k]] = framed[k];
    return [name, placed];
  });
  return Object.fromEntries(entries);
}

/** The fitter's generator, with its faults reported under its name. */
function* guarded(fitter: Fitter, input: FitterInput): Generator<FitterStep, FitterResult, void> {
  try {
    const run = fitter.run(input);
    for (;;) {
      const next = run.next();
      checkCurves(fitter, next.value?.curves, input.points.dim);
      if (next.done) return next.value;
      yield next.value;
    }
  } catch (error) {
    throw blame(fitter, error);
  }
}

function checkCurves(fitter: Fitter, curves: Curve[] | undefined, dim: number): void {
  const whole = (curve: Curve): boolean => curve?.vertices?.dim === dim && curve.vertices.n > 0;
  if (!Array.isArray(curves) || curves.length === 0 || !curves.every(whole)) {
    throw new PluginError(fitter, `must give { curves }, made by createCurve from vertices of ${dim} columns`);
  }
  const bad = curves.map(({ vertices }) => vertices.data.find((x) => !Number.isFinite(x))).find((x) => x !== undefined);
  if (bad !== undefined) throw new PluginError(fitter, `returned a curve with ${bad} in it`);
}
