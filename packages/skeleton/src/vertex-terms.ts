import { flatPoints, type WeightedRows } from "@principal-curves/core/internal";
import { wasm } from "./wasm.js";

/**
 * The terms of an objective over vertices. `x` holds the vertices, `dim` values each. Each method returns a term's
 * value and adds `weight` times its gradient to `gradient`.
 */
export class Terms {
  constructor(
    private readonly x: Float64Array,
    private readonly gradient: Float64Array,
    private readonly dim: number,
  ) {}

  private offset(a: number, b: number, j: number): number {
    return this.x[a * this.dim + j] - this.x[b * this.dim + j];
  }

  /** (a − v)·(b − v) */
  private product(v: number, a: number, b: number): number {
    let total = 0;
    for (let j = 0; j < this.dim; j++) total += this.offset(a, v, j) * this.offset(b, v, j);
    return total;
  }

  /** Adds `pull`·(a − v) + `cross`·(b − v) to the gradient at `a`, and subtracts it from that at `v`. */
  private push(v: number, a: number, b: number, pull: number, cross: number): void {
    for (let j = 0; j < this.dim; j++) {
      const slope = pull * this.offset(a, v, j) + cross * this.offset(b, v, j);
      this.gradient[a * this.dim + j] += slope;
      this.gradient[v * this.dim + j] -= slope;
    }
  }

  /** |a − b|² */
  squaredLength(a: number, b: number, weight: number): number {
    this.push(b, a, a, 2 * weight, 0);
    return this.product(b, a, a);
  }

  /** |a − b| */
  length(a: number, b: number, weight: number): number {
    const length = Math.sqrt(this.product(b, a, a));
    if (length > 0) this.push(b, a, a, weight / length, 0);
    return length;
  }

  /** The cosine of the angle at `v` between `a` and `b`: −1 if straight. */
  cosine(a: number, v: number, b: number, weight: number): number {
    const [aa, bb] = [this.product(v, a, a), this.product(v, b, b)];
    const both = Math.sqrt(aa) * Math.sqrt(bb);
    if (both === 0) return 1;
    const cosine = Math.max(-1, Math.min(1, this.product(v, a, b) / both));
    if (weight === 0) return cosine;
    this.push(v, a, b, (-weight * cosine) / aa, weight / both);
    this.push(v, b, a, (-weight * cosine) / bb, weight / both);
    return cosine;
  }

  /** The angle φ of the turn at `v`, with its kink at 0 rounded: √(φ² + ε²) − ε. */
  turn(a: number, v: number, b: number, rounding: number, weight: number): number {
    const angle = Math.acos(-this.cosine(a, v, b, 0));
    const rounded = Math.hypot(angle, rounding);
    this.cosine(a, v, b, (weight * (angle < 1e-6 ? 1 : angle / Math.max(1e-6, Math.sin(angle)))) / rounded);
    return rounded - rounding;
  }

  /**
   * The weighted sum of squared distances of rows from the lines through vertices `from[i]` and `to[i]`, or from
   * the vertex if those are one. Unlike the distance to a segment, this is smooth.
   */
  distances({ points, weights }: WeightedRows, from: Int32Array, to: Int32Array, weight: number): number {
    const rows = { n: points.n, read: { points: points.data, weights, from, to } };
    const { slopes, total } = wasm("distances", { vertices: flatPoints(this.x, this.dim) }, rows);
    for (let at = 0; at < slopes.length; at++) this.gradient[at] += 2 * weight * slopes[at];
    return total[0];
  }
}
