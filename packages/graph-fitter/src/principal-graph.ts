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

/** What `graph` reports. Where the rows show it no shape, there is only a `note`. */
export type GraphDetails = {
  leaves?: number;
  /** The option `width`, or else that of a filled strip whose rows lie as far from its axis. */
  width?: number;
  note?: string;
};

const SCHEMA = {
  penalty: { type: "number", min: 0, max: 1000, default: 0.13, description: "λ′, the weight of the penalty on angles" },
  minBranch: { type: "number", min: 0, default: 1.8, description: "The shortest branch, in widths of the cloud" },
  minLoop: { type: "number", min: 0, default: 6, description: "The shortest loop, in widths" },
  minBridge: { type: "number", min: 0, default: 1, description: "Junctions closer than this many widths are one" },
  spacing: { type: "number", min: 0.1, default: 1, description: "The length of an edge, in widths" },
} as const;

/** However thin the cloud, an edge has this many rows on average, and a branch at least this many. */
const [ROWS_PER_EDGE, ROWS_PER_BRANCH] = [8, 6];
const MOST_PASSES = 4;
/** The user vouches for the branch that leads to their root, so it need be only this share of the least length. */
const ROOT_TWIG = 0.5;
/** Rows more than this many widths from the graph are outliers, and do not pull on it. */
const FAR = 2.5;

/** The least length of a branch: `minBranch` times the width of the cloud about its junction, or overall. */
function twigLimit(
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
  const within = (some: WeightedRows): WeightedRows =>
    rowsNear(graph, some, (distance) => Math.min(reach, FAR * strokeWidth(distance, some.weights, 2)));
  const origin = input.from && rows.enter(input.from);
  let sets = partitionGraph(graph, rows);
  for (let pass = 0, changed = true; pass < MOST_PASSES && (changed || pass < 2); pass++) {
    const width = input.width ?? strokeWidth(sets.distance, rows.weights, rows.points.dim);
    reachLeaves(graph, rows.points, width / 2);
    const limit = input.width ? () => options.minBranch * width : twigLimit(graph, sets, rows, options.minBranch);
    const root = origin && partitionGraph(graph, { points: origin, weights: Float64Array.of(1) }).from[0];
    const twig = (path: number[]): number =>
      limit(path) * (root !== undefined && graph.degree(root) < 3 && path.includes(root) ? ROOT_TWIG : 1);
    changed = tidy(graph, { twig, loop: options.minLoop * width, bridge: options.minBridge * width });
    const length = graph.totalLength();
    respace(graph, Math.max(options.spacing * width, (ROWS_PER_EDGE * length) / rows.points.n));
    fitGraph(graph, within(rows), options.penalty);
    sets = partitionGraph(graph, rows);
    const { curves, nodes } = toNetwork(graph);
    yield {
      curves: curves.map(({ vertices, closed }) => createCurve(rows.leave(vertices), closed)),
      nodes,
      meanSquaredDistance: meanSquare(sets.distance, rows.weights),
      progress: (pass + 1) / (MOST_PASSES + 1),
    };
  }

  graph.vertices = rows.leave(graph.vertices);
  const early = earlyRows(input);
  const members = within(early);
  const { sets: last, settled } = fitGraph(graph, members, options.penalty);
  reachLeaves(
    graph,
    members.points,
    3 * strokeWidth(last.distance, members.weights, 2) + (ROWS_PER_EDGE * graph.totalLength()) / members.points.n,
  );
  const leaves = graph.neighbours.filter((near) => near.length === 1).length;
  const width = input.width ?? strokeWidth(last.distance, members.weights, input.points.dim);
  return { ...toNetwork(graph), converged: settled, details: { leaves, width } };
}

/** Kégl and Krzyżak's principal graph, with branches, loops and crossings, for points in any dimension. */
export const principalGraph = defineFitter({
  name: "graph",
  description: "Kégl–Krzyżak principal graph, with branches, loops and crossings",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights", "width"], run: (input) => run(input, options) }),
});
