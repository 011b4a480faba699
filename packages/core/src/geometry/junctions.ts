// A network may be described by its junctions alone, as by a plugin or in a model of format version 1.
import type { Curve } from "./curve.js";
import { findFeet } from "./feet.js";
import type { Edge, Junction } from "./network.js";
import { flatPoints } from "./points.js";

/** A junction is at an end of a curve if it lies within this fraction of the length from it. */
const AT_END = 0.1;

/** Curves that meet nowhere: curve c runs from node 2c to node 2c + 1. */
export function separateEdges(curves: readonly Curve[]): Edge[] {
  return curves.map((curve, c) => ({ ...curve, nodes: [2 * c, curve.closed ? 2 * c : 2 * c + 1] }));
}

/** Projects a point on a curve: the arc length from the start, the distance, and the end that it is near, if any. */
export function meet(curve: Curve, point: readonly number[]): { along: number; distance: number; side?: 0 | 1 } {
  const { lambda, distance } = findFeet(curve, flatPoints(Float64Array.from(point), point.length));
  const along = lambda[0] - curve.arcLength[0];
  const side = along <= AT_END * curve.length ? 0 : along >= (1 - AT_END) * curve.length ? 1 : undefined;
  return { along, distance: distance[0], side };
}

/** An edge with one end at a node. A loop has both there. */
export function attach<E extends Edge>(edge: E, side: 0 | 1, node: number): E {
  return { ...edge, nodes: edge.closed ? [node, node] : edge.nodes.with(side, node) };
}

/** Curves joined at those of their ends that lie at the junctions. */
export function joinEnds(curves: readonly Curve[], junctions: readonly Junction[]): Edge[] {
  const edges = separateEdges(curves);
  for (const [j, junction] of junctions.entries()) {
    for (const c of junction.curves) {
      const { side } = meet(curves[c], junction.point);
      if (side !== undefined) edges[c] = attach(edges[c], side, 2 * curves.length + j);
    }
  }
  return edges;
}
