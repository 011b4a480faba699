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
  const key = (a: number, b: number): number => Math.min(a, b) * graph.length + Math.max(a, b);
  const walked = new Set<number>();
  const chains: number[][] = [];
  for (const start of [...graph.keys()].sort((a, b) => Number(isInner(a)) - Number(isInner(b)))) {
    for (const first of graph[start]) {
      const chain = [start];
      for (let [from, to] = [start, first]; !walked.has(key(from, to)); ) {
        walked.add(key(from, to));
        chain.push(to);
        if (!isInner(to)) break;
        [from, to] = [to, graph[to][Number(graph[to][0] === from)]];
      }
      if (chain.length > 1) chains.push(chain);
    }
  }
  return chains;
}
