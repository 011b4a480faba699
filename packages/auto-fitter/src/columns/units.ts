import type { FitterInput, Points } from "@principal-curves/core";
import { dot, drain, flatPoints, sampleRows, sum, unitWeight } from "@principal-curves/core/internal";
import { convergeOnSample, meanSquaredOffset } from "../finish/finish.js";
import { among, relax } from "../model/relax.js";
import { describeRows, exactSpacing, type Rows } from "../model/rows.js";
import { scored } from "../model/score.js";
import { isMember, type State } from "../model/state.js";
import { explore } from "../search/explore.js";

/** The two metrics are compared on this many rows. */
const SAMPLE_SIZE = 2000;
/**
 * The metric that the names suggest stands unless the other scores this much better for each row. Standard deviations
 * must keep this share of the members to be compared at all.
 */
const LEAD = 0.15;
const MOST_MEMBERS = 0.8;

/** The best tube in one metric. `weights` are thinned in its spots, and `weighing` gives the rows other weights. */
interface Reading extends State {
  weights: Float64Array;
  weighing(weights: Float64Array): Rows;
}

function read(points: Points, weights: Float64Array, { closed, seed }: FitterInput): Reading | undefined {
  const { curve: found, stages } = drain(explore({ points, weights, closed, seed }, false)) ?? {};
  if (!found || !stages) return undefined;
  const { tube, rows } = drain(convergeOnSample(found));
  const weighing = (others: Float64Array): Rows => describeRows(points, others, 1, found.view, rows);
  return { ...among(tube, weighing(weights)), weights: stages.input.weights, weighing };
}

/** The score, on rows of these weights, of a tube whose noise and density are made the same all along it. */
function evenScore(reading: Reading, weights: Float64Array): number {
  const rows = reading.weighing(weights);
  const state = relax(reading, rows, 1);
  const { tube } = state;
  const variance = Math.max(meanSquaredOffset(state, rows) / (rows.points.dim - 1), Math.min(...tube.variance));
  return scored(
    among(
      { ...tube, variance: tube.variance.map(() => variance), density: tube.density.map(() => 1 / tube.curve.length) },
      rows,
    ),
    rows,
  ).score;
}

/**
 * A straight road becomes a shapeless cloud once it is standardised: a line explains little more than one column's
 * share.
 */
function isShapeless(reading: Reading): boolean {
  const rows = reading.weighing(reading.weights);
  return meanSquaredOffset(reading, rows) > ((1 - 1 / rows.points.dim) * rows.radius ** 2) / 2;
}

/**
 * Whether the rows make a clearly better tube in standard deviations (1), in the user's units (−1), or in neither (0).
 * Stretching a column leaves the
 * volume of a tube as it is, once the Jacobian is counted, so what tells the right metric is that the tube is even
 * in it: the noise is the same in every direction and all along the curve, and the rows do not pile up in one place.
 */
function compareUnits(input: FitterInput, spreads: number[]): number {
  const { points, weights: drawn } = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const unit = unitWeight(drawn);
  const weights = drawn.map((weight) => Math.min(1, weight / unit));
  const standardised = points.data.map((x, k) => x / spreads[k % points.dim]);
  const scaled = read(flatPoints(standardised, points.dim), weights, input);
  const raw = scaled && !isShapeless(scaled) && read(points, weights, input);
  // Exact rows have no noise to tell by, and are in order whatever their units.
  if (!scaled || !raw || exactSpacing(scaled.tube, scaled.weighing(scaled.weights))) return 0;
  // Clutter has no metric of its own, so only the rows that both tubes hold can tell; nor has a spot that both thin.
  const shared = weights.map((_, i) => Number(isMember(raw.seen, i) && isMember(scaled.seen, i)));
  if (dot(shared, raw.weights) < MOST_MEMBERS * dot(raw.seen.member, raw.weights)) return 0;
  const members = shared.map((flag, i) => flag * Math.max(raw.weights[i], scaled.weights[i]));
  const gain = evenScore(scaled, members) - sum(members) * sum(spreads.map(Math.log)) - evenScore(raw, members);
  return Math.abs(gain) > LEAD * sum(members) + Math.log(points.n) ? Math.sign(gain) : 0;
}

/** Whether columns that are not known to be measures are to be standardised. */
export const prefersScaled = (input: FitterInput, spreads: number[]): boolean => compareUnits(input, spreads) > 0;

/** Whether columns that are named as measures are the coordinates of a long thin road after all. */
export const prefersOwnUnits = (input: FitterInput, spreads: number[]): boolean => compareUnits(input, spreads) < 0;
