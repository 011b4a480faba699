import { InputError, type Points, type PointsLike, toPoints } from "@principal-curves/core";
import { createPoints, sum } from "@principal-curves/core/internal";

/**
 * A mixture of normal kernels. Kernel i has the covariance σᵢ²·I + Σⱼ ℓᵢⱼ·vᵢⱼvᵢⱼᵀ, so it is stretched along `rank`
 * orthonormal tangents. It is plain data.
 */
export interface Density {
  means: Points;
  /** The mixing proportions, which sum to 1. */
  masses: Float64Array;
  /** σ² for each kernel. */
  variances: Float64Array;
  rank: number;
  /** The tangents v and their additional variances ℓ: `rank` of each for every kernel. */
  tangents: Points;
  stretches: Float64Array;
}

/** An isotropic Gaussian kernel at each of `means`, with zero-filled storage for `rank` tangents each. */
export function roundKernels(means: Points, bandwidth: number, rank: number, given?: Float64Array): Density {
  const weights = given ?? new Float64Array(means.n).fill(1);
  const total = sum(weights);
  const [masses, variances] = [weights.map((weight) => weight / total), weights.map(() => bandwidth ** 2)];
  const tangents = createPoints(means.n * rank, means.dim);
  return { means, masses, variances, rank, tangents, stretches: new Float64Array(tangents.n) };
}

/** Evaluates a density, and the responsibility of each of its kernels, at one point at a time. */
export class KernelWeights {
  /** Set by `at`: each kernel's responsibility, its fraction of the density at the point. */
  readonly shares: Float64Array;
  /** 1/(ℓ + σ²) − 1/σ² for each tangent: the precision along it minus the isotropic precision. */
  readonly precisionOffsets: Float64Array;
  private readonly logConstants: Float64Array;

  constructor(readonly density: Density) {
    const { means, masses, variances, rank, stretches } = density;
    this.shares = new Float64Array(means.n);
    this.precisionOffsets = stretches.map(
      (stretch, at) => 1 / (stretch + variances[Math.floor(at / rank)]) - 1 / variances[Math.floor(at / rank)],
    );
    this.logConstants = masses.map((mass, i) => {
      let logDeterminant = means.dim * Math.log(2 * Math.PI * variances[i]);
      for (let t = i * rank; t < (i + 1) * rank; t++) logDeterminant += Math.log1p(stretches[t] / variances[i]);
      return Math.log(mass) - logDeterminant / 2;
    });
  }

  /** Fills `shares` for the point `x`, and returns the log-density there. */
  at(x: Float64Array): number {
    const { shares, precisionOffsets, logConstants } = this;
    const { means, variances, rank, tangents } = this.density;
    const { data, n, dim } = means;
    let top = -Infinity;
    for (let i = 0; i < n; i++) {
      let form = 0;
      for (let j = 0; j < dim; j++) form += (x[j] - data[i * dim + j]) ** 2;
      form /= variances[i];
      for (let t = i * rank; t < (i + 1) * rank; t++) {
        let along = 0;
        for (let j = 0; j < dim; j++) along += tangents.data[t * dim + j] * (x[j] - data[i * dim + j]);
        form += precisionOffsets[t] * along * along;
      }
      shares[i] = logConstants[i] - form / 2;
      if (shares[i] > top) top = shares[i];
    }
    let total = 0;
    for (let i = 0; i < n; i++) {
      // Ignore kernels below e⁻³⁰ (about 1e-13) times the largest.
      shares[i] = shares[i] < top - 30 ? 0 : Math.exp(shares[i] - top);
      total += shares[i];
    }
    for (let i = 0; i < n; i++) shares[i] /= total;
    return top + Math.log(total);
  }
}

/** A validated copy of `rows`. Throws unless they have as many columns as the density. */
export function rowsFor({ means }: Density, rows: PointsLike): Points {
  const points = toPoints(rows);
  if (points.n > 0 && points.dim !== means.dim)
    throw new InputError(`expected rows of ${means.dim} values; got ${points.dim}`);
  return points;
}

/** The log of a density at each row. */
export function logDensityAt(density: Density, rows: PointsLike): Float64Array {
  const { data, n, dim } = rowsFor(density, rows);
  const weights = new KernelWeights(density);
  return new Float64Array(n).map((_, i) => weights.at(data.subarray(i * dim, (i + 1) * dim)));
}
