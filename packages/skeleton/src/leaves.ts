import { type Points, projectPoints } from "@principal-curves/core";
import { extent, findFeet, indicesWhere, rowOf, selectRows, stretchOf } from "@principal-curves/core/internal";
import type { Graph } from "./graph.js";

/** Runs each leaf straight on to the farthest of `points` that lies before it, by at most `limit`. */
export function reachLeaves(graph: Graph, points: Points, limit: number): void {
  const chains = graph.chains();
  const curves = chains.map((path) => graph.curve(path));
  const { branch } = projectPoints(curves, points);
  for (const [c, path] of chains.entries()) {
    const own = selectRows(
      points,
      indicesWhere(points.n, (i) => branch[i] === c),
    );
    const feet = findFeet(curves[c], own, Infinity);
    const [low, high] = extent(
      feet.lambda.filter((at, i) => feet.distance[i] <= limit && at >= -limit && at <= curves[c].length + limit),
    );
    const { vertices } = stretchOf(curves[c], Math.min(0, low), Math.max(curves[c].length, high));
    for (const [v, k] of [
      [path[0], 0],
      [path[path.length - 1], vertices.n - 1],
    ]) {
      if (graph.degree(v) === 1) rowOf(graph.vertices, v).set(rowOf(vertices, k));
    }
  }
}
