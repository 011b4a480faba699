import {
  defineFitter,
  type FitterCurves,
  type FitterInput,
  type FitterRun,
  principalLine,
  projectPoints,
  type Smoother,
} from "@principal-curves/core";
import { meanSquareTo, quantile, selectValues, sum } from "@principal-curves/core/internal";
import { drawCells } from "./cells.js";
import { type Denoised, denoise } from "./denoise.js";
import { entropyDeficit } from "./evidence.js";
import { type Choice, chooseFates } from "./fates/choose.js";
import { guessRoot, rootOf } from "./fates/root.js";
import type { Root } from "./states/states.js";
import { finishTree } from "./tree/finish.js";
import { growTree } from "./tree/grow.js";

/** The `details` of a `lineages` fit. */
export type LineagesDetails = {
  /** The standard deviation across the curves, per direction. */
  noise: number;
  /** Median distance from the tree, over that from the mean of a row's neighbours. Near 1, only noise is left. */
  misfit: number;
  outliers: number;
  /** Whether the rows have a trajectory. If not, they are one shapeless cloud, and the curve only runs across it. */
  trajectory: boolean;
  warnings?: string[];
};

const NO_ROOT = "No root was given, so an end of the cloud was taken for it; say where the data begin";
const NO_TRAJECTORY =
  "No trajectory was found: the rows cannot be told from one shapeless cloud, so their order may mean nothing";
/** A row is an outlier beyond median + this·(90th percentile − median) + noise, in distance from the tree. */
const OUTLIER_FENCE = 4;
/** A tree this many times as long as its noise is a trajectory, even if the cloud is elliptical, as a line or a ring is. */
const THIN = 20;
/** Otherwise the cells need this `entropyDeficit`. */
const MIN_DEFICIT = 0.05;

/** A finished tree, and how near to it the cells lie. */
interface Fitted {
  tree: FitterCurves;
  median: number;
  outlierDistance: number;
  meanSquaredDistance: number;
  noise: number;
}

function fitTree(cells: Denoised, root: Root, { fates, ignored }: Choice, smoother?: Smoother): Fitted {
  const grown = growTree(cells, { root, fates, ignored });
  const tree = finishTree(grown, cells.whole, smoother);
  const { lambda, distance } = projectPoints(tree.curves, cells.whole);
  // If the root is deep inside a shapeless cloud, the last cells may lie on either side. Start at the nearer end.
  const isLate = quantile(selectValues(lambda, root.core), 0.5) > quantile(lambda, 0.5, cells.weights);
  if (fates.length === 0 && isLate) tree.root = tree.nodes?.[0][1];
  const [median, high] = [0.5, 0.9].map((share) => quantile(distance, share, grown.weights));
  const outlierDistance = median + OUTLIER_FENCE * (high - median) + cells.noise;
  const near = cells.weights.map((weight, i) => (distance[i] > outlierDistance ? 0 : weight));
  const meanSquaredDistance = meanSquareTo(tree.curves, { points: cells.whole, weights: near });
  const noise = Math.sqrt(meanSquaredDistance / Math.max(1, cells.whole.dim - 1));
  return { tree, median, outlierDistance, meanSquaredDistance, noise };
}

function* run(input: FitterInput, smoother?: Smoother): FitterRun<LineagesDetails> {
  const sampled = drawCells(input);
  const sample = { points: sampled.cells.whole, weights: sampled.cells.weights };
  // The principal line is reported as progress until there is a tree.
  const line = [principalLine(sample.points, sample.weights)];
  const step = { curves: line, meanSquaredDistance: meanSquareTo(line, sample) };
  yield step;
  const cells = denoise(sampled.cells);
  const root = rootOf(cells, sampled.root ?? guessRoot(cells, sampled.fates));
  const choice = chooseFates(cells, root, sampled.fates, input);
  yield { ...step, progress: 0.5 };

  let fitted = fitTree(cells, root, choice, smoother);
  const isThin = sum(fitted.tree.curves.map(({ length }) => length)) > THIN * fitted.noise;
  const trajectory = isThin || entropyDeficit(cells) > MIN_DEFICIT;
  const isFalseFork = !trajectory && !sampled.fates && choice.fates.length > 1;
  if (isFalseFork) fitted = fitTree(cells, root, { ...choice, fates: [] }, smoother);
  const { tree, median, outlierDistance, meanSquaredDistance, noise } = fitted;
  yield { ...tree, meanSquaredDistance, progress: 1 };

  const warnings = [...(trajectory ? [] : [NO_TRAJECTORY]), ...(sampled.root ? [] : [NO_ROOT]), ...choice.warnings];
  const details = {
    noise,
    misfit: median / Math.sqrt(cells.noise ** 2 + sampled.residualVariance),
    // The driver counts them once it has projected all the rows.
    outliers: 0,
    trajectory,
    ...(warnings.length > 0 && { warnings }),
  };
  return { ...tree, converged: true, details, outlierDistance };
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
