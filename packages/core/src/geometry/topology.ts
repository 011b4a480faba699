import { degreesOf, type Edge, piecesOf } from "./network.js";

/** What shape some curves make. */
export interface Topology {
  /** `"curve"`, `"loop"`, `"tree"`, `"network"` for any other curves that meet, or `"separate curves"`. */
  kind: "curve" | "loop" | "tree" | "network" | "separate curves";
  /** The number of curves. */
  curves: number;
  /** The number of free ends. */
  leaves: number;
  /** The number of places where three or more ends meet. */
  junctions: number;
  /** The number of connected components. */
  pieces: number;
  /** The number of independent cycles. */
  cycles: number;
}

/** Counts the parts of a network. Two curves that only meet end to end, as at a root, are one curve in its `kind`. */
export function topologyOf(edges: readonly Edge[]): Topology {
  const degrees = [...degreesOf(edges).values()];
  const pieces = piecesOf(edges).length;
  const cycles = edges.length - degrees.length + pieces;
  const junctions = degrees.filter((degree) => degree > 2).length;
  const plain = pieces !== 1 ? "separate curves" : cycles > 0 ? "loop" : "curve";
  const kind = junctions === 0 ? plain : pieces === 1 && cycles === 0 ? "tree" : "network";
  const leaves = degrees.filter((degree) => degree === 1).length;
  return { kind, curves: edges.length, leaves, junctions, pieces, cycles };
}

/** A shape in words, such as "a tree of 3 curves: 3 leaves, 1 junction, 1 piece". */
export function describeShape({ kind, curves, leaves, junctions, pieces, cycles }: Topology): string {
  const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;
  if (curves === 0) return "no curve";
  if (kind === "curve" || kind === "loop") {
    return `${kind === "loop" ? "a loop" : "an open curve"}${curves > 1 ? ` in ${curves} parts` : ""}`;
  }
  const parts = [count(leaves, "leaf", "leaves"), count(junctions, "junction"), count(pieces, "piece")];
  const whole = kind === "separate curves" ? `${curves} ${kind}` : `a ${kind} of ${count(curves, "curve")}`;
  return `${whole}: ${[...parts, ...(cycles > 0 ? [count(cycles, "cycle")] : [])].join(", ")}`;
}
