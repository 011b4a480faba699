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
} from "@principal-curves/core/internal";
import { VARIANCE_FLOOR } from "./first-guess.js";
import { type LatentGrid, mapped, tangentsOf } from "./latent-grid.js";

/** The options that probabilistic curves and surfaces share. */
export const ORIENTED_SCHEMA = {
  alpha: {
    type: "number",
    above: 0,
    default: 0.3,
    description: "The variance along the curve over the mean variance; 1 is the generative topographic mapping",
  },
  nodes: {
    type: "number",
    integer: true,
    min: 3,
    max: 2000,
    description: "The number of latent nodes; by default 5 for each centre",
  },
  centres: {
    type: "number",
    integer: true,
    min: 3,
    max: 200,
    description: "The number of Gaussians in the basis; by default 6, or more from a winding start",
  },
  penalty: { type: "number", above: 0, default: 1e-3, description: "The weight decay, at unit variance" },
  tolerance: {
    type: "number",
    min: 0,
    default: 1e-4,
    description: "Stop when the log-likelihood per row changes by less than this, three times running",
  },
  maxIterations: { type: "number", integer: true, min: 1, max: 1e5, default: 200, description: "The most rounds" },
} as const;

/**
 * An equal-weight Gaussian mixture in D columns whose components each have Q tangents. A component's variance is α/β
 * along its tangents and (D − αQ)/(β(D − Q)) in the other directions.
 */
export interface OrientedMixture {
  means: Points;
  tangents: Points[];
  /** Each component's clamping factor α. */
  alphas: Float64Array;
  /** 1/β, the mean variance over all directions. */
  variance: number;
}

const BATCH = 128;

/** Calls `visit` with each row's responsibilities and log-density. The rows must be centred. */
export function forEachOriented(
  { means, tangents, alphas, variance }: OrientedMixture,
  { data, n, dim }: Points,
  visit: (i: number, responsibilities: Float64Array, logDensity: number) => void,
): void {
  const rank = tangents.length;
  const tangentVariances = alphas.map((alpha) => alpha * variance);
  const normalVariances = alphas.map((alpha) => ((dim - alpha * rank) * variance) / (dim - rank));
  const logNormalisers = tangentVariances.map(
    (a, m) => dim * Math.log(2 * Math.PI) + rank * Math.log(a) + (dim - rank) * Math.log(normalVariances[m]),
  );
  // The densities need only a row's norm and its dot products with the means and tangents, computed in batches.
  const count = means.n;
  const basis = { mean: new Float64Array(dim), axes: createPoints((1 + rank) * count, dim) };
  for (const [k, part] of [means, ...tangents].entries()) basis.axes.data.set(part.data, k * count * dim);
  const meanProducts = new Float64Array(basis.axes.n).map((_, k) => dot(rowOf(basis.axes, k), rowOf(means, k % count)));
  const responsibilities = new Float64Array(count);
  let products: Float64Array = meanProducts;
  for (let i = 0; i < n; i++) {
    if (i % BATCH === 0)
      products = componentScores(flatPoints(data.subarray(i * dim, (i + BATCH) * dim), dim), basis).data;
    const first = (i % BATCH) * meanProducts.length;
    let norm = 0;
    for (let at = i * dim; at < (i + 1) * dim; at++) norm += data[at] * data[at];
    let best = -Infinity;
    for (let m = 0; m < count; m++) {
      const squared = norm - 2 * products[first + m] + meanProducts[m];
      const u = products[first + count + m] - meanProducts[count + m];
      const v = products[first + rank * count + m] - meanProducts[rank * count + m];
      const tau = u * u + (rank - 1) * v * v;
      responsibilities[m] = -(logNormalisers[m] + tau / tangentVariances[m] + (squared - tau) / normalVariances[m]) / 2;
      if (responsibilities[m] > best) best = responsibilities[m];
    }
    for (let m = 0; m < means.n; m++)
      responsibilities[m] = responsibilities[m] - best < -30 ? 0 : Math.exp(responsibilities[m] - best);
    const total = sum(responsibilities);
    for (let m = 0; m < means.n; m++) responsibilities[m] /= total;
    visit(i, responsibilities, best + Math.log(total / means.n));
  }
}

/** Solves (ΦᵀΓΦ + ridge·I)·W = Φᵀ·sums, where Φ is the basis matrix and Γ = diag(masses). */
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

/** The model after an iteration. `objective` is the penalised mean log-likelihood before that iteration's M step. */
export interface OrientedState {
  weights: Points;
  mixture: OrientedMixture;
  objective: number;
  converged: boolean;
}

/**
 * Chang and Ghosh's EM iteration on centred rows, from nodes at `start` and noise variance `noise`. Yields the state
 * after each iteration, and returns the last.
 */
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
    // Raise α, up to 1, until the tangential s.d. is half the node spacing, so that the density has no gaps.
    const alphas = gaps.map((gap) => (gap > 0 ? Math.max(alpha, Math.min(1, gap ** 2 / 4 / variance)) : 1));
    return { means: mapped(grid.basis, weights), tangents, alphas, variance };
  }

  let weights = solveWeights(grid, new Float64Array(count).fill(1), start, 1e-8);
  let mixture = mixtureOf(weights, noise, true);
  for (let round = 1, smallChanges = 0, before = Number.NaN; ; round++) {
    const [masses, sums] = [new Float64Array(count), createPoints(count, dim)];
    let objective = (-decay * dot(weights.data, weights.data)) / 2;
    forEachOriented(mixture, rows.points, (i, responsibilities, logDensity) => {
      objective += (rows.weights[i] / total) * logDensity;
      for (let m = 0; m < count; m++) {
        if (responsibilities[m] === 0) continue;
        const share = (responsibilities[m] * rows.weights[i]) / total;
        masses[m] += share;
        for (let j = 0; j < dim; j++) sums.data[m * dim + j] += share * data[i * dim + j];
      }
    });
    weights = solveWeights(grid, masses, sums, decay * mixture.variance);
    const means = mapped(grid.basis, weights).data;
    const squares = spread + sum(means.map((y, at) => y * (masses[Math.floor(at / dim)] * y - 2 * sums.data[at])));
    mixture = mixtureOf(weights, squares / dim);
    // Unless α = 1 this is not an exact EM and the likelihood can fall, so test the absolute change.
    smallChanges = Math.abs(objective - before) <= tolerance ? smallChanges + 1 : 0;
    before = objective;
    const state = { weights, mixture, objective, converged: smallChanges === 3 };
    yield state;
    if (state.converged || round === maxIterations) return state;
  }
}
