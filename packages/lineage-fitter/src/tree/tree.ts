import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  addEdge,
  createAdjacency,
  distanceOf,
  findChains,
  flatPoints,
  linspace,
  locate,
  rowOf,
  selectRows,
} from "@principal-curves/core/internal";

/** Vertices, each listed after its parent. The first is the root, and has −1. */
export interface Tree {
  points: Points;
  parent: Int32Array;
  /** The level of the cells that belong at each vertex. */
  level: Float64Array;
  /** The last vertex of each lineage. */
  tips: number[];
}

/** The vertices from the root to `v`. */
export function pathTo({ parent }: { parent: ArrayLike<number> }, v: number): number[] {
  const path: number[] = [];
  for (let at = v; at >= 0; at = parent[at]) path.push(at);
  return path.reverse();
}

/** The runs of vertices between the root, the forks and the tips, each after the one that it continues. */
export function treeChains({ parent }: Tree): number[][] {
  const graph = createAdjacency(parent.length);
  for (let v = 1; v < parent.length; v++) addEdge(graph, parent[v], v);
  return findChains(graph, (v) => v === 0).sort((a, b) => a[1] - b[1]);
}

/** A curve along each chain. */
export function plainCurves(tree: Tree): Curve[] {
  return treeChains(tree).map((chain) => createCurve(selectRows(tree.points, chain)));
}

/** The distance of each vertex from the root. */
export function depthsOf({ points, parent }: Tree): Float64Array {
  const depths = new Float64Array(parent.length);
  for (let v = 1; v < parent.length; v++) depths[v] = depths[parent[v]] + distanceOf(points, v, parent[v]);
  return depths;
}

/** Resamples a tree with vertices about `step` apart. An inner chain shorter than half a step is contracted. */
export function respace(tree: Tree, step: number): Tree {
  const depths = depthsOf(tree);
  const [data, parent, level] = [[...rowOf(tree.points, 0)], [-1], [0]];
  const moved = new Map([[0, 0]]);
  for (const chain of treeChains(tree)) {
    const along = chain.map((v) => depths[v]);
    const [first, last] = [along[0], along[along.length - 1]];
    const count = Math.max(tree.tips.includes(chain[chain.length - 1]) ? 2 : 0, Math.round((last - first) / step));
    let previous = moved.get(chain[0]) as number;
    for (const at of linspace(first, last, count + 1).subarray(1)) {
      const k = Math.min(locate(along, at), chain.length - 2);
      const [a, b, share] = [chain[k], chain[k + 1], (at - along[k]) / (along[k + 1] - along[k]) || 0];
      data.push(...rowOf(tree.points, a).map((x, j) => x + share * (rowOf(tree.points, b)[j] - x)));
      level.push(tree.level[a] + share * (tree.level[b] - tree.level[a]));
      previous = parent.push(previous) - 1;
    }
    moved.set(chain[chain.length - 1], previous);
  }
  return {
    points: flatPoints(Float64Array.from(data), tree.points.dim),
    parent: Int32Array.from(parent),
    level: Float64Array.from(level),
    tips: tree.tips.map((tip) => moved.get(tip) as number),
  };
}
