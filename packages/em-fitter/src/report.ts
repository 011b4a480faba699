import {
  type Curve,
  type Details,
  type FitterInput,
  type FitterResult,
  projectPoints,
  spanRows,
  toRows,
} from "@principal-curves/core";
import { dot, pointsAlong, sum, wrap } from "@principal-curves/core/internal";
import type { SavedMixture } from "./density.js";
import { type Mixture, posteriors } from "./mixture.js";

/** A mixture, the curve through its means, and the position of each mean on that curve. */
export interface MixtureOnCurve {
  mixture: Mixture;
  curve: Curve;
  positions: Float64Array;
}

/** Builds the result: the curve extended to the outermost rows, the log-likelihood, and each row's posterior. */
export function reportMixture<D extends Details>(
  { mixture, curve: inner, positions }: MixtureOnCurve,
  { points, weights }: FitterInput,
  converged: boolean,
  details: D,
): FitterResult<D & { logLikelihood: number; noise: number; mixture: SavedMixture }> {
  const curve = spanRows(inner, points);
  const { closed, length } = curve;
  const anchor = positions[mixture.masses.indexOf(Math.max(...mixture.masses))];
  const shift = closed ? 0 : projectPoints([curve], pointsAlong(inner, [anchor])).lambda[0] - anchor;

  const { logDensity, mean, spread } = posteriors(mixture, points, positions, closed ? length : 0);
  for (let i = 0; i < mean.length; i++)
    mean[i] = closed ? wrap(mean[i], length) : Math.max(0, Math.min(length, mean[i] + shift));
  const logLikelihood = (points.n * dot(logDensity, weights)) / sum(weights);
  const { dim, data } = mixture.variances;
  const noise = Math.sqrt(sum(data.map((variance, at) => variance * mixture.masses[Math.floor(at / dim)])) / dim);
  const saved = { means: toRows(mixture.means), masses: [...mixture.masses], variances: toRows(mixture.variances) };
  return {
    curves: [curve],
    converged,
    details: { logLikelihood, noise, ...details, mixture: saved },
    perRow: { posteriorMean: { kind: "position", values: mean }, posteriorSpread: { kind: "length", values: spread } },
  };
}
