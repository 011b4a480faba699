import type { Points } from "@principal-curves/core";
import { columnOf, createPoints, flatPoints, linspace, sum, wrap } from "@principal-curves/core/internal";
import { type CubicBasis, SplineSystem } from "@principal-curves/smoothers/toolkit";
import type { Expectation } from "./mixture.js";

/** A cubic spline on [0, 1]. */
export interface Spline {
  basis: CubicBasis;
  coefficients: Points;
  /** The roughness penalty per row: λ·∫f″², summed over the columns. */
  penaltyTerm: number;
}

/** The smoothness: degrees of freedom, or the weight λ of ∫f″² against the mean log-likelihood. */
export type Smoothness = { df: number } | { lambda: number };

/** The spline space, which is fixed across iterations. */
export interface SplineSpace {
  intervals: number;
  closed: boolean;
  /** Whether each column has a separate variance, and so needs a separate solve. */
  byColumn: boolean;
}

/** M step for the curve: the smoothing spline of the components' weighted means, with weights mass/variance. */
export function fitSpline(
  sites: Float64Array,
  { masses, centres }: Expectation,
  variances: Points,
  space: SplineSpace,
  smoothness: Smoothness,
): Spline {
  const breaks = linspace(0, 1, space.intervals + 1);
  const solve = (y: Points, column: number): Spline => {
    const w = masses.map((mass, k) => mass / variances.data[k * variances.dim + column]);
    const total = sum(w);
    const system = new SplineSystem({ t: sites, w: w.map((weight) => weight / total), periodic: space.closed }, breaks);
    // The factor 2 comes from the ½ in the normal log-density.
    const penalty = "df" in smoothness ? system.penaltyFor(smoothness.df) : (2 * smoothness.lambda) / total;
    system.setPenalty(penalty);
    const coefficients = system.solve(y);
    return { basis: system.basis, coefficients, penaltyTerm: (penalty * total * system.roughnessOf(coefficients)) / 2 };
  };
  if (!space.byColumn) return solve(centres, 0);
  const columns = Array.from({ length: centres.dim }, (_, j) => solve(flatPoints(columnOf(centres, j), 1), j));
  const { basis } = columns[0];
  const coefficients = createPoints(basis.size, centres.dim);
  for (const [j, column] of columns.entries()) {
    for (let k = 0; k < basis.size; k++) coefficients.data[k * centres.dim + j] = column.coefficients.data[k];
  }
  return { basis, coefficients, penaltyTerm: sum(columns.map(({ penaltyTerm }) => penaltyTerm)) };
}

/** Step size of the central differences that estimate the tangent. */
const DIFFERENCE_STEP = 1e-6;
const MAX_HALVINGS = 4;

/**
 * Moves each support point by one Gauss–Newton step towards the projection of its component's weighted mean, halving
 * the step until the distance falls. A point moves less than half way to a neighbour, which preserves their order.
 */
export function moveSites(
  sites: Float64Array,
  { centres }: Expectation,
  variances: Points,
  { basis, coefficients }: Spline,
  closed: boolean,
): Float64Array {
  const { n: m, dim } = centres;
  const at = (places: Float64Array): Float64Array =>
    basis.combine(coefficients, closed ? places.map((a) => wrap(a, 1)) : places).data;
  const sumOver = (k: number, term: (index: number) => number): number => {
    let total = 0;
    for (let index = k * dim; index < (k + 1) * dim; index++) total += term(index) / variances.data[index];
    return total;
  };
  const [here, ahead, behind] = [0, DIFFERENCE_STEP, -DIFFERENCE_STEP].map((shift) => at(sites.map((a) => a + shift)));
  const tangent = (index: number): number => (ahead[index] - behind[index]) / (2 * DIFFERENCE_STEP);
  const squaredError = (k: number, means: Float64Array): number =>
    sumOver(k, (index) => (centres.data[index] - means[index]) ** 2);
  const steps = sites.map((a, k) => {
    const step =
      sumOver(k, (index) => (centres.data[index] - here[index]) * tangent(index)) /
      sumOver(k, (index) => tangent(index) ** 2);
    const [low, high] = [k > 0 ? sites[k - 1] : -a, k < m - 1 ? sites[k + 1] : 2 - a];
    return Math.max(0.49 * (low - a), Math.min(0.49 * (high - a), step || 0));
  });
  const moved = sites.slice();
  for (let halving = 0; halving < MAX_HALVINGS; halving++) {
    const tried = sites.map((a, k) => a + steps[k] / 2 ** halving);
    const means = at(tried);
    for (let k = 0; k < m; k++)
      if (moved[k] === sites[k] && squaredError(k, means) < squaredError(k, here)) moved[k] = tried[k];
  }
  return moved;
}
