import { InputError, type Points, type Settings } from "@principal-curves/core";
import {
  BandMatrix,
  columnMoments,
  componentScores,
  createPoints,
  dot,
  flatPoints,
  rowOf,
  sum,
  type WeightedRows,
} from "@principal-curves/core/toolkit";
import { VARIANCE_FLOOR } from "./first-guess.js";
import { type LatentGrid, mapped, tangentsOf } from "./latent-grid.js";

/** The options that probabilistic curves and surfaces share. */
export const ORIENTED_SCHEMA = {
  alpha: { type: "number", above: 0, default: 0.3, description: "The share of the noise along the curve; 1 is GTM" },
  nodes: { type: "number", integer: true, min: 3, max: 2000, description: "The number of latent nodes" },
  centres: { type: "number", integer: true, min: 3, max: 200, description: "The number of Gaussians in the basis" },
  penalty: { type: "number", above: 0, default: 1e-3, description: "The weight decay, at unit variance" },
  tolerance: {
    type: "number",
    min: 0,
    default: 1e-4,
    description: "The change in log-likelihood per row that stops it",
  },
  maxIterations: { type: "number", integer: true, min: 1, max: 1e5, default: 200, description: "The most rounds" },
} as const;

/** Equally likely normal components, whose noise is shared between their tangents and the other directions. */
export interface OrientedMixture {
  means: Points;
  tangents: Points[];
  /** Each component's α. */
  alphas: Float64Array;
  /** 1/β. */
  variance: number;
}

const BATCH = 128;

/** Hands each centred row's posterior over the components, and its log-density, to `visit`. */
export function forEachOriented(
  { means, tangents, alphas, variance }: OrientedMixture,
  { data, n, dim }: Points,
  visit: (i: number, chances: Float64Array, logDensity: number) => void,
): void {
  const rank = tangents.length;
  const along = alphas.map((alpha) => alpha * variance);
  const across = alphas.map((alpha) => ((dim - alpha * rank) * variance) / (dim - rank));
  const levels = along.map(
    (a, m) => dim * Math.log(2 * Math.PI) + rank * Math.log(a) + (dim - rank) * Math.log(across[m]),
  );
  // All that a row is needed for is its products with the means and the tangents, which one routine makes for a batch.
  const count = means.n;
  const basis = { mean: new Float64Array(dim), axes: createPoints((1 + rank) * count, dim) };
  for (const [k, part] of [means, ...tangents].entries()) basis.axes.data.set(part.data, k * count * dim);
  const own = new Float64Array(basis.axes.n).map((_, k) => dot(rowOf(basis.axes, k), rowOf(means, k % count)));
  const chances = new Float64Array(count);
  let products: Float64Array = own;
  for (let i = 0; i < n; i++) {
    if (i % BATCH === 0)
      products = componentScores(flatPoints(data.subarray(i * dim, (i + BATCH) * dim), dim), basis).data;
    const first = (i % BATCH) * own.length;
    let norm = 0;
    for (let at = i * dim; at < (i + 1) * dim; at++) norm += data[at] * data[at];
    let best = -Infinity;
    for (let m = 0; m < count; m++) {
      const squared = norm - 2 * products[first + m] + own[m];
      const u = products[first + count + m] - own[count + m];
      const v = products[first + rank * count + m] - own[rank * count + m];
      const tau = u * u + (rank - 1) * v * v;
      chances[m] = -(levels[m] + tau / along[m] + (squared - tau) / across[m]) / 2;
      if (chances[m] > best) best = chances[m];
    }
    for (let m = 0; m < means.n; m++) chances[m] = chances[m] - best < -30 ? 0 : Math.exp(chances[m] - best);
    const total = sum(chances);
    for (let m = 0; m < means.n; m++) chances[m] /= total;
    visit(i, chances, best + Math.log(total / means.n));
  }
}

/** Solves (ΦᵀΓΦ + ridge·I)·W = Φᵀ·sums, where Γ holds the masses. */
function solveWeights({ basis }: LatentGrid, masses: Float64Array, sums: Points, ridge: number): Points {
  const [gram, weights] = [new BandMatrix(basis.dim, basis.dim - 1), createPoints(basis.dim, sums.dim)];
  for (let m = 0; m < basis.n; m++) {
    gram.addOuter(0, rowOf(basis, m), masses[m]);
    for (let l = 0; l < basis.dim; l++) {
      const value = basis.data[m * basis.dim + l];
      for (let j = 0; j < sums.dim; j++) weights.data[l * sums.dim + j] += value * sums.data[m * sums.dim + j];
    }
  }
  for (let l = 0; l < basis.dim; l++) gram.add(l, l, ridge + 1e-13 * sum(masses));
  gram.factor().solve(weights.data, sums.dim);
  return weights;
}

/** The model after a round, with the mean log-density of the rows before it, less the penalty. */
export interface OrientedState {
  weights: Points;
  mixture: OrientedMixture;
  objective: number;
  converged: boolean;
}

/** Chang and Ghosh's rounds on centred rows, from nodes at `start` and noise of variance `noise`. It returns the last. */
export function* orientedRounds(
  grid: LatentGrid,
  rows: WeightedRows,
  start: Points,
  noise: number,
  { alpha, penalty, tolerance, maxIterations }: Settings<typeof ORIENTED_SCHEMA>,
): Generator<OrientedState, OrientedState, void> {
  const { n, dim, data } = rows.points;
  const [count, rank, total] = [grid.nodes.n, grid.nodes.dim, sum(rows.weights)];
  if (alpha >= dim / rank) throw new InputError(`alpha must be below ${dim / rank} with ${dim} columns; got ${alpha}`);
  const { means: centre, variances } = columnMoments(rows.points, rows.weights);
  const spread = sum(variances) + dot(centre, centre);
  const decay = penalty / spread / n;
  function mixtureOf(weights: Points, wanted: number, first = false): OrientedMixture {
    const { tangents, gaps } = tangentsOf(grid, weights);
    const variance = Math.max(wanted, (VARIANCE_FLOOR * spread) / dim, first ? dot(gaps, gaps) / count / 4 : 0);
    // Discs thinner than half the gap between nodes would leave rows between them unexplained.
    const alphas = gaps.map((gap) => (gap > 0 ? Math.max(alpha, Math.min(1, gap ** 2 / 4 / variance)) : 1));
    return { means: mapped(grid.basis, weights), tangents, alphas, variance };
  }

  let weights = solveWeights(grid, new Float64Array(count).fill(1), start, 1e-8);
  let mixture = mixtureOf(weights, noise, true);
  for (let round = 1, calm = 0, before = Number.NaN; ; round++) {
    const [masses, sums] = [new Float64Array(count), createPoints(count, dim)];
    let objective = (-decay * dot(weights.data, weights.data)) / 2;
    forEachOriented(mixture, rows.points, (i, chances, logDensity) => {
      objective += (rows.weights[i] / total) * logDensity;
      for (let m = 0; m < count; m++) {
        if (chances[m] === 0) continue;
        const share = (chances[m] * rows.weights[i]) / total;
        masses[m] += share;
        for (let j = 0; j < dim; j++) sums.data[m * dim + j] += share * data[i * dim + j];
      }
    });
    weights = solveWeights(grid, masses, sums, decay * mixture.variance);
    const means = mapped(grid.basis, weights).data;
    const squares = spread + sum(means.map((y, at) => y * (masses[Math.floor(at / dim)] * y - 2 * sums.data[at])));
    mixture = mixtureOf(weights, squares / dim);
    // Unless α is 1 the likelihood can fall, so only the size of its change counts.
    calm = Math.abs(objective - before) <= tolerance ? calm + 1 : 0;
    before = objective;
    const state = { weights, mixture, objective, converged: calm === 3 };
    yield state;
    if (state.converged || round === maxIterations) return state;
  }
}
