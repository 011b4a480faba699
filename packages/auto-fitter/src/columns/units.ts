import type { FitterInput, Points } from "@principal-curves/core";
import { dot, drain, flatPoints, sampleRows, sum, unitWeight } from "@principal-curves/core/internal";
import { convergeOnSample, meanSquaredResidual } from "../finish/finish.js";
import { among, relax } from "../model/relax.js";
import { describeRows, exactSpacing, type Rows, type Stage } from "../model/rows.js";
import { assessed, scored } from "../model/score.js";
import { isInlier, type State } from "../model/state.js";
import { explore } from "../search/explore.js";

/** Number of rows on which the two metrics are compared. */
const SAMPLE_SIZE = 2000;
/**
 * Gain in score per row needed to overrule the metric that the names suggest; and the fraction of the raw fit's inliers
 * that the standardised fit must share.
 */
const MIN_GAIN = 0.15;
const MIN_SHARED_INLIERS = 0.8;

/** The best tube in one metric. `weights` downweight dense spots, and `withWeights` reweights its rows. */
interface MetricFit extends State {
  stage: Stage;
  weights: Float64Array;
  withWeights(weights: Float64Array): Rows;
}

function fitInMetric(points: Points, weights: Float64Array, { closed, seed }: FitterInput): MetricFit | undefined {
  const { best, stages } = drain(explore({ points, weights, closed, seed }, false)) ?? {};
  const found = best?.branches[0];
  if (!found || !stages) return undefined;
  const { tube, rows } = drain(convergeOnSample(found));
  const withWeights = (others: Float64Array): Rows => describeRows(points, others, 1, found.view, rows);
  return { ...among(tube, withWeights(weights)), stage: found, weights: stages.input.weights, withWeights };
}

/** The score, under these weights, of the tube with its variance and density made constant along the curve. */
function homogeneousScore(fit: MetricFit, weights: Float64Array): number {
  const rows = fit.withWeights(weights);
  const state = relax(fit, rows, 1);
  const { tube } = state;
  const variance = Math.max(meanSquaredResidual(state, rows) / (rows.points.dim - 1), Math.min(...tube.variance));
  const profiles = {
    variance: tube.variance.map(() => variance),
    density: tube.density.map(() => 1 / tube.curve.length),
  };
  const stage = { ...fit.stage, rows };
  return scored([assessed(among({ ...tube, ...profiles }, rows), stage)], stage).score;
}

/** Whether the residual variance is over half that of a line through a spherical cloud, as for a standardised road. */
function isShapeless(fit: MetricFit): boolean {
  const rows = fit.withWeights(fit.weights);
  return meanSquaredResidual(fit, rows) > ((1 - 1 / rows.points.dim) * rows.radius ** 2) / 2;
}

/**
 * Whether the rows fit a tube clearly better when standardised (1), in their own units (−1), or neither (0). With the
 * Jacobian included, rescaling a column does not change a tube's volume. So the test is homogeneity: in the right
 * metric the noise is isotropic and constant, and the density along the curve is uniform.
 */
function compareUnits(input: FitterInput, spreads: number[]): number {
  const { points, weights: drawn } = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const unit = unitWeight(drawn);
  const weights = drawn.map((weight) => Math.min(1, weight / unit));
  const standardised = points.data.map((x, k) => x / spreads[k % points.dim]);
  const scaled = fitInMetric(flatPoints(standardised, points.dim), weights, input);
  const raw = scaled && !isShapeless(scaled) && fitInMetric(points, weights, input);
  // Noise-free rows cannot discriminate, and their order does not depend on the units.
  if (!scaled || !raw || exactSpacing(scaled.tube, scaled.withWeights(scaled.weights))) return 0;
  // Compare only the rows that are inliers under both fits, since outliers do not depend on the metric. Nor do dense
  // spots that both fits downweight.
  const shared = weights.map((_, i) => Number(isInlier(raw.eStep, i) && isInlier(scaled.eStep, i)));
  if (dot(shared, raw.weights) < MIN_SHARED_INLIERS * dot(raw.eStep.member, raw.weights)) return 0;
  const inliers = shared.map((flag, i) => flag * Math.max(raw.weights[i], scaled.weights[i]));
  const gain =
    homogeneousScore(scaled, inliers) - sum(inliers) * sum(spreads.map(Math.log)) - homogeneousScore(raw, inliers);
  return Math.abs(gain) > MIN_GAIN * sum(inliers) + Math.log(points.n) ? Math.sign(gain) : 0;
}

/** Whether columns not known to be measures should be standardised. */
export const prefersScaled = (input: FitterInput, spreads: number[]): boolean => compareUnits(input, spreads) > 0;

/** Whether columns named as measures are in fact the coordinates of a long, thin shape such as a road. */
export const prefersOwnUnits = (input: FitterInput, spreads: number[]): boolean => compareUnits(input, spreads) < 0;
