import type { Points } from "@principal-curves/core";
import {
  type BandMatrix,
  columnOf,
  createPoints,
  findMinimum,
  findRoot,
  interpolate,
  linspace,
  quantile,
  squaredDistance,
  sum,
} from "@principal-curves/core/toolkit";
import { CubicBasis } from "./cubic-basis.js";

/** Abscissae in [0, 1], and weights that add up to 1. */
export interface SplineSites {
  t: Float64Array;
  w: Float64Array;
  periodic: boolean;
}

/** The range of log(penalty), from near interpolation of the closest knots to a straight line. */
const LOG_PENALTY = { low: -50, high: 12 };
/** Sites closer than this do not draw knots closer still, which would make the system ill-conditioned. */
const FINEST_GAP = 1e-5;

/** Breakpoints, half of them spread evenly and half drawn to where the sites are. */
export function placeBreaks({ t, periodic }: SplineSites, intervals: number): Float64Array {
  const xs = periodic ? Float64Array.from([...t, 1]) : t;
  const gaps = xs.subarray(1).map((x, k) => x - xs[k]);
  const typical = Math.max(FINEST_GAP, quantile(gaps, 0.5));
  const pulls = gaps.map((gap) => gap / (gap + typical));
  const total = sum(pulls);
  const measure = new Float64Array(xs.length);
  for (let k = 0; k < gaps.length; k++) measure[k + 1] = measure[k] + gaps[k] + pulls[k] / total;
  return linspace(0, measure[gaps.length], intervals + 1).map((level) => interpolate(measure, xs, level));
}

/** The equations that minimise Σ w(y − f)² + penalty·∫f″² over cubic splines f, for at least two sites. */
export class SplineSystem {
  readonly basis: CubicBasis;
  private readonly gram: BandMatrix;
  private readonly roughness: BandMatrix;
  private readonly factors: BandMatrix;
  private readonly inverse: BandMatrix;

  constructor(
    private readonly sites: SplineSites,
    breaks: Float64Array,
  ) {
    this.basis = new CubicBasis(breaks, sites.periodic);
    this.roughness = this.basis.roughness();
    this.gram = this.basis.matrix();
    this.factors = this.basis.matrix();
    this.inverse = this.basis.matrix();
    for (let i = 0; i < sites.t.length; i++) {
      this.gram.addOuter(this.basis.evaluate(sites.t[i]), this.basis.values, sites.w[i]);
    }
  }

  setPenalty(penalty: number): void {
    const held = Math.max(Math.exp(LOG_PENALTY.low), Math.min(Math.exp(LOG_PENALTY.high), penalty));
    this.factors.setSum(this.gram, held, this.roughness).factor();
  }

  /** The trace of the smoother matrix at the present penalty. */
  df(): number {
    return this.factors.inverseBand(this.inverse).traceWith(this.gram);
  }

  /** The penalty that gives `df` degrees of freedom, or as near to that as the sites allow. */
  penaltyFor(df: number): number {
    const least = this.sites.periodic ? 1 : 2;
    const most = Math.min(this.sites.t.length, this.basis.size);
    // On this scale the trace is nearly linear in log(penalty).
    const odds = (trace: number): number => Math.log(Math.max(1e-12, most - trace) / Math.max(1e-12, trace - least));
    const wanted = Math.min(df, most - 1e-3);
    const excess = (logPenalty: number): number => {
      this.setPenalty(Math.exp(logPenalty));
      return odds(this.df()) - odds(wanted);
    };
    // For evenly spread sites, the trace is about penalty^(−¼) / √8, plus 1 if the ends are open.
    const guess = -Math.log(64 * (wanted - least + 1) ** 4);
    return Math.exp(findRoot(excess, guess, 0.3, LOG_PENALTY.low, LOG_PENALTY.high));
  }

  /** The penalty with the least error, summed over the columns, when each site is left out in turn. */
  crossValidate(y: Points): number {
    const { t, w } = this.sites;
    const error = (logFreedom: number): number => {
      this.setPenalty(Math.exp(-logFreedom));
      this.factors.inverseBand(this.inverse);
      const smooth = this.basis.combine(this.solve(y), t);
      let total = 0;
      for (let i = 0; i < t.length; i++) {
        const leverage = w[i] * this.inverse.quadraticForm(this.basis.evaluate(t[i]), this.basis.values);
        total += (w[i] * squaredDistance(y, i, smooth, i)) / Math.max(1e-9, 1 - leverage) ** 2;
      }
      return total;
    };
    const loosest = this.penaltyFor(Math.max(2.5, 0.6 * Math.min(t.length, this.basis.size)));
    return Math.exp(-findMinimum(error, -Math.log(this.penaltyFor(2.01)), -Math.log(loosest), 24));
  }

  /** The coefficients for the sites' responses `y`, at the present penalty. */
  solve({ data, n, dim }: Points): Points {
    const { basis, sites } = this;
    const coefficients = createPoints(basis.size, dim);
    for (let i = 0; i < n; i++) {
      const first = basis.evaluate(sites.t[i]);
      for (let r = 0; r < 4; r++) {
        const weight = sites.w[i] * basis.values[r];
        const to = ((first + r) % basis.size) * dim;
        for (let j = 0; j < dim; j++) coefficients.data[to + j] += weight * data[i * dim + j];
      }
    }
    this.factors.solve(coefficients.data, dim);
    return coefficients;
  }

  /** ∫f″² of the spline with these coefficients, summed over its columns. */
  roughnessOf(coefficients: Points): number {
    let total = 0;
    for (let j = 0; j < coefficients.dim; j++) total += this.roughness.fullQuadraticForm(columnOf(coefficients, j));
    return total;
  }
}
