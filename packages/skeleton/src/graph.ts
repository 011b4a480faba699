import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  type Adjacency,
  addEdge,
  contractPath,
  createAdjacency,
  DisjointSets,
  distanceOf,
  findChains,
  removePath,
  rowOf,
  type ShortestPaths,
  selectRows,
  shortestPaths,
  sum,
} from "@principal-curves/core/internal";
import { concatRows } from "./concat-rows.js";

/** A graph with straight edges. Isolated vertices are ignored. */
export class Graph {
  readonly neighbours: Adjacency;

  constructor(public vertices: Points) {
    this.neighbours = createAdjacency(vertices.n);
  }

  degree(v: number): number {
    return this.neighbours[v].length;
  }

  distance(a: number, b: number): number {
    return distanceOf(this.vertices, a, b);
  }

  join(a: number, b: number): void {
    addEdge(this.neighbours, a, b);
  }

  /** Removes the edges along a path. */
  cut(path: readonly number[]): void {
    removePath(this.neighbours, path);
  }

  /** Adds vertices, and returns the index of the first. */
  add(points: Points): number {
    const { n } = this.vertices;
    this.vertices = concatRows([this.vertices, points]);
    for (let k = 0; k < points.n; k++) this.neighbours.push([]);
    return n;
  }

  /** Contracts a path into its first vertex, which moves to the path's centroid. Edges that leave the path are kept. */
  contract(path: readonly number[]): void {
    const members = [...new Set(path)];
    const centre = rowOf(this.vertices, path[0]);
    centre.set(
      centre.map((_, j) => members.reduce((total, v) => total + rowOf(this.vertices, v)[j], 0) / members.length),
    );
    contractPath(this.neighbours, path);
  }

  /** The paths between vertices whose degree is not 2. A cycle lists its first vertex again. */
  chains(): number[][] {
    return findChains(this.neighbours);
  }

  /** The open curve along a path. */
  curve(path: readonly number[]): Curve {
    return createCurve(selectRows(this.vertices, path));
  }

  totalLength(): number {
    return sum(this.chains().map((path) => this.curve(path).length));
  }

  /** The shortest paths from `root` to each vertex. */
  pathsFrom(root: number, cost = (a: number, b: number): number => this.distance(a, b)): ShortestPaths {
    return shortestPaths(this.vertices.n, [root], (v, visit) => {
      for (const next of this.neighbours[v]) visit(next, cost(v, next));
    });
  }

  /** Adds the cheapest of `edges` that close no loop (Kruskal), and returns the others, cheapest first. */
  span(
    edges: readonly (readonly [number, number])[],
    cost = (a: number, b: number): number => this.distance(a, b),
  ): (readonly [number, number])[] {
    const sets = new DisjointSets(this.vertices.n, this.neighbours);
    const byLength = edges.map((edge) => ({ edge, length: cost(...edge) })).sort((a, b) => a.length - b.length);
    return byLength.flatMap(({ edge }) => {
      if (!sets.union(...edge)) return [edge];
      this.join(...edge);
      return [];
    });
  }
}
