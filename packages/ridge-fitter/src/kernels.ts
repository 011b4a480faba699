import { InputError, type Points, type PointsLike, toPoints } from "@principal-curves/core";
import { createPoints, sum } from "@principal-curves/core/toolkit";

/**
 * A mixture of normal kernels. Kernel i has the covariance σᵢ²·I + Σⱼ ℓᵢⱼ·vᵢⱼvᵢⱼᵀ, so it is stretched along `rank`
 * orthonormal tangents. It is plain data.
 */
export interface Density {
  means: Points;
  /** They add up to 1. */
  masses: Float64Array;
  /** σ² for each kernel. */
  variances: Float64Array;
  rank: number;
  /** v and ℓ: `rank` of each for a kernel. */
  tangents: Points;
  stretches: Float64Array;
}

/** Round kernels of one bandwidth, at each point. */
export function roundKernels(
  means: Points,
  bandwidth: number,
  weights: Float64Array = new Float64Array(means.n).fill(1),
): Density {
  const total = sum(weights);
  const [masses, variances] = [weights.map((weight) => weight / total), weights.map(() => bandwidth ** 2)];
  return { means, masses, variances, rank: 0, tangents: createPoints(0, means.dim), stretches: new Float64Array(0) };
}

/** Weighs the kernels of a density at one point after another. */
export class KernelWeights {
  /** After `at`: each kernel's share of the density there. */
  readonly shares: Float64Array;
  /** 1/(ℓ + σ²) − 1/σ², for each tangent. */
  readonly easings: Float64Array;
  private readonly levels: Float64Array;

  constructor(readonly density: Density) {
    const { means, masses, variances, rank, stretches } = density;
    this.shares = new Float64Array(means.n);
    this.easings = stretches.map(
      (stretch, at) => 1 / (stretch + variances[Math.floor(at / rank)]) - 1 / variances[Math.floor(at / rank)],
    );
    this.levels = masses.map((mass, i) => {
      let logDeterminant = means.dim * Math.log(2 * Math.PI * variances[i]);
      for (let t = i * rank; t < (i + 1) * rank; t++) logDeterminant += Math.log1p(stretches[t] / variances[i]);
      return Math.log(mass) - logDeterminant / 2;
    });
  }

  /** Fills `shares` for the point `x`, and returns the log-density there. */
  at(x: Float64Array): number {
    const { shares, easings, levels } = this;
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
        form += easings[t] * along * along;
      }
      shares[i] = levels[i] - form / 2;
      if (shares[i] > top) top = shares[i];
    }
    let total = 0;
    for (let i = 0; i < n; i++) {
      // A kernel this far behind changes nothing beyond 1e-13.
      shares[i] = shares[i] < top - 30 ? 0 : Math.exp(shares[i] - top);
      total += shares[i];
    }
    for (let i = 0; i < n; i++) shares[i] /= total;
    return top + Math.log(total);
  }
}

/** A checked copy of rows that have the columns of a density. */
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
