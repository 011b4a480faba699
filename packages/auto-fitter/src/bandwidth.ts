import { createPoints, extent, type Points } from "@principal-curves/core";
import type { Elastic, Solution } from "./elastic.js";
import { nodeAfter, nodeBefore, nodeWidth } from "./grid.js";
import type { Profiles } from "./profiles.js";

/**
 * The least bandwidth, in standard deviations of the noise. A wiggle moves the rows' projections, and below about 0.9 that
 * feeds it faster than smoothing damps it: the curve snakes.
 */
const NOISE_FLOOR = 1.45;
/** The least bandwidth in gaps between rows. At this, the curve all but passes through each. */
const SPACING_FLOOR = 0.4;
/**
 * Noise tilts the curve by a squared slope of 0.09·q·σ² / (rate·bandwidth³), which lengthens it and so loosens it
 * further. This floor on the cube holds that below a twentieth.
 */
const WOBBLE_FLOOR = 2.5;
/** The price of a parameter in log-likelihood: Akaike's 1, and more since wiggles feed on themselves. */
export const PARAMETER_PRICE = 1.6;
/** The price of changing the bandwidth by one rung along the curve, so that chance alone does not. */
const CHANGE_PRICE = 2;
const RUNG = Math.SQRT2;
/** In one round the bandwidth moves by at most these factors: the grid cannot show finer detail. */
const [FINER, COARSER] = [0.49, 4.1];

/** The least bandwidth at each node, for noise in `q` directions that is `stretch` times wider in the widest. */
export function leastBandwidth({ variance, rate }: Profiles, q: number, stretch: number): Float64Array {
  return variance.map((value, k) =>
    Math.max(
      NOISE_FLOOR * stretch * Math.sqrt(value),
      SPACING_FLOOR / rate[k],
      Math.cbrt((WOBBLE_FLOOR * q * value) / rate[k]),
    ),
  );
}

/** The price of each node under `solution`: the misfit across the curve `now`, and that of its parameters. */
function pricesOf(elastic: Elastic, now: Points, { nodes, leverage }: Solution, counts: Float64Array): Float64Array {
  const { gram, moments, grid } = elastic;
  const { n: size, dim } = now;
  const across = createPoints(size, dim).data;
  for (let k = 0; k < size; k++) {
    const [a, b] = [nodeBefore(grid, k) * dim, nodeAfter(grid, k) * dim];
    let slide = 0;
    let norm = Number.MIN_VALUE;
    for (let j = 0; j < dim; j++) {
      const tangent = now.data[b + j] - now.data[a + j];
      across[k * dim + j] = nodes.data[k * dim + j] - now.data[k * dim + j];
      slide += tangent * across[k * dim + j];
      norm += tangent * tangent;
    }
    for (let j = 0; j < dim; j++) across[k * dim + j] -= (slide / norm) * (now.data[b + j] - now.data[a + j]);
  }
  return leverage.map((share, k) => {
    const [a, b] = [nodeBefore(grid, k), nodeAfter(grid, k)];
    const left = a === k ? 0 : gram.get(a, k);
    const own = gram.get(k, k);
    const right = b === k ? 0 : gram.get(k, b);
    let misfit = 0;
    for (let j = 0; j < dim; j++) {
      const move = across[k * dim + j];
      const fitted = left * now.data[a * dim + j] + own * now.data[k * dim + j] + right * now.data[b * dim + j];
      const moved = left * across[a * dim + j] + own * move + right * across[b * dim + j];
      misfit += move * (moved / 2 - (moments.data[k * dim + j] - fitted));
    }
    // Parameters cost more as they near one per row.
    return misfit + (PARAMETER_PRICE * (dim - 1) * share) / Math.max(0.3, 1 - (0.5 * share) / counts[k]);
  });
}

/** The rung at each node that gives the least total price, changes included (Viterbi's algorithm). */
function cheapestRungs(prices: Float64Array[], closed: boolean, changePrice: number): Int32Array {
  const [rungs, size] = [prices.length, prices[0].length];
  // A loop is run three times and read on the middle lap.
  const steps = closed ? 3 * size : size;
  const totals = new Float64Array((steps + 1) * rungs);
  for (let step = 0; step < steps; step++) {
    const row = (step + 1) * rungs;
    for (let r = 0; r < rungs; r++) totals[row + r] = totals[row - rungs + r];
    for (let r = 1; r < rungs; r++) totals[row + r] = Math.min(totals[row + r], totals[row + r - 1] + changePrice);
    for (let r = rungs - 2; r >= 0; r--) totals[row + r] = Math.min(totals[row + r], totals[row + r + 1] + changePrice);
    for (let r = 0; r < rungs; r++) totals[row + r] += prices[r][step % size];
  }
  const path = new Int32Array(steps);
  for (let step = steps - 1; step >= 0; step--) {
    let least = Infinity;
    for (let r = rungs - 1; r >= 0; r--) {
      const change = step < steps - 1 ? changePrice * Math.abs(r - path[step + 1]) : 0;
      const total = totals[(step + 1) * rungs + r] + change;
      if (total < least - 1e-7) {
        least = total;
        path[step] = r;
      }
    }
  }
  return closed ? path.subarray(size, 2 * size) : path;
}

/** Chooses the bandwidth at each node by local likelihood. `now` is the present curve at the nodes. */
export function chooseBandwidth(
  elastic: Elastic,
  now: Points,
  present: Float64Array,
  least: Float64Array,
  rate: Float64Array,
  radius: number,
): Float64Array {
  const { grid } = elastic;
  const length = grid.edges[grid.edges.length - 1] - grid.edges[0];
  const longest = length / (grid.closed ? 16 : 2);
  const lows = present.map((value, k) => Math.min(longest, Math.max(least[k], FINER * value)));
  const highs = present.map((value, k) => Math.max(lows[k], Math.min(longest, COARSER * value)));
  // Rungs are fixed multiples of the radius, so that they stay put from round to round.
  const rungOf = (bandwidth: number): number => Math.log(bandwidth / radius) / Math.log(RUNG);
  const first = Math.floor(rungOf(extent(lows)[0]));
  const count = Math.ceil(rungOf(extent(highs)[1])) - first + 1;
  const ladder = Array.from({ length: count }, (_, r) =>
    lows.map((low, k) => Math.max(low, Math.min(highs[k], radius * RUNG ** (first + r)))),
  );
  const counts = rate.map((value, k) => value * nodeWidth(grid, k));
  const prices = ladder.map((bandwidth) => pricesOf(elastic, now, elastic.solve(bandwidth), counts));
  const rungs = cheapestRungs(prices, grid.closed, CHANGE_PRICE * Math.sqrt(now.dim - 1));
  const chosen = lows.map((_, k) => Math.log(ladder[rungs[k]][k]));
  // A stiff stretch beside a sharp bend must give way a little, or it would pull the bend open.
  return chosen.map((value, k) => {
    const least = Math.min(value, chosen[nodeBefore(grid, k)], chosen[nodeAfter(grid, k)]);
    return Math.max(lows[k], Math.exp((value + least) / 2));
  });
}
