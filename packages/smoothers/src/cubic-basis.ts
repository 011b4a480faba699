import type { Points } from "@principal-curves/core";
import { BandMatrix, createPoints, locate } from "@principal-curves/core/internal";
import { basisValues } from "./b-spline.js";
import { knotsFor } from "./spline-solve.js";

/** Cubic B-splines on breakpoints that run from 0 to 1. On interval `i`, functions `i` to `i + 3` are not zero. */
export class CubicBasis {
  /** The number of basis functions. In a periodic basis, indices are taken modulo this. */
  readonly size: number;
  /** The four non-zero basis values from the last call of `evaluate`. */
  readonly values = new Float64Array(4);
  /** The breakpoints, with three more on each side. */
  readonly knots: Float64Array;

  constructor(
    private readonly breaks: Float64Array,
    private readonly periodic: boolean,
  ) {
    const m = breaks.length - 1;
    this.size = periodic ? m : m + 3;
    this.knots = knotsFor(breaks, 3, periodic);
  }

  /** Fills `values` at `x` and returns the index of the first. Outside [0, 1] the basis is extrapolated linearly. */
  evaluate(x: number): number {
    const { knots, values, breaks } = this;
    const i = Math.min(locate(breaks, x), breaks.length - 2);
    if (x < 0 || x > 1) {
      const rise = (3 * (x < 0 ? x : x - 1)) / (breaks[i + 1] - breaks[i]);
      values.set(x < 0 ? [1 - rise, rise, 0, 0] : [0, 0, -rise, 1 + rise]);
      return i;
    }
    basisValues(knots, i + 3, x, values);
    return i;
  }

  /** The spline with these coefficients, at each position. */
  combine({ data, dim }: Points, at: ArrayLike<number>): Points {
    const out = createPoints(at.length, dim);
    const { values, size } = this;
    const sums = out.data;
    for (let i = 0, to = 0; i < at.length; i++) {
      const first = this.evaluate(at[i]);
      const [a, b, c, d] = [values[0], values[1], values[2], values[3]];
      const [p, q, r, s] = [
        first * dim,
        ((first + 1) % size) * dim,
        ((first + 2) % size) * dim,
        ((first + 3) % size) * dim,
      ];
      for (let j = 0; j < dim; j++) sums[to++] = a * data[p + j] + b * data[q + j] + c * data[r + j] + d * data[s + j];
    }
    return out;
  }

  /** A matrix of zeros with a row for each function. */
  matrix(): BandMatrix {
    return new BandMatrix(this.size, 3, this.periodic);
  }

  /** The matrix Ω for which cᵀΩc is ∫f″², where f has the coefficients c. */
  roughness(): BandMatrix {
    const { knots, breaks } = this;
    const omega = this.matrix();
    const [mean, change] = [new Float64Array(4), new Float64Array(4)];
    for (let i = 0; i < breaks.length - 1; i++) {
      mean.fill(0);
      change.fill(0);
      for (let end = 0; end < 2; end++) {
        // At a breakpoint, f″ is a second divided difference of three coefficients.
        const k = i + end + 3;
        const before = 6 / (knots[k + 1] - knots[k - 1]) / (knots[k + 1] - knots[k - 2]);
        const after = 6 / (knots[k + 1] - knots[k - 1]) / (knots[k + 2] - knots[k - 1]);
        for (let r = 0; r < 3; r++) {
          const part = r === 0 ? before : r === 1 ? -before - after : after;
          mean[end + r] += part / 2;
          change[end + r] += end ? part : -part;
        }
      }
      // f″ is linear on an interval, so its mean square is mean² + change²/12.
      const width = breaks[i + 1] - breaks[i];
      omega.addOuter(i, mean, width);
      omega.addOuter(i, change, width / 12);
    }
    return omega;
  }
}
