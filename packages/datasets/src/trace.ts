import { type Curve, createCurve, InputError, toPoints } from "@principal-curves/core";
import { createRandom, fromScores, show } from "@principal-curves/core/internal";
import { randomDirection } from "./draws.js";

/** A curve as a function on [0, 1], at any speed. */
export type Path = (u: number) => number[];

/** Number of segments in a traced path. It has many divisors, so that corners at simple fractions fall on vertices. */
const SEGMENTS = 840;

/** Approximates a path by a polyline of `SEGMENTS` segments. */
export function traceCurve(path: Path, closed = false): Curve {
  const rows = Array.from({ length: closed ? SEGMENTS : SEGMENTS + 1 }, (_, k) => path(k / SEGMENTS));
  return createCurve(toPoints(rows), closed);
}

/** Embeds a curve isometrically in `dim` columns by a random rotation. If it has `dim` columns it is unchanged. */
export function embedCurve(curve: Curve, dim: number, seed = 1): Curve {
  const { vertices } = curve;
  if (!Number.isInteger(dim) || dim < vertices.dim) {
    throw new InputError(`dim must be a whole number, at least ${vertices.dim}; got ${show(dim)}`);
  }
  if (dim === vertices.dim) return curve;
  // Offset the seed, so that these draws are independent of those for the rows.
  const random = createRandom(seed + 2 ** 40);
  const axes: number[][] = [];
  while (axes.length < vertices.dim) axes.push(randomDirection(random, dim, axes));
  return { ...curve, vertices: fromScores(vertices, { mean: new Float64Array(dim), axes: toPoints(axes) }) };
}
