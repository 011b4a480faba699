import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  type Adjacency,
  addEdge,
  componentsOf,
  createAdjacency,
  createPoints,
  DisjointSets,
  distanceOf,
  groupRows,
  indicesWhere,
  nearestRows,
  type ShortestPaths,
  selectRows,
  shortestPaths,
  sum,
} from "@principal-curves/core/internal";

/** Number of nearest neighbours to which a point may be joined. */
const NEAREST = 8;

/**
 * The minimum spanning forest of the nearest-neighbour graph, by Borůvka's algorithm: in each round every tree takes
 * its cheapest edge to another. `cost` gives the cost of an edge from its ends and squared length. An edge of infinite
 * cost is left out.
 */
export function spanningForest(points: Points, cost?: (a: number, b: number, squared: number) => number): Adjacency {
  const { rows, squared } = nearestRows(points, NEAREST + 1);
  const sourceOf = (k: number): number => Math.floor(k / squared.dim);
  const costs = cost ? squared.data.map((value, k) => cost(sourceOf(k), rows[k], value)) : squared.data;
  const [forest, sets] = [createAdjacency(points.n), new DisjointSets(points.n)];
  let edges = indicesWhere(costs.length, (k) => costs[k] < Infinity);
  while (edges.length > 0) {
    const tree = Int32Array.from(forest, (_, v) => sets.find(v));
    const cheapest = new Int32Array(points.n).fill(-1);
    const offer = (t: number, k: number): void => {
      if (cheapest[t] < 0 || costs[k] < costs[cheapest[t]]) cheapest[t] = k;
    };
    let kept = 0;
    for (const k of edges) {
      const [a, b] = [tree[sourceOf(k)], tree[rows[k]]];
      if (a === b) continue;
      edges[kept++] = k;
      offer(a, k);
      offer(b, k);
    }
    edges = edges.subarray(0, kept);
    for (const k of cheapest) if (k >= 0 && sets.union(sourceOf(k), rows[k])) addEdge(forest, sourceOf(k), rows[k]);
  }
  return forest;
}

/** Spacing of the vertices of `spanningPath`, in mean distances of the rows from the path. */
const VERTEX_SPACING = 6;

/**
 * A curve along the longest path of the rows' minimum spanning tree. Each vertex is the mean of the rows that hang from
 * one stretch of that path. The tree crosses no gap that is wider than the spacing of the rows, so it follows a band
 * whose turns are too close for k-means centres to tell apart.
 */
export function spanningPath(points: Points): Curve {
  const forest = spanningForest(points);
  const pathsFrom = (sources: number[]): ShortestPaths =>
    shortestPaths(points.n, sources, (v, visit) => {
      for (const next of forest[v]) visit(next, distanceOf(points, v, next));
    });
  const farthest = ({ order }: ShortestPaths): number => order[order.length - 1];
  const [largest] = groupRows(componentsOf(forest)).sort((a, b) => b.length - a.length);
  const fromEnd = pathsFrom([farthest(pathsFrom([largest[0]]))]);
  const path = [farthest(fromEnd)];
  while (fromEnd.parent[path[path.length - 1]] >= 0) path.push(fromEnd.parent[path[path.length - 1]]);

  const { squared } = nearestRows(selectRows(points, path), 1, selectRows(points, largest));
  const spacing = (VERTEX_SPACING * sum(squared.data.map(Math.sqrt))) / largest.length;
  const stretch = new Int32Array(points.n).fill(-1);
  let [first, count] = [path[0], 1];
  for (const v of path) {
    if (distanceOf(points, first, v) > spacing) [first, count] = [v, count + 1];
    stretch[v] = count - 1;
  }
  for (const v of fromEnd.order) if (stretch[v] < 0) stretch[v] = stretch[fromEnd.parent[v]];
  const { dim, data } = points;
  const means = createPoints(count, dim);
  for (const [k, rows] of groupRows(stretch, count).entries()) {
    for (const i of rows) for (let j = 0; j < dim; j++) means.data[k * dim + j] += data[i * dim + j] / rows.length;
  }
  return createCurve(means);
}
