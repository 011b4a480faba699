import type { Curve, Points } from "@principal-curves/core";
import { curveInput } from "@principal-curves/core/internal";
import type { Rows } from "./rows.js";
import type { Observation, Placement } from "./state.js";
import type { Tube } from "./tube.js";
import { columnsOf, rowsInput, tubeInput, wasm } from "./wasm.js";

/** Projects rows on a curve whose open ends run on. */
export function place(curve: Curve, points: Points): Placement {
  const { n } = points;
  const [lambda, squared, segment] = [new Float64Array(n), new Float64Array(n), new Int32Array(n)];
  wasm("place", { ...curveInput(curve), n }, { n, read: { points: points.data }, write: { lambda, squared, segment } });
  return { lambda, squared, segment };
}

/** Places the rows, and weighs each one's chance of belonging to the tube against that of being clutter. */
export function observe(tube: Tube, rows: Rows): Observation {
  const { n, data } = rows.points;
  const [lambda, squared, member, pull] = [
    new Float64Array(n),
    new Float64Array(n),
    new Float64Array(n),
    new Float64Array(n),
  ];
  const seen = { lambda, squared, segment: new Int32Array(n), member, pull, logLikelihood: Number.NaN };
  const inputs = Object.assign(tubeInput(tube), rowsInput(rows));
  const read = { points: data, weights: rows.weights };
  [seen.logLikelihood] = wasm("observe", inputs, { n, read, write: columnsOf(seen) }).logLikelihood;
  return seen;
}
