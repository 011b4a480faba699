import { type Curve, createCurve, InputError, toPoints } from "@principal-curves/core";
import { createPoints, createRandom, dot, rowOf, show } from "@principal-curves/core/internal";

/** A curve as a function on [0, 1], at any speed. */
export type Path = (u: number) => number[];

/** Number of segments in a traced path. It has many divisors, so that corners at simple fractions fall on vertices. */
const SEGMENTS = 840;

/** Approximates a path by a polyline of `SEGMENTS` segments. */
export function traceCurve(path: Path, closed = false): Curve {
  const rows = Array.from({ length: closed ? SEGMENTS : SEGMENTS + 1 }, (_, k) => path(k / SEGMENTS));
  return createCurve(toPoints(rows), closed);
}

/** `count` orthonormal vectors in random directions, by Gram–Schmidt. */
function randomAxes(count: number, dim: number, seed: number): Float64Array[] {
  // Offset the seed, so that these draws are independent of those for the rows.
  const random = createRandom(seed + 2 ** 40);
  const axes: Float64Array[] = [];
  while (axes.length < count) {
    const axis = Float64Array.from({ length: dim }, random.normal);
    for (const earlier of axes) {
      const overlap = dot(axis, earlier);
      for (let j = 0; j < dim; j++) axis[j] -= overlap * earlier[j];
    }
    const length = Math.sqrt(dot(axis, axis));
    axes.push(axis.map((x) => x / length));
  }
  return axes;
}

/** Embeds a curve isometrically in `dim` columns by a random rotation. If it has `dim` columns it is unchanged. */
export function embedCurve(curve: Curve, dim: number, seed = 1): Curve {
  const { vertices } = curve;
  if (!Number.isInteger(dim) || dim < vertices.dim) {
    throw new InputError(`dim must be a whole number, at least ${vertices.dim}; got ${show(dim)}`);
  }
  if (dim === vertices.dim) return curve;
  const embedded = createPoints(vertices.n, dim);
  for (const [a, axis] of randomAxes(vertices.dim, dim, seed).entries()) {
    for (let k = 0; k < vertices.n; k++) {
      const row = rowOf(embedded, k);
      for (let j = 0; j < dim; j++) row[j] += vertices.data[k * vertices.dim + a] * axis[j];
    }
  }
  return { ...curve, vertices: embedded };
}
