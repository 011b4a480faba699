// The fates that only the labels show: those too rare, or too close to a sister, to stand out as islands.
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

/** A label needs this many cells to be a fate. */
const FEWEST = 10;
/**
 * It must lie to one side of the tree by so many standard deviations, and this share of a cell's usual distance.
 */
const LEAST_OFFSET = { deviations: 2.2, usual: 0.5 };
/** A label with this share of the cells would make an island if it were a fate, so its offset is discounted by this factor. */
const COMMON = { share: 0.06, factor: 0.6 };
/** The standard deviation is that of this share of the cells, the nearest in level, but of at least so many. */
const PEERS = { share: 0.2, fewest: 100 };
const MAD_TO_SD = 1.48;

/** Whether the cheapest ways to most of some fate lead through a group of cells. */
function isOnTheWay(group: Int32Array, fates: Int32Array[], { order, parent }: RootedGraph): boolean {
  const [own, after] = [new Set(group), new Uint8Array(order.length)];
  for (const i of order) after[i] = Number(own.has(i) || after[parent[i]] > 0);
  return fates.some((fate) => fate.filter((i) => after[i] && !own.has(i)).length > fate.length / 2);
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
 * How far the later half of a group lies to one side of the tree, in standard deviations of the other cells at that
 * level and in that direction. It is 0 if that is less than `least`.
 */
function offsetOf(group: Int32Array, offsets: Points, level: Float64Array, least: number): number {
  const middle = quantile(selectValues(level, group), 0.5);
  const late = selectRows(
    offsets,
    group.filter((i) => level[i] >= middle),
  );
  const median = Array.from({ length: late.dim }, (_, j) => quantile(columnOf(late, j), 0.5));
  const own = new Set(group);
  const peers = sortOrder(level.map((at) => Math.abs(at - middle))).filter((i) => !own.has(i));
  const across = Array.from(peers.subarray(0, Math.max(PEERS.fewest, PEERS.share * level.length)), (i) =>
    Math.abs(dot(rowOf(offsets, i), median)),
  );
  const squared = dot(median, median);
  return squared < least ** 2 ? 0 : squared / (MAD_TO_SD * quantile(across, 0.5));
}

/**
 * The cells of the label that lies farthest off the tree, if that is far enough. It must be neither the root's nor
 * `taken`, and not on the way to a `voted` fate.
 */
export function labelledFate(
  tree: Tree,
  graph: RootedGraph,
  voted: Int32Array[],
  taken: Int32Array[],
): Int32Array | undefined {
  const { cells, level } = graph;
  const takenLabels = new Set(taken.map(([i]) => cells.labels[i]));
  const groups = groupRows(cells.labels).filter((group, label) => group.length >= FEWEST && !takenLabels.has(label));
  if (groups.length < 2) return undefined;
  const { offsets, distance } = offsetsFrom(tree, cells.points);
  const least = LEAST_OFFSET.usual * Math.max(quantile(distance, 0.5, cells.weights), graph.noise);
  const isCommon = (group: Int32Array): boolean =>
    sum(selectValues(cells.weights, group)) > COMMON.share * level.length;
  const [farthest] = groups
    .filter((group) => sum(selectValues(graph.isRoot, group)) < group.length / 2 && !isOnTheWay(group, voted, graph))
    .map((group) => ({ group, offset: offsetOf(group, offsets, level, least) * (isCommon(group) ? COMMON.factor : 1) }))
    .sort((a, b) => b.offset - a.offset);
  return farthest?.offset >= LEAST_OFFSET.deviations ? farthest.group : undefined;
}
