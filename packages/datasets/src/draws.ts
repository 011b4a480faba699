// Random numbers and directions.
import { dot, type Random } from "@principal-curves/core/internal";

/** A uniform draw between `low` and `high`. */
export const between = (random: Random, low: number, high: number): number => low + (high - low) * random.uniform();

/** A uniform random integer from `low` to `high`, inclusive. */
export const randomInt = (random: Random, low: number, high: number): number =>
  Math.floor(between(random, low, high + 1));

/** A log-uniform draw between `low` and `high`. */
export const logBetween = (random: Random, low: number, high: number): number => low * (high / low) ** random.uniform();

/**
 * The value that follows `last` in a stationary AR(1) process with autocorrelation `rho` and standard deviation `sd`.
 */
export const nextDrift = (random: Random, last: number, rho: number, sd: number): number =>
  rho * last + sd * Math.sqrt(1 - rho * rho) * random.normal();

/** A standard normal vector, less its components along the orthonormal vectors `across` (Gram–Schmidt). */
export function randomVector(random: Random, dim: number, across: ArrayLike<number>[] = []): number[] {
  let vector = Array.from({ length: dim }, random.normal);
  for (const other of across) {
    const along = dot(vector, other);
    vector = vector.map((x, j) => x - along * other[j]);
  }
  return vector;
}

/** The same, scaled to unit length. */
export function randomDirection(random: Random, dim: number, across?: ArrayLike<number>[]): number[] {
  const vector = randomVector(random, dim, across);
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((x) => x / length);
}

/** The unit vector `from`, rotated by `angle` towards the orthogonal unit vector `towards`. */
export const rotated = (from: ArrayLike<number>, towards: number[], angle: number): number[] =>
  towards.map((x, j) => Math.cos(angle) * from[j] + Math.sin(angle) * x);
