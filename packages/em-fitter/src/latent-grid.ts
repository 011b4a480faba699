import { type Points, toPoints, toRows } from "@principal-curves/core";
import { dot, fromScores, linspace, rowOf } from "@principal-curves/core/internal";

/** A grid of nodes in the latent space, with the values of the basis functions at each node. */
export interface LatentGrid {
  nodes: Points;
  basis: Points;
  /** For each latent direction, the derivatives of the basis. */
  slopes: Points[];
  /** The spacing of the nodes. */
  step: number;
  basisAt(z: ArrayLike<number>): number[];
}

const DIFFERENCE_STEP = 1e-5;

/**
 * A grid on [−1, 1]^`rank` with `side` nodes per axis. The basis has `centres` Gaussians per axis, the linear terms and
 * a constant. If `closed`, it is periodic and has no linear terms.
 */
export function latentGrid(rank: 1 | 2, side: number, centres: number, closed = false): LatentGrid {
  const spaced = (count: number): number[] => [...linspace(-1, 1, count + Number(closed)).subarray(0, count)];
  const lattice = (count: number): number[][] =>
    spaced(count).flatMap((a, _, all) => (rank === 1 ? [[a]] : all.map((b) => [a, b])));
  const [peaks, width] = [lattice(centres), 2 / (centres - Number(!closed))];
  const difference = (a: number, b: number): number =>
    closed ? (2 / Math.PI) * Math.sin((Math.PI * (a - b)) / 2) : a - b;
  const basisAt = (z: ArrayLike<number>): number[] => [
    ...peaks.map((peak) => Math.exp(-peak.reduce((all, c, q) => all + (difference(z[q], c) / width) ** 2, 0) / 2)),
    ...(closed ? [] : Array.from(z)),
    1,
  ];
  const nodes = toPoints(lattice(side));
  const slopes = Array.from({ length: rank }, (_, q) =>
    toPoints(
      toRows(nodes).map((z) => {
        const [before, after] = [-DIFFERENCE_STEP, DIFFERENCE_STEP].map((by) => basisAt(z.with(q, z[q] + by)));
        return after.map((value, l) => (value - before[l]) / (2 * DIFFERENCE_STEP));
      }),
    ),
  );
  return { nodes, basis: toPoints(toRows(nodes).map(basisAt)), slopes, step: 2 / (side - Number(!closed)), basisAt };
}

/** The matrix product ΦW, which maps each row of basis values to a point in the data space. */
export function mapped(basis: Points, weights: Points): Points {
  return fromScores(basis, { mean: new Float64Array(weights.dim), axes: weights });
}

/** Orthonormal tangents at each node, by Gram–Schmidt, and the approximate largest distance to an adjacent node. */
export function tangentsOf(
  { slopes, step, nodes }: LatentGrid,
  weights: Points,
): { tangents: Points[]; gaps: Float64Array } {
  const [tangents, gaps] = [slopes.map((slope) => mapped(slope, weights)), new Float64Array(nodes.n)];
  for (let m = 0; m < nodes.n; m++) {
    const frame = tangents.map((all) => rowOf(all, m));
    for (const [q, tangent] of frame.entries()) {
      gaps[m] = Math.max(gaps[m], step * Math.sqrt(dot(tangent, tangent)));
      for (const earlier of frame.slice(0, q)) {
        const along = dot(tangent, earlier);
        tangent.set(tangent.map((x, j) => x - along * earlier[j]));
      }
      const size = Math.sqrt(dot(tangent, tangent)) || 1;
      tangent.set(tangent.map((x) => x / size));
    }
  }
  return { tangents, gaps };
}
