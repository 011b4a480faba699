import { InputError, type Points, type PointsLike } from "@principal-curves/core";
import { BandMatrix, createPoints, dot, rowOf, symmetricEigen, validate } from "@principal-curves/core/internal";
import { type Density, KernelWeights, rowsFor } from "./kernels.js";

/** The end points of subspace-constrained mean shift, one for each starting point. */
export interface RidgePoints {
  points: Points;
  /** `dimension` orthonormal rows for each point. */
  tangents: Points;
  logDensity: Float64Array;
  /** 1 where the iteration converged to a local maximum of the density in the normal directions. */
  onRidge: Uint8Array;
}

const SCHEMA = {
  dimension: { type: "number", integer: true, min: 0, default: 1, description: "" },
  tolerance: { type: "number", above: 0, default: 1e-6, description: "" },
  maxIterations: { type: "number", integer: true, min: 1, max: 1e5, default: 500, description: "" },
} as const;

/** At `x`: the gradient g of the log-density, its negative Hessian A, and the kernels' posterior mean precision P. */
export function derivatives(
  weights: KernelWeights,
  x: Float64Array,
): { logDensity: number; g: Float64Array; a: Float64Array; p: Float64Array } {
  const logDensity = weights.at(x);
  const { shares, precisionOffsets } = weights;
  const { means, variances, rank, tangents } = weights.density;
  const { data, n, dim } = means;
  const [g, u, a, p] = [dim, dim, dim * dim, dim * dim].map((size) => new Float64Array(size));
  let round = 0;
  for (let i = 0; i < n; i++) {
    const share = shares[i];
    if (share === 0) continue;
    round += share / variances[i];
    for (let j = 0; j < dim; j++) u[j] = (data[i * dim + j] - x[j]) / variances[i];
    for (let t = i * rank; t < (i + 1) * rank; t++) {
      const v = rowOf(tangents, t);
      let along = 0;
      for (let j = 0; j < dim; j++) along += v[j] * (data[i * dim + j] - x[j]);
      for (let j = 0; j < dim; j++) {
        u[j] += precisionOffsets[t] * along * v[j];
        for (let k = 0; k <= j; k++) p[j * dim + k] += share * precisionOffsets[t] * v[j] * v[k];
      }
    }
    for (let j = 0; j < dim; j++) {
      g[j] += share * u[j];
      for (let k = 0; k <= j; k++) a[j * dim + k] -= share * u[j] * u[k];
    }
  }
  for (let j = 0; j < dim; j++) {
    p[j * dim + j] += round;
    for (let k = 0; k <= j; k++) {
      p[k * dim + j] = p[j * dim + k];
      a[k * dim + j] = a[j * dim + k] += p[j * dim + k] + g[j] * g[k];
    }
  }
  return { logDensity, g, a, p };
}

/** The mean shift step in the normal space, V(VᵀPV)⁻¹Vᵀg, where V holds `normals`. It never lowers the density. */
function moveAcross(normals: Float64Array[], g: Float64Array, p: Float64Array): Float64Array {
  const dim = g.length;
  const system = new BandMatrix(normals.length, normals.length);
  for (const [k, normal] of normals.entries()) {
    const pNormal = g.map((_, j) => dot(p.subarray(j * dim, (j + 1) * dim), normal));
    for (let l = 0; l <= k; l++) system.add(k, l, dot(pNormal, normals[l]));
  }
  const steps = system.factor().solve(Float64Array.from(normals, (normal) => dot(normal, g)));
  return g.map((_, j) => normals.reduce((total, normal, k) => total + steps[k] * normal[j], 0));
}

/**
 * Moves each of `starts` to the density's ridge of the given `dimension` (0 for modes, 1 for curves, 2 for surfaces),
 * by Ozertem and Erdogmus's (2011) subspace-constrained mean shift. `tolerance` is in kernel standard deviations.
 */
export function ridgePoints(
  density: Density,
  starts: PointsLike,
  options: { dimension?: number; tolerance?: number; maxIterations?: number } = {},
): RidgePoints {
  const { dimension, tolerance, maxIterations } = validate("ridgePoints", SCHEMA, options);
  const points = rowsFor(density, starts);
  const { n, dim } = points;
  if (dimension >= density.means.dim)
    throw new InputError(`dimension must be below the ${density.means.dim} columns; got ${dimension}`);
  const weights = new KernelWeights(density);
  const found = {
    points,
    tangents: createPoints(n * dimension, dim),
    logDensity: new Float64Array(n),
    onRidge: new Uint8Array(n),
  };
  for (let i = 0; i < n; i++) {
    const x = rowOf(points, i);
    for (let round = 1; round <= maxIterations; round++) {
      const { logDensity, g, a, p } = derivatives(weights, x);
      const { axes, values } = symmetricEigen(a, dim);
      const across = dim - dimension;
      const normals = Array.from({ length: across }, (_, k) => rowOf(axes, k));
      const move = moveAcross(normals, g, p);
      for (let j = 0; j < dim; j++) x[j] += move[j];
      found.logDensity[i] = logDensity;
      found.tangents.data.set(axes.data.subarray(across * dim), i * dimension * dim);
      // move·g is the squared length of the move, in standard deviations.
      if (dot(move, g) > tolerance ** 2) continue;
      found.onRidge[i] = Number(values[across - 1] > 0);
      break;
    }
  }
  return found;
}
