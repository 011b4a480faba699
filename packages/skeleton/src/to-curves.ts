import {
  type Curve,
  createCurve,
  type FitterInput,
  type FitterResult,
  type Points,
  projectPoints,
} from "@principal-curves/core";
import {
  columnMeans,
  createPoints,
  flatPoints,
  indicesWhere,
  locate,
  pointsAlong,
  quantile,
  rowOf,
  selectRows,
  selectValues,
  squaredDistance,
} from "@principal-curves/core/toolkit";
import type { Graph } from "./graph.js";

/** A root within this share of a branch from one of its ends is put on that end. */
const SNAP = 0.25;
/** Without `from`, the root is at this share of the rows with the earliest times. */
const EARLIEST = 0.05;

/** Where the user says that the graph begins, if they do. */
export function originOf({ from, time, points, weights }: FitterInput): Points | undefined {
  if (from || !time) return from;
  const early = quantile(
    time.filter((value) => !Number.isNaN(value)),
    EARLIEST,
  );
  const rows = indicesWhere(points.n, (i) => time[i] <= early);
  return flatPoints(columnMeans(selectRows(points, rows), selectValues(weights, rows)), points.dim);
}

/** The vertex at the foot of `origin`, which is added if it lies well within a branch. */
function vertexAt(graph: Graph, origin: Points): number {
  const chains = graph.chains();
  const curves = chains.map((path) => graph.curve(path));
  const {
    lambda: [at],
    branch: [c],
  } = projectPoints(curves, origin);
  const [path, { length, arcLength }] = [chains[c], curves[c]];
  if (Math.min(at, length - at) <= SNAP * length) return path[at < length / 2 ? 0 : path.length - 1];
  const k = locate(arcLength, at);
  if (at === arcLength[k]) return path[k];
  const root = graph.add(pointsAlong(curves[c], [at]));
  graph.cut([path[k], path[k + 1]]);
  for (const v of [path[k], path[k + 1]]) graph.join(root, v);
  return root;
}

/** Each vertex's distance from the root of its part of the graph: `root`, or else the leaf farthest from the mean. */
function depthsOf(graph: Graph, root: number | undefined): Float64Array {
  const mean = createPoints(1, graph.vertices.dim);
  const rank = (v: number): number => squaredDistance(graph.vertices, v, mean, 0);
  const ends = [...new Set(graph.chains().flatMap((path) => [path[0], path[path.length - 1]]))];
  ends.sort((a, b) => Number(graph.degree(b) === 1) - Number(graph.degree(a) === 1) || rank(b) - rank(a));
  let depths = new Float64Array(graph.vertices.n).fill(Infinity);
  for (const v of root === undefined ? ends : [root, ...ends]) {
    if (depths[v] < Infinity) continue;
    const part = graph.distancesFrom(v);
    depths = depths.map((depth, k) => Math.min(depth, part[k]));
  }
  return depths;
}

/** A graph as curves that lead away from its root, each beginning at its distance from there. */
export function toCurves(graph: Graph, input: FitterInput): Pick<FitterResult, "curves" | "junctions"> {
  const alone = (path: number[]): Curve =>
    createCurve(selectRows(graph.vertices, path), path[0] === path[path.length - 1]);
  // Curves that meet no other are oriented by the driver, like any method's.
  if (graph.neighbours.every((near) => near.length <= 2)) return { curves: graph.chains().map(alone) };

  const origin = originOf(input);
  const root = origin && vertexAt(graph, origin);
  const depths = depthsOf(graph, root);
  const paths = graph
    .chains()
    .flatMap((path) => {
      const k = path.indexOf(root ?? -1);
      return k > 0 && k < path.length - 1 ? [path.slice(0, k + 1), path.slice(k)] : [path];
    })
    .map((path) => (depths[path[0]] <= depths[path[path.length - 1]] ? path : path.toReversed()))
    .sort((a, b) => depths[a[0]] - depths[b[0]] || depths[b[b.length - 1]] - depths[a[a.length - 1]]);
  const curves = paths.map((path) => {
    const curve = alone(path);
    return { ...curve, arcLength: curve.arcLength.map((at) => at + depths[path[0]]) };
  });
  const junctions = [...new Set(paths.flatMap((path) => [path[0], path[path.length - 1]]))]
    .map((v) => ({
      point: [...rowOf(graph.vertices, v)],
      curves: [...paths.keys()].filter((c) => [paths[c][0], paths[c].at(-1)].includes(v)),
    }))
    .filter((junction) => junction.curves.length > 1);
  return { curves, junctions };
}
