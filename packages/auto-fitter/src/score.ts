import { ambiguousRows, betweenPins, dot, orderAgreement, sum, vertexPositions } from "@principal-curves/core";
import type { State } from "./relax.js";
import type { Rows } from "./view.js";

/** A state and its merit. */
export interface Candidate extends State {
  /** The share of rows whose position is in doubt. */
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

/** The share of the members whose position is in doubt. */
function measureAmbiguity({ tube, seen }: State, { points, weights }: Rows): number {
  const members = weights.map((weight, i) => weight * seen.member[i]);
  return dot(members, ambiguousRows(tube.curve, points, seen.lambda)) / (sum(members) || 1);
}

/**
 * The likelihood treats the curve as straight about each row, but rows outside a bend spread over more room than
 * that, and rows inside over less. This is the correction, with the gain inside kept modest.
 */
function bendCorrection({ tube: { curve }, seen }: State, { points, weights }: Rows): number {
  const { data, n: m, dim } = curve.vertices;
  const positions = vertexPositions(curve);
  const bends = new Float64Array(m * dim);
  for (let k = curve.closed ? 0 : 1; k < positions.length - 1; k++) {
    const [a, b] = [((k + m - 1) % m) * dim, ((k + 1) % m) * dim];
    const before = k > 0 ? positions[k] - positions[k - 1] : curve.length - positions[m - 1];
    const after = positions[k + 1] - positions[k];
    for (let j = 0; j < dim; j++) {
      const here = data[k * dim + j];
      bends[k * dim + j] = (2 * ((data[b + j] - here) / after - (here - data[a + j]) / before)) / (before + after);
    }
  }
  let total = 0;
  for (let i = 0; i < points.n; i++) {
    const k = seen.segment[i];
    const next = k + 1 < m ? k + 1 : 0;
    const share = Math.max(0, Math.min(1, (seen.lambda[i] - positions[k]) / (positions[k + 1] - positions[k])));
    let inward = 0;
    for (let j = 0; j < dim; j++) {
      const foot = data[k * dim + j] + share * (data[next * dim + j] - data[k * dim + j]);
      inward += (points.data[i * dim + j] - foot) * ((1 - share) * bends[k * dim + j] + share * bends[next * dim + j]);
    }
    total += weights[i] * seen.member[i] * Math.sign(inward) * Math.log(1 + Math.abs(inward));
  }
  return total;
}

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
export function judge(state: State, rows: Rows): Candidate {
  const { df, clutter } = state.tube;
  const members = sum(rows.weights) * (1 - clutter);
  const q = rows.points.dim - 1;
  const ambiguity = measureAmbiguity(state, rows);
  const freedom = (PARAMETER_PRICE * q * df) / Math.max(0.1, 1 - df / members);
  const fit = state.seen.logLikelihood + bendCorrection(state, rows) + agreement(state, rows) - freedom;
  return {
    ...state,
    ambiguity,
    freedom,
    fit,
    score: df > 0 ? fit - AMBIGUITY_PRICE * q * members * ambiguity : -Infinity,
  };
}
