import type { Points } from "@principal-curves/core";
import { BandMatrix, createPoints, rowOf, selectRows } from "@principal-curves/core/toolkit";
import { type BSpline, basisAt } from "./b-spline.js";

/** The knot vector for breakpoints from 0 to 1: clamped or, if `closed`, extended periodically. */
export function knotsFor(breaks: ArrayLike<number>, degree: number, closed: boolean): Float64Array {
  const m = breaks.length - 1;
  return new Float64Array(m + 1 + 2 * degree).map((_, at) => {
    const [k, laps] = [at - degree, Math.floor((at - degree) / m)];
    return closed ? breaks[k - laps * m] + laps : breaks[Math.max(0, Math.min(m, k))];
  });
}

/** Builds a spline from its distinct control points, repeating the first `degree` of them if it is closed. */
export function splineOf(knots: Float64Array, degree: number, distinct: Points, closed: boolean): BSpline {
  const order = Array.from({ length: knots.length - degree - 1 }, (_, k) => k % distinct.n);
  return { degree, knots, controlPoints: selectRows(distinct, order), closed };
}

/** Least squares weight of the two end points of an open path, where every other point has weight 1. */
const END_WEIGHT = 1e10;

/** The least squares spline on these knots for `points` at parameters `u`. If open, it interpolates the end points. */
export function solveSpline(
  points: Points,
  u: Float64Array,
  knots: Float64Array,
  degree: number,
  closed: boolean,
): BSpline {
  const { n, dim } = points;
  const size = knots.length - degree - 1 - (closed ? degree : 0);
  const [gram, sums] = [new BandMatrix(size, degree, closed), createPoints(size, dim)];
  const [values, origin] = [new Float64Array(degree + 1), rowOf(points, 0)];
  for (let i = 0; i < n; i++) {
    const first = basisAt(knots, u[i], values);
    const weight = !closed && (i === 0 || i === n - 1) ? END_WEIGHT : 1;
    gram.addOuter(first, values, weight);
    for (let k = 0; k <= degree; k++) {
      const to = ((first + k) % size) * dim;
      for (let j = 0; j < dim; j++) sums.data[to + j] += weight * values[k] * (points.data[i * dim + j] - origin[j]);
    }
  }
  gram.factor().solve(sums.data, dim);
  const controlPoints = { ...sums, data: sums.data.map((x, at) => x + origin[at % dim]) };
  if (!closed) {
    rowOf(controlPoints, 0).set(origin);
    rowOf(controlPoints, size - 1).set(rowOf(points, n - 1));
  }
  return splineOf(knots, degree, controlPoints, closed);
}
