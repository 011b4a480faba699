import { type Points, projectPoints } from "@principal-curves/core";
import { extent, findFeet, indicesWhere, rowOf, selectRows, stretchOf } from "@principal-curves/core/internal";
import type { Graph } from "./graph.js";

/** Extends each leaf in a straight line to the farthest projection of `points` beyond it, by at most `limit`. */
export function reachLeaves(graph: Graph, points: Points, limit: number): void {
  const chains = graph.chains();
  const curves = chains.map((path) => graph.curve(path));
  const { branch } = projectPoints(curves, points);
  for (const [c, path] of chains.entries()) {
    const assigned = selectRows(
      points,
      indicesWhere(points.n, (i) => branch[i] === c),
    );
    const feet = findFeet(curves[c], assigned, Infinity);
    const [low, high] = extent(
      feet.lambda.filter((at, i) => feet.distance[i] <= limit && at >= -limit && at <= curves[c].length + limit),
    );
    const { vertices } = stretchOf(curves[c], Math.min(0, low), Math.max(curves[c].length, high));
    const [first, last] = [path[0], path[path.length - 1]];
    if (graph.degree(first) === 1) rowOf(graph.vertices, first).set(rowOf(vertices, 0));
    if (graph.degree(last) === 1) rowOf(graph.vertices, last).set(rowOf(vertices, vertices.n - 1));
  }
}
