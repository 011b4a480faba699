import { Band, createBand } from "@principal-curves/core/assembly/band";
import { createDoubles, Doubles, nextRows } from "@principal-curves/core/assembly/host";
import { addRow, createPoints, Points } from "@principal-curves/core/assembly/points";
import { Grid } from "./grid";
import { EStep, Rows } from "./model";
import { Profiles } from "./profiles";

/** Factor by which twicing increases the degrees of freedom. */
const TWICING_DF: f64 = 1.22;

/**
 * A variable-bandwidth smoothing spline on the nodes of a grid. It minimises Σ wᵢ·|xᵢ − f(λᵢ)|² + ∫ ρ·h⁴·|f″|², where w
 * is precision and ρ is weight per unit length, so that h is the bandwidth of the equivalent kernel (Silverman, 1984).
 * The smoothed residuals are added back (Tukey's twicing), so that bends do not shrink.
 */
export class Spline {
  /** Normal equations for the hat functions φ of the nodes: Σ w·φₖ², Σ w·φₖ·φₖ₊₁ and Σ w·φₖ·x. */
  readonly diagonal: Doubles;
  readonly offDiagonal: Doubles;
  readonly moments: Points;
  /** Set by `solve`: the fitted polyline, and each node's contribution to the degrees of freedom. */
  readonly nodes: Points;
  readonly leverage: Doubles;
  private readonly system: Band;
  private readonly inverse: Doubles;
  private readonly residuals: Points;

  constructor(
    readonly grid: Grid,
    readonly profiles: Profiles,
    /** From `fadingOf` and `endBends`. */
    private readonly fading: Doubles,
    private readonly bends: Points,
  ) {
    const dim = bends.dim;
    const system = createBand(grid.size, 2, grid.closed);
    this.diagonal = createDoubles(grid.size);
    this.offDiagonal = createDoubles(grid.size);
    this.moments = createPoints(grid.size, dim);
    this.nodes = createPoints(grid.size, dim);
    this.leverage = createDoubles(grid.size);
    this.system = system;
    this.inverse = createDoubles(system.entries.length);
    this.residuals = createPoints(grid.size, dim);
  }

  addRows(rows: Rows, eStep: EStep): void {
    for (let n = nextRows(); n > 0; n = nextRows()) this.addBatch(rows, eStep, n);
  }

  private addBatch(rows: Rows, eStep: EStep, n: i32): void {
    const grid = this.grid;
    const variance = this.profiles.variance;
    const fading = this.fading;
    const moments = this.moments;
    const points = rows.points;
    for (let i = 0; i < n; i++) {
      const k = inline.always(grid.cellOf(eStep, i));
      if (k < 0) continue;
      const next = grid.after(k);
      const b = (eStep.lambda[i] - grid.edges[k]) / (grid.edges[k + 1] - grid.edges[k]);
      const a = 1 - b;
      const share = eStep.robustWeight[i] * (a * fading[k] + b * fading[next]);
      const w = (share * rows.weights[i]) / (rows.unit * (a * variance[k] + b * variance[next]));
      this.diagonal[k] += w * a * a;
      this.offDiagonal[k] += w * a * b;
      this.diagonal[next] += w * b * b;
      inline.always(addRow(moments, k, w * a, points, i));
      inline.always(addRow(moments, next, w * b, points, i));
    }
  }

  /** Entry (k, j) of the product of the Gram matrix Σ w·φφᵀ and `x`. */
  gramProduct(x: Points, k: i32, j: i32): f64 {
    const before = this.grid.before(k);
    const left = before === k ? 0 : this.offDiagonal[before] * x.data[before * x.dim + j];
    return (
      left + this.diagonal[k] * x.data[k * x.dim + j] + this.offDiagonal[k] * x.data[this.grid.after(k) * x.dim + j]
    );
  }

  private setSystem(bandwidth: Doubles): void {
    const grid = this.grid;
    const system = this.system;
    const entries = system.entries.fill(0);
    for (let k = 0; k < grid.size; k++) {
      const a = grid.before(k);
      const b = grid.after(k);
      const own = inline.always(system.at(k, k));
      const next = inline.always(system.at(k, b));
      entries[own] += this.diagonal[k];
      entries[next] += this.offDiagonal[k];
      if (a === k || b === k) continue;
      const width = grid.width(k);
      const after = grid.edges[k + 1] - grid.edges[k];
      const left = 1 / (2 * width - after);
      const right = 1 / after;
      const middle = -left - right;
      const stiffness = this.stiffness(k, bandwidth[k]) / width;
      entries[inline.always(system.at(a, a))] += stiffness * left * left;
      entries[inline.always(system.at(a, k))] += stiffness * left * middle;
      entries[inline.always(system.at(a, b))] += stiffness * left * right;
      entries[own] += stiffness * middle * middle;
      entries[next] += stiffness * middle * right;
      entries[inline.always(system.at(b, b))] += stiffness * right * right;
    }
  }

  /** Adds bending moments that give the ends the curvature in `bends`, where a natural spline would have none. */
  private bendEnds(bandwidth: Doubles): void {
    const grid = this.grid;
    const dim = this.bends.dim;
    for (let side = 0; side < 2; side++) {
      const end = side * grid.cells;
      const inner = end + 1 - 2 * side;
      // Use the least stiffness near the end: a moment bends the curve most there, and the end's rows barely resist.
      let least: f64 = Infinity;
      for (let depth = 1; depth <= grid.cells >> 2; depth++) {
        const k = abs(end - depth);
        least = min(least, this.stiffness(k, bandwidth[k]));
        if (abs(grid.edges[k] - grid.edges[end]) > 2 * bandwidth[end]) break;
      }
      const moment = least / abs(grid.edges[end] - grid.edges[inner]);
      for (let j = 0; j < dim; j++) {
        this.nodes.data[end * dim + j] += moment * this.bends.data[side * dim + j];
        this.nodes.data[inner * dim + j] -= moment * this.bends.data[side * dim + j];
      }
    }
  }

  private stiffness(k: i32, bandwidth: f64): f64 {
    const squared = bandwidth * bandwidth;
    return (this.profiles.rate[k] / this.profiles.variance[k]) * squared * squared;
  }

  solve(bandwidth: Doubles): void {
    const grid = this.grid;
    const system = this.system;
    this.setSystem(bandwidth);
    system.factor();
    system.invert(this.inverse);
    const leverage = this.leverage.fill(0);
    for (let k = 0; k < grid.size; k++) {
      const offDiagonal = TWICING_DF * this.offDiagonal[k] * this.inverse[system.at(k, grid.after(k))];
      leverage[k] += TWICING_DF * this.diagonal[k] * this.inverse[system.at(k, k)] + offDiagonal;
      leverage[grid.after(k)] += offDiagonal;
    }
    const nodes = this.nodes;
    const moments = this.moments.data;
    for (let at = 0; at < moments.length; at++) nodes.data[at] = moments[at];
    if (!grid.closed) this.bendEnds(bandwidth);
    system.solve(nodes);
    for (let k = 0, at = 0; k < grid.size; k++) {
      for (let j = 0; j < nodes.dim; j++, at++)
        this.residuals.data[at] = moments[at] - inline.always(this.gramProduct(nodes, k, j));
    }
    system.solve(this.residuals);
    for (let at = 0; at < moments.length; at++) nodes.data[at] += this.residuals.data[at];
  }
}
