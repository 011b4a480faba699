import { BandMatrix, createPoints, flatPoints, type Points } from "@principal-curves/core";
import { type Grid, nodeWidth } from "./grid.js";
import type { Observation } from "./observe.js";
import type { Rows } from "./view.js";

/** A polyline fitted to the rows, and each node's share of its degrees of freedom. */
export interface Solution {
  nodes: Points;
  leverage: Float64Array;
}

/** Smoothing the residuals too spends this many times the degrees of freedom. */
const TWICED = 1.22;

/**
 * A smoothing spline on the nodes of a grid, whose bandwidth varies along it. Rows weigh by their precision, and f″²
 * is penalised by the local weight per unit length times bandwidth⁴, which makes that the width of its kernel.
 * The smooth of its residuals is added back (Tukey's twicing), so that bends do not shrink.
 */
export class Elastic {
  /** Σ w·φφᵀ and Σ w·φx, for the hat functions φ of the nodes. */
  readonly gram: BandMatrix;
  readonly moments: Points;
  /** The weight per unit length about each node. */
  private readonly load: Float64Array;

  constructor(
    readonly grid: Grid,
    { lambda, pull }: Observation,
    { points, weights, unit }: Rows,
    { variance, rate }: { variance: Float64Array; rate: Float64Array },
  ) {
    const { edges, size, cell } = grid;
    const { data, dim } = points;
    const sums = new Float64Array(3 * size);
    this.moments = createPoints(size, dim);
    const moments = this.moments.data;
    for (let i = 0; i < cell.length; i++) {
      const k = cell[i];
      if (k < 0) continue;
      const next = k + 1 < size ? k + 1 : 0;
      const b = (lambda[i] - edges[k]) / (edges[k + 1] - edges[k]);
      const a = 1 - b;
      const w = (pull[i] * weights[i]) / (unit * (a * variance[k] + b * variance[next]));
      sums[3 * k] += w * a * a;
      sums[3 * k + 1] += w * a * b;
      sums[3 * next] += w * b * b;
      for (let j = 0; j < dim; j++) {
        const pulled = w * data[i * dim + j];
        moments[k * dim + j] += a * pulled;
        moments[next * dim + j] += b * pulled;
      }
    }
    this.gram = new BandMatrix(size, 2, grid.closed);
    for (let k = 0; k < size; k++) this.gram.add(k, k, sums[3 * k]);
    for (let k = 0; k < edges.length - 1; k++) this.gram.add(k, k + 1, sums[3 * k + 1]);
    this.load = rate.map((value, k) => value / variance[k]);
  }

  solve(bandwidth: Float64Array): Solution {
    const { grid, gram, moments } = this;
    const { edges, size, closed } = grid;
    const system = gram.blank().setSum(gram, 0, gram);
    const bend = new Float64Array(3);
    for (let k = closed ? 0 : 1; k < edges.length - 1; k++) {
      const width = nodeWidth(grid, k);
      const after = edges[k + 1] - edges[k];
      bend[0] = 1 / (2 * width - after);
      bend[2] = 1 / after;
      bend[1] = -bend[0] - bend[2];
      const squared = bandwidth[k] * bandwidth[k];
      system.addOuter((k + size - 1) % size, bend, (this.load[k] * squared * squared) / width);
    }
    system.factor();
    const inverse = system.inverseBand();
    const leverage = new Float64Array(size);
    for (let k = 0; k < size; k++) {
      leverage[k] += TWICED * gram.get(k, k) * inverse.get(k, k);
      if (k === edges.length - 1) break;
      const shared = TWICED * gram.get(k, k + 1) * inverse.get(k, k + 1);
      leverage[k] += shared;
      leverage[(k + 1) % size] += shared;
    }
    const { dim } = moments;
    const first = system.solve(moments.data.slice(), dim);
    const rest = moments.data.slice();
    for (let k = 0; k < size; k++) {
      const own = gram.get(k, k);
      const next = k + 1 < size ? k + 1 : 0;
      const shared = k < edges.length - 1 ? gram.get(k, next) : 0;
      for (let j = 0; j < dim; j++) {
        rest[k * dim + j] -= own * first[k * dim + j] + shared * first[next * dim + j];
        rest[next * dim + j] -= shared * first[k * dim + j];
      }
    }
    system.solve(rest, dim);
    for (let k = 0; k < first.length; k++) first[k] += rest[k];
    return { nodes: flatPoints(first, dim), leverage };
  }
}
