// The loops over rows and nodes are in `kernel/`, as WebAssembly: a small fit ends before JavaScript is compiled.
import { createKernel, curveInput, type Kernel, type KernelArray, type KernelInput } from "@principal-curves/core";
import binary from "#wasm/tube";
import type { Observation } from "./observe.js";
import type { State } from "./relax.js";
import type { Tube } from "./tube.js";
import type { Rows } from "./view.js";

type Entry =
  | "arrange"
  | "assess"
  | "contacts"
  | "gaps"
  | "join"
  | "link"
  | "observe"
  | "place"
  | "reach"
  | "reaches"
  | "refit"
  | "thin"
  | "trim";

export const kernel: Kernel<Entry> = /* @__PURE__ */ createKernel(binary);

/** A tube as `kernel/model.ts` takes it. */
export function tubeInput({ curve, variance, density, bandwidth, stiffness, clutter }: Tube): KernelInput[] {
  return [...curveInput(curve), variance, density, bandwidth, stiffness, clutter];
}

/** What is known of rows as a whole, as `kernel/model.ts` takes it. */
export function rowsInput({ points, unit, observations, logVolume, radius, averaging }: Rows): KernelInput[] {
  return [points.n, unit, observations, logVolume, radius, averaging];
}

/** An observation as `kernel/model.ts` takes it. */
export function columnsOf({ lambda, squared, segment, member, pull }: Observation): KernelArray[] {
  return [lambda, squared, segment, member, pull];
}

/** The arrays of a state that hold values for each row. */
export function stateColumns({ seen }: State, { points, weights }: Rows): KernelArray[] {
  return [points.data, weights, ...columnsOf(seen)];
}

/** Calls an entry point that takes `first`, then a tube, its rows and their observation. */
export function onState<Results extends KernelArray[] = Float64Array[]>(
  entry: Entry,
  state: State,
  rows: Rows,
  first: KernelInput[] = [],
  read: KernelArray[] = stateColumns(state, rows),
): Results {
  return kernel(entry, [...first, ...tubeInput(state.tube), ...rowsInput(rows)], { n: rows.points.n, read });
}
