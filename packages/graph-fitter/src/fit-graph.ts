import { meanSquare } from "@principal-curves/core";
import { dot, flatPoints, minimise, type Objective, sum, type WeightedRows } from "@principal-curves/core/internal";
import {
  type Graph,
  type GraphSets,
  partitionGraph,
  penaltyWeight,
  sizeOf,
  Terms,
} from "@principal-curves/skeleton/internal";
import { typeOf, vertexPenalty } from "./vertex-penalty.js";

const TOLERANCE = 0.003;
const MOST_ROUNDS = 30;
const STEPS = 4;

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
