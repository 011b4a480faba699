// Finds the fates that only the labels reveal: those too rare, or too close to a sister, to form islands.
import { type Points, projectPoints, sortOrder } from "@principal-curves/core";
import {
  columnOf,
  createPoints,
  dot,
  groupRows,
  quantile,
  rowOf,
  selectRows,
  selectValues,
  sum,
  writePointAt,
} from "@principal-curves/core/internal";
import type { RootedGraph } from "../graph/rooted-graph.js";
import { plainCurves, type Tree } from "../tree/tree.js";

/** Minimum number of cells for a label to be a fate. */
const MIN_CELLS = 10;
/** Its minimum offset from the tree: in robust standard deviations, and as a fraction of the median distance. */
const MIN_OFFSET = { deviations: 2.2, usual: 0.5 };
/** A fate with this fraction of the cells would have formed an island, so such a label's offset is discounted. */
const COMMON = { share: 0.06, factor: 0.6 };
/** The standard deviation comes from the cells nearest in level: this fraction of all, and at least this many. */
const PEERS = { share: 0.2, min: 100 };
const MAD_TO_SD = 1.48;

/** Whether the shortest paths to most cells of some fate pass through a group. */
function isOnPath(group: Int32Array, fates: Int32Array[], { order, parent }: RootedGraph): boolean {
  const [inGroup, after] = [new Set(group), new Uint8Array(order.length)];
  for (const i of order) after[i] = Number(inGroup.has(i) || after[parent[i]] > 0);
  return fates.some((fate) => fate.filter((i) => after[i] && !inGroup.has(i)).length > fate.length / 2);
}

/** The vector from the tree to each cell. */
function offsetsFrom(tree: Tree, points: Points): { offsets: Points; distance: Float64Array } {
  const curves = plainCurves(tree);
  const { lambda, branch, distance } = projectPoints(curves, points);
  const feet = createPoints(points.n, points.dim);
  for (let i = 0; i < points.n; i++) writePointAt(curves[branch[i]], lambda[i], feet, i);
  return { offsets: { ...points, data: points.data.map((x, k) => x - feet.data[k]) }, distance };
}

/**
 * Median offset from the tree of a group's later half, in robust standard deviations of the other cells at that level
 * and in that direction. Returns 0 if the offset's length is below `minOffset`.
 */
function offsetOf(group: Int32Array, offsets: Points, level: Float64Array, minOffset: number): number {
  const middle = quantile(selectValues(level, group), 0.5);
  const lateCells = group.filter((i) => level[i] >= middle);
  const late = selectRows(offsets, lateCells);
  const median = Array.from({ length: late.dim }, (_, j) => quantile(columnOf(late, j), 0.5));
  const inGroup = new Set(group);
  const peers = sortOrder(level.map((at) => Math.abs(at - middle))).filter((i) => !inGroup.has(i));
  const across = Array.from(peers.subarray(0, Math.max(PEERS.min, PEERS.share * level.length)), (i) =>
    Math.abs(dot(rowOf(offsets, i), median)),
  );
  const squared = dot(median, median);
  return squared < minOffset ** 2 ? 0 : squared / (MAD_TO_SD * quantile(across, 0.5));
}

/**
 * The cells of the label farthest from the tree, if it is far enough. It must not be the root's, be `taken`, or lie on
 * the path to a `voted` fate.
 */
export function labelledFate(
  tree: Tree,
  graph: RootedGraph,
  voted: Int32Array[],
  taken: Int32Array[],
): Int32Array | undefined {
  const { cells, level } = graph;
  const takenLabels = new Set(taken.map(([i]) => cells.labels[i]));
  const groups = groupRows(cells.labels).filter((group, label) => group.length >= MIN_CELLS && !takenLabels.has(label));
  if (groups.length < 2) return undefined;
  const { offsets, distance } = offsetsFrom(tree, cells.points);
  const minOffset = MIN_OFFSET.usual * Math.max(quantile(distance, 0.5, cells.weights), graph.noise);
  const isCommon = (group: Int32Array): boolean =>
    sum(selectValues(cells.weights, group)) > COMMON.share * level.length;
  const [farthest] = groups
    .filter((group) => sum(selectValues(graph.isRoot, group)) < group.length / 2 && !isOnPath(group, voted, graph))
    .map((group) => ({
      group,
      offset: offsetOf(group, offsets, level, minOffset) * (isCommon(group) ? COMMON.factor : 1),
    }))
    .sort((a, b) => b.offset - a.offset);
  return farthest?.offset >= MIN_OFFSET.deviations ? farthest.group : undefined;
}
