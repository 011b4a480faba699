import type { Points } from "@principal-curves/core";
import {
  type BandMatrix,
  columnOf,
  createPoints,
  findRoot,
  interpolate,
  linspace,
  quantile,
  squaredDistance,
  sum,
} from "@principal-curves/core/internal";
import { CubicBasis } from "./cubic-basis.js";
import { findMinimum } from "./golden-section.js";

/** Abscissae in [0, 1], and weights that add up to 1. */
export interface SplineSites {
  t: Float64Array;
  w: Float64Array;
  periodic: boolean;
}

/** The range of log(penalty), from near interpolation of the closest knots to a straight line. */
const LOG_PENALTY = { low: -50, high: 12 };
/** Floor on the typical gap between sites when placing knots. Closer knots would make the system ill-conditioned. */
const MIN_GAP = 1e-5;

/** Breakpoints at equal quantiles of an even mixture of the uniform distribution and (roughly) that of the sites. */
export function placeBreaks({ t, periodic }: SplineSites, intervals: number): Float64Array {
  const xs = periodic ? Float64Array.from([...t, 1]) : t;
  const gaps = xs.subarray(1).map((x, k) => x - xs[k]);
  const typical = Math.max(MIN_GAP, quantile(gaps, 0.5));
  const siteMasses = gaps.map((gap) => gap / (gap + typical));
  const total = sum(siteMasses);
  const measure = new Float64Array(xs.length);
  for (let k = 0; k < gaps.length; k++) measure[k + 1] = measure[k] + gaps[k] + siteMasses[k] / total;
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
    const clamped = Math.max(Math.exp(LOG_PENALTY.low), Math.min(Math.exp(LOG_PENALTY.high), penalty));
    this.factors.setSum(this.gram, clamped, this.roughness).factor();
  }

  /** The trace of the smoother matrix at the present penalty. */
  df(): number {
    return this.factors.inverseBand(this.inverse).traceWith(this.gram);
  }

  /** The penalty that gives `df` degrees of freedom, or as near to that as the sites allow. */
  penaltyFor(df: number): number {
    const minDf = this.sites.periodic ? 1 : 2;
    const maxDf = Math.min(this.sites.t.length, this.basis.size);
    // On this logit scale the trace is nearly linear in log(penalty).
    const logOdds = (trace: number): number =>
      Math.log(Math.max(1e-12, maxDf - trace) / Math.max(1e-12, trace - minDf));
    const wanted = Math.min(df, maxDf - 1e-3);
    // Close to interpolation, rounding can make the equations singular. The penalty is then too small.
    let solvable = LOG_PENALTY.high;
    const excess = (logPenalty: number): number => {
      this.setPenalty(Math.exp(logPenalty));
      const trace = this.df();
      if (!(trace > minDf - 0.01 && trace < maxDf + 0.01)) return -1;
      solvable = logPenalty;
      return logOdds(trace) - logOdds(wanted);
    };
    // For evenly spread sites, the trace is about penalty^(−¼) / √8, plus 1 if the ends are open.
    const guess = -Math.log(64 * (wanted - minDf + 1) ** 4);
    findRoot(excess, guess, 0.3, LOG_PENALTY.low, LOG_PENALTY.high);
    return Math.exp(solvable);
  }

  /** The penalty that minimises the leave-one-site-out error, Σ w·‖y − ŷ‖²/(1 − leverage)². */
  crossValidate(y: Points): number {
    const { t, w } = this.sites;
    const error = (negativeLogPenalty: number): number => {
      this.setPenalty(Math.exp(-negativeLogPenalty));
      this.factors.inverseBand(this.inverse);
      const smooth = this.basis.combine(this.solve(y), t);
      let total = 0;
      for (let i = 0; i < t.length; i++) {
        const leverage = w[i] * this.inverse.quadraticForm(this.basis.evaluate(t[i]), this.basis.values);
        total += (w[i] * squaredDistance(y, i, smooth, i)) / Math.max(1e-9, 1 - leverage) ** 2;
      }
      return total;
    };
    const minPenalty = this.penaltyFor(Math.max(2.5, 0.6 * Math.min(t.length, this.basis.size)));
    return Math.exp(-findMinimum(error, -Math.log(this.penaltyFor(2.01)), -Math.log(minPenalty), 24));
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
