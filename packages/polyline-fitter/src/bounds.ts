import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  columnMeans,
  createPoints,
  flatPoints,
  pointsAlong,
  type Terms,
  totalTurn,
} from "@principal-curves/core/toolkit";

/** The kink of an angle at 0, where each new vertex starts, is rounded over this many radians. */
const ROUNDING = 1e-3;
/** A bound is met by this margin, so that rounding cannot break it. */
const INSIDE = 1 - 1e-10;

/** The shape of the polyline that a measure runs over. */
export interface Chain {
  n: number;
  closed: boolean;
}

/** Returns a measure of the polyline, and adds `weight` times its gradient. */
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
  overCorners(chain, (a, v, b) => terms.turn(a, v, b, ROUNDING, weight));

/** An upper bound on a measure, held by the augmented Lagrangian method. `unit` makes the measure a pure number. */
export class Bound {
  private multiplier = 0;
  private stiffness = 1;
  private violation = Infinity;

  constructor(
    private readonly measure: Measure,
    private readonly limit: number,
    private readonly unit: number,
  ) {}

  private excess(terms: Terms, chain: Chain): number {
    return (this.measure(terms, chain, 0) - this.limit) / this.unit;
  }

  /** The bound's part of the objective. */
  term(terms: Terms, chain: Chain): number {
    const pressure = Math.max(0, this.multiplier + this.stiffness * this.excess(terms, chain));
    if (pressure > 0) this.measure(terms, chain, pressure / this.unit);
    return pressure ** 2 / (2 * this.stiffness);
  }

  /** Updates the multiplier after a minimisation, and returns whether the bound is met closely enough. */
  update(terms: Terms, chain: Chain): boolean {
    const excess = Math.max(this.excess(terms, chain), -this.multiplier / this.stiffness);
    this.multiplier += this.stiffness * excess;
    const met = Math.abs(excess) < 1e-3;
    if (!met && Math.abs(excess) > this.violation / 2) this.stiffness = Math.min(64, 4 * this.stiffness);
    this.violation = Math.abs(excess);
    return met;
  }
}

function blend({ vertices, closed }: Curve, target: (at: number) => number, share: number): Curve {
  return createCurve(
    flatPoints(
      vertices.data.map((x, at) => x + share * (target(at) - x)),
      vertices.dim,
    ),
    closed,
  );
}

/** The curve, shrunk about its centroid if it is longer than `limit`. Its angles do not change. */
export function withinLength(curve: Curve, limit: number): Curve {
  if (curve.length <= limit * INSIDE) return curve;
  const centre = columnMeans(
    curve.vertices,
    curve.arcLength.map(() => 1),
  );
  return blend(curve, (at) => centre[at % centre.length], 1 - (limit * INSIDE) / curve.length);
}

/** Vertices with the least possible turn, each near one of the curve's: on its chord, or on an ellipse in its plane. */
function leastTurning(curve: Curve): Points {
  const { vertices, arcLength, length } = curve;
  if (!curve.closed) {
    const chord = createCurve(pointsAlong(curve, [0, length]));
    return pointsAlong(
      chord,
      arcLength.map((at) => (at / length) * chord.length),
    );
  }
  // The first harmonic of a loop is an ellipse.
  const { n, dim } = vertices;
  const waves = [() => Math.SQRT1_2, Math.cos, Math.sin];
  const ellipse = createPoints(n, dim);
  for (const wave of waves) {
    const values = arcLength.map((_, k) => wave((2 * Math.PI * k) / n));
    for (let j = 0; j < dim; j++) {
      const size = values.reduce((total, value, k) => total + (2 / n) * value * vertices.data[k * dim + j], 0);
      for (let k = 0; k < n; k++) ellipse.data[k * dim + j] += size * values[k];
    }
  }
  return ellipse;
}

/** The curve, drawn towards one of least turn just far enough to turn by at most `limit`. */
export function withinTurn(curve: Curve, limit: number): Curve {
  // A convex loop turns by exactly 2π, which rounding may show as a little more.
  const allowed = Math.max(limit * INSIDE, curve.closed ? 2 * Math.PI + 1e-12 : 0);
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
