import { type Curve, createCurve, defineFitter, type Smoother } from "@principal-curves/core";
import { extent, linspace, pointsAlong, smoothColumns } from "@principal-curves/core/internal";
import { kernel } from "@principal-curves/smoothers";
import { convergeInStages, firstState, ITERATION_OPTIONS, type Iteration } from "./iteration.js";

/** Width of the default triangular kernel, as a fraction of the curve. A flat kernel would amplify some wiggles. */
const WINDOW = 0.3;
const VERTICES = 100;

/** One update, f(λ) ← f(λ) + smooth(x − f)(λ), evaluated at `count` evenly spaced points of the curve. */
function addResiduals(smoother: Smoother, state: Iteration, count: number): Curve {
  const curve = state.trimmed();
  const abscissae = state.abscissae();
  const first = curve.closed ? 0 : extent(abscissae.t)[0];
  const { points } = state.rows;
  const residuals = pointsAlong(
    curve,
    abscissae.t.map((lambda) => lambda - first),
  );
  for (let k = 0; k < residuals.data.length; k++) residuals.data[k] = points.data[k] - residuals.data[k];
  const at = linspace(0, curve.length, count + Number(curve.closed)).subarray(0, count);
  const vertices = pointsAlong(curve, at);
  const moves = smoothColumns(smoother, abscissae, residuals)(at.map((lambda) => lambda + first));
  for (let k = 0; k < moves.data.length; k++) vertices.data[k] += moves.data[k];
  return createCurve(vertices, curve.closed);
}

/** Banfield and Raftery's variant: adds the smoothed residuals to the curve, which avoids shrinking its bends. */
export const banfieldRaftery = defineFitter({
  name: "banfield-raftery",
  description: "Banfield–Raftery: smooth the residuals, so that bends do not shrink",
  schema: {
    smoother: { type: "smoother", description: "Smooths the residuals; by default a triangle over 0.3 of the curve" },
    vertices: {
      type: "number",
      integer: true,
      min: 3,
      max: 1e5,
      description: "The number of vertices; by default 100, or twice those of a start",
    },
    ...ITERATION_OPTIONS,
    // The curve itself is never smoothed, so each iteration adds noise to it. The defaults therefore stop early.
    tolerance: { ...ITERATION_OPTIONS.tolerance, default: 0.01 },
    maxIterations: { ...ITERATION_OPTIONS.maxIterations, default: 20 },
  },
  create: ({
    smoother = kernel({ shape: "triangular", bandwidth: WINDOW / 2 / Math.sqrt(6) }),
    vertices,
    ...settings
  }) => ({
    supports: ["closed", "weights", "start", "ends"],
    *run(input) {
      const count = vertices ?? Math.max(VERTICES, 2 * (input.start?.vertices.n ?? 0));
      const update = (state: Iteration): Curve => addResiduals(smoother, state, count);
      const { curve, converged } = yield* convergeInStages(input, firstState(input, settings), [update], settings);
      return { curves: [curve], converged };
    },
  }),
});
