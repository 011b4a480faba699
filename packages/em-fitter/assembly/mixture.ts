// The E step and the per-row posterior summaries of a Gaussian mixture along a curve.

import {
  createDoubles,
  Doubles,
  give,
  takeDoubles,
  takeInteger,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { at } from "@principal-curves/core/assembly/memory";
import { greater } from "@principal-curves/core/assembly/numbers";
import { Points, takeBatch } from "@principal-curves/core/assembly/points";
import { Mixture, Posterior } from "./posterior";

export { begin, reserve } from "@principal-curves/core/assembly/host";

/** Adds share·(x − mean) to `first` and share·(x − mean)² to `second`, by column. The vectors are addresses. */
function addOffsets(x: usize, mean: usize, share: f64, first: usize, second: usize, dim: i32): void {
  const paired = ((dim >> 1) as usize) << 4;
  for (let j: usize = 0; j < paired; j += 16) {
    const offset = f64x2.sub(v128.load(x + j), v128.load(mean + j));
    const shared = f64x2.mul(f64x2.splat(share), offset);
    v128.store(first + j, f64x2.add(v128.load(first + j), shared));
    v128.store(second + j, f64x2.add(v128.load(second + j), f64x2.mul(shared, offset)));
  }
  if (!(dim & 1)) return;
  const odd = load<f64>(x + paired) - load<f64>(mean + paired);
  store<f64>(first + paired, load<f64>(first + paired) + share * odd);
  store<f64>(second + paired, load<f64>(second + paired) + share * odd * odd);
}

function expectBatch(
  posterior: Posterior,
  means: Points,
  points: Points,
  weights: Doubles,
  n: i32,
  masses: Doubles,
  first: Doubles,
  second: Doubles,
): f64 {
  const dim = points.dim;
  let logLikelihood: f64 = 0;
  for (let i = 0; i < n; i++) {
    posterior.find(i);
    logLikelihood += weights[i] * posterior.logDensity;
    const x = at(changetype<usize>(points.data), i * dim);
    for (let c = 0; c < posterior.count; c++) {
      const k = posterior.components[c];
      const share = weights[i] * posterior.responsibilities[c];
      const row = ((k * dim) as usize) << 3;
      const mean = changetype<usize>(means.data) + row;
      masses[k] += share;
      inline.always(addOffsets(x, mean, share, changetype<usize>(first) + row, changetype<usize>(second) + row, dim));
    }
  }
  return logLikelihood;
}

/**
 * The E step. Outputs the log-likelihood and, for each component, the responsibility-weighted sums of 1, x − mean and
 * (x − mean)².
 */
export function expect(): void {
  const mixture = new Mixture();
  const total = takeInteger("n");
  const points = takeBatch("points", mixture.means.dim);
  const weights = takeDoubles("weights");
  const posterior = new Posterior(mixture, points, total);
  const masses = createDoubles(mixture.means.n);
  const first = createDoubles(mixture.means.data.length);
  const second = createDoubles(mixture.means.data.length);
  let logLikelihood: f64 = 0;
  for (let n = posterior.nextBatch(); n > 0; n = posterior.nextBatch()) {
    logLikelihood += expectBatch(posterior, mixture.means, points, weights, n, masses, first, second);
  }
  give("masses", masses);
  give("first", first);
  give("second", second);
  give("logLikelihood", [logLikelihood]);
}

function locateBatch(
  posterior: Posterior,
  positions: Doubles,
  period: f64,
  n: i32,
  logDensity: Doubles,
  mean: Doubles,
  spread: Doubles,
): void {
  for (let i = 0; i < n; i++) {
    posterior.find(i);
    const origin = positions[posterior.mode];
    let first: f64 = 0;
    let second: f64 = 0;
    for (let c = 0; c < posterior.count; c++) {
      const apart = positions[posterior.components[c]] - origin;
      const offset = period > 0 ? apart - period * nearest(apart / period) : apart;
      first += posterior.responsibilities[c] * offset;
      second += posterior.responsibilities[c] * offset * offset;
    }
    logDensity[i] = posterior.logDensity;
    mean[i] = origin + first;
    spread[i] = sqrt(greater(0, second - first * first));
  }
}

/** Writes each row's log-density, and the posterior mean and s.d. of its position. `period` is 0 on an open curve. */
export function locate(): void {
  const mixture = new Mixture();
  const total = takeInteger("n");
  const positions = takeDoubles("meanPositions");
  const period = takeNumber("period");
  const posterior = new Posterior(mixture, takeBatch("points", mixture.means.dim), total);
  const logDensity = takeDoubles("logDensity");
  const mean = takeDoubles("mean");
  const spread = takeDoubles("spread");
  for (let n = posterior.nextBatch(); n > 0; n = posterior.nextBatch()) {
    locateBatch(posterior, positions, period, n, logDensity, mean, spread);
  }
}
