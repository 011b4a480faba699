import type { Curve } from "../geometry/curve.js";
import { degreesOf, type Edge } from "../geometry/network.js";
import { flatPoints } from "../geometry/points.js";
import type { Model } from "./types.js";

/** A path through a network from its root to a leaf. */
export interface LeafPath {
  /** Its λ is the network's. */
  curve: Curve;
  /** The network's curves that it runs along, in order. */
  branches: number[];
}

/** Concatenates consecutive open curves. */
function chain(parts: readonly Edge[]): Curve {
  const [{ space }, { dim }] = [parts[0], parts[0].vertices];
  const joined = (of: (part: Curve) => Float64Array, shared: number): Float64Array =>
    Float64Array.from(parts.flatMap((part, k) => [...of(part).subarray(k > 0 ? shared : 0)]));
  const arcLength = joined((part) => part.arcLength, 1);
  const data = joined((part) => part.vertices.data, dim);
  const length = arcLength[arcLength.length - 1] - arcLength[0];
  return { vertices: flatPoints(data, dim), arcLength, length, closed: false, ...(space && { space }) };
}

/** Each path from the root to a leaf, as one curve. Where there are loops, it takes the shortest way. */
export function pathsToLeaves({ curves }: Pick<Model, "curves">): LeafPath[] {
  const depthOfEnd = (c: number): number => curves[c].arcLength[0] + curves[c].length;
  const arriving = new Map<number, number>();
  for (const c of [...curves.keys()].sort((a, b) => depthOfEnd(b) - depthOfEnd(a))) {
    if (!curves[c].closed) arriving.set(curves[c].nodes[1], c);
  }
  function branchesTo(c: number): number[] {
    const parent = arriving.get(curves[c].nodes[0]);
    const isBefore = parent !== undefined && curves[parent].arcLength[0] < curves[c].arcLength[0];
    return isBefore ? [...branchesTo(parent), c] : [c];
  }
  const degrees = degreesOf(curves);
  return [...curves.keys()]
    .filter((c) => degrees.get(curves[c].nodes[1]) === 1)
    .map(branchesTo)
    .map((branches) => ({ curve: chain(branches.map((c) => curves[c])), branches }));
}
