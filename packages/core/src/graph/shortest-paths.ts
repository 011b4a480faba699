import FlatQueue from "flatqueue";

/** Calls `visit` for each edge that leaves vertex `v`, which lies at `distance` from the sources. */
export type EdgesOf = (v: number, visit: (to: number, length: number) => void, distance: number) => void;

/** The shortest paths from a set of sources. */
export interface ShortestPaths {
  /** For each vertex, the length of its path, or Infinity; and the vertex before it, or −1. */
  distance: number[];
  parent: number[];
  /** The vertices that were reached, nearest first. */
  order: number[];
}

/**
 * Dijkstra's algorithm. Edges are asked for as they are needed, so the graph may be implicit, as a grid is. There is an
 * entry for each of the first `n` vertices, and for any other that is reached.
 */
export function shortestPaths(n: number, sources: Iterable<number>, edgesOf: EdgesOf): ShortestPaths {
  const [distance, parent] = [new Array<number>(n).fill(Infinity), new Array<number>(n).fill(-1)];
  const [queue, order] = [new FlatQueue(), [] as number[]];
  let [from, sofar] = [-1, 0];
  function visit(to: number, length: number): void {
    if (sofar + length >= (distance[to] ?? Infinity)) return;
    distance[to] = sofar + length;
    parent[to] = from;
    queue.push(to, distance[to]);
  }
  for (const source of sources) visit(source, 0);
  while (queue.length > 0) {
    sofar = queue.peekValue() as number;
    from = queue.pop() as number;
    if (sofar > distance[from]) continue;
    order.push(from);
    edgesOf(from, visit, sofar);
  }
  return { distance, parent, order };
}
