import { Band, createBand } from "@principal-curves/core/assembly/band";
import { createDoubles, Doubles, nextRows } from "@principal-curves/core/assembly/host";
import { createPoints, Points } from "@principal-curves/core/assembly/points";
import { Grid } from "./grid";
import { Rows, Seen } from "./model";
import { Profiles } from "./profiles";

/** Smoothing the residuals too spends this many times the degrees of freedom. */
const TWICED: f64 = 1.22;

/**
 * A smoothing spline on the nodes of a grid, whose bandwidth varies along it. Rows weigh by their precision, and f″²
 * is penalised by the local weight per unit length times bandwidth⁴, which makes that the width of its kernel.
 * The smooth of its residuals is added back (Tukey's twicing), so that bends do not shrink.
 */
export class Elastic {
  /** For the hat functions φ of the nodes: Σ w·φ², Σ w·φ times the next node's, and Σ w·φx. */
  readonly own: Doubles;
  readonly shared: Doubles;
  readonly moments: Points;
  /** After `solve`: the polyline, and each node's share of its degrees of freedom. */
  readonly nodes: Points;
  readonly leverage: Doubles;
  private readonly system: Band;
  private readonly inverse: Doubles;
  private readonly rest: Points;

  constructor(
    readonly grid: Grid,
    readonly profiles: Profiles,
    /** From `fadingOf` and `endBends`. */
    private readonly fading: Doubles,
    private readonly bends: Points,
  ) {
    const dim = bends.dim;
    const system = createBand(grid.size, 2, grid.closed);
    this.own = createDoubles(grid.size);
    this.shared = createDoubles(grid.size);
    this.moments = createPoints(grid.size, dim);
    this.nodes = createPoints(grid.size, dim);
    this.leverage = createDoubles(grid.size);
    this.system = system;
    this.inverse = createDoubles(system.entries.length);
    this.rest = createPoints(grid.size, dim);
  }

  addRows(rows: Rows, seen: Seen): void {
    for (let n = nextRows(); n > 0; n = nextRows()) this.addBatch(rows, seen, n);
  }

  private addBatch(rows: Rows, seen: Seen, n: i32): void {
    const grid = this.grid;
    const variance = this.profiles.variance;
    const fading = this.fading;
    const moments = this.moments.data;
    const data = rows.points.data;
    const dim = rows.points.dim;
    for (let i = 0; i < n; i++) {
      const k = inline.always(grid.cellOf(seen, i));
      if (k < 0) continue;
      const next = grid.after(k);
      const b = (seen.lambda[i] - grid.edges[k]) / (grid.edges[k + 1] - grid.edges[k]);
      const a = 1 - b;
      const share = seen.pull[i] * (a * fading[k] + b * fading[next]);
      const w = (share * rows.weights[i]) / (rows.unit * (a * variance[k] + b * variance[next]));
      this.own[k] += w * a * a;
      this.shared[k] += w * a * b;
      this.own[next] += w * b * b;
      for (let j = 0; j < dim; j++) {
        const pulled = w * data[i * dim + j];
        moments[k * dim + j] += a * pulled;
        moments[next * dim + j] += b * pulled;
      }
    }
  }

  /** Column `j` at node `k` of the product of Σ w·φφᵀ and `x`. */
  pulled(x: Points, k: i32, j: i32): f64 {
    const before = this.grid.before(k);
    const left = before === k ? 0 : this.shared[before] * x.data[before * x.dim + j];
    return left + this.own[k] * x.data[k * x.dim + j] + this.shared[k] * x.data[this.grid.after(k) * x.dim + j];
  }

  private setSystem(bandwidth: Doubles): void {
    const grid = this.grid;
    const system = this.system;
    const entries = system.entries.fill(0);
    for (let k = 0; k < grid.size; k++) {
      const a = grid.before(k);
      const b = grid.after(k);
      entries[system.at(k, k)] += this.own[k];
      entries[system.at(k, b)] += this.shared[k];
      if (a === k || b === k) continue;
      const width = grid.width(k);
      const after = grid.edges[k + 1] - grid.edges[k];
      const left = 1 / (2 * width - after);
      const right = 1 / after;
      const middle = -left - right;
      const stiffness = this.stiffness(k, bandwidth[k]) / width;
      entries[system.at(a, a)] += stiffness * left * left;
      entries[system.at(a, k)] += stiffness * left * middle;
      entries[system.at(a, b)] += stiffness * left * right;
      entries[system.at(k, k)] += stiffness * middle * middle;
      entries[system.at(k, b)] += stiffness * middle * right;
      entries[system.at(b, b)] += stiffness * right * right;
    }
  }

  /** A spline would run straight at its ends. This adds the moments that give them their curvature instead. */
  private bendEnds(bandwidth: Doubles): void {
    const grid = this.grid;
    const dim = this.bends.dim;
    for (let side = 0; side < 2; side++) {
      const end = side * grid.cells;
      const inner = end + 1 - 2 * side;
      // A moment bends the curve most where it is least stiff, and the rows at an end hardly resist it.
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
      const shared = TWICED * this.shared[k] * this.inverse[system.at(k, grid.after(k))];
      leverage[k] += TWICED * this.own[k] * this.inverse[system.at(k, k)] + shared;
      leverage[grid.after(k)] += shared;
    }
    const nodes = this.nodes;
    const moments = this.moments.data;
    for (let at = 0; at < moments.length; at++) nodes.data[at] = moments[at];
    if (!grid.closed) this.bendEnds(bandwidth);
    system.solve(nodes);
    for (let k = 0, at = 0; k < grid.size; k++) {
      for (let j = 0; j < nodes.dim; j++, at++)
        this.rest.data[at] = moments[at] - inline.always(this.pulled(nodes, k, j));
    }
    system.solve(this.rest);
    for (let at = 0; at < moments.length; at++) nodes.data[at] += this.rest.data[at];
  }
}
