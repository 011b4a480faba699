import { type Curve, createCurve, type FitterInput, type FitterStep } from "@principal-curves/core";
import {
  averagesPasses,
  extent,
  flatPoints,
  fromScores,
  quantile,
  selectValues,
  stretchOf,
  unitWeight,
} from "@principal-curves/core/internal";
import type { View } from "@principal-curves/skeleton";
import type { Branch } from "../model/candidate.js";
import { begin, refit, relax } from "../model/relax.js";
import { describeRows, exactSpacing, type Rows, type Stage } from "../model/rows.js";
import type { EStep, State } from "../model/state.js";
import type { Tube } from "../model/tube.js";
import { modelInput, wasm } from "../model/wasm.js";
import { trimEnds } from "../moves/ends.js";
import { unbiased } from "./unbias.js";

/** Grid cells per bandwidth in the final curve, enough that its corners do not show. */
export const CELLS_PER_BANDWIDTH = 5;
/** Convergence threshold on the relative change in mean squared residual, or 2 / n: a unit of log-likelihood or so. */
const TOLERANCE = 0.005;
const MAX_ROUNDS = 12;
/** After this many iterations, any iteration that does not reduce the residuals is the last. */
const EARLY_ROUNDS = 3;

export interface Placed extends State {
  rows: Rows;
}

/** Mean squared residual of the inliers. */
export function meanSquaredResidual({ eStep }: State, { weights }: Rows): number {
  const { member, squared } = eStep;
  let [squares, total] = [0, 0];
  for (let i = 0; i < weights.length; i++) {
    squares += weights[i] * member[i] * squared[i];
    total += weights[i] * member[i];
  }
  return squares / total;
}

/**
 * The search oversmooths, since wiggles would mislead its moves. The final fit multiplies its bandwidth by `share`, but
 * does not reduce it below `sigmas` σ.
 */
const FINAL_BANDWIDTH = { share: 0.8, sigmas: 2.5 };

function finalBandwidth(tube: Tube, rows: Rows, { residualVariance }: View): Float64Array {
  const spacing = exactSpacing(tube, rows, residualVariance) ?? 0;
  return tube.bandwidth.map((bandwidth, k) => {
    // With noise-free rows, nearly interpolate where the bandwidth is already close to the row spacing.
    if (bandwidth < 2 * spacing) return spacing / 4;
    return Math.min(
      bandwidth,
      Math.max(
        FINAL_BANDWIDTH.share * bandwidth,
        FINAL_BANDWIDTH.sigmas * Math.sqrt(tube.variance[k] + residualVariance),
      ),
    );
  });
}

/** Maps the curve from the view to all the columns, and iterates to convergence on the sample. */
export function* convergeOnSample(best: Branch): Generator<FitterStep, Placed & { converged: boolean }> {
  const { sample, view, rows: inView } = best;
  const { curve } = best.tube;
  const bandwidth = finalBandwidth(best.tube, inView, view);
  // Each iteration absorbs the clutter just beyond an end, so trim the ends once more.
  const { member } = (trimEnds(best, inView) ?? best).eStep;
  const rows = describeRows(sample.points, sample.weights, unitWeight(sample.weights), view, inView);
  const lifted = createCurve(fromScores(curve.vertices, view), curve.closed);
  const first = begin(lifted, bandwidth, rows, member, best.tube.joined);
  let state = relax(first, rows, 1, { cellsPerBandwidth: CELLS_PER_BANDWIDTH, floor: true });

  let converged = false;
  for (let round = 0; round < MAX_ROUNDS && !converged; round++) {
    const before = meanSquaredResidual(state, rows);
    // Fix the ends where the search left them, or they would creep outwards through clutter.
    state = relax(state, rows, 1, { cellsPerBandwidth: CELLS_PER_BANDWIDTH, range: [0, state.tube.curve.length] });
    const meanSquaredDistance = meanSquaredResidual(state, rows);
    // With almost no noise, each new grid increases the residuals slightly.
    const change = round < EARLY_ROUNDS ? Math.abs(before - meanSquaredDistance) : before - meanSquaredDistance;
    converged = change <= Math.max(TOLERANCE, 2 / rows.observations) * before + (1e-4 * rows.radius) ** 2;
    yield { curves: [state.tube.curve], meanSquaredDistance, progress: 0.8 };
  }
  return { ...state, rows, converged };
}

/** A tube, with each row's position and inlier probability. */
export interface Weighed extends Omit<Placed, "eStep"> {
  eStep: Pick<EStep, "lambda" | "member">;
}

/** The same, with narrow bins along the curve that stand for the rows in the M step. */
interface Condensed extends Weighed {
  bins: Placed;
  /** Of the inliers. */
  meanSquaredDistance: number;
}

/** Runs the E step on all the rows, under the tube fitted to the sample. */
export function weighAll(
  { points }: FitterInput,
  { sample, view, weights }: Stage & { weights: Float64Array },
  { tube, rows: sampled }: Placed,
): Condensed {
  const unit = sample.complete
    ? Math.min(sampled.unit, extent(weights)[1])
    : quantile(selectValues(weights, sample.rows), 0.5);
  const rows = describeRows(points, weights, unit, view, sampled);
  const { n, data, dim } = points;
  const eStep = { lambda: new Float64Array(n), member: new Float64Array(n) };
  const sums = wasm("condense", modelInput(tube, rows), { n, read: { points: data, weights }, write: eStep });
  const { positions: lambda, squares: squared, segments: segment, counts: member, robustWeights: robustWeight } = sums;
  const bins = {
    tube,
    rows: { ...rows, points: flatPoints(sums.means, dim), weights: sums.masses },
    eStep: { lambda, squared, segment, member, robustWeight, logLikelihood: Number.NaN },
  };
  return { tube, rows, eStep, bins, meanSquaredDistance: sums.meanSquare[0] };
}

/** The end positions of an open curve. */
function findEnds({ tube, rows, eStep: { lambda, member } }: Weighed): Float64Array {
  return wasm("reach", modelInput(tube, rows), { n: rows.points.n, read: { lambda, member } }).ends;
}

/** The final curve: one refit to all the rows, with its ends estimated and its curvature bias corrected. */
export function fitAll(all: Placed | Condensed, input: FitterInput): { curve: Curve; df: number } {
  const { closed, length } = all.tube.curve;
  const found = closed ? [0, length] : findEnds(all);
  const [from, to] = Math.min(length, found[1]) > Math.max(0, found[0]) ? found : [0, length];
  const state = "bins" in all ? all.bins : all;
  const tube = refit(state, state.rows, {
    cellsPerBandwidth: CELLS_PER_BANDWIDTH,
    range: [Math.max(0, from), Math.min(length, to)],
  });
  // Offsets of river banks or of passes are not noise, so the bias correction does not apply.
  const curve = averagesPasses(input) || input.width ? tube.curve : unbiased(tube);
  // Rows beyond the ends that the search chose do not affect the fit; the curve is extended linearly to them.
  return {
    curve: closed ? curve : stretchOf(curve, Math.min(0, from), curve.length + Math.max(0, to - length)),
    df: tube.df,
  };
}
