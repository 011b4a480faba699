import type { Adjacency } from "./adjacency.js";

/** The connected components of a graph to which edges are added (union–find, with path halving). */
export class DisjointSets {
  private readonly parent: Int32Array;

  /** Begins with `n` vertices, and the edges of `graph`. */
  constructor(n: number, graph: Adjacency = []) {
    this.parent = new Int32Array(n).map((_, v) => v);
    for (let a = 0; a < graph.length; a++) for (const b of graph[a]) if (b < a) this.union(a, b);
  }

  /** The least vertex of the component that holds `v`. */
  find(v: number): number {
    const { parent } = this;
    let root = v;
    while (parent[root] !== root) root = parent[root] = parent[parent[root]];
    return root;
  }

  /**
   * Adds an edge, and returns whether it joined two components. If edges are added in order of cost, those that do form
   * the minimum spanning forest (Kruskal), and every other one closes a cycle.
   */
  union(a: number, b: number): boolean {
    const [first, second] = [this.find(a), this.find(b)];
    this.parent[Math.max(first, second)] = Math.min(first, second);
    return first !== second;
  }
}

/** The connected component of each vertex. They are numbered from 0, in the order of their least vertices. */
export function componentsOf(graph: Adjacency): Int32Array {
  const [sets, labels] = [new DisjointSets(graph.length, graph), new Int32Array(graph.length)];
  for (let v = 0, count = 0; v < graph.length; v++) labels[v] = sets.find(v) === v ? count++ : labels[sets.find(v)];
  return labels;
}
