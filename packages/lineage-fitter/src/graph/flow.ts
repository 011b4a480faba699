import type { Points } from "@principal-curves/core";
import { type Adjacency, distanceOf, shortestPaths } from "@principal-curves/core/internal";

/** The two cells of an edge. */
export type Link = [number, number];

/** Denoised cells, and their neighbour graph. */
export interface CellGraph {
  places: Points;
  noise: number;
  links: Adjacency;
}

/** Shortest paths from some source cells. */
export interface Paths {
  /** Each cell's level, the cost of its shortest path; and the cells in order of level. */
  level: Float64Array;
  order: Int32Array;
  /** Each cell's predecessor on that path, or −1 at a source; and the path's Euclidean length. */
  parent: number[];
  depth: Float64Array;
}

/** A link's cost: its length, growing quadratically beyond half the noise so that paths keep to dense regions. */
export const costOf = (length: number, noise: number): number => length * Math.max(1, (2 * length) / noise);

/** Runs Dijkstra's algorithm from `sources`. */
export function pathsFrom({ places, links, noise }: CellGraph, sources: Iterable<number>): Paths {
  const { distance, order, parent } = shortestPaths(places.n, sources, (i, visit) => {
    for (const j of links[i]) visit(j, costOf(distanceOf(places, i, j), noise));
  });
  const depth = new Float64Array(places.n);
  for (const i of order) if (parent[i] >= 0) depth[i] = depth[parent[i]] + distanceOf(places, parent[i], i);
  return { level: Float64Array.from(distance), order: Int32Array.from(order), parent, depth };
}
