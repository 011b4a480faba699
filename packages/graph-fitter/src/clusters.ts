import { defineFitter, type FitterInput, type FitterRun, type Settings } from "@principal-curves/core";
import {
  boundedWeights,
  componentScores,
  flatPoints,
  meanSquareTo,
  principalComponents,
  sampleRows,
  straightFit,
  sum,
} from "@principal-curves/core/internal";
import { outlineOf } from "@principal-curves/skeleton";
import { agglomerate } from "./agglomerate.js";
import { featureRows, logRegion } from "./background.js";
import { type ClassCurve, groupsAlong } from "./class-curve.js";
import { bic, type CurveMixture, classify, relocate } from "./relocate.js";

/** The `details` of a `clusters` fit. If it falls back to the principal line, there is only a `note`. */
export type ClustersDetails = {
  bic?: number;
  noiseRows?: number;
  /** The degrees of freedom that all the curves share. */
  df?: number;
  note?: string;
};

const SCHEMA = {
  maxCurves: { type: "number", integer: true, min: 1, max: 24, default: 8, description: "The most curves to try" },
  dfs: {
    type: "numbers",
    min: 2,
    max: 200,
    default: [2, 3, 5, 8, 12, 20, 32, 50, 80, 130],
    description: "The degrees of freedom to try",
  },
  volume: {
    type: "number",
    above: 0,
    description: "The area or volume that the noise fills; by default, that of the data",
  },
} as const;

const SAMPLE_SIZE = 1500;
const MIN_ROWS = 28;
/** Fall in BIC from its peak at which the search over increasing degrees of freedom stops. */
const MAX_BIC_DROP = 20;
/** Largest ratio of mean squared distances, fitted curve to start, at which the start's shape counts as preserved. */
const MAX_ERROR_RATIO = 1.2;
const MAX_COMPONENTS = 16;
/** Minimum r.m.s. distance from a curve, as a fraction of the cloud's radius. It keeps the likelihood bounded. */
const MIN_THICKNESS = 0.003;

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<ClustersDetails> {
  const sample = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const { points } = sample;
  if (points.n < MIN_ROWS || points.dim < 2) return yield* straightFit(input);
  // A large weight increases a row's influence on its curve, but the row counts as at most one observation in the BIC.
  const bounded = boundedWeights(sample.weights);
  const n = sum(bounded.map((weight) => Math.min(1, weight)));
  const factor = n / sum(bounded);
  const rows = { points, weights: bounded.map((weight) => weight * factor) };
  // Drop directions with no variance, in which any curve would have a far higher density than the noise.
  const components = principalComponents(points, MAX_COMPONENTS);
  const varying = components.variances.filter(
    (variance) => variance > MIN_THICKNESS ** 2 * components.variances[0],
  ).length;
  if (varying < 2) return yield* straightFit(input);
  const axes = flatPoints(components.axes.data.subarray(0, varying * points.dim), points.dim);
  const spanned =
    varying < Math.min(MAX_COMPONENTS, points.dim) ? componentScores(points, { ...components, axes }) : points;
  const region = {
    logVolume: options.volume === undefined ? logRegion(spanned) : Math.log(options.volume),
    rank: spanned.dim,
    floor: (MIN_THICKNESS ** 2 * components.totalVariance) / (spanned.dim - 1),
  };

  let best: CurveMixture = relocate(rows, [], options.dfs[0], region);
  /**
   * Fits the groups at increasing degrees of freedom, and updates `best`. An oversmoothed curve has an erratic BIC, so
   * the search continues until every mean squared distance is at most `maxError`.
   */
  function tryGroups(groups: ClassCurve[], maxError = Infinity): void {
    let [peak, keepsShape] = [-Infinity, false];
    for (const df of groups.length <= options.maxCurves ? options.dfs.toSorted((a, b) => a - b) : []) {
      const mixture = relocate(rows, groups, df, region, bic(best, n));
      if (keepsShape && bic(mixture, n) < peak - MAX_BIC_DROP) break;
      keepsShape ||=
        mixture.assignment.variances.every((variance) => variance * mixture.across <= maxError) &&
        (mixture.curves.length > 0 || maxError === Infinity);
      peak = Math.max(peak, bic(mixture, n));
      if (bic(mixture, n) > bic(best, n)) best = mixture;
    }
  }
  const outline = outlineOf(input, SAMPLE_SIZE);
  const strands = outline ? groupsAlong(outline, rows, options.maxCurves) : [];
  if (outline) tryGroups(strands, MAX_ERROR_RATIO * Math.max(...strands.map((group) => group.meanSquaredDistance)));
  let [merges, first] = [0, 0];
  // Agglomerate only if the outline is unreliable, since pieces of a curve often have as high a BIC as the whole.
  const isReliable = outline?.isSlender && best.curves.length === Math.min(options.maxCurves, outline.strands.length);
  if (isReliable) yield { curves: best.curves, meanSquaredDistance: meanSquareTo(best.curves, rows), progress: 1 };
  for (const groups of isReliable ? [] : agglomerate(rows, featureRows(points))) {
    first ||= groups.length;
    tryGroups(groups);
    const curves = best.curves.length > 0 ? best.curves : groups.map(({ curve }) => curve);
    yield { curves, meanSquaredDistance: meanSquareTo(curves, rows), progress: (++merges / first) ** 3 };
  }

  const { curves, assignment, df, settled } = best;
  const { labels, chances } = classify(curves, assignment, input.points);
  const details = {
    bic: bic(best, n),
    noiseRows: labels.filter((label) => label < 0).length,
    ...(curves.length > 0 ? { df } : { note: "No curve stands out from uniform noise" }),
  };
  return {
    curves,
    assignment,
    converged: settled,
    details,
    perRow: { membership: { kind: "number", values: chances } },
  };
}

/** Stanford and Raftery's principal curve clustering: curves among noise, with number and smoothness chosen by BIC. */
export const curveClusters = defineFitter({
  name: "clusters",
  description: "Stanford–Raftery: several curves among background noise",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
