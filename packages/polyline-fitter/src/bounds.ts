import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { createPoints, flatPoints, meanOf, pointsAlong, totalTurn } from "@principal-curves/core/internal";
import type { Terms } from "@principal-curves/skeleton/internal";

/**
 * Smoothing constant, in radians, for the turning angle, which is not differentiable at 0, where new vertices start.
 */
const ANGLE_SMOOTHING = 1e-3;
/** Factor that tightens a bound slightly, so that rounding error cannot violate it. */
const SAFETY_FACTOR = 1 - 1e-10;

/** A polyline's number of vertices, and whether it is closed. */
export interface Chain {
  n: number;
  closed: boolean;
}

/** Returns a quantity such as length or total turn, and adds `weight` times its gradient to that of `terms`. */
export type Measure = (terms: Terms, chain: Chain, weight: number) => number;

/** The sum of a term over the vertices that have two neighbours. */
export function overCorners({ n, closed }: Chain, term: (a: number, v: number, b: number) => number): number {
  let total = 0;
  for (let v = closed ? 0 : 1; v < (closed ? n : n - 1); v++) total += term((v + n - 1) % n, v, (v + 1) % n);
  return total;
}

export const lengthOf: Measure = (terms, { n, closed }, weight) => {
  let total = 0;
  for (let k = 0; k < (closed ? n : n - 1); k++) total += terms.length(k, (k + 1) % n, weight);
  return total;
};

export const turnOf: Measure = (terms, chain, weight) =>
  overCorners(chain, (a, v, b) => terms.turn(a, v, b, ANGLE_SMOOTHING, weight));

/** An upper bound on a measure, enforced by the augmented Lagrangian method. `unit` makes it dimensionless. */
export class Bound {
  private multiplier = 0;
  private penaltyParameter = 1;
  private violation = Infinity;

  constructor(
    private readonly measure: Measure,
    private readonly limit: number,
    private readonly unit: number,
  ) {}

  private excess(terms: Terms, chain: Chain): number {
    return (this.measure(terms, chain, 0) - this.limit) / this.unit;
  }

  /** The bound's term in the augmented Lagrangian. Its gradient is added to that of `terms`. */
  term(terms: Terms, chain: Chain): number {
    const nextMultiplier = Math.max(0, this.multiplier + this.penaltyParameter * this.excess(terms, chain));
    if (nextMultiplier > 0) this.measure(terms, chain, nextMultiplier / this.unit);
    return nextMultiplier ** 2 / (2 * this.penaltyParameter);
  }

  /** Updates the multiplier after a minimisation, and returns whether the bound is met closely enough. */
  update(terms: Terms, chain: Chain): boolean {
    const excess = Math.max(this.excess(terms, chain), -this.multiplier / this.penaltyParameter);
    this.multiplier += this.penaltyParameter * excess;
    const met = Math.abs(excess) < 1e-3;
    if (!met && Math.abs(excess) > this.violation / 2) this.penaltyParameter = Math.min(64, 4 * this.penaltyParameter);
    this.violation = Math.abs(excess);
    return met;
  }
}

function blend({ vertices, closed }: Curve, target: (at: number) => number, share: number): Curve {
  const data = vertices.data.map((x, at) => x + share * (target(at) - x));
  return createCurve(flatPoints(data, vertices.dim), closed);
}

/** The curve, shrunk about its centroid if it is longer than `limit`. Its angles do not change. */
export function withinLength(curve: Curve, limit: number): Curve {
  if (curve.length <= limit * SAFETY_FACTOR) return curve;
  const centre = meanOf(curve.vertices).data;
  return blend(curve, (at) => centre[at % centre.length], 1 - (limit * SAFETY_FACTOR) / curve.length);
}

/** Vertices of minimum total turn, one for each of the curve's: on its chord or, if it is closed, on an ellipse. */
function leastTurning(curve: Curve): Points {
  const { vertices, arcLength, length } = curve;
  if (!curve.closed) {
    const chord = createCurve(pointsAlong(curve, [0, length]));
    return pointsAlong(
      chord,
      arcLength.map((at) => (at / length) * chord.length),
    );
  }
  // The constant and first Fourier harmonic of a closed curve form an ellipse.
  const { n, dim } = vertices;
  const harmonics = [() => Math.SQRT1_2, Math.cos, Math.sin];
  const ellipse = createPoints(n, dim);
  for (const harmonic of harmonics) {
    const values = arcLength.map((_, k) => harmonic((2 * Math.PI * k) / n));
    for (let j = 0; j < dim; j++) {
      const size = values.reduce((total, value, k) => total + (2 / n) * value * vertices.data[k * dim + j], 0);
      for (let k = 0; k < n; k++) ellipse.data[k * dim + j] += size * values[k];
    }
  }
  return ellipse;
}

/** The curve, blended with one of minimum turn just enough (by bisection) that its total turn is at most `limit`. */
export function withinTurn(curve: Curve, limit: number): Curve {
  // A convex closed curve turns by exactly 2π, so allow for rounding error above that.
  const allowed = Math.max(limit * SAFETY_FACTOR, curve.closed ? 2 * Math.PI + 1e-12 : 0);
  if (totalTurn(curve) <= allowed) return curve;
  const target = leastTurning(curve).data;
  let [low, high] = [0, 1];
  for (let round = 0; round < 40; round++) {
    const middle = (low + high) / 2;
    if (totalTurn(blend(curve, (at) => target[at], middle)) <= allowed) high = middle;
    else low = middle;
  }
  return blend(curve, (at) => target[at], high);
}
