import { type Points, sortOrder } from "@principal-curves/core";
import {
  BandMatrix,
  extent,
  flatPoints,
  locate,
  quantile,
  selectRows,
  squaredDistance,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { pathTo, type Tree } from "./tree.js";

/** The vertex to which each cell is assigned, and its robust weight there. */
export interface Placing {
  vertex: Int32Array;
  weights: Float64Array;
}

/** Scale of the Cauchy weights: a cell counts half at this multiple of the median squared distance. */
const CAUCHY_SCALE = 4;

/** Assigns each cell to the vertex at its level on the nearest lineage or, if it is in a fate, on that fate's. */
export function placeCells(
  tree: Tree,
  { points, weights }: WeightedRows,
  level: Float64Array,
  fateOf: Int32Array,
): Placing {
  const [vertex, squares] = [new Int32Array(points.n), new Float64Array(points.n).fill(Infinity)];
  for (const [l, tip] of tree.tips.entries()) {
    const path = pathTo(tree, tip);
    const middles = Float64Array.from(path, (v, k) => (tree.level[v] + tree.level[path[Math.max(0, k - 1)]]) / 2);
    for (let i = 0; i < points.n; i++) {
      if (fateOf[i] >= 0 && fateOf[i] !== l) continue;
      const v = level[i] > 0 ? path[locate(middles, level[i])] : 0;
      const squared = squaredDistance(points, i, tree.points, v);
      if (squared >= squares[i]) continue;
      squares[i] = squared;
      vertex[i] = v;
    }
  }
  const scale = CAUCHY_SCALE * quantile(squares, 0.5, weights) || 1;
  return { vertex, weights: weights.map((weight, i) => weight / (1 + squares[i] / scale)) };
}

/**
 * Penalised least squares for the vertices, with `penalties` on the second difference of each vertex, its parent and
 * its grandparent. With the vertices in order of depth, the normal equations are banded.
 */
export function smoothTree(
  { parent }: Tree,
  { data, n, dim }: Points,
  { vertex, weights }: Placing,
  penalties: Float64Array,
): Points {
  const [depth, rank] = [new Int32Array(parent.length), new Int32Array(parent.length)];
  for (let v = 1; v < parent.length; v++) depth[v] = depth[parent[v]] + 1;
  for (const [k, v] of sortOrder(depth).entries()) rank[v] = k;
  const reach = extent(rank.map((k, v) => k - (rank[parent[parent[v]]] ?? 0)))[1];
  const [system, sums] = [new BandMatrix(parent.length, reach), new Float64Array(parent.length * dim)];
  /** Adds `weight` times the square of a linear combination of a vertex and its ancestors. */
  function penalise(v: number, terms: number[], weight: number): void {
    const at = [v, parent[v], parent[parent[v]]].map((u) => rank[u]);
    for (const [a, term] of terms.entries())
      for (let b = 0; b <= a; b++) system.add(at[a], at[b], weight * term * terms[b]);
  }
  for (let i = 0; i < n; i++) {
    const k = rank[vertex[i]];
    system.add(k, k, weights[i]);
    for (let j = 0; j < dim; j++) sums[k * dim + j] += weights[i] * data[i * dim + j];
  }
  for (let v = 1; v < parent.length; v++) {
    // A slight penalty on length makes the solution unique for an arm that has cells at one vertex only.
    penalise(v, [1, -1], 1e-9 * penalties[v]);
    if (parent[v] > 0) penalise(v, [1, -2, 1], penalties[v]);
  }
  return selectRows(flatPoints(system.factor().solve(sums, dim), dim), rank);
}
