import {
  dot,
  flatPoints,
  locate,
  meanSquare,
  minimise,
  type Objective,
  projectPoints,
  sum,
  type WeightedRows,
} from "@principal-curves/core";
import { penaltyWeight, sizeOf, Terms } from "@principal-curves/polyline-fitter";
import type { Graph } from "./graph.js";
import { typeOf, vertexPenalty } from "./vertex-penalty.js";

const TOLERANCE = 0.003;
const MOST_ROUNDS = 30;
const STEPS = 4;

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

/** τ: the width of a filled strip whose points lie as far from its axis as the rows do from the graph, per direction. */
export function strokeWidth(distance: ArrayLike<number>, weights: ArrayLike<number>, dim: number): number {
  return (4 * dot(distance, weights)) / sum(weights) / Math.sqrt(Math.max(1, dim - 1));
}

/** Kégl and Krzyżak's energy in units of the squared radius, with the sets and the types of the vertices frozen. */
export function energyOf(graph: Graph, sets: GraphSets, rows: WeightedRows, penalty: number): Objective {
  const { data, dim } = graph.vertices;
  const size = sizeOf(rows);
  const perRow = 1 / size.radius ** 2 / sum(rows.weights);
  const weight = penaltyWeight(penalty, size, 1, meanSquare(sets.distance, rows.weights));
  const present = new Terms(data, new Float64Array(data.length), dim);
  const types = graph.neighbours.map((near, v) => typeOf(present, v, near));
  return (x, gradient) => {
    const terms = new Terms(x, gradient.fill(0), dim);
    const bends = types.reduce((total, type, v) => total + vertexPenalty(terms, v, type, size.radius, weight), 0);
    return perRow * terms.distances(rows, sets.from, sets.to, perRow) + weight * bends;
  };
}

/** Partitions the rows and moves the vertices in turn, until the energy settles. */
export function fitGraph(graph: Graph, rows: WeightedRows, penalty: number): { sets: GraphSets; settled: boolean } {
  const scale = (graph.neighbours.filter((near) => near.length > 0).length * sizeOf(rows).radius ** 2) / 2;
  let [sets, settled] = [partitionGraph(graph, rows), false];
  for (let round = 0; round < MOST_ROUNDS && !settled; round++) {
    const { x, before, value } = minimise(energyOf(graph, sets, rows, penalty), graph.vertices.data, {
      steps: STEPS,
      scale,
    });
    graph.vertices = flatPoints(x, graph.vertices.dim);
    sets = partitionGraph(graph, rows);
    settled = before - value <= TOLERANCE * before + 1e-15;
  }
  return { sets, settled };
}
