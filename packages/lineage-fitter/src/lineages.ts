import {
  defineFitter,
  type FitterInput,
  type FitterRun,
  principalLine,
  projectPoints,
  type Smoother,
  sortOrder,
} from "@principal-curves/core";
import { meanSquareTo, quantile, selectValues } from "@principal-curves/core/internal";
import { type CellSample, drawCells } from "./cells.js";
import { chooseTree } from "./fates/choose.js";
import { voteOnFates } from "./fates/vote.js";
import { rootedGraph } from "./graph/rooted-graph.js";
import { finishTree } from "./tree/finish.js";

/** The `details` of a `lineages` fit. */
export type LineagesDetails = {
  /** The standard deviation across the curves, per direction. */
  noise: number;
  /** Median distance from the tree, over that from the mean of a row's neighbours. Near 1, only noise is left. */
  misfit: number;
  outliers: number;
  warnings?: string[];
};

const NO_ROOT = "No root was given, so an end of the cloud was taken for it; say where the data begin";
/** A row is an outlier beyond median + this·(90th percentile − median) + noise, in distance from the tree. */
const OUTLIER_FENCE = 4;

/** A default root: the cell farthest from the fates, or else from the middle. */
function guessRoot({ cells, fates }: CellSample): Int32Array {
  const from = fates ? Int32Array.from(fates.flatMap((fate) => [...fate])) : cells.labels.map((_, i) => i);
  return sortOrder(rootedGraph(cells, from).depth).slice(-1);
}

function* run(input: FitterInput, smoother?: Smoother): FitterRun<LineagesDetails> {
  const sampled = drawCells(input);
  const { cells } = sampled;
  const sample = { points: cells.whole, weights: cells.weights };
  const root = sampled.root ?? guessRoot(sampled);
  // The principal line is reported as progress until the vote is over.
  const line = [principalLine(sample.points, sample.weights)];
  const step = { curves: line, meanSquaredDistance: meanSquareTo(line, sample) };
  const vote = voteOnFates(cells, root, input.seed);
  let next = vote.next();
  for (; !next.done; next = vote.next()) yield step;

  const graph = rootedGraph(cells, root, next.value.bridges);
  const grown = chooseTree(graph, next.value.fates, sampled.fates, input);
  const tree = finishTree(grown, cells.whole, smoother);
  const { lambda, distance } = projectPoints(tree.curves, cells.whole);
  // If the root is deep inside a shapeless cloud, the last cells may lie on either side. Start at the nearer end.
  const isReversed =
    tree.curves.length === 1 &&
    !sampled.fates &&
    quantile(selectValues(lambda, root), 0.5) > quantile(lambda, 0.5, cells.weights);
  if (isReversed) tree.root = tree.nodes?.[0][1];
  const [median, high] = [0.5, 0.9].map((share) => quantile(distance, share, grown.weights));
  const limit = median + OUTLIER_FENCE * (high - median) + graph.noise;
  const near = cells.weights.map((weight, i) => (distance[i] > limit ? 0 : weight));
  const meanSquaredDistance = meanSquareTo(tree.curves, { ...sample, weights: near });
  yield { ...tree, meanSquaredDistance, progress: 1 };

  const warnings = [...(sampled.root ? [] : [NO_ROOT]), ...grown.warnings];
  const details = {
    noise: Math.sqrt(meanSquaredDistance / Math.max(1, input.points.dim - 1)),
    misfit: median / Math.sqrt(graph.noise ** 2 + sampled.residualVariance),
    // The driver counts them once it has projected all the rows.
    outliers: 0,
    ...(warnings.length > 0 && { warnings }),
  };
  return { ...tree, converged: true, details, outlierDistance: limit };
}

/**
 * A rooted tree of smooth curves through thick, clustered data such as single cells, guided by `from`, `labels`, `to`
 * and `time`.
 */
export const lineages = defineFitter({
  name: "lineages",
  description: "A tree of lineages from a root, as through single cells",
  schema: { smoother: { type: "smoother", description: "Draws each curve again, between the same ends" } },
  create: ({ smoother }) => ({
    supports: ["weights", "width", "labels", "to"],
    run: (input): FitterRun<LineagesDetails> => run(input, smoother),
  }),
});
