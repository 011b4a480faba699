import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { distanceOf, flatPoints, rowOf, selectRows, sum } from "@principal-curves/core/internal";

/** Vertices joined by straight edges. A vertex with no edge does not count. */
export class Graph {
  readonly neighbours: number[][];

  constructor(public vertices: Points) {
    this.neighbours = Array.from({ length: vertices.n }, () => []);
  }

  degree(v: number): number {
    return this.neighbours[v].length;
  }

  distance(a: number, b: number): number {
    return distanceOf(this.vertices, a, b);
  }

  join(a: number, b: number): void {
    if (a === b || this.neighbours[a].includes(b)) return;
    this.neighbours[a].push(b);
    this.neighbours[b].push(a);
  }

  /** Removes the edges along a path. */
  cut(path: readonly number[]): void {
    for (let k = 1; k < path.length; k++) {
      const [a, b] = [path[k - 1], path[k]];
      this.neighbours[a] = this.neighbours[a].filter((v) => v !== b);
      this.neighbours[b] = this.neighbours[b].filter((v) => v !== a);
    }
  }

  /** Adds vertices, and returns the index of the first. */
  add(points: Points): number {
    const { data, n, dim } = this.vertices;
    const all = new Float64Array(data.length + points.data.length);
    all.set(data);
    all.set(points.data, data.length);
    this.vertices = flatPoints(all, dim);
    for (let k = 0; k < points.n; k++) this.neighbours.push([]);
    return n;
  }

  /** Draws a path together into its first vertex, at their centroid. The edges that leave it stay. */
  contract(path: readonly number[]): void {
    const members = [...new Set(path)];
    const centre = rowOf(this.vertices, path[0]);
    centre.set(
      centre.map((_, j) => members.reduce((total, v) => total + rowOf(this.vertices, v)[j], 0) / members.length),
    );
    this.cut(path);
    for (const v of members.slice(1)) {
      for (const other of this.neighbours[v]) {
        this.cut([v, other]);
        this.join(path[0], other);
      }
    }
  }

  /** The paths between vertices whose degree is not 2. One that comes back to its start lists it twice. */
  chains(): number[][] {
    const walked = new Set<number>();
    const key = (a: number, b: number): number => Math.min(a, b) * this.vertices.n + Math.max(a, b);
    const found: number[][] = [];
    const starts = [...this.neighbours.keys()].sort(
      (a, b) => Number(this.degree(a) === 2) - Number(this.degree(b) === 2),
    );
    for (const start of starts) {
      for (const first of this.neighbours[start]) {
        const chain = [start];
        for (let [from, to] = [start, first]; !walked.has(key(from, to)); ) {
          walked.add(key(from, to));
          chain.push(to);
          if (this.degree(to) !== 2) break;
          [from, to] = [to, this.neighbours[to][Number(this.neighbours[to][0] === from)]];
        }
        if (chain.length > 1) found.push(chain);
      }
    }
    return found;
  }

  /** The open curve along a path. */
  curve(path: readonly number[]): Curve {
    return createCurve(selectRows(this.vertices, path));
  }

  /** The length of all the chains together. */
  totalLength(): number {
    return sum(this.chains().map((path) => this.curve(path).length));
  }

  /** The length of the shortest way from `root` to each vertex. */
  distancesFrom(root: number, cost = (a: number, b: number): number => this.distance(a, b)): Float64Array {
    const distances = new Float64Array(this.vertices.n).fill(Infinity);
    distances[root] = 0;
    for (const queue = [root]; queue.length > 0; ) {
      const v = queue.shift() as number;
      for (const next of this.neighbours[v]) {
        const through = distances[v] + cost(v, next);
        if (through >= distances[next]) continue;
        distances[next] = through;
        queue.push(next);
      }
    }
    return distances;
  }

  /** Adds the cheapest of `edges` that close no loop (Kruskal), and returns the others, cheapest first. */
  span(
    edges: readonly (readonly [number, number])[],
    cost = (a: number, b: number): number => this.distance(a, b),
  ): (readonly [number, number])[] {
    const parent = Int32Array.from(this.neighbours.keys());
    const rootOf = (v: number): number => {
      let root = v;
      while (parent[root] !== root) root = parent[root] = parent[parent[root]];
      return root;
    };
    for (const [a, near] of this.neighbours.entries()) for (const b of near) parent[rootOf(a)] = rootOf(b);
    const byLength = edges.map((edge) => ({ edge, length: cost(...edge) })).sort((a, b) => a.length - b.length);
    return byLength.flatMap(({ edge }) => {
      const [a, b] = edge.map(rootOf);
      if (a === b) return [edge];
      parent[a] = b;
      this.join(...edge);
      return [];
    });
  }
}
