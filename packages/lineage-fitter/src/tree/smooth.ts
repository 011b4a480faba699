import type { Points } from "@principal-curves/core";
import { createPoints, locate, quantile, squaredDistance, type WeightedRows } from "@principal-curves/core/internal";
import { pathTo, type Tree } from "./tree.js";

/** The vertex at which each cell belongs, and how much it counts there. */
export interface Placing {
  vertex: Int32Array;
  weights: Float64Array;
}

/** A cell counts half at this many times the median squared distance. */
const DISCOUNT = 4;

/** Puts each cell at its own level on the lineage that is nearest there. The cells of a fate go to their own. */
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
  const scale = DISCOUNT * quantile(squares, 0.5, weights) || 1;
  return { vertex, weights: weights.map((weight, i) => weight / (1 + squares[i] / scale)) };
}

/**
 * The vertices that are nearest to their cells in least squares, with `penalties` on the second difference of each
 * vertex, its parent and its grandparent. Eliminating from the tips inwards fills nothing in, so the time is linear.
 */
export function smoothTree(
  { parent }: Tree,
  { data, n, dim }: Points,
  { vertex, weights }: Placing,
  penalties: Float64Array,
): Points {
  const m = parent.length;
  const out = createPoints(m, dim);
  const sums = out.data;
  const [own, toParent, toGrandparent] = [0, 1, 2].map(() => new Float64Array(m));
  for (let i = 0; i < n; i++) {
    own[vertex[i]] += weights[i];
    for (let j = 0; j < dim; j++) sums[vertex[i] * dim + j] += weights[i] * data[i * dim + j];
  }
  for (let v = 1; v < m; v++) {
    const [p, g, penalty] = [parent[v], parent[parent[v]], penalties[v]];
    const slight = 1e-9 * penalty;
    // A slight price on length settles an arm that has cells at one vertex only.
    own[v] += slight;
    own[p] += slight;
    toParent[v] -= slight;
    if (g < 0) continue;
    own[v] += penalty;
    own[p] += 4 * penalty;
    own[g] += penalty;
    toParent[v] -= 2 * penalty;
    toParent[p] -= 2 * penalty;
    toGrandparent[v] = penalty;
  }
  function subtract(to: number, factor: number, from: number): void {
    for (let j = 0; to >= 0 && from >= 0 && j < dim; j++) sums[to * dim + j] -= factor * sums[from * dim + j];
  }
  for (let v = m - 1; v > 0; v--) {
    const [p, g] = [parent[v], parent[parent[v]]];
    own[p] -= toParent[v] ** 2 / own[v];
    if (g >= 0) own[g] -= toGrandparent[v] ** 2 / own[v];
    toParent[p] -= (toParent[v] * toGrandparent[v]) / own[v];
    subtract(p, toParent[v] / own[v], v);
    subtract(g, toGrandparent[v] / own[v], v);
  }
  for (let v = 0; v < m; v++) {
    subtract(v, toParent[v], parent[v]);
    subtract(v, toGrandparent[v], parent[parent[v]] ?? -1);
    for (let j = 0; j < dim; j++) sums[v * dim + j] /= own[v];
  }
  return out;
}
