import { createDoubles, createIntegers, Doubles, Integers } from "@principal-curves/core/assembly/host";
import { lesser, within } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { Elastic } from "./elastic";
import { Profiles } from "./profiles";

/**
 * The least bandwidth, in standard deviations of the noise. A wiggle moves the rows' projections, and below about 0.9
 * that feeds it faster than smoothing damps it: the curve snakes.
 */
const NOISE_FLOOR: f64 = 1.45;
/** The least bandwidth in gaps between rows. At this, the curve all but passes through each. */
const SPACING_FLOOR: f64 = 0.3;
/**
 * Noise tilts the curve by a squared slope of 0.09·q·σ² / (rate·bandwidth³), which lengthens it and so loosens it
 * further. This floor on the cube holds that below a twentieth.
 */
const WOBBLE_FLOOR: f64 = 2.5;
/** The price of a parameter in log-likelihood: Akaike's 1, and more since wiggles feed on themselves. */
const PARAMETER_PRICE: f64 = 1.6;
/** The price of changing the bandwidth by one rung along the curve, so that chance alone does not. */
const CHANGE_PRICE: f64 = 2;
const RUNG: f64 = Math.SQRT2;
/** In one round the bandwidth moves by at most these factors: the grid cannot show finer detail. */
const FINER: f64 = 0.49;
const COARSER: f64 = 4.1;

/** The least bandwidth at node `k`, for noise in `q` directions that is `stretch` times wider in the widest. */
export function leastBandwidth(profiles: Profiles, k: i32, q: f64, stretch: f64): f64 {
  const variance = profiles.variance[k];
  const rate = profiles.rate[k];
  const wobble = Math.cbrt((WOBBLE_FLOOR * q * variance) / rate);
  return max(NOISE_FLOOR * stretch * sqrt(variance), max(SPACING_FLOOR / rate, wobble));
}

/** Writes to `across` the moves from `now` to the last solution, less their parts along the curve. */
function movesAcross(elastic: Elastic, now: Points, across: Doubles): void {
  const dim = now.dim;
  for (let k = 0; k < now.n; k++) {
    const a = elastic.grid.before(k) * dim;
    const b = elastic.grid.after(k) * dim;
    let slide: f64 = 0;
    let norm = f64.MIN_VALUE;
    for (let j = 0; j < dim; j++) {
      const tangent = now.data[b + j] - now.data[a + j];
      across[k * dim + j] = elastic.nodes.data[k * dim + j] - now.data[k * dim + j];
      slide += tangent * across[k * dim + j];
      norm += tangent * tangent;
    }
    const share = slide / norm;
    for (let j = 0; j < dim; j++) across[k * dim + j] -= share * (now.data[b + j] - now.data[a + j]);
  }
}

/** The price of node `k` under the last solution: the misfit across the curve `now`, and that of its parameters. */
function priceOf(elastic: Elastic, now: Points, across: Points, k: i32): f64 {
  const dim = now.dim;
  let misfit: f64 = 0;
  for (let j = 0; j < dim; j++) {
    const unmet = elastic.moments.data[k * dim + j] - inline.always(elastic.pulled(now, k, j));
    misfit += across.data[k * dim + j] * (inline.always(elastic.pulled(across, k, j)) / 2 - unmet);
  }
  const share = elastic.leverage[k];
  const count = elastic.profiles.rate[k] * elastic.grid.width(k);
  // Parameters cost more as they near one per row.
  return misfit + (PARAMETER_PRICE * (dim - 1) * share) / max(0.3, 1 - (0.5 * share) / count);
}

/** The rung at each node that gives the least total price, changes included (Viterbi's algorithm). */
function cheapestRungs(prices: Points, closed: bool, changePrice: f64): Integers {
  const rungs = prices.dim;
  // A loop is run three times and read on the middle lap.
  const steps = closed ? 3 * prices.n : prices.n;
  const totals = createDoubles((steps + 1) * rungs);
  for (let step = 0; step < steps; step++) {
    const row = (step + 1) * rungs;
    for (let r = 0; r < rungs; r++) totals[row + r] = totals[row - rungs + r];
    for (let r = 1; r < rungs; r++) totals[row + r] = lesser(totals[row + r], totals[row + r - 1] + changePrice);
    for (let r = rungs - 2; r >= 0; r--) totals[row + r] = lesser(totals[row + r], totals[row + r + 1] + changePrice);
    for (let r = 0, node = step % prices.n; r < rungs; r++) totals[row + r] += prices.data[node * rungs + r];
  }
  const path = createIntegers(steps);
  for (let step = steps - 1; step >= 0; step--) {
    let least: f64 = Infinity;
    for (let r = rungs - 1; r >= 0; r--) {
      const total = totals[(step + 1) * rungs + r] + (step < steps - 1 ? changePrice * abs(r - path[step + 1]) : 0);
      if (!(total < least - 1e-7)) continue;
      least = total;
      path[step] = r;
    }
  }
  return closed ? path.slice<Integers>(prices.n, 2 * prices.n) : path;
}

/** Chooses `bandwidth` afresh at each node, by local likelihood. `now` is the present curve at the nodes. */
export function chooseBandwidth(elastic: Elastic, now: Points, bandwidth: Doubles, stretch: f64, radius: f64): void {
  const grid = elastic.grid;
  const longest = (grid.edges[grid.cells] - grid.edges[0]) / (grid.closed ? 16 : 2);
  const lows = createDoubles(grid.size);
  const highs = createDoubles(grid.size);
  let lowest: f64 = Infinity;
  let highest: f64 = 0;
  for (let k = 0; k < grid.size; k++) {
    lows[k] = min(longest, max(leastBandwidth(elastic.profiles, k, now.dim - 1, stretch), FINER * bandwidth[k]));
    highs[k] = max(lows[k], min(longest, COARSER * bandwidth[k]));
    if (lows[k] < lowest) lowest = lows[k];
    if (highs[k] > highest) highest = highs[k];
  }
  if (!(lowest > 0 && highest >= lowest)) return;
  // Rungs are fixed multiples of the radius, so that they stay put from round to round.
  const first = floor(Math.log(lowest / radius) / Math.log(RUNG));
  const ladder = createDoubles((ceil(Math.log(highest / radius) / Math.log(RUNG)) - first + 1) as i32);
  const prices = createPoints(grid.size, ladder.length);
  const across = createPoints(grid.size, now.dim);
  for (let r = 0; r < ladder.length; r++) {
    ladder[r] = radius * Math.exp((first + r) * Math.log(RUNG));
    for (let k = 0; k < grid.size; k++) bandwidth[k] = within(ladder[r], lows[k], highs[k]);
    elastic.solve(bandwidth);
    movesAcross(elastic, now, across.data);
    for (let k = 0; k < grid.size; k++) prices.data[k * ladder.length + r] = priceOf(elastic, now, across, k);
  }
  const rungs = cheapestRungs(prices, grid.closed, CHANGE_PRICE * sqrt<f64>(now.dim - 1));
  const chosen = createDoubles(grid.size);
  for (let k = 0; k < grid.size; k++) chosen[k] = within(ladder[rungs[k]], lows[k], highs[k]);
  for (let k = 0; k < grid.size; k++) {
    // A stiff stretch beside a sharp bend must give way a little, or it would pull the bend open.
    const least = min(chosen[k], min(chosen[grid.before(k)], chosen[grid.after(k)]));
    bandwidth[k] = max(lows[k], sqrt(chosen[k] * least));
  }
}
