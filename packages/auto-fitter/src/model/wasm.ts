// The loops over rows and nodes are in `assembly/`, as WebAssembly: a small fit ends before JavaScript is compiled.
import { createWasm, curveInput, type WasmInputs, type WasmRows } from "@principal-curves/core/internal";
import binary from "#wasm/tube";
import { MAX_CLUTTER, type Rows } from "./rows.js";
import type { EStep, State } from "./state.js";
import type { Tube } from "./tube.js";

const ROUTINES = {
  assess: { ambiguity: "doubles", bendCorrection: "doubles" },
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

/** The scalar fields of `Rows`, as `assembly/model.ts` reads them. */
export function rowsInput(rows: Rows): WasmInputs {
  const { points, unit, observations, logVolume, radius, minResidual, maxClutter = MAX_CLUTTER, averaging } = rows;
  return { n: points.n, unit, observations, logVolume, radius, minResidual, maxClutter, averaging };
}

/** The arrays of an E step, as `assembly/model.ts` reads it. */
export function columnsOf({ lambda, squared, segment, member, robustWeight }: EStep): WasmRows["read"] {
  return { lambda, squared, segment, member, robustWeight };
}

/** The arrays of a state that hold values for each row. */
export function stateColumns({ eStep }: State, { points, weights }: Rows): WasmRows["read"] {
  return Object.assign(columnsOf(eStep), { points: points.data, weights });
}

/** Calls a routine that takes a tube, its rows and their E step, and `more`. */
export function onState<Routine extends keyof typeof ROUTINES>(
  routine: Routine,
  state: State,
  rows: Rows,
  more: WasmInputs = {},
  read: WasmRows["read"] = stateColumns(state, rows),
): ReturnType<typeof wasm<Routine>> {
  return wasm(routine, Object.assign(tubeInput(state.tube), rowsInput(rows), more), { n: rows.points.n, read });
}
