import { createDoubles, createIntegers, Doubles, Integers } from "@principal-curves/core/assembly/host";
import { lesser, within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { Profiles } from "./profiles";
import { Spline } from "./spline";

/**
 * Minimum bandwidth in σ. A wiggle shifts the rows' projections, and below about 0.9σ that amplifies it faster than
 * smoothing damps it.
 */
const MIN_SIGMAS: f64 = 1.45;
/** Minimum bandwidth in row spacings. At this value the curve nearly interpolates the rows. */
const MIN_SPACINGS: f64 = 0.3;
/**
 * Lower bound on rate·bandwidth³ / (q·σ²). Noise gives the curve a mean squared slope of 0.09 over that ratio, which
 * lengthens it and so reduces the smoothing further. This bound keeps it below 0.05.
 */
const MIN_CUBE: f64 = 2.5;
/** Log-likelihood penalty per parameter: AIC's 1, raised because reprojection amplifies wiggles. */
const PARAMETER_PENALTY: f64 = 1.6;
/** Penalty for changing the bandwidth by one step of `BANDWIDTH_RATIO` between adjacent nodes. */
const CHANGE_PENALTY: f64 = 2;
const BANDWIDTH_RATIO: f64 = Math.SQRT2;
/** Limits on the bandwidth's change in one iteration, since the grid cannot represent much finer detail. */
const MIN_FACTOR: f64 = 0.49;
const MAX_FACTOR: f64 = 4.1;

/** Minimum bandwidth at node `k`, for noise in `q` dimensions. `stiffness` multiplies its bound in σ. */
export function minBandwidth(profiles: Profiles, k: i32, q: f64, stiffness: f64): f64 {
  const variance = profiles.variance[k];
  const rate = profiles.rate[k];
  const slopeBound = Math.cbrt((MIN_CUBE * q * variance) / rate);
  return max(MIN_SIGMAS * stiffness * sqrt(variance), max(MIN_SPACINGS / rate, slopeBound));
}

/** Writes to `across` the displacement from `current` to the last solution, without its tangential component. */
function movesAcross(spline: Spline, current: Points, across: Doubles): void {
  const dim = current.dim;
  for (let k = 0; k < current.n; k++) {
    const a = spline.grid.before(k) * dim;
    const b = spline.grid.after(k) * dim;
    let slide: f64 = 0;
    let norm = f64.MIN_VALUE;
    for (let j = 0; j < dim; j++) {
      const tangent = current.data[b + j] - current.data[a + j];
      across[k * dim + j] = spline.nodes.data[k * dim + j] - current.data[k * dim + j];
      slide += tangent * across[k * dim + j];
      norm += tangent * tangent;
    }
    const share = slide / norm;
    for (let j = 0; j < dim; j++) across[k * dim + j] -= share * (current.data[b + j] - current.data[a + j]);
  }
}

/** Node `k`'s cost under the last solution: the change in −log-likelihood from `current`, plus its df penalty. */
function costOf(spline: Spline, current: Points, across: Points, k: i32): f64 {
  const dim = current.dim;
  let misfit: f64 = 0;
  for (let j = 0; j < dim; j++) {
    const residual = spline.moments.data[k * dim + j] - inline.always(spline.gramProduct(current, k, j));
    misfit += across.data[k * dim + j] * (inline.always(spline.gramProduct(across, k, j)) / 2 - residual);
  }
  const share = spline.leverage[k];
  const count = spline.profiles.rate[k] * spline.grid.width(k);
  // A small-sample correction, as in AICc: the penalty grows as the fit nears one parameter per row.
  return misfit + (PARAMETER_PENALTY * (dim - 1) * share) / max(0.3, 1 - (0.5 * share) / count);
}

/** The bandwidth index at each node that minimises the total cost, changes included (Viterbi algorithm). */
function cheapestSteps(costs: Points, closed: bool, changePenalty: f64): Integers {
  const choices = costs.dim;
  // A loop is unrolled three times, and the middle lap is used.
  const steps = closed ? 3 * costs.n : costs.n;
  const totals = createDoubles((steps + 1) * choices);
  for (let step = 0; step < steps; step++) {
    const row = (step + 1) * choices;
    for (let r = 0; r < choices; r++) totals[row + r] = totals[row - choices + r];
    for (let r = 1; r < choices; r++) totals[row + r] = lesser(totals[row + r], totals[row + r - 1] + changePenalty);
    for (let r = choices - 2; r >= 0; r--)
      totals[row + r] = lesser(totals[row + r], totals[row + r + 1] + changePenalty);
    for (let r = 0, node = step % costs.n; r < choices; r++) totals[row + r] += costs.data[node * choices + r];
  }
  const path = createIntegers(steps);
  for (let step = steps - 1; step >= 0; step--) {
    let least: f64 = Infinity;
    for (let r = choices - 1; r >= 0; r--) {
      const total = totals[(step + 1) * choices + r] + (step < steps - 1 ? changePenalty * abs(r - path[step + 1]) : 0);
      if (!(total < least - 1e-7)) continue;
      least = total;
      path[step] = r;
    }
  }
  return closed ? path.slice<Integers>(costs.n, 2 * costs.n) : path;
}

/** Selects `bandwidth` at each node by penalised local likelihood. `current` is the current curve at the nodes. */
export function chooseBandwidth(
  spline: Spline,
  current: Points,
  bandwidth: Doubles,
  stiffness: f64,
  radius: f64,
): void {
  const grid = spline.grid;
  const longest = (grid.edges[grid.cells] - grid.edges[0]) / (grid.closed ? 16 : 2);
  const lows = createDoubles(grid.size);
  const highs = createDoubles(grid.size);
  let lowest: f64 = Infinity;
  let highest: f64 = 0;
  for (let k = 0; k < grid.size; k++) {
    lows[k] = min(
      longest,
      max(minBandwidth(spline.profiles, k, current.dim - 1, stiffness), MIN_FACTOR * bandwidth[k]),
    );
    highs[k] = max(lows[k], min(longest, MAX_FACTOR * bandwidth[k]));
    if (lows[k] < lowest) lowest = lows[k];
    if (highs[k] > highest) highest = highs[k];
  }
  if (!(lowest > 0 && highest >= lowest)) return;
  // The candidates are fixed multiples of the radius, so they are the same in every iteration.
  const first = floor(Math.log(lowest / radius) / Math.log(BANDWIDTH_RATIO));
  const candidates = createDoubles((ceil(Math.log(highest / radius) / Math.log(BANDWIDTH_RATIO)) - first + 1) as i32);
  const costs = createPoints(grid.size, candidates.length);
  const across = createPoints(grid.size, current.dim);
  for (let r = 0; r < candidates.length; r++) {
    candidates[r] = radius * Math.exp((first + r) * Math.log(BANDWIDTH_RATIO));
    for (let k = 0; k < grid.size; k++) bandwidth[k] = within(candidates[r], lows[k], highs[k]);
    spline.solve(bandwidth);
    movesAcross(spline, current, across.data);
    for (let k = 0; k < grid.size; k++) costs.data[k * candidates.length + r] = costOf(spline, current, across, k);
  }
  const choices = cheapestSteps(costs, grid.closed, CHANGE_PENALTY * sqrt<f64>(current.dim - 1));
  const chosen = createDoubles(grid.size);
  for (let k = 0; k < grid.size; k++) chosen[k] = within(candidates[choices[k]], lows[k], highs[k]);
  for (let k = 0; k < grid.size; k++) {
    // Shrink towards the smallest neighbouring bandwidth, or a smooth stretch would flatten a sharp bend beside it.
    const least = min(chosen[k], min(chosen[grid.before(k)], chosen[grid.after(k)]));
    bandwidth[k] = max(lows[k], sqrt(chosen[k] * least));
  }
}
