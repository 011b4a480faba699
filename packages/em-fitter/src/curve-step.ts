import type { Points } from "@principal-curves/core";
import { columnOf, createPoints, flatPoints, linspace, sum, wrap } from "@principal-curves/core/toolkit";
import { type CubicBasis, SplineSystem } from "@principal-curves/smoothers/toolkit";
import type { Expectation } from "./mixture.js";

/** A cubic spline on [0, 1]. */
export interface Spline {
  basis: CubicBasis;
  coefficients: Points;
  /** Σ λ·∫f″², per row. */
  charge: number;
}

/** The smoothness: degrees of freedom, or the weight λ of ∫f″² against the mean log-likelihood. */
export type Smoothness = { df: number } | { lambda: number };

/** The function space, which stays the same from round to round. */
export interface SplineSpace {
  intervals: number;
  closed: boolean;
  /** Whether the columns' variances differ, so that each needs a solve of its own. */
  byColumn: boolean;
}

/** The spline through the components' centres that maximises the expected penalised likelihood. */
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
    // The 2 comes from the half in the normal log-density.
    const penalty = "df" in smoothness ? system.penaltyFor(smoothness.df) : (2 * smoothness.lambda) / total;
    system.setPenalty(penalty);
    const coefficients = system.solve(y);
    return { basis: system.basis, coefficients, charge: (penalty * total * system.roughnessOf(coefficients)) / 2 };
  };
  if (!space.byColumn) return solve(centres, 0);
  const columns = Array.from({ length: centres.dim }, (_, j) => solve(flatPoints(columnOf(centres, j), 1), j));
  const { basis } = columns[0];
  const coefficients = createPoints(basis.size, centres.dim);
  for (const [j, column] of columns.entries()) {
    for (let k = 0; k < basis.size; k++) coefficients.data[k * centres.dim + j] = column.coefficients.data[k];
  }
  return { basis, coefficients, charge: sum(columns.map(({ charge }) => charge)) };
}

/** The step for a tangent by central differences. */
const NUDGE = 1e-6;
const HALVINGS = 4;

/**
 * Moves each support point by a Gauss–Newton step towards the foot of its centre, halved until that gains.
 * A point goes at most half way to its neighbours, so their order holds.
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
  const [here, ahead, behind] = [0, NUDGE, -NUDGE].map((nudge) => at(sites.map((a) => a + nudge)));
  const tangent = (index: number): number => (ahead[index] - behind[index]) / (2 * NUDGE);
  const misfit = (k: number, means: Float64Array): number =>
    sumOver(k, (index) => (centres.data[index] - means[index]) ** 2);
  const steps = sites.map((a, k) => {
    const step =
      sumOver(k, (index) => (centres.data[index] - here[index]) * tangent(index)) /
      sumOver(k, (index) => tangent(index) ** 2);
    const [low, high] = [k > 0 ? sites[k - 1] : -a, k < m - 1 ? sites[k + 1] : 2 - a];
    return Math.max(0.49 * (low - a), Math.min(0.49 * (high - a), step || 0));
  });
  const moved = sites.slice();
  for (let halving = 0; halving < HALVINGS; halving++) {
    const tried = sites.map((a, k) => a + steps[k] / 2 ** halving);
    const means = at(tried);
    for (let k = 0; k < m; k++) if (moved[k] === sites[k] && misfit(k, means) < misfit(k, here)) moved[k] = tried[k];
  }
  return moved;
}
