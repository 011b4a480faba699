import { commonAttributes } from "../data/polygons.js";
import { InputError, show } from "../errors.js";
import { findFeet } from "../geometry/feet.js";
import { type Edge, junctionsOf } from "../geometry/network.js";
import { type PlacedRow, projectPartial } from "../geometry/partial-projection.js";
import type { Projection } from "../geometry/projection.js";
import { describeShape, topologyOf } from "../geometry/topology.js";
import { curvesInSpace } from "../geometry/user-units.js";
import { overwrite, placeRows } from "../model/project.js";
import type { Fit } from "../model/types.js";
import type { Fitter, FitterInput, FitterResult } from "../plugins/fitter.js";
import { specOf } from "../plugins/spec.js";
import { arrange } from "./arrange.js";
import { elevationProfiles } from "./elevation.js";
import { guarded } from "./guard.js";
import { perRowOf } from "./per-row.js";
import type { Problem } from "./problem.js";
import { describeTrajectory } from "./trajectory.js";

/** The state of a fit after one iteration. */
export interface Step {
  /** Counted from 1. */
  iteration: number;
  /** In the user's units. */
  curves: Edge[];
  meanSquaredDistance: number;
  /** The estimated fraction of the work done. It never decreases. */
  progress: number;
}

/** A step whose curves are oriented and converted only on demand. */
export interface LazyStep {
  publish(): Step;
}

/** A fit whose rows have not been projected yet. */
export type Draft = Omit<Fit, keyof Projection | "meanSquaredDistance"> &
  Pick<FitterResult, "outlierDistance" | "spare"> &
  Pick<Problem, "elevation"> & {
    /** Rows with a λ other than that of their nearest point: from their order in a pass, or for a missing cell. */
    placed: PlacedRow[];
  };

function checkShape(curves: Edge[], { shape, closed }: FitterInput, { name }: Fitter): void {
  const topology = topologyOf(curves);
  const holds = {
    curve: curves.length === 1,
    tree: topology.pieces === 1 && topology.cycles === 0,
    network: true,
    strands: topology.pieces === curves.length,
  };
  if (shape && !holds[shape]) {
    throw new InputError(`shape is ${show(shape)}, but method ${show(name)} found ${describeShape(topology)}`);
  }
  if (closed === false && curves.some((curve) => curve.closed))
    throw new InputError(
      `closed is false, but method ${show(name)} found ${describeShape(topology)}, and cannot open a loop`,
    );
}

/** The fitter's widths at the vertices of the final curves, each of which is a part of its curve in `sources`. */
function widthsOn(final: Edge[], sources: number[], { curves, widths = [] }: FitterResult): Fit["widths"] {
  return final.map(({ vertices, arcLength }, c) => ({
    lambda: arcLength,
    values: findFeet(curves[sources[c]], vertices).lambda.map(widths[sources[c]]),
  }));
}

/** Runs the fitter, and orients its curves. */
export function* runFitter(problem: Problem, method: Fitter): Generator<LazyStep, Draft, void> {
  const history: number[] = [];
  let progress = 0;
  const run = guarded(method, problem.input);
  let next = run.next();
  for (; !next.done; next = run.next()) {
    const step = next.value;
    const { meanSquaredDistance } = step;
    const iteration = history.push(meanSquaredDistance);
    progress = Math.min(1, Math.max(progress, step.progress ?? iteration / (iteration + 10)));
    const figures = { iteration, meanSquaredDistance, progress };
    yield { publish: () => ({ ...figures, curves: arrange(step, problem).curves }) };
  }

  const result = next.value;
  const { converged, assignment, details = {} } = result;
  const { curves, sources } = arrange(result, problem);
  checkShape(curves, problem.input, method);
  const { input, space, kept, partial, columns, elevation } = problem;
  const isTrajectory = input.rooted || result.root !== undefined;
  const inSpace = (): Edge[] =>
    curvesInSpace({ curves, space }).map((curve, c) => ({ ...curve, nodes: curves[c].nodes }));
  const trajectory = isTrajectory ? describeTrajectory(inSpace(), input) : undefined;
  const warnings = [...(details.warnings ?? []), ...(trajectory?.warnings ?? [])];
  const reassigned = result.place?.(inSpace(), space) ?? [];
  // A partial row is skipped if its weight is missing too.
  const isSkipped = new Set(partial && problem.skipped);
  const ofSources = (values: number[]): number[] => sources.map((c) => values[c]);
  return {
    curves,
    junctions: junctionsOf(curves),
    space,
    method: specOf(method),
    details: warnings.length > 0 ? { ...details, warnings } : details,
    ...(trajectory && { lineages: trajectory.lineages }),
    ...(assignment && {
      assignment: { ...assignment, levels: ofSources(assignment.levels), variances: ofSources(assignment.variances) },
    }),
    ...(columns && { columns }),
    ...(result.widths && { widths: widthsOn(inSpace(), sources, result) }),
    ...(input.area?.polygons && { feature: commonAttributes(input.area.polygons.polygons) }),
    elevation,
    converged,
    outlierDistance: result.outlierDistance,
    spare: result.spare?.lambda.length === problem.points.n ? result.spare : undefined,
    placed: partial
      ? projectPartial(inSpace(), problem.points, partial).filter(({ row }) => !isSkipped.has(row))
      : reassigned.map((place) => ({ ...place, row: kept?.[place.row] ?? place.row })),
    iterations: history.length,
    history,
    perRow: perRowOf(method, result, curves, problem),
  };
}

/** Completes a draft with the projection of its rows, the mean squared distance and any outlier flags. */
export function complete(
  { outlierDistance, placed, elevation, spare: _, ...draft }: Draft,
  projection: Projection,
  weights: Float64Array,
): Fit {
  overwrite(projection, placed);
  const fit = {
    ...draft,
    ...projection,
    meanSquaredDistance: meanSquareOnCurves(projection, weights),
    ...(elevation && { profiles: elevationProfiles(draft.curves, projection, elevation, weights) }),
  };
  if (outlierDistance === undefined) return fit;
  const outlier = projection.distance.map((distance, i) =>
    weights[i] > 0 ? Number(distance > outlierDistance) : Number.NaN,
  );
  const outliers = outlier.reduce((count, flag) => count + (flag || 0), 0);
  return { ...fit, perRow: { ...fit.perRow, outlier }, details: { ...fit.details, outliers } };
}

/** Runs the fitter, orients its curves and projects every row. */
export function* drive(problem: Problem, method: Fitter): Generator<LazyStep, Fit, void> {
  const draft = yield* runFitter(problem, method);
  const { points, skipped, weights } = problem;
  return complete(draft, placeRows(draft, { points, skipped }, draft.spare), weights);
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
