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

/** Relative decrease in the energy below which the iteration stops. */
const TOLERANCE = 0.003;
const MAX_ITERATIONS = 30;
/** Number of quasi-Newton steps between partitions. */
const STEPS = 4;

/** The stroke width τ = 4·(mean distance)/√(dim − 1). In the plane, it is the width of a uniformly filled strip. */
export function strokeWidth(distance: ArrayLike<number>, weights: ArrayLike<number>, dim: number): number {
  return (4 * dot(distance, weights)) / sum(weights) / Math.sqrt(Math.max(1, dim - 1));
}

/**
 * Kégl and Krzyżak's energy, (mean squared distance)/r² + λ·Σ vertex penalties for data radius r, as a function of the
 * vertices. The partition and the vertex types are fixed.
 */
export function energyOf(graph: Graph, sets: GraphSets, rows: WeightedRows, penalty: number): Objective {
  const { data, dim } = graph.vertices;
  const size = sizeOf(rows);
  const perRow = 1 / size.radius ** 2 / sum(rows.weights);
  const weight = penaltyWeight(penalty, size, 1, meanSquare(sets.distance, rows.weights));
  const present = new Terms(data, new Float64Array(data.length), dim);
  const types = graph.neighbours.map((near, v) => typeOf(present, v, near));
  return (x, gradient) => {
    const terms = new Terms(x, gradient.fill(0), dim);
    const penalties = types.reduce((total, type, v) => total + vertexPenalty(terms, v, type, size.radius, weight), 0);
    return perRow * terms.distances(rows, sets.from, sets.to, perRow) + weight * penalties;
  };
}

/** Alternates partitioning the rows and optimising the vertices, in place, until the energy converges. */
export function fitGraph(graph: Graph, rows: WeightedRows, penalty: number): { sets: GraphSets; settled: boolean } {
  const scale = (graph.neighbours.filter((near) => near.length > 0).length * sizeOf(rows).radius ** 2) / 2;
  let [sets, settled] = [partitionGraph(graph, rows), false];
  for (let round = 0; round < MAX_ITERATIONS && !settled; round++) {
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
