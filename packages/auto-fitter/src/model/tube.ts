import type { Curve } from "@principal-curves/core";
import {
  dot,
  interpolate,
  memoised,
  principalComponents,
  quantile,
  sum,
  vertexPositions,
  wrap,
} from "@principal-curves/core/internal";

/**
 * A tube: the mixture model of one curve. A row is either clutter, uniform in a box about the data, or a point of the
 * curve plus Student-t noise of scale σ. The profiles `variance`, `density` and `bandwidth` have a value at each
 * vertex.
 */
export interface Tube {
  curve: Curve;
  /** σ², the squared scale of the noise in each direction normal to the curve. */
  variance: Float64Array;
  /** The density of positions, which integrates to 1. */
  density: Float64Array;
  /** The smoothing bandwidth, in arc length. */
  bandwidth: Float64Array;
  /** Factor on the minimum bandwidth. */
  stiffness: number;
  /** Mixing proportion of the clutter. */
  clutter: number;
  /** The degrees of freedom of each coordinate. */
  df: number;
  /** Whether its start and its end are at a junction of a network. */
  joined: readonly [boolean, boolean];
}

/** Whether a tube has been fitted. One whose curve collapsed in its first round has not. */
export const isFitted = ({ df }: Tube): boolean => df > 0;

/** Linear interpolation of a profile, as a function of position. */
export function along(curve: Curve, profile: Float64Array): (position: number) => number {
  const positions = vertexPositions(curve);
  const values = positions.map((_, k) => profile[k % curve.vertices.n]);
  return (position) => interpolate(positions, values, curve.closed ? wrap(position, curve.length) : position);
}

/** The mean length of the segments at each vertex. */
export function spacingOf(curve: Curve): Float64Array {
  const positions = vertexPositions(curve);
  const last = positions.length - 1;
  return curve.arcLength.map((_, k) => {
    const [from, to] = [Math.max(0, k - 1), Math.min(last, k + 1)];
    return (positions[to] - positions[from]) / (to - from);
  });
}

/**
 * A curve is straight if its RMS distance from a line is under `bow`·σ, with at most `df` degrees of freedom. In a
 * blob, whose spread along the line is under `stubby`·σ, skew or heavy tails alone can bend it by `blobBow`·σ.
 */
const STRAIGHT = { bow: 0.15, blobBow: 0.5, stubby: 3, df: 4 };

/** In units of σ: the RMS distance of a tube's curve from its principal line, and its spread along that line. */
const bowOf = /* @__PURE__ */ memoised(({ curve, variance, density }: Tube): { bow: number; spread: number } => {
  const masses = spacingOf(curve).map((spacing, k) => spacing * density[k]);
  const { variances, totalVariance } = principalComponents(curve.vertices, 1, masses);
  const noise = dot(masses, variance) / sum(masses);
  return { bow: Math.sqrt(Math.max(0, totalVariance - variances[0]) / noise), spread: Math.sqrt(variances[0] / noise) };
});

/** Whether a tube's curve is effectively a straight line. */
export function isStraight(tube: Tube): boolean {
  if (tube.curve.closed) return false;
  const { bow, spread } = bowOf(tube);
  return spread < STRAIGHT.stubby ? bow < STRAIGHT.blobBow : bow < STRAIGHT.bow && tube.df <= STRAIGHT.df;
}

/** Whether a tube's curve strays from any line by more than its rows do from it, so that a line is no rival. */
export const bendsClearly = (tube: Tube): boolean => bowOf(tube).bow > 1;

/** Minimum length of a thin curve, in σ. */
const THIN_SIGMAS = 50;

/** Whether a tube is far longer than it is wide: over `sigmas` times its median σ. */
export const isThin = ({ curve, variance }: Tube, sigmas = THIN_SIGMAS): boolean =>
  curve.length > sigmas * Math.sqrt(quantile(variance, 0.5));

/** A bandwidth that keeps the shape of a polyline but rounds its corners. */
export function roughBandwidth(curve: Curve): Float64Array {
  return spacingOf(curve).map((spacing) => 0.4 * spacing);
}
