import { type Curve, findFeet, type Points, runOn, vertexPositions } from "@principal-curves/core";
import type { Tube } from "./tube.js";
import type { Rows } from "./view.js";

/** Where rows lie about a curve. */
export interface Placement {
  /** Positions run on past open ends, so that the curve can grow. */
  lambda: Float64Array;
  /** The squared distance across the curve. */
  squared: Float64Array;
  segment: Int32Array;
}

/** Where rows lie about a tube, and whether they belong to it. */
export interface Observation extends Placement {
  /** The probability that each row is not clutter. */
  member: Float64Array;
  /** The share of its weight with which each row pulls on the curve. */
  pull: Float64Array;
  logLikelihood: number;
}

/** The noise is Student's t with these degrees of freedom: near normal, but not upset by a heavy tail. */
export const TAILS = 10;

/** A row that counts for less than this share of an observation does not extend the curve. */
const FAINT = 1e-5;

/** Projects rows on a curve whose open ends run on. */
export function place(curve: Curve, points: Points): Placement {
  const { n } = points;
  const feet = { lambda: new Float64Array(n), distance: new Float64Array(n), segment: new Int32Array(n) };
  findFeet(curve, points, feet);
  runOn(curve, points, feet);
  const { lambda, distance: squared, segment } = feet;
  for (let i = 0; i < n; i++) squared[i] *= squared[i];
  return { lambda, squared, segment };
}

/** The log of the t density at its centre, in `q` dimensions and at unit scale. */
export function logPeak(q: number): number {
  // Γ((ν + q)/2) / Γ(ν/2), from its value for q = 0 or 1; ν is even.
  let logRatio = 0;
  if (q % 2) {
    logRatio = 0.5 * Math.log(Math.PI) - Math.LN2;
    for (let k = 1; k < TAILS / 2; k++) logRatio += Math.log((k + 0.5) / k);
  }
  for (let k = q % 2; k < q; k += 2) logRatio += Math.log((TAILS + k) / 2);
  return logRatio - 0.5 * q * Math.log(TAILS * Math.PI);
}

/** Places the rows, and weighs each one's chance of belonging to the tube against that of being clutter. */
export function observe(tube: Tube, { points, weights, unit, logVolume, averaging }: Rows): Observation {
  const { curve, variance, density, clutter } = tube;
  const placement = place(curve, points);
  const { lambda, squared, segment } = placement;
  const positions = vertexPositions(curve);
  const m = curve.vertices.n;
  const q = points.dim - 1;
  const logClutter = Math.log(clutter) - logVolume;
  const level = Math.log(1 - clutter) + logPeak(q) - logClutter;
  const logOdds = density.map((value, k) => level + Math.log(value) - 0.5 * q * Math.log(variance[k]));

  const [member, pull] = [new Float64Array(points.n), new Float64Array(points.n)];
  let logLikelihood = 0;
  for (let i = 0; i < points.n; i++) {
    const k = segment[i];
    const next = k + 1 < m ? k + 1 : 0;
    const beyond = Math.max(0, -lambda[i], lambda[i] - curve.length);
    const share = Math.max(0, Math.min(1, (lambda[i] - positions[k]) / (positions[k + 1] - positions[k])));
    const z = (squared[i] + beyond * beyond) / (variance[k] + share * (variance[next] - variance[k]));
    const odds = logOdds[k] + share * (logOdds[next] - logOdds[k]) - 0.5 * (TAILS + q) * Math.log(1 + z / TAILS);
    const lesser = Math.exp(-Math.abs(odds));
    member[i] = weights[i] < FAINT * unit ? 0 : (odds > 0 ? 1 : lesser) / (1 + lesser);
    pull[i] = averaging ? member[i] : (member[i] * (TAILS + q)) / (TAILS + z);
    logLikelihood += weights[i] * (logClutter + Math.max(0, odds) + Math.log(1 + lesser));
  }
  return { ...placement, member, pull, logLikelihood };
}
