import { blame, PluginError } from "../errors.js";
import { type Curve, pointsAlong } from "../geometry/curve.js";
import { reframe, reframePosition } from "../geometry/frame.js";
import { flatPoints } from "../geometry/points.js";
import { type Projection, projectPoints } from "../geometry/projection.js";
import { fromSpace } from "../geometry/space.js";
import { curveFromSpace, curvesInSpace } from "../geometry/user-units.js";
import { placeRows } from "../model/project.js";
import type { Fit, Model } from "../model/types.js";
import type { Fitter, FitterInput, FitterResult, FitterStep, RowOutput } from "../plugins/fitter.js";
import { specOf } from "../plugins/spec.js";
import { chooseFrame } from "./orientation.js";
import { pinEnds } from "./pinning.js";
import type { Problem } from "./problem.js";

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

/** A fitter's curves as the user gets them: pinned, oriented, and in the user's units. */
function publish(
  { curves, junctions }: Pick<FitterResult, "curves" | "junctions">,
  { space, input, hints }: Problem,
): Curve[] {
  return curves.map((curve) => {
    const pinned = input.ends ? pinEnds(curve, input.ends) : curve;
    return curveFromSpace(space, junctions ? curve : reframe(pinned, chooseFrame(pinned, hints)));
  });
}

/** A step whose curves are made only if they are wanted. */
export interface LazyStep {
  publish(): Step;
}

/** A fit whose rows are yet to be placed. */
export type Draft = Omit<Fit, keyof Projection | "meanSquaredDistance">;

/** Runs the fitter, and orients its curves. */
export function* runFitter(problem: Problem, method: Fitter): Generator<LazyStep, Draft, void> {
  const { space, input } = problem;
  const history: number[] = [];
  let progress = 0;
  const run = guarded(method, input);
  let next = run.next();
  for (; !next.done; next = run.next()) {
    const step = next.value;
    const { meanSquaredDistance } = step;
    const iteration = history.push(meanSquaredDistance);
    progress = Math.min(1, Math.max(progress, step.progress ?? iteration / (iteration + 10)));
    const figures = { iteration, meanSquaredDistance, progress };
    yield { publish: () => ({ ...figures, curves: publish(step, problem) }) };
  }

  const result = next.value;
  const { converged, assignment, details = {} } = result;
  const junctions = (result.junctions ?? []).map(({ point, curves }) => ({
    point: [...fromSpace(space, flatPoints(Float64Array.from(point), point.length)).data],
    curves,
  }));
  const model: Model = {
    curves: publish(result, problem),
    junctions,
    space,
    method: specOf(method),
    details,
    ...(assignment && { assignment }),
  };
  const outputs = Object.entries(result.perRow ?? {}).map(([name, output]) => {
    if (output?.values?.length !== input.points.n)
      throw new PluginError(method, `must give ${name} a value for each row`);
    return [name, inCallersRows(reframeOutput(output, result.curves[0], model.curves[0], problem), problem)];
  });
  return { ...model, converged, iterations: history.length, history, perRow: Object.fromEntries(outputs) };
}

/** A draft with the projection of its rows, which have these weights. */
export function complete(draft: Draft, projection: Projection, weights: Float64Array): Fit {
  return { ...draft, ...projection, meanSquaredDistance: meanSquareOnCurves(projection, weights) };
}

/** Runs the fitter, orients its curves and projects every row. */
export function* drive(problem: Problem, method: Fitter): Generator<LazyStep, Fit, void> {
  const draft = yield* runFitter(problem, method);
  return complete(draft, placeRows(draft, problem.points, problem.skipped), problem.weights);
}

function meanSquareOnCurves({ distance, branch }: Projection, weights: Float64Array): number {
  let squares = 0;
  let total = 0;
  for (let i = 0; i < weights.length; i++) {
    if (branch[i] < 0) continue;
    squares += weights[i] * distance[i] * distance[i];
    total += weights[i];
  }
  return total > 0 ? squares / total : 0;
}

/** A fitter's values on its own `curve`, as they are on the `final` one. */
function reframeOutput(
  { kind, values }: RowOutput,
  curve: Curve,
  final: Curve,
  { space, input, hints }: Problem,
): Float64Array {
  if (kind === "number") return values;
  if (kind === "length") return space.geo ? values.map((length) => (length * final.length) / curve.length) : values;
  if (input.ends || space.geo)
    return projectPoints(curvesInSpace({ curves: [final], space }), pointsAlong(curve, values)).lambda;
  const frame = chooseFrame(curve, hints);
  const moved = new Float64Array(values.length);
  for (let i = 0; i < moved.length; i++) moved[i] = reframePosition(curve, frame, values[i]);
  return moved;
}

function inCallersRows(values: Float64Array, { points, kept }: Problem): Float64Array {
  if (!kept) return values;
  const placed = new Float64Array(points.n).fill(Number.NaN);
  for (let k = 0; k < kept.length; k++) placed[kept[k]] = values[k];
  return placed;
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
  if (!Array.isArray(curves) || !curves.every(whole)) {
    throw new PluginError(fitter, `must give { curves }, made by createCurve from vertices of ${dim} columns`);
  }
  const bad = curves.map(({ vertices }) => vertices.data.find((x) => !Number.isFinite(x))).find((x) => x !== undefined);
  if (bad !== undefined) throw new PluginError(fitter, `returned a curve with ${bad} in it`);
}
