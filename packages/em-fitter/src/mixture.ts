import {
  createCurve,
  createPoints,
  extent,
  findFeet,
  type Points,
  squaredDistance,
  sum,
  type WeightedRows,
} from "@principal-curves/core";

/** Normal components whose means lie in order along a curve. */
export interface Mixture {
  means: Points;
  masses: Float64Array;
  /** For each component, the variance in each column. */
  variances: Points;
}

/** The posterior of one row: `count` components, and the probability of each. The arrays are reused. */
export interface Posterior {
  count: number;
  components: Int32Array;
  chances: Float64Array;
  logDensity: number;
}

/** A component whose log-density trails the best by this much changes nothing beyond 1e-13. */
const NEGLIGIBLE = 30;

/** Hands each row's posterior to `visit`. Components too far away to matter are stepped over. */
export function forEachPosterior(
  { means, masses, variances }: Mixture,
  points: Points,
  visit: (i: number, posterior: Posterior) => void,
): void {
  const { n: m, dim } = means;
  const halfPrecisions = variances.data.map((variance) => 0.5 / variance);
  const levels = masses.map((mass, k) => {
    let level = Math.log(mass);
    for (let j = 0; j < dim; j++) level -= 0.5 * Math.log(2 * Math.PI * variances.data[k * dim + j]);
    return level;
  });
  const [highest, widest] = [extent(levels)[1], 2 * extent(variances.data)[1]];
  let longestStep = 0;
  for (let k = 1; k < m; k++) longestStep = Math.max(longestStep, Math.sqrt(squaredDistance(means, k - 1, means, k)));
  const nearby = {
    lambda: new Float64Array(points.n),
    distance: new Float64Array(points.n),
    segment: new Int32Array(points.n),
  };
  findFeet(createCurve(means), points, 0, nearby);

  const { data } = points;
  const [components, chances] = [new Int32Array(m), new Float64Array(m)];
  const posterior = { count: 0, components, chances, logDensity: Number.NaN };
  for (let i = 0; i < points.n; i++) {
    let best = -Infinity;
    let count = 0;
    let reach = Infinity;
    for (let step = 0; step < m; step++) {
      // The scan begins beside the row, so that `reach` is soon tight.
      const k = (nearby.segment[i] + step) % m;
      let squared = 0;
      let level = levels[k];
      for (let j = 0; j < dim; j++) {
        const square = (data[i * dim + j] - means.data[k * dim + j]) ** 2;
        squared += square;
        level -= square * halfPrecisions[k * dim + j];
      }
      if (level > best) {
        best = level;
        reach = Math.sqrt((highest - best + NEGLIGIBLE) * widest);
      }
      if (level > best - NEGLIGIBLE) {
        components[count] = k;
        chances[count++] = level;
      } else if (squared > reach * reach) {
        step += Math.min(m - 1 - k, Math.floor((Math.sqrt(squared) - reach) / longestStep));
      }
    }
    let total = 0;
    for (let c = 0; c < count; c++) {
      chances[c] = Math.exp(chances[c] - best);
      total += chances[c];
    }
    for (let c = 0; c < count; c++) chances[c] /= total;
    posterior.count = count;
    posterior.logDensity = best + Math.log(total);
    visit(i, posterior);
  }
}

/** What the M step needs of the rows. Weights add up to 1. */
export interface Expectation {
  masses: Float64Array;
  /** The mean of each component's rows, and their squares about it. */
  centres: Points;
  squares: Points;
  /** The mean log-density of the rows. */
  logDensity: number;
}

/** The E step. It keeps sums for each component, and nothing for each row. */
export function expectation(mixture: Mixture, { points, weights }: WeightedRows): Expectation {
  const { n: m, dim, data: means } = mixture.means;
  const { data } = points;
  const [masses, centres, squares] = [new Float64Array(m), createPoints(m, dim), createPoints(m, dim)];
  const [first, second] = [centres.data, squares.data];
  const total = sum(weights);
  const logDensity = new Float64Array(1);
  forEachPosterior(mixture, points, (i, { count, components, chances, logDensity: own }) => {
    const weight = weights[i] / total;
    logDensity[0] += weight * own;
    for (let c = 0; c < count; c++) {
      const k = components[c];
      const share = weight * chances[c];
      masses[k] += share;
      for (let j = 0; j < dim; j++) {
        const offset = data[i * dim + j] - means[k * dim + j];
        first[k * dim + j] += share * offset;
        second[k * dim + j] += share * offset * offset;
      }
    }
  });
  for (let at = 0; at < first.length; at++) {
    const offset = first[at] / (masses[Math.floor(at / dim)] || 1);
    second[at] = Math.max(0, second[at] - offset * first[at]);
    first[at] = means[at] + offset;
  }
  return { masses, centres, squares, logDensity: logDensity[0] };
}

/** How the variances of a mixture are tied. */
export type VarianceModel = "shared" | "column" | "local";

/** The variances that best explain the rows about new means. None is below `floor`, which bounds the likelihood. */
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
