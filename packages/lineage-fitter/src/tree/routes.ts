import type { Points } from "@principal-curves/core";
import {
  createPoints,
  distanceOf,
  linspace,
  locate,
  quantile,
  rowOf,
  selectValues,
  sum,
} from "@principal-curves/core/internal";
import { costOf, type Paths } from "../graph/flow.js";
import type { RootedGraph } from "../graph/rooted-graph.js";

/** The mean path from the root to a fate. */
export interface Route {
  fate: Int32Array;
  /** Its point at each level, up to where it ends. */
  points: Points;
  /** For each cell, the probability that a walk passes through it. */
  visits: Float64Array;
}

/** Routes are evaluated at this many evenly spaced levels, and at this many quantiles, since cells may be clustered. */
const STEPS = { even: 60, ranked: 100 };
/** A route ends at this quantile of its fate's levels. */
const END_QUANTILE = 0.9;
/** Walks of lower probability are not followed. */
const NEGLIGIBLE = 1e-6;

/** The levels at which routes are evaluated. */
export function levelsOf({ level, order }: Paths): Float64Array {
  const even = linspace(0, level[order[order.length - 1]], STEPS.even);
  const ranked = linspace(0, order.length - 1, STEPS.ranked).map((k) => level[order[Math.round(k)]]);
  return Float64Array.from(new Set([...even, ...ranked])).sort();
}

/**
 * Averages random walks from a fate's cells back to the root. A step's probability is proportional to exp(−excess /
 * noise), where excess is what it adds to the cost of the shortest path.
 */
export function routeTo(fate: Int32Array, graph: RootedGraph, levels: Float64Array): Route {
  const { cells, places, links, noise, level, order, parent } = graph;
  const { n, dim, data } = places;
  const count = 1 + Math.max(1, locate(levels, quantile(selectValues(level, fate), END_QUANTILE)));
  const [points, mass] = [createPoints(count, dim), new Float64Array(count)];
  /** Adds to level `k` the point at a fraction of the link between two cells, with weight `flow`. */
  function pass(k: number, flow: number, from: number, to: number, share: number): void {
    mass[k] += flow;
    for (let j = 0; j < dim; j++) {
      points.data[k * dim + j] += flow * ((1 - share) * data[from * dim + j] + share * data[to * dim + j]);
    }
  }
  const [visits, total] = [new Float64Array(n), sum(selectValues(cells.weights, fate))];
  for (const i of fate) visits[i] = cells.weights[i] / total;
  for (const i of order.toReversed()) {
    if (visits[i] < NEGLIGIBLE) continue;
    if (parent[i] < 0) pass(0, visits[i], i, i, 0);
    const before = links[i].filter((j) => level[j] < level[i] || j === parent[i]);
    const probabilities = before.map((j) =>
      Math.exp(Math.min(0, level[i] - level[j] - costOf(distanceOf(places, i, j), noise)) / noise),
    );
    const all = sum(probabilities) || 1;
    for (const [b, j] of before.entries()) {
      const flow = (visits[i] * probabilities[b]) / all;
      visits[j] += flow;
      for (let k = locate(levels, level[j]) + 1; k < count && levels[k] <= level[i]; k++) {
        pass(k, flow, j, i, (levels[k] - level[j]) / (level[i] - level[j]));
      }
    }
  }
  for (let k = 0; k < count; k++) {
    rowOf(points, k).set(mass[k] > 0 ? rowOf(points, k).map((x) => x / mass[k]) : rowOf(points, k - 1));
  }
  return { fate, points, visits };
}
