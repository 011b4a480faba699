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
import { drawCells, type Known } from "./cells.js";
import { chooseTree } from "./fates/choose.js";
import { voteOnFates } from "./fates/vote.js";
import { rootedGraph } from "./graph/rooted-graph.js";
import { finishTree } from "./tree/finish.js";

/** What `lineages` reports. */
export type LineagesDetails = {
  /** The standard deviation across the curves, per direction. */
  noise: number;
  /**
   * The usual distance of a row from the tree, over that from the mean of its neighbours. Near 1, the tree leaves
   * nothing but noise.
   */
  misfit: number;
  outliers: number;
  warnings?: string[];
};

const NO_ROOT = "No root was given, so an end of the cloud was taken for it; say where the data begin";
/** A row is an outlier if it is past the median distance by this many times as much as the ninth decile is. */
const FAR = 4;

/** With no word of the root, it is the cell that is farthest from the fates, or else from the middle. */
function guessRoot({ cells, fates }: Known): Int32Array {
  const from = fates ? Int32Array.from(fates.flatMap((fate) => [...fate])) : cells.labels.map((_, i) => i);
  return sortOrder(rootedGraph(cells, from).depth).slice(-1);
}

function* run(input: FitterInput, smoother?: Smoother): FitterRun<LineagesDetails> {
  const known = drawCells(input);
  const { cells } = known;
  const sample = { points: cells.whole, weights: cells.weights };
  const root = known.root ?? guessRoot(known);
  // Until the vote is over, the line stands for the tree.
  const line = [principalLine(sample.points, sample.weights)];
  const step = { curves: line, meanSquaredDistance: meanSquareTo(line, sample) };
  const vote = voteOnFates(cells, root, input.seed);
  let next = vote.next();
  for (; !next.done; next = vote.next()) yield step;

  const graph = rootedGraph(cells, root, next.value.bridges);
  const grown = chooseTree(graph, next.value.fates, known.fates, input);
  const tree = finishTree(grown, cells.whole, smoother);
  const { lambda, distance } = projectPoints(tree.curves, cells.whole);
  // From a root well inside a shapeless cloud, the last cells may lie on either side. One curve begins at the nearer end.
  const isReversed =
    tree.curves.length === 1 &&
    !known.fates &&
    quantile(selectValues(lambda, root), 0.5) > quantile(lambda, 0.5, cells.weights);
  if (isReversed) tree.root = tree.nodes?.[0][1];
  const [usual, high] = [0.5, 0.9].map((share) => quantile(distance, share, grown.weights));
  const limit = usual + FAR * (high - usual) + graph.noise;
  const near = cells.weights.map((weight, i) => (distance[i] > limit ? 0 : weight));
  const meanSquaredDistance = meanSquareTo(tree.curves, { ...sample, weights: near });
  yield { ...tree, meanSquaredDistance, progress: 1 };

  const warnings = [...(known.root ? [] : [NO_ROOT]), ...grown.warnings];
  const details = {
    noise: Math.sqrt(meanSquaredDistance / Math.max(1, input.points.dim - 1)),
    misfit: usual / Math.sqrt(graph.noise ** 2 + known.unseenVariance),
    // The driver counts them when it has placed all the rows.
    outliers: 0,
    ...(warnings.length > 0 && { warnings }),
  };
  return { ...tree, converged: true, details, outlierDistance: limit };
}

/** A rooted tree of smooth curves through thick, clumpy clouds, such as single cells. `from`, `labels`, `to` and `time` guide it. */
export const lineages = defineFitter({
  name: "lineages",
  description: "A tree of lineages from a root, as through single cells",
  schema: { smoother: { type: "smoother", description: "Draws each curve again, between the same ends" } },
  create: ({ smoother }) => ({
    supports: ["weights", "width", "labels", "to"],
    run: (input): FitterRun<LineagesDetails> => run(input, smoother),
  }),
});
