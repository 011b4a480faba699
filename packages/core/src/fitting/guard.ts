import { blame, PluginError } from "../errors.js";
import type { Curve } from "../geometry/curve.js";
import type { Junction } from "../geometry/network.js";
import { firstNotFinite } from "../numerics/statistics.js";
import type { Fitter, FitterCurves, FitterInput, FitterResult, FitterStep } from "../plugins/fitter.js";

/** Runs a fitter, validates each result that it yields or returns, and names it in any error. */
export function* guarded(fitter: Fitter, input: FitterInput): Generator<FitterStep, FitterResult, void> {
  try {
    const run = fitter.run(input);
    for (;;) {
      const next = run.next();
      checkCurves(fitter, next.value?.curves, input.points.dim);
      checkTopology(fitter, next.value, input.points.dim);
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
  const bad = curves.map(({ vertices }) => vertices.data[firstNotFinite(vertices.data)]).find((x) => x !== undefined);
  if (bad !== undefined) throw new PluginError(fitter, `returned a curve with ${bad} in it`);
}

function checkTopology(fitter: Fitter, { curves, nodes, junctions, root }: FitterCurves, dim: number): void {
  const isPair = (pair: readonly number[], c: number): boolean =>
    pair?.length === 2 && pair.every(Number.isInteger) && (!curves[c].closed || pair[0] === pair[1]);
  if (nodes && !(nodes.length === curves.length && nodes.every(isPair))) {
    throw new PluginError(fitter, "must give nodes as two whole numbers for each curve, and the same two for a loop");
  }
  if (root !== undefined && !nodes?.some((pair) => pair.includes(root))) {
    throw new PluginError(fitter, "must give a root that is one of its nodes");
  }
  const isJunction = (junction: Junction): boolean =>
    junction?.point?.length === dim &&
    junction.point.every(Number.isFinite) &&
    junction.curves?.every((c) => curves[c] !== undefined);
  if (junctions && !junctions.every(isJunction)) {
    throw new PluginError(fitter, `must give each junction a point of ${dim} columns, and indices into its curves`);
  }
}
