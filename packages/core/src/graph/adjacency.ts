/** An undirected graph with no loops or parallel edges: for each vertex, its neighbours. */
export type Adjacency = number[][];

/** A graph of `n` vertices and no edges. */
export function createAdjacency(n: number): Adjacency {
  return Array.from({ length: n }, () => []);
}

/** Adds an edge, unless it is a loop or is there already. */
export function addEdge(graph: Adjacency, a: number, b: number): void {
  if (a === b || graph[a].includes(b)) return;
  graph[a].push(b);
  graph[b].push(a);
}

/** Removes the edges along a path. */
export function removePath(graph: Adjacency, path: readonly number[]): void {
  for (let k = 1; k < path.length; k++) {
    const [a, b] = [path[k - 1], path[k]];
    graph[a] = graph[a].filter((v) => v !== b);
    graph[b] = graph[b].filter((v) => v !== a);
  }
}

/** Contracts a path into its first vertex, which inherits the other edges. */
export function contractPath(graph: Adjacency, path: readonly number[]): void {
  for (const v of path.filter((other) => other !== path[0])) {
    for (const other of graph[v]) {
      removePath(graph, [v, other]);
      if (!path.includes(other)) addEdge(graph, path[0], other);
    }
  }
}

/**
 * The chains of a graph: the paths whose inner vertices have degree 2, and whose ends do not or are marked by `isEnd`.
 * A cycle lists its first vertex again.
 */
export function findChains(graph: Adjacency, isEnd: (v: number) => boolean = () => false): number[][] {
  const isInner = (v: number): boolean => graph[v].length === 2 && !isEnd(v);
  const chains: number[][] = [];
  /** 1 for the inner vertices that have been passed, and for the others once all their chains are found. */
  const isDone = new Uint8Array(graph.length);
  for (const isCycle of [false, true]) {
    for (let start = 0; start < graph.length; start++) {
      if (isDone[start] || isInner(start) !== isCycle) continue;
      isDone[start] = 1;
      for (const first of graph[start]) {
        if (isDone[first]) continue;
        const chain = [start, first];
        for (let from = start, to = first; to !== start && isInner(to); from = chain[chain.length - 2]) {
          isDone[to] = 1;
          to = graph[to][Number(graph[to][0] === from)];
          chain.push(to);
        }
        chains.push(chain);
      }
    }
  }
  return chains;
}
