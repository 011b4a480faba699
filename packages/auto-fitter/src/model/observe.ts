import type { Curve, Points } from "@principal-curves/core";
import { curveInput } from "@principal-curves/core/internal";
import type { Rows } from "./rows.js";
import type { EStep, Placement } from "./state.js";
import type { Tube } from "./tube.js";
import { columnsOf, rowsInput, tubeInput, wasm } from "./wasm.js";

/** Projects rows on a curve whose open ends are extended linearly. */
export function place(curve: Curve, points: Points): Placement {
  const { n } = points;
  const [lambda, squared, segment] = [new Float64Array(n), new Float64Array(n), new Int32Array(n)];
  wasm("place", { ...curveInput(curve), n }, { n, read: { points: points.data }, write: { lambda, squared, segment } });
  return { lambda, squared, segment };
}

/** E step: projects the rows, and computes each one's posterior probability of being an inlier. */
export function observe(tube: Tube, rows: Rows): EStep {
  const { n, data } = rows.points;
  const [lambda, squared, member, robustWeight] = Array.from({ length: 4 }, () => new Float64Array(n));
  const eStep = { lambda, squared, segment: new Int32Array(n), member, robustWeight, logLikelihood: Number.NaN };
  const inputs = Object.assign(tubeInput(tube), rowsInput(rows));
  const read = { points: data, weights: rows.weights };
  [eStep.logLikelihood] = wasm("observe", inputs, { n, read, write: columnsOf(eStep) }).logLikelihood;
  return eStep;
}
