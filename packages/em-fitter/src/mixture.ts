import { createCurve, type Points } from "@principal-curves/core";
import {
  createPoints,
  createWasm,
  curveInput,
  flatPoints,
  sum,
  type WasmInputs,
  type WeightedRows,
} from "@principal-curves/core/internal";
import binary from "#wasm/mixture";

/** A Gaussian mixture whose means lie in order along a curve. `masses` are the mixing proportions. */
export interface Mixture {
  means: Points;
  masses: Float64Array;
  /** For each component, the variance in each column. */
  variances: Points;
}

const wasm = /* @__PURE__ */ createWasm(binary, {
  expect: { masses: "doubles", first: "doubles", second: "doubles", logLikelihood: "doubles" },
  locate: {},
});

/** A mixture as `assembly/posterior.ts` takes it. */
function mixtureInput({ means, masses, variances }: Mixture): WasmInputs {
  return { ...curveInput(createCurve(means)), means, masses, variances: variances.data };
}

/**
 * Each row's log-density, and the posterior mean and standard deviation of its position, given the components'
 * `positions`. On a closed curve, moments are about the most probable component, so a mean may be outside the period.
 */
export function posteriors(
  mixture: Mixture,
  { data, n }: Points,
  positions: Float64Array = mixture.masses.map(() => 0),
  period = 0,
): Record<"logDensity" | "mean" | "spread", Float64Array> {
  const [logDensity, mean, spread] = [n, n, n].map((size) => new Float64Array(size));
  const inputs = { ...mixtureInput(mixture), n, meanPositions: positions, period };
  wasm("locate", inputs, { n, read: { points: data }, write: { logDensity, mean, spread } });
  return { logDensity, mean, spread };
}

/** Sufficient statistics for the M step, with the row weights normalised to sum to 1. */
export interface Expectation {
  masses: Float64Array;
  /** For each component, the responsibility-weighted mean of the rows, and their sums of squares about it. */
  centres: Points;
  squares: Points;
  /** The mean log-density of the rows. */
  logDensity: number;
}

/** The E step. It accumulates sums for each component, and does not store the responsibilities. */
export function expectation(mixture: Mixture, { points, weights }: WeightedRows): Expectation {
  const { dim, data: means } = mixture.means;
  const { data, n } = points;
  const rows = { n, read: { points: data, weights } };
  const { masses, first, second, logLikelihood } = wasm("expect", { ...mixtureInput(mixture), n }, rows);
  const total = sum(weights);
  for (let at = 0; at < first.length; at++) {
    const offset = first[at] / (masses[Math.floor(at / dim)] || 1);
    second[at] = Math.max(0, second[at] - offset * first[at]) / total;
    first[at] = means[at] + offset;
  }
  return {
    masses: masses.map((mass) => mass / total),
    centres: flatPoints(first, dim),
    squares: flatPoints(second, dim),
    logDensity: logLikelihood[0] / total,
  };
}

/** How the variances of a mixture are tied. */
export type VarianceModel = "shared" | "column" | "local";

/** M step for the variances, given the new means. Each is at least `floor`, which keeps the likelihood bounded. */
export function updateVariances(
  { masses, centres, squares }: Expectation,
  means: Points,
  model: VarianceModel,
  floor: number,
): Points {
  const { n: m, dim } = means;
  const groupOf = (at: number): number =>
    model === "shared" ? 0 : model === "column" ? at % dim : Math.floor(at / dim);
  const [sums, counts] = [new Float64Array(Math.max(m, dim)), new Float64Array(Math.max(m, dim))];
  for (let at = 0; at < m * dim; at++) {
    const mass = masses[Math.floor(at / dim)];
    sums[groupOf(at)] += squares.data[at] + mass * (centres.data[at] - means.data[at]) ** 2;
    counts[groupOf(at)] += mass;
  }
  const variances = createPoints(m, dim);
  for (let at = 0; at < m * dim; at++)
    variances.data[at] = Math.max(floor, sums[groupOf(at)] / (counts[groupOf(at)] || 1));
  return variances;
}
