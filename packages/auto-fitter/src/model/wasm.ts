// The loops over rows and nodes are in `assembly/`, as WebAssembly: a small fit ends before JavaScript is compiled.
import { createWasm, curveInput, type WasmInputs } from "@principal-curves/core/internal";
import binary from "#wasm/tube";
import { MAX_CLUTTER, type Rows } from "./rows.js";
import type { State } from "./state.js";
import type { Tube } from "./tube.js";

const ROUTINES = {
  assess: { ambiguity: "doubles", bendCorrection: "doubles" },
  condense: {
    means: "doubles",
    masses: "doubles",
    positions: "doubles",
    counts: "doubles",
    squares: "doubles",
    robustWeights: "doubles",
    segments: "integers",
    meanSquare: "doubles",
  },
  contacts: { contacts: "doubles" },
  gaps: { gaps: "doubles", regularity: "doubles" },
  join: { route: "integers", vertices: "doubles" },
  kernelSums: {},
  shells: { within: "doubles", counts: "doubles" },
  observe: { logLikelihood: "doubles" },
  place: {},
  reach: { ends: "doubles" },
  refit: {
    nodes: "doubles",
    positions: "doubles",
    variance: "doubles",
    density: "doubles",
    bandwidth: "doubles",
    clutter: "doubles",
    df: "doubles",
  },
  autocorrelation: { span: "doubles" },
  trim: { first: "integers", last: "integers" },
} as const;

export const wasm = /* @__PURE__ */ createWasm(binary, ROUTINES);

/** A tube as `assembly/model.ts` reads it. */
export function tubeInput({ curve, variance, density, bandwidth, stiffness, clutter, joined }: Tube): WasmInputs {
  const ends = Number(joined[0]) + 2 * Number(joined[1]);
  // Object spread would take 5% of a small fit's time.
  return Object.assign(curveInput(curve), { variance, density, bandwidth, stiffness, clutter, joined: ends });
}

/** A tube and the scalar fields of its rows, as `assembly/model.ts` reads them. */
export function modelInput(tube: Tube, rows: Rows): WasmInputs {
  const { points, unit, observations, logVolume, radius, minResidual, maxClutter = MAX_CLUTTER, averaging } = rows;
  const facts = { n: points.n, unit, observations, logVolume, radius, minResidual, maxClutter, averaging };
  return Object.assign(tubeInput(tube), facts);
}

/** Calls a routine that takes a tube, its rows and their E step, and `more`. */
export function onState<Routine extends keyof typeof ROUTINES>(
  routine: Routine,
  { tube, eStep }: State,
  rows: Rows,
  more?: WasmInputs,
): ReturnType<typeof wasm<Routine>> {
  const { lambda, squared, segment, member, robustWeight } = eStep;
  const read = { lambda, squared, segment, member, robustWeight, points: rows.points.data, weights: rows.weights };
  return wasm(routine, Object.assign(modelInput(tube, rows), more), { n: rows.points.n, read });
}
