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
/** The rows that lie within `limit` of a graph. */
export function rowsNear(graph: Graph, rows: WeightedRows, limit: (distance: Float64Array) => number): WeightedRows {
  const { distance } = partitionGraph(graph, rows);
  const most = limit(distance);
  const near = indicesWhere(distance.length, (i) => distance[i] <= most);
  return { points: selectRows(rows.points, near), weights: selectValues(rows.weights, near) };
}

/** A sample, and a first graph in its view: the outline or, in a thick cloud, local means, which show more branches there. No row that is farther than `reach` from the graph belongs to it. */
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
