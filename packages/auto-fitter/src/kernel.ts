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

function columnsOf({ lambda, squared, segment, member, pull }: Observation): KernelArray[] {
  return [lambda, squared, segment, member, pull];
}

/** Calls an entry point that takes `first`, then a tube, its rows and their observation. `observe` writes the last. */
export function onState<Results extends KernelArray[] = Float64Array[]>(
  entry: Entry,
  { tube, seen }: State,
  { points, weights, unit, observations, logVolume, radius, averaging }: Rows,
  first: KernelInput[] = [],
): Results {
  const { n, data } = points;
  const inputs = [...first, ...tubeInput(tube), n, unit, observations, logVolume, radius, averaging];
  if (entry === "observe") return kernel(entry, inputs, { n, read: [data, weights], write: columnsOf(seen) });
  const columns = [data, weights, ...columnsOf(seen)];
  // This one makes several passes over all the rows, so what it does not read is not copied for it.
  const read =
    entry === "reach"
      ? columns.map((column) => (column === seen.lambda || column === seen.member ? column : column.subarray(0, 0)))
      : columns;
  return kernel(entry, inputs, { n, read });
}
