import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  meanSquare,
  type Settings,
} from "@principal-curves/core";
import { earlyRows, indicesWhere, selectValues, straightFit, type WeightedRows } from "@principal-curves/core/internal";
import {
  type Graph,
  type GraphSets,
  partitionGraph,
  reachLeaves,
  respace,
  tidy,
  toNetwork,
} from "@principal-curves/skeleton";
import { fitGraph, strokeWidth } from "./fit-graph.js";
import { graphStart, rowsNear } from "./graph-start.js";

/** The `details` of a `graph` fit. If it falls back to the principal line, there is only a `note`. */
export type GraphDetails = {
  leaves?: number;
  /** The option `width`, or else the width of a uniform strip with the same mean distance from its axis. */
  width?: number;
  note?: string;
};

const SCHEMA = {
  penalty: { type: "number", min: 0, max: 1000, default: 0.13, description: "λ′, the weight of the penalty on angles" },
  minBranch: { type: "number", min: 0, default: 1.8, description: "The shortest branch, in widths of the cloud" },
  minLoop: { type: "number", min: 0, default: 6, description: "The shortest loop, in widths of the cloud" },
  minBridge: { type: "number", min: 0, default: 1, description: "Junctions closer than this many widths are one" },
  spacing: { type: "number", min: 0.1, default: 1, description: "The length of an edge, in widths of the cloud" },
} as const;

/** The minimum mean number of rows per edge, and the minimum number of rows on a branch. */
const [ROWS_PER_EDGE, ROWS_PER_BRANCH] = [8, 6];
const MAX_PASSES = 4;
/** Factor on the minimum length of the branch that leads to the given root, which is known to exist. */
const ROOT_BRANCH_FACTOR = 0.5;
/** Distance from the graph, in widths, beyond which rows are outliers and are left out of the fit. */
const OUTLIER_WIDTHS = 2.5;

/** The minimum length of a branch: `minBranch` times the larger of the local and the overall width of the cloud. */
function minBranchLength(
  graph: Graph,
  { from, distance }: GraphSets,
  { points, weights }: WeightedRows,
  minBranch: number,
): (path: number[]) => number {
  const overall = strokeWidth(distance, weights, points.dim);
  return (path) => {
    const near = new Set([...path, ...graph.neighbours[path[0]], ...graph.neighbours[path[path.length - 1]]]);
    const own = new Set(path.filter((v) => graph.degree(v) < 3));
    if (minBranch > 0 && from.filter((v) => own.has(v)).length < ROWS_PER_BRANCH) return Infinity;
    const rows = indicesWhere(points.n, (i) => near.has(from[i]));
    return (
      minBranch *
      Math.max(overall, strokeWidth(selectValues(distance, rows), selectValues(weights, rows), points.dim) || 0)
    );
  };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<GraphDetails> {
  const start = graphStart(input);
  if (!start) return yield* straightFit(input);
  const { rows, graph, reach } = start;
  const inliersOf = (some: WeightedRows): WeightedRows =>
    rowsNear(graph, some, (distance) => Math.min(reach, OUTLIER_WIDTHS * strokeWidth(distance, some.weights, 2)));
  const origin = input.from && rows.enter(input.from);
  let sets = partitionGraph(graph, rows);
  for (let pass = 0, changed = true; pass < MAX_PASSES && (changed || pass < 2); pass++) {
    const width = input.width ?? strokeWidth(sets.distance, rows.weights, rows.points.dim);
    reachLeaves(graph, rows.points, width / 2);
    const limit = input.width ? () => options.minBranch * width : minBranchLength(graph, sets, rows, options.minBranch);
    const root = origin && partitionGraph(graph, { points: origin, weights: Float64Array.of(1) }).from[0];
    const twig = (path: number[]): number =>
      limit(path) * (root !== undefined && graph.degree(root) < 3 && path.includes(root) ? ROOT_BRANCH_FACTOR : 1);
    changed = tidy(graph, { twig, loop: options.minLoop * width, bridge: options.minBridge * width });
    const length = graph.totalLength();
    respace(graph, Math.max(options.spacing * width, (ROWS_PER_EDGE * length) / rows.points.n));
    fitGraph(graph, inliersOf(rows), options.penalty);
    sets = partitionGraph(graph, rows);
    const { curves, nodes } = toNetwork(graph);
    yield {
      curves: curves.map(({ vertices, closed }) => createCurve(rows.leave(vertices), closed)),
      nodes,
      meanSquaredDistance: meanSquare(sets.distance, rows.weights),
      progress: (pass + 1) / (MAX_PASSES + 1),
    };
  }

  graph.vertices = rows.leave(graph.vertices);
  const inliers = inliersOf(earlyRows(input));
  const { sets: last, settled } = fitGraph(graph, inliers, options.penalty);
  reachLeaves(
    graph,
    inliers.points,
    3 * strokeWidth(last.distance, inliers.weights, 2) + (ROWS_PER_EDGE * graph.totalLength()) / inliers.points.n,
  );
  const leaves = graph.neighbours.filter((near) => near.length === 1).length;
  const width = input.width ?? strokeWidth(last.distance, inliers.weights, input.points.dim);
  return { ...toNetwork(graph), converged: settled, details: { leaves, width } };
}

/** Kégl and Krzyżak's principal graph, with branches, loops and crossings, for points in any dimension. */
export const principalGraph = defineFitter({
  name: "graph",
  description: "Kégl–Krzyżak principal graph, with branches, loops and crossings",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights", "width"], run: (input) => run(input, options) }),
});
