import { toPoints } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";

export const NOISE = 0.03;

export const segment = (from, to) => (u) => from.map((x, j) => x + u * (to[j] - x));
export const ring = (u) => [Math.cos(2 * Math.PI * u), Math.sin(2 * Math.PI * u)];

/** A Y whose arms have length 1 and meet at the origin. */
export const Y = [0, 1, 2].map((k) => segment([0, 0], ring(k / 3)));
export const TWO_LINES = [segment([-1, -0.5], [1, -0.5]), segment([-1, 0.5], [1, 0.5])];

export const exactLine = Array.from({ length: 100 }, (_, i) => [i, 2 * i]);

/** 300 rows about each path, in the order of the paths. */
export function about(paths) {
  const { uniform, normal } = createRandom(1);
  return paths.flatMap((path) => Array.from({ length: 300 }, () => path(uniform()).map((x) => x + NOISE * normal())));
}

/** Rows as a fitter is given them. */
export const inputOf = (rows) => ({ points: toPoints(rows), weights: new Float64Array(rows.length).fill(1), seed: 0 });
