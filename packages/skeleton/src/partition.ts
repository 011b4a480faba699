import { projectPoints } from "@principal-curves/core";
import { locate, type WeightedRows } from "@principal-curves/core/internal";
import type { Graph } from "./graph.js";

/** Each row's nearest vertex (`from` equals `to`) or edge of a graph, and its distance. */
export interface GraphSets {
  from: Int32Array;
  to: Int32Array;
  distance: Float64Array;
}

export function partitionGraph(graph: Graph, { points }: WeightedRows): GraphSets {
  const chains = graph.chains();
  const curves = chains.map((path) => graph.curve(path));
  const { lambda, branch, distance } = projectPoints(curves, points);
  const [from, to] = [new Int32Array(points.n), new Int32Array(points.n)];
  for (let i = 0; i < points.n; i++) {
    const { arcLength } = curves[branch[i]];
    const k = locate(arcLength, lambda[i]);
    from[i] = chains[branch[i]][k];
    to[i] = chains[branch[i]][lambda[i] === arcLength[k] ? k : k + 1];
  }
  return { from, to, distance };
}
