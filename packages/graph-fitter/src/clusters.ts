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

/** What `clusters` reports. Where the rows show it no shape, there is only a `note`. */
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
const FEWEST_ROWS = 28;
/** Once more freedom has lowered the BIC by this much, no more is tried. */
const PAST_PEAK = 20;
/** Curves keep the shape of their starts if their mean squared distance is at most this many times as large. */
const CLOSE = 1.2;
const MOST_COMPONENTS = 16;
/** No curve is thinner than this share of the cloud's radius, or a few aligned rows would make one. */
const THINNEST = 0.003;

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<ClustersDetails> {
  const sample = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const { points } = sample;
  if (points.n < FEWEST_ROWS || points.dim < 2) return yield* straightFit(input);
  // A heavy row pulls harder on its curve, but is no more evidence that there is one.
  const pulls = boundedWeights(sample.weights);
  const n = sum(pulls.map((pull) => Math.min(1, pull)));
  const perPull = n / sum(pulls);
  const rows = { points, weights: pulls.map((pull) => pull * perPull) };
  // A direction in which nothing varies would make every curve look thinner than the noise about it.
  const components = principalComponents(points, MOST_COMPONENTS);
  const varying = components.variances.filter((variance) => variance > THINNEST ** 2 * components.variances[0]).length;
  if (varying < 2) return yield* straightFit(input);
  const axes = flatPoints(components.axes.data.subarray(0, varying * points.dim), points.dim);
  const spanned =
    varying < Math.min(MOST_COMPONENTS, points.dim) ? componentScores(points, { ...components, axes }) : points;
  const region = {
    logVolume: options.volume === undefined ? logRegion(spanned) : Math.log(options.volume),
    rank: spanned.dim,
    floor: (THINNEST ** 2 * components.totalVariance) / (spanned.dim - 1),
  };

  let best: CurveMixture = relocate(rows, [], options.dfs[0], region);
  /** With too little freedom a winding curve scores erratically, so no peak counts until the variance is down to `close`. */
  function tryGroups(groups: ClassCurve[], close = Infinity): void {
    let [peak, isClose] = [-Infinity, false];
    for (const df of groups.length <= options.maxCurves ? options.dfs.toSorted((a, b) => a - b) : []) {
      const mixture = relocate(rows, groups, df, region, bic(best, n));
      if (isClose && bic(mixture, n) < peak - PAST_PEAK) break;
      isClose ||=
        mixture.assignment.variances.every((variance) => variance * mixture.across <= close) &&
        (mixture.curves.length > 0 || close === Infinity);
      peak = Math.max(peak, bic(mixture, n));
      if (bic(mixture, n) > bic(best, n)) best = mixture;
    }
  }
  const outline = outlineOf(input, SAMPLE_SIZE);
  const strands = outline ? groupsAlong(outline, rows, options.maxCurves) : [];
  if (outline) tryGroups(strands, CLOSE * Math.max(...strands.map((group) => group.meanSquaredDistance)));
  let [merges, first] = [0, 0];
  // Pieces of a curve often score as well as the whole, so the paper's start is tried only where the outline is unsure.
  const isSure = outline?.isSlender && best.curves.length === Math.min(options.maxCurves, outline.strands.length);
  if (isSure) yield { curves: best.curves, meanSquaredDistance: meanSquareTo(best.curves, rows), progress: 1 };
  for (const groups of isSure ? [] : agglomerate(rows, featureRows(points))) {
    first ||= groups.length;
    tryGroups(groups);
    const curves = best.curves.length > 0 ? best.curves : groups.map(({ curve }) => curve);
    yield {
      curves,
      meanSquaredDistance: meanSquareTo(curves, rows),
      progress: (++merges / first) ** 3,
    };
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

/** Stanford and Raftery's principal curve clustering: several curves among noise, their number and smoothness by BIC. */
export const curveClusters = defineFitter({
  name: "clusters",
  description: "Stanford–Raftery: several curves among background noise",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
