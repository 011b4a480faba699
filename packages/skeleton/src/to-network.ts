import { createCurve, type FitterCurves } from "@principal-curves/core";
import { selectRows } from "@principal-curves/core/toolkit";
import type { Graph } from "./graph.js";

/** A graph as a fitter's result: a curve for each chain, with its end vertices as nodes. */
export function toNetwork(graph: Graph): FitterCurves {
  const chains = graph.chains();
  const nodes = chains.map((path) => [path[0], path[path.length - 1]]);
  return {
    curves: chains.map((path, c) => createCurve(selectRows(graph.vertices, path), nodes[c][0] === nodes[c][1])),
    nodes,
  };
}
