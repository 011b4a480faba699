import type { Points } from "@principal-curves/core";
import { extent, indicesWhere, selectValues, sum } from "@principal-curves/core/internal";
import type { RootedGraph } from "../graph/rooted-graph.js";
import { graft, widthAbout } from "./graft.js";
import { levelsOf, routeTo } from "./routes.js";
import { type Placing, placeCells, smoothTree } from "./smooth.js";
import { depthsOf, respace, type Tree, treeChains } from "./tree.js";

/** A smooth tree in the leading components, its vertices in all the columns, and the cells' weights in the fit. */
export interface Grown {
  tree: Tree;
  whole: Points;
  weights: Float64Array;
}

/** The longest lineage has this many segments. */
const SEGMENTS = 60;
/** The bandwidth is this multiple of ∛(width² · length). */
const BANDWIDTH = 0.4;
const ROUNDS = 3;
/** Without a fork, the single fate is this fraction of the cells, those of highest level. */
const LAST_SHARE = 0.2;

/** Roughness penalties, density·bandwidth⁴, that give each chain the same bandwidth in vertices. */
function penaltiesFor(tree: Tree, { vertex, weights }: Placing, bandwidth: number): Float64Array {
  const [mass, penalties] = [new Float64Array(tree.parent.length), new Float64Array(tree.parent.length)];
  for (const [i, v] of vertex.entries()) mass[v] += weights[i];
  for (const chain of treeChains(tree)) {
    const density = (sum(selectValues(mass, chain)) + 1) / chain.length;
    for (const v of chain.slice(1)) penalties[v] = density * bandwidth ** 4;
  }
  return penalties;
}

export const lastCells = ({ order }: RootedGraph): Int32Array => order.slice(-Math.ceil(LAST_SHARE * order.length));

/**
 * Fits the tree to some fates. Cells are smoothed against their levels rather than their projections, so that the tree
 * can neither wind nor run from one fate on to its sister. A cell in two fates belongs to the later in the list.
 */
export function growTree(graph: RootedGraph, fates: Int32Array[], weights = graph.cells.weights): Grown {
  const { cells, level, noise } = graph;
  const fateOf = new Int32Array(level.length).fill(-1);
  for (const [l, fate] of fates.entries()) for (const i of fate) fateOf[i] = l;
  const levels = levelsOf(graph);
  const routes = fates.map((fate, l) => {
    const assigned = indicesWhere(level.length, (i) => fateOf[i] === l);
    return routeTo(assigned.length > 0 ? assigned : fate, graph, levels);
  });
  const rows = { points: cells.points, weights };
  const width = Math.max(noise, widthAbout(routes, rows, level, levels));
  let tree = graft(routes, width, level, levels);
  for (let round = 1; ; round++) {
    const length = Math.max(extent(depthsOf(tree))[1], width);
    const step = length / SEGMENTS;
    tree = respace(tree, step);
    const placing = placeCells(tree, rows, level, fateOf);
    const penalties = penaltiesFor(tree, placing, (BANDWIDTH * Math.cbrt(width * width * length)) / step);
    tree = { ...tree, points: smoothTree(tree, cells.points, placing, penalties) };
    if (round === ROUNDS) return { tree, whole: smoothTree(tree, cells.whole, placing, penalties), weights };
  }
}
