import { InputError, type Points, type PointsLike, toPoints } from "@principal-curves/core";
import {
  columnOf,
  flatPoints,
  nearestRows,
  principalComponents,
  quantile,
  rowOf,
  sampleRows,
  selectRows,
  sum,
  validate,
} from "@principal-curves/core/internal";
import { type Density, logDensityAt, roundKernels } from "./kernels.js";

/** The options of {@link manifoldParzen}. Those left out are chosen by the likelihood of held-out rows. */
export interface ParzenOptions {
  /** The number of tangents of a kernel; 1 by default. With 0 the kernels are isotropic. */
  dimension?: number;
  /** The number of nearest neighbours used to estimate a kernel's tangents. */
  neighbours?: number;
  /** σ, the standard deviation of a kernel in the directions normal to its tangents. */
  noise?: number;
}

export const PARZEN_SCHEMA = {
  dimension: { type: "number", integer: true, min: 0, default: 1, description: "" },
  neighbours: { type: "number", integer: true, min: 1, description: "" },
  noise: { type: "number", above: 0, description: "" },
} as const;

const NEIGHBOURS = [5, 8, 12, 20, 30];
/** Candidate values of σ, as multiples of the median distance to the fifth nearest neighbour. */
const NOISE_GRID = [1 / 16, 1 / 8, 1 / 4, 0.35, 0.5, 0.7, 1, 1.4];
const MAX_HELD_OUT = 200;

/** The indices of each point's `count` nearest neighbours, excluding the point itself. */
export function neighbourLists(points: Points, count: number): Int32Array[] {
  const { rowsOf } = nearestRows(points, count + 1);
  return Array.from({ length: points.n }, (_, i) =>
    rowsOf(i)
      .filter((row) => row !== i)
      .slice(0, count),
  );
}

/** The offsets of the rows `near` from row `i`, divided by `unit`. */
export function offsetsFrom(points: Points, i: number, near: Int32Array, unit = 1): Points {
  const origin = rowOf(points, i);
  const offsets = selectRows(points, near).data.map((x, at) => (x - origin[at % points.dim]) / unit);
  return flatPoints(offsets, points.dim);
}

/** The median of the non-zero distances from each point to its fifth nearest neighbour. */
export function medianNeighbourDistance(points: Points): number {
  const { squared } = nearestRows(points, 6);
  const positive = columnOf(squared, squared.dim - 1).filter((square) => square > 0);
  return quantile(positive.map(Math.sqrt), 0.5);
}

/** Holds out a fifth of the distinct rows, at most `MAX_HELD_OUT`. The split does not depend on row order. */
export function holdOut(points: Points): { training: Points; held: Points } {
  const { rows } = sampleRows(points, new Float64Array(points.n).fill(1), points.n, 0);
  const count = Math.min(MAX_HELD_OUT, Math.ceil(rows.length / 5));
  return { training: selectRows(points, rows.slice(count)), held: selectRows(points, rows.slice(0, count)) };
}

/** The leading `rank` eigenpairs of Σ rrᵀ / `divisor`, over the rows r, written as the tangents of kernel `i`. */
export function setTangents(density: Density, i: number, rows: Points, divisor: number): void {
  const { rank } = density;
  // Adding −r for each row r makes the mean 0, so the covariance is about the kernel's centre.
  const mirrored = flatPoints(Float64Array.from([...rows.data, ...rows.data.map((x) => -x)]), rows.dim);
  const { axes, variances } = principalComponents(mirrored, rank);
  density.tangents.data.set(axes.data, i * rank * rows.dim);
  density.stretches.set(
    variances.map((variance) => (variance * rows.n) / divisor),
    i * rank,
  );
}

/** A kernel at each point, stretched along the leading eigenvectors of its neighbours' scatter about that point. */
export function localKernels(
  points: Points,
  rank: number,
  neighbours: number,
  noise: number,
  weights?: Float64Array,
): Density {
  const density = roundKernels(points, noise, rank, weights);
  for (const [i, near] of rank > 0 ? neighbourLists(points, neighbours).entries() : [])
    setTangents(density, i, offsetsFrom(points, i, near), near.length);
  return density;
}

/** A validated copy of `rows`. Throws if there are fewer than `rank` columns or `fewest` distinct rows. */
export function parzenRows(rows: PointsLike, rank: number, fewest: number): Points {
  const points = toPoints(rows);
  if (rank > points.dim) throw new InputError(`dimension must be at most the ${points.dim} columns; got ${rank}`);
  const distinct = points.n > 1 ? sampleRows(points, new Float64Array(points.n).fill(1), fewest, 0).points.n : points.n;
  if (distinct < fewest) throw new InputError(`this density needs at least ${fewest} distinct rows; got ${distinct}`);
  return points;
}

/** Vincent and Bengio's manifold Parzen windows: a kernel at each row, stretched along its neighbours. */
export function manifoldParzen(rows: PointsLike, options: ParzenOptions = {}): Density {
  const { dimension, neighbours, noise } = validate("manifoldParzen", PARZEN_SCHEMA, options);
  const given = noise !== undefined && (neighbours !== undefined || dimension === 0);
  const points = parzenRows(rows, dimension, given ? 2 : 10);
  if (given) return localKernels(points, dimension, neighbours ?? 0, noise);

  const { training, held } = holdOut(points);
  const distance = medianNeighbourDistance(training);
  const candidates = (neighbours ? [neighbours] : NEIGHBOURS.slice(0, dimension ? undefined : 1)).flatMap((k) => {
    const density = localKernels(training, dimension, k, distance);
    return (noise ? [noise] : NOISE_GRID.map((share) => share * distance)).map((sigma) => {
      density.variances.fill(sigma ** 2);
      return { k, sigma, score: sum(logDensityAt(density, held)) };
    });
  });
  const [best] = candidates.sort((a, b) => b.score - a.score);
  return localKernels(points, dimension, best.k, best.sigma);
}
