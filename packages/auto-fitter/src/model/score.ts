import { orderAgreement } from "@principal-curves/core";
import { betweenPins } from "@principal-curves/core/toolkit";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { onState } from "./wasm.js";

/** A state and its merit. */
export interface Candidate extends State {
  /** The share of rows whose position is ambiguous. */
  ambiguity: number;
  /** The price of the degrees of freedom. */
  freedom: number;
  /** The log-likelihood, less that price. */
  fit: number;
  /** That, less the price of ambiguity. */
  score: number;
}

/** The price of a parameter when whole curves are compared: between Akaike's and Schwarz's. */
const PARAMETER_PRICE = 2;
/** The price of an ambiguous row, per direction across the curve. It outweighs what a snake gains. */
const AMBIGUITY_PRICE = 1.5;

/** Times are taken as rough, so that the last bit of agreement does not outweigh the rows themselves. */
const ROUGH_TIME = 0.1;

/** What the curve gains by agreeing with the rows' times, and loses by running on past pinned ends. */
function agreement({ tube: { curve }, seen }: State, { time, ends, points }: Rows): number {
  const surplus = ends ? Math.max(0, 1 - betweenPins(curve, ends).length / curve.length) : 0;
  if (!time) return -points.n * surplus;
  const known = time.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
  // The log-likelihood of the times if they are a noisy function of position.
  const unexplained = known < 2 ? 1 : 1 - orderAgreement(seen.lambda, time, curve.closed) ** 2;
  return -points.n * surplus - (known / 2) * Math.log(unexplained + ROUGH_TIME);
}

/** Scores a state. Likelihood alone would prefer a snake through a thick cloud; ambiguity tells a snake from a fold. */
export function scored(state: State, rows: Rows): Candidate {
  const { df, clutter } = state.tube;
  const members = rows.observations * (1 - clutter);
  const q = rows.points.dim - 1;
  const {
    ambiguity: [ambiguity],
    bendCorrection: [bendCorrection],
  } = onState("assess", state, rows);
  const freedom = (PARAMETER_PRICE * q * df) / Math.max(0.1, 1 - df / members);
  const fit = state.seen.logLikelihood + bendCorrection + agreement(state, rows) - freedom;
  return {
    ...state,
    ambiguity,
    freedom,
    fit,
    score: df > 0 ? fit - AMBIGUITY_PRICE * q * members * ambiguity : -Infinity,
  };
}
