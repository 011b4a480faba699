import { distanceOf } from "@principal-curves/core/internal";
import type { CellGraph } from "./links.js";

/** The ways from some cells to all that can be reached. */
export interface Flow {
  /** The cost of the cheapest way to each cell, and the cells in that order. */
  level: Float64Array;
  order: Int32Array;
  /** The cell before each on that way, or −1 where it begins, and the length of the way. */
  parent: Int32Array;
  depth: Float64Array;
}

/** The cost of a link. Past half the noise it grows as the square of the length, so a way keeps to where the cells are. */
export const costOf = (length: number, noise: number): number => length * Math.max(1, (2 * length) / noise);

/** The cheapest ways from some cells (Dijkstra). */
export function flowFrom({ places, links, noise }: CellGraph, sources: Iterable<number>): Flow {
  const { n } = places;
  const [level, depth] = [new Float64Array(n).fill(Infinity), new Float64Array(n)];
  const [order, parent] = [new Int32Array(n), new Int32Array(n).fill(-1)];
  const front = Array.from(sources);
  for (const i of front) level[i] = 0;
  let reached = 0;
  while (front.length > 0) {
    let least = 0;
    for (let f = 1; f < front.length; f++) if (level[front[f]] < level[front[least]]) least = f;
    const i = front[least];
    front[least] = front[front.length - 1];
    front.pop();
    order[reached++] = i;
    for (const j of links[i]) {
      if (level[j] <= level[i]) continue;
      const length = distanceOf(places, i, j);
      const through = level[i] + costOf(length, noise);
      if (through >= level[j]) continue;
      if (level[j] === Infinity) front.push(j);
      level[j] = through;
      depth[j] = depth[i] + length;
      parent[j] = i;
    }
  }
  return { level, order: order.subarray(0, reached), parent, depth };
}
