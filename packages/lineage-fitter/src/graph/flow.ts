import type { Points } from "@principal-curves/core";
import { type Adjacency, distanceOf, shortestPaths } from "@principal-curves/core/internal";

/** Two cells to be joined by an edge. */
export type Span = [number, number];

/** Denoised cells, and their neighbour graph. */
export interface CellGraph {
  places: Points;
  noise: number;
  links: Adjacency;
}

/** The ways from some cells to all that can be reached. */
export interface Flow {
  /** The cost of the cheapest way to each cell, and the cells in that order. */
  level: Float64Array;
  order: Int32Array;
  /** The cell before each on that way, or −1 where it begins, and the length of the way. */
  parent: number[];
  depth: Float64Array;
}

/** The cost of a link. Past half the noise it grows as the square of the length, so a way keeps to where the cells are. */
export const costOf = (length: number, noise: number): number => length * Math.max(1, (2 * length) / noise);

/** The cheapest ways from some cells (Dijkstra). */
export function flowFrom({ places, links, noise }: CellGraph, sources: Iterable<number>): Flow {
  const { distance, order, parent } = shortestPaths(places.n, sources, (i, visit) => {
    for (const j of links[i]) visit(j, costOf(distanceOf(places, i, j), noise));
  });
  const depth = new Float64Array(places.n);
  for (const i of order) if (parent[i] >= 0) depth[i] = depth[parent[i]] + distanceOf(places, parent[i], i);
  return { level: Float64Array.from(distance), order: Int32Array.from(order), parent, depth };
}
