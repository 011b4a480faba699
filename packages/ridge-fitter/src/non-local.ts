import { InputError, type Points, type PointsLike } from "@principal-curves/core";
import {
  BandMatrix,
  columnMoments,
  createRandom,
  flatPoints,
  rowOf,
  sum,
  validate,
} from "@principal-curves/core/internal";
import { type Density, logDensityAt, roundKernels } from "./kernels.js";
import { Network } from "./network.js";
import {
  holdOut,
  medianNeighbourDistance,
  neighbourLists,
  offsetsFrom,
  PARZEN_SCHEMA,
  type ParzenOptions,
  parzenRows,
  setTangents,
} from "./parzen.js";

/** The options of {@link nonLocalParzen}. Here `neighbours` is 10 by default, and `noise` is the minimum σ. */
export interface NonLocalOptions extends ParzenOptions {
  /** The number of neighbours that train a kernel's offset; 4 by default. */
  meanNeighbours?: number;
  /** The number of hidden units; 40 by default. */
  hidden?: number;
  /** The learning rate; 0.01 by default. */
  rate?: number;
  seed?: number;
}

const SCHEMA = {
  ...PARZEN_SCHEMA,
  neighbours: { ...PARZEN_SCHEMA.neighbours, default: 10 },
  meanNeighbours: { ...PARZEN_SCHEMA.neighbours, default: 4 },
  hidden: { type: "number", integer: true, min: 1, max: 1000, default: 40, description: "" },
  rate: { type: "number", above: 0, max: 1, default: 0.01, description: "" },
  seed: { type: "number", integer: true, default: 1, description: "" },
} as const;

const BATCH = 16;
/** Early stopping: steps between held-out evaluations, evaluations allowed without a gain, and their maximum number. */
const [STEPS_PER_CHECK, PATIENCE, MAX_CHECKS] = [100, 5, 40];
/** Maximum number of columns, since each step inverts a dense covariance matrix for each row. */
const MAX_COLUMNS = 64;

/**
 * The gradient of Σ weight·(−log N(r; μ, S)), summed over offsets r, with respect to the network's outputs: μ, then F
 * row by row, then s, where S = (s² + floor)·I + FᵀF. Each offset has one weight for μ and one for S.
 */
export function lossSlopes(
  outputs: Float64Array,
  floor: number,
  offsets: Points,
  meanWeights: ArrayLike<number>,
  shapeWeights: ArrayLike<number>,
): Float64Array {
  const { n, dim } = offsets;
  const s = outputs[outputs.length - 1];
  const rows = flatPoints(outputs.subarray(dim, -1), dim);
  const covariance = new BandMatrix(dim, dim);
  for (let j = 0; j < dim; j++) covariance.add(j, j, s * s + floor);
  for (let t = 0; t < rows.n; t++) covariance.addOuter(0, rowOf(rows, t), 1);
  // Σ weight·(S⁻¹ − zzᵀ), with z = S⁻¹(r − μ).
  const excess = covariance.blank().setSum(covariance.blank(), sum(shapeWeights), covariance.factor().inverseBand());
  const slopes = new Float64Array(outputs.length);
  for (let i = 0; i < n; i++) {
    const z = covariance.solve(rowOf(offsets, i).map((x, j) => x - outputs[j]));
    excess.addOuter(0, z, -shapeWeights[i]);
    for (let j = 0; j < dim; j++) slopes[j] -= meanWeights[i] * z[j];
  }
  for (let j = 0; j < dim; j++) {
    slopes[slopes.length - 1] += s * excess.get(j, j);
    for (let t = 0; t < rows.n; t++) {
      for (let k = 0; k < dim; k++) slopes[dim + t * dim + j] += rows.data[t * dim + k] * excess.get(k, j);
    }
  }
  return slopes;
}

/**
 * Bengio, Larochelle and Vincent's non-local manifold Parzen windows: one network gives every kernel its offset and
 * shape, so that well-sampled regions inform sparse ones.
 */
export function nonLocalParzen(rows: PointsLike, options: NonLocalOptions = {}): Density {
  const { dimension, neighbours, meanNeighbours, noise, hidden, rate, seed } = validate(
    "nonLocalParzen",
    SCHEMA,
    options,
  );
  const points = parzenRows(rows, dimension, 10);
  const { dim } = points;
  if (dim > MAX_COLUMNS) throw new InputError(`nonLocalParzen takes at most ${MAX_COLUMNS} columns; got ${dim}`);
  const { training, held } = holdOut(points);
  const ones = new Float64Array(training.n).fill(1);
  const { means: centre, variances } = columnMoments(training, ones);
  const spread = Math.sqrt(sum(variances) / dim);
  const input = (from: Points, i: number): Float64Array => rowOf(from, i).map((x, j) => (x - centre[j]) / spread);
  // The network's outputs are in units of the median distance to the fifth nearest neighbour.
  const unit = medianNeighbourDistance(training);
  const floor = noise === undefined ? 0.01 : (noise / unit) ** 2;
  const random = createRandom(seed);
  const network = new Network(dim, hidden, dim + dimension * dim + 1, random);

  function densityOn(from: Points): Density {
    const density = roundKernels(flatPoints(from.data.slice(), dim), 1, dimension);
    for (let i = 0; i < from.n; i++) {
      const outputs = network.forward(input(from, i)).map((value) => value * unit);
      for (let j = 0; j < dim; j++) density.means.data[i * dim + j] += outputs[j];
      density.variances[i] = outputs[outputs.length - 1] ** 2 + floor * unit ** 2;
      if (dimension > 0) setTangents(density, i, flatPoints(outputs.subarray(dim, -1), dim), 1);
    }
    return density;
  }

  const lists = neighbourLists(training, Math.max(neighbours, meanNeighbours));
  const [meanWeights, shapeWeights] = [meanNeighbours, neighbours].map((count) => {
    const listed = new Float64Array(training.n);
    for (const near of lists) for (const row of near.subarray(0, count)) listed[row]++;
    return lists.map((near) => Float64Array.from(near, (row, k) => (k < count ? 1 / listed[row] : 0)));
  });
  let best = { score: -Infinity, weights: network.weights, check: 0 };
  for (let check = 0; check < MAX_CHECKS && check <= best.check + PATIENCE; check++) {
    for (let visit = 1; visit <= STEPS_PER_CHECK * BATCH; visit++) {
      const i = Math.floor(random.uniform() * training.n);
      const offsets = offsetsFrom(training, i, lists[i], unit);
      const x = input(training, i);
      network.backward(x, lossSlopes(network.forward(x), floor, offsets, meanWeights[i], shapeWeights[i]));
      if (visit % BATCH === 0) network.step(rate);
    }
    const score = sum(logDensityAt(densityOn(training), held));
    if (score > best.score) best = { score, weights: network.weights.slice(), check };
  }
  network.weights = best.weights;
  return densityOn(points);
}
