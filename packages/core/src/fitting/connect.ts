import { createCurve } from "../geometry/curve.js";
import { attach, meet, separateEdges } from "../geometry/junctions.js";
import { type Edge, type Junction, splitEdge, weld } from "../geometry/network.js";
import type { FitterCurves } from "../plugins/fitter.js";

/** An edge, and the index of the fitter's curve that it is, or is part of. */
export interface FitterEdge extends Edge {
  source: number;
}

/** Attaches each curve of a junction to it: by an end if one is near, and otherwise by splitting the curve there. */
function joinAtJunctions(separate: FitterEdge[], junctions: readonly Junction[]): FitterEdge[] {
  let edges = separate;
  const places = new Map(junctions.map(({ point }, j) => [2 * separate.length + j, point]));
  for (const [j, { point, curves }] of junctions.entries()) {
    const node = 2 * separate.length + j;
    for (const c of new Set(curves)) {
      const parts = edges.flatMap((edge) => (edge.source === c ? [{ edge, ...meet(edge, point) }] : []));
      const [{ edge, along, side }] = parts.sort((a, b) => a.distance - b.distance);
      // An end that belongs to another junction stays there.
      const free = side !== undefined && !places.has(edge.nodes[side]);
      if (free) edges = edges.with(edges.indexOf(edge), attach(edge, side, node));
      else if (along > 0 && along < edge.length) edges = splitEdge(edges, edge, along, node);
    }
  }
  return weld(edges, places);
}

/** A fitter's curves as the edges of a network, each with arc length starting at 0. */
export function connect({ curves, nodes, junctions }: FitterCurves): FitterEdge[] {
  const fromZero = curves.map((curve) =>
    curve.arcLength[0] === 0 ? curve : createCurve(curve.vertices, curve.closed),
  );
  const edges = separateEdges(fromZero).map((edge, source) => ({ ...edge, source }));
  if (nodes) return weld(edges.map((edge, c) => ({ ...edge, nodes: [nodes[c][0], nodes[c][1]] })));
  return junctions?.length ? joinAtJunctions(edges, junctions) : edges;
}
