import type { Points } from "@principal-curves/core";
import { extent, quantile, selectValues, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import type { Known } from "../states/states.js";
import { graft, widthAbout } from "./graft.js";
import { findRoutes } from "./routes.js";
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
/** Cells past this quantile of the levels in every fate lie beyond the tree, and do not bend it. */
const LAST_QUANTILE = 0.99;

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

/**
 * Fits the tree to some fates. Cells are smoothed against their levels rather than their projections, so that the tree
 * can neither wind nor run from one fate on to its sister. The `ignored` cells do not bend it.
 */
export function growTree(cells: Denoised, known: Known): Grown {
  const { noise } = cells;
  const { routes, level, levels, fateOf } = findRoutes(cells, known);
  const last = Math.max(...routes.map(({ fate }) => quantile(selectValues(level, fate), LAST_QUANTILE)));
  const weights = cells.weights.map((weight, i) => (level[i] > last ? 0 : weight));
  for (const rows of known.ignored ?? []) for (const i of rows) weights[i] = 0;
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
