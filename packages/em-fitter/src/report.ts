import {
  type Curve,
  type FitterInput,
  type FitterResult,
  type Json,
  pointsAlong,
  projectPoints,
  spanRows,
  sum,
  wrap,
} from "@principal-curves/core";
import { describeMixture } from "./density.js";
import { forEachPosterior, type Mixture } from "./mixture.js";

/** A mixture, the curve through its means, and the position of each mean on that curve. */
export interface MixtureOnCurve {
  mixture: Mixture;
  curve: Curve;
  positions: Float64Array;
}

/** The result for a mixture: its curve run on to the outermost rows, its likelihood, and each row's posterior. */
export function reportMixture(
  { mixture, curve: inner, positions }: MixtureOnCurve,
  { points, weights }: FitterInput,
  converged: boolean,
  details: Record<string, Json>,
): FitterResult {
  const curve = spanRows(inner, points);
  const { closed, length } = curve;
  const anchor = positions[mixture.masses.indexOf(Math.max(...mixture.masses))];
  const shift = closed ? 0 : projectPoints([curve], pointsAlong(inner, [anchor])).lambda[0] - anchor;

  const [mean, spread] = [new Float64Array(points.n), new Float64Array(points.n)];
  const rowsPerWeight = points.n / sum(weights);
  let logLikelihood = 0;
  forEachPosterior(mixture, points, (i, { count, components, chances, logDensity }) => {
    let mode = 0;
    for (let c = 1; c < count; c++) if (chances[c] > chances[mode]) mode = c;
    const origin = positions[components[mode]];
    let first = 0;
    let second = 0;
    for (let c = 0; c < count; c++) {
      const apart = positions[components[c]] - origin;
      const offset = closed ? apart - length * Math.round(apart / length) : apart;
      first += chances[c] * offset;
      second += chances[c] * offset * offset;
    }
    mean[i] = closed ? wrap(origin + first, length) : Math.max(0, Math.min(length, origin + first + shift));
    spread[i] = Math.sqrt(Math.max(0, second - first * first));
    logLikelihood += rowsPerWeight * weights[i] * logDensity;
  });

  const { dim, data } = mixture.variances;
  const noise = Math.sqrt(sum(data.map((variance, at) => variance * mixture.masses[Math.floor(at / dim)])) / dim);
  return {
    curves: [curve],
    converged,
    details: { logLikelihood, noise, ...details, mixture: describeMixture(mixture) },
    perRow: { posteriorMean: { kind: "position", values: mean }, posteriorSpread: { kind: "length", values: spread } },
  };
}
