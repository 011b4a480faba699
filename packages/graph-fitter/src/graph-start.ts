import type { FitterInput } from "@principal-curves/core";
import { indicesWhere, selectRows, selectValues, type WeightedRows } from "@principal-curves/core/internal";
import {
  firstGraph,
  type Graph,
  outlineOf,
  partitionGraph,
  respace,
  type Survey,
  survey,
} from "@principal-curves/skeleton";

const SAMPLE_SIZE = 3000;
/** The rows within a maximum distance of a graph. `limit` computes that from all the rows' distances. */
export function rowsNear(graph: Graph, rows: WeightedRows, limit: (distance: Float64Array) => number): WeightedRows {
  const { distance } = partitionGraph(graph, rows);
  const maxDistance = limit(distance);
  const near = indicesWhere(distance.length, (i) => distance[i] <= maxDistance);
  return { points: selectRows(rows.points, near), weights: selectValues(rows.weights, near) };
}

/**
 * A sample of the rows, and an initial graph in the sample's coordinates. The graph is the outline or, in a thick
 * cloud, links local means, which resolve more branches there. Rows beyond `reach` from it are outliers.
 */
export function graphStart(input: FitterInput): { rows: Survey; graph: Graph; reach: number } | undefined {
  const rows = survey(input, SAMPLE_SIZE);
  const outline = rows && outlineOf(input, SAMPLE_SIZE);
  if (rows && outline && (input.width || outline.isSlender)) {
    const { graph, reach } = outline;
    graph.vertices = rows.enter(graph.vertices);
    respace(graph, reach);
    return { rows: { ...rows, ...rowsNear(graph, rows, () => reach) }, graph, reach };
  }
  const skeleton = rows?.skeleton();
  return rows && skeleton && skeleton.points.n > 1 ? { rows, graph: firstGraph(skeleton), reach: Infinity } : undefined;
}
