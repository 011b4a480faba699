import type { Curve } from "@principal-curves/core";
import { dot, interpolate, principalComponents, sum, vertexPositions, wrap } from "@principal-curves/core/internal";

/**
 * The model of the data. A row is clutter, or it is drawn at some position along the curve and moved off it by noise.
 * The three profiles have a value at each vertex.
 */
export interface Tube {
  curve: Curve;
  /** The variance of the noise in each direction across the curve. */
  variance: Float64Array;
  /** The density of positions, which integrates to 1. */
  density: Float64Array;
  /** The length over which the curve is smoothed. */
  bandwidth: Float64Array;
  /** The least bandwidth, as a multiple of the usual least. */
  stiffness: number;
  /** The share of the rows that are clutter. */
  clutter: number;
  /** The degrees of freedom of each coordinate. */
  df: number;
  /** Whether its start and its end are at a junction of a network. */
  joined: readonly [boolean, boolean];
}

/** Whether a tube has been fitted. One whose curve collapsed in its first round has not. */
export const isFitted = ({ df }: Tube): boolean => df > 0;

/** A profile as a function of position. */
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
 * A curve is straight if its rows lie off a line by less than this share of the noise, in root mean square. In a blob,
 * which is under `stubby` times as long as it is wide, skew or a heavy tail alone may bend it by the larger share.
 */
const STRAIGHT = { bow: 0.15, blobBow: 0.5, stubby: 3, df: 4 };

/** Whether a tube is no more than a straight line, in whatever direction. */
export function isStraight({ curve, variance, density, df }: Tube): boolean {
  if (curve.closed) return false;
  const masses = spacingOf(curve).map((spacing, k) => spacing * density[k]);
  const { variances, totalVariance } = principalComponents(curve.vertices, 1, masses);
  const noise = dot(masses, variance) / sum(masses);
  const bow = Math.sqrt(Math.max(0, totalVariance - variances[0]) / noise);
  return variances[0] < STRAIGHT.stubby ** 2 * noise ? bow < STRAIGHT.blobBow : bow < STRAIGHT.bow && df <= STRAIGHT.df;
}

/** A bandwidth at which a curve keeps the shape of a polyline, and loses its corners. */
export function roughBandwidth(curve: Curve): Float64Array {
  return spacingOf(curve).map((spacing) => 0.4 * spacing);
}
