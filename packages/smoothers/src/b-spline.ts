import { InputError, type Points } from "@principal-curves/core";
import { createPoints, locate } from "@principal-curves/core/internal";

/** A parametric B-spline. Its parameter runs from 0 to 1. A loop repeats its first `degree` control points. */
export interface BSpline {
  degree: number;
  /** The knot vector. Its length is the number of control points plus `degree` + 1. */
  knots: Float64Array;
  controlPoints: Points;
  closed: boolean;
}

/** Fills `values` with the non-zero B-splines at `x`, which lies after knot `span`, by the Cox–de Boor recursion. */
export function basisValues(knots: Float64Array, span: number, x: number, values: Float64Array): void {
  values[0] = 1;
  for (let degree = 1; degree < values.length; degree++) {
    let carried = 0;
    for (let r = 0; r < degree; r++) {
      const right = knots[span + 1 + r];
      const left = knots[span + 1 + r - degree];
      const part = values[r] / (right - left);
      values[r] = carried + (right - x) * part;
      carried = (x - left) * part;
    }
    values[degree] = carried;
  }
}

/** Fills `values` with the non-zero B-splines at `u`, and returns the index of the first. */
export function basisAt(knots: Float64Array, u: number, values: Float64Array): number {
  const span = Math.min(locate(knots, u), knots.length - values.length - 1);
  basisValues(knots, span, u, values);
  return span - values.length + 1;
}

/** The points of a spline at parameters from 0 to 1. */
export function splinePoints({ degree, knots, controlPoints: { data, dim } }: BSpline, at: ArrayLike<number>): Points {
  const [out, values] = [createPoints(at.length, dim), new Float64Array(degree + 1)];
  for (let i = 0; i < at.length; i++) {
    if (!(at[i] >= 0 && at[i] <= 1)) throw new InputError(`a spline's parameter runs from 0 to 1; got ${at[i]}`);
    const first = basisAt(knots, at[i], values);
    for (let k = 0; k <= degree; k++) {
      for (let j = 0; j < dim; j++) out.data[i * dim + j] += values[k] * data[(first + k) * dim + j];
    }
  }
  return out;
}

/** The derivative of a spline with respect to its parameter, as a spline of one degree less. */
export function splineDerivative({ degree, knots, controlPoints: { data, n, dim }, closed }: BSpline): BSpline {
  if (degree < 1) throw new InputError("a spline of degree 0 has no derivative");
  const slopes = data.subarray(dim).map((x, at) => {
    const k = Math.floor(at / dim);
    return (degree * (x - data[at])) / (knots[k + degree + 1] - knots[k + 1]);
  });
  return { degree: degree - 1, knots: knots.slice(1, -1), controlPoints: { data: slopes, n: n - 1, dim }, closed };
}
