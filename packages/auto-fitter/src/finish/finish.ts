import { type Curve, createCurve, type FitterInput, type FitterStep } from "@principal-curves/core";
import {
  averagesPasses,
  extent,
  fromScores,
  quantile,
  selectValues,
  stretchOf,
  unitWeight,
} from "@principal-curves/core/internal";
import type { View } from "@principal-curves/skeleton";
import { among, begin, refit, relax } from "../model/relax.js";
import { describeRows, exactSpacing, type Rows } from "../model/rows.js";
import type { State } from "../model/state.js";
import type { Tube } from "../model/tube.js";
import { onState, stateColumns } from "../model/wasm.js";
import { trimEnds } from "../moves/ends.js";
import type { Stage } from "../search/stages.js";
import { unbiased } from "./unbias.js";

/** Cells to a bandwidth in the final curve, so that its corners do not show. */
export const FINENESS = 5;
/** The curve has settled when a round changes the rows' spread about it by less than this share. */
const TOLERANCE = 0.005;
const MOST_ROUNDS = 12;
/** After these rounds, one that brings the rows no closer is the last. */
const EARLY_ROUNDS = 3;

/** A state and its rows. */
export interface Placed extends State {
  rows: Rows;
}

/** The mean squared distance of the members. */
export function meanSquaredOffset({ seen }: State, { weights }: Rows): number {
  const { member, squared } = seen;
  let [squares, total] = [0, 0];
  for (let i = 0; i < weights.length; i++) {
    squares += weights[i] * member[i] * squared[i];
    total += weights[i] * member[i];
  }
  return squares / total;
}

/**
 * The search smooths more than is best for the error, since wiggles would mislead its moves. The last rounds take this
 * share of its bandwidth, down to so many standard deviations of the noise.
 */
const LOOSER = { share: 0.8, noises: 2.5 };

function finalBandwidth(tube: Tube, rows: Rows, { unseenVariance }: View): Float64Array {
  const spacing = exactSpacing(tube, rows, unseenVariance) ?? 0;
  return tube.bandwidth.map((own, k) => {
    // Exact rows leave no doubt where a corner is, so where the curve bends as fast as they allow it may go through
    // each.
    if (own < 2 * spacing) return spacing / 4;
    return Math.min(own, Math.max(LOOSER.share * own, LOOSER.noises * Math.sqrt(tube.variance[k] + unseenVariance)));
  });
}

/** Takes the curve from the view to all the columns, and lets it settle on the sample. */
export function* convergeOnSample({
  best,
  sample,
  view,
  rows: inView,
}: Stage & { best: State }): Generator<FitterStep, Placed & { converged: boolean }> {
  const { curve } = best.tube;
  const bandwidth = finalBandwidth(best.tube, inView, view);
  // Each round takes in the clutter just past an end, so that is shed once more.
  const { member } = (trimEnds(best, inView) ?? best).seen;
  const rows = describeRows(sample.points, sample.weights, unitWeight(sample.weights), view, inView);
  const lifted = createCurve(fromScores(curve.vertices, view), curve.closed);
  let state = relax(begin(lifted, bandwidth, rows, member, best.tube.joined), rows, 1, {
    fineness: FINENESS,
    floor: true,
  });

  let converged = false;
  for (let round = 0; round < MOST_ROUNDS && !converged; round++) {
    const before = meanSquaredOffset(state, rows);
    // The ends stay where the search left them, or they would creep on through clutter.
    state = relax(state, rows, 1, { fineness: FINENESS, range: [0, state.tube.curve.length] });
    const meanSquaredDistance = meanSquaredOffset(state, rows);
    // On rows with almost no noise, laying the grid afresh loosens the curve a little in every round.
    const change = round < EARLY_ROUNDS ? Math.abs(before - meanSquaredDistance) : before - meanSquaredDistance;
    converged = change <= TOLERANCE * before + (1e-4 * rows.radius) ** 2;
    yield { curves: [state.tube.curve], meanSquaredDistance, progress: 0.8 };
  }
  return { ...state, rows, converged };
}

/** Places all the rows about the sample's tube. */
export function placeAll(
  { points }: FitterInput,
  { sample, view, weights }: Stage & { weights: Float64Array },
  { tube, rows: few }: Placed,
): Placed {
  const unit = sample.complete
    ? Math.min(few.unit, extent(weights)[1])
    : quantile(selectValues(weights, sample.rows), 0.5);
  const rows = describeRows(points, weights, unit, view, few);
  return { ...among(tube, rows), rows };
}

/** Where an open curve should end. That takes several passes over all the rows, so only what they read is copied. */
function findEnds(all: Placed): Float64Array {
  const { lambda, member } = all.seen;
  const empty = Object.entries(stateColumns(all, all.rows)).map(([name, column]) => [name, column.subarray(0, 0)]);
  return onState("reach", all, all.rows, {}, { ...Object.fromEntries(empty), lambda, member }).ends;
}

/** The curve fitted once more to all the rows, from one end of them to the other. */
export function fitAll(all: Placed, input: FitterInput): { curve: Curve; df: number } {
  const { closed, length } = all.tube.curve;
  const found = closed ? [0, length] : findEnds(all);
  const [from, to] = Math.min(length, found[1]) > Math.max(0, found[0]) ? found : [0, length];
  const tube = refit(all, all.rows, { fineness: FINENESS, range: [Math.max(0, from), Math.min(length, to)] });
  // Banks and passes lie at their full distance on either side, and are not noise about the curve.
  const curve = averagesPasses(input) || input.width ? tube.curve : unbiased(tube);
  // Rows past the ends that the search chose do not steer the curve: it runs straight on to them.
  return {
    curve: closed ? curve : stretchOf(curve, Math.min(0, from), curve.length + Math.max(0, to - length)),
    df: tube.df,
  };
}
