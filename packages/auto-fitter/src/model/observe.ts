import type { Curve, Points } from "@principal-curves/core";
import { curveInput } from "@principal-curves/core/internal";
import type { Rows } from "./rows.js";
import type { EStep, Placement } from "./state.js";
import type { Tube } from "./tube.js";
import { modelInput, wasm } from "./wasm.js";

/** Projects rows on a curve whose open ends are extended linearly. */
export function place(curve: Curve, points: Points): Placement {
  const { n } = points;
  const [lambda, squared, segment] = [new Float64Array(n), new Float64Array(n), new Int32Array(n)];
  wasm("place", { ...curveInput(curve), n }, { n, read: { points: points.data }, write: { lambda, squared, segment } });
  return { lambda, squared, segment };
}

/** Room for the E step of up to `n` rows. One allocation is much faster than four, when the rows are few. */
export const eStepBuffer = (n: number): Float64Array => new Float64Array(4 * n);

/** E step: projects the rows, and computes each one's posterior probability of being an inlier. */
export function observe(tube: Tube, rows: Rows, all: Float64Array = eStepBuffer(rows.points.n)): EStep {
  const { n, data } = rows.points;
  const [lambda, squared, member, robustWeight] = [0, 1, 2, 3].map((k) => all.subarray(k * n, (k + 1) * n));
  const segment = new Int32Array(n);
  const [read, write] = [
    { points: data, weights: rows.weights },
    { lambda, squared, segment, member, robustWeight },
  ];
  const [logLikelihood] = wasm("observe", modelInput(tube, rows), { n, read, write }).logLikelihood;
  return { lambda, squared, segment, member, robustWeight, logLikelihood };
}
