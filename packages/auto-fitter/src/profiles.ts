import { interpolate } from "@principal-curves/core";
import { type Grid, nodeWidth } from "./grid.js";
import type { Observation } from "./observe.js";
import type { Rows } from "./view.js";

/** What the rows say about the neighbourhood of each node of a grid. */
export interface Profiles {
  /** Of the noise, in each direction across the curve. */
  variance: Float64Array;
  /** Observations per unit length. */
  rate: Float64Array;
  /** The number of observations that belong to the curve. */
  members: number;
  clutter: number;
}

/** Observations behind each local rate: few, so that a short sparse tail has a rate of its own. */
const RATE_WINDOW = 20;
/** Observations behind each local variance, which they give to about a fifth. */
const VARIANCE_WINDOW = 50;
/** Past this many observations, the windows grow in proportion. */
const MANY = 4000;
/** Noise below this share of the radius is rounding. */
const LEAST_NOISE = 1e-8;
/** The curve must hold most of the rows. */
const MOST_CLUTTER = 0.6;

/** Estimates the noise and the rate along the curve, in windows that hold equal numbers of observations. */
export function estimateProfiles(grid: Grid, seen: Observation, rows: Rows): Profiles {
  const { edges, size, closed, cell } = grid;
  const cells = edges.length - 1;
  // Running sums over the cells.
  const [counts, squares] = [new Float64Array(cells + 1), new Float64Array(cells + 1)];
  let total = 0;
  for (let i = 0; i < cell.length; i++) {
    const evidence = Math.min(1, rows.weights[i] / rows.unit);
    total += evidence;
    if (cell[i] < 0) continue;
    counts[cell[i] + 1] += evidence * seen.member[i];
    squares[cell[i] + 1] += evidence * seen.pull[i] * seen.squared[i];
  }
  for (let c = 0; c < cells; c++) {
    // A trace in every cell keeps the counts rising through a gap.
    counts[c + 1] += counts[c] + 1e-3 / cells;
    squares[c + 1] += squares[c];
  }
  const members = counts[cells];

  /** The mean per observation of a running sum, over a window about node `k`. */
  const meanAbout = (sums: Float64Array, k: number, wanted: number): number => {
    const window = Math.min(members, Math.max(wanted, (wanted * members) / MANY));
    const centred = counts[k] - window / 2;
    const from = closed ? centred : Math.max(0, Math.min(members - window, centred));
    const at = (count: number): number => {
      const laps = closed ? Math.floor(count / members) : 0;
      return interpolate(counts, sums, count - laps * members) + laps * (sums[cells] - sums[0]);
    };
    return (at(from + window) - at(from)) / window;
  };

  const q = rows.points.dim - 1;
  const floor = (LEAST_NOISE * rows.radius) ** 2;
  const variance = new Float64Array(size).map((_, k) => Math.max(floor, meanAbout(squares, k, VARIANCE_WINDOW) / q));
  const rate = variance.map((_, k) => 1 / meanAbout(edges, k, RATE_WINDOW));
  return { variance, rate, members, clutter: Math.min(MOST_CLUTTER, Math.max(0.5 / total, 1 - members / total)) };
}

/** A rate scaled to integrate to 1 over the grid. */
export function toDensity(grid: Grid, rate: Float64Array): Float64Array {
  const total = rate.reduce((sum, value, k) => sum + value * nodeWidth(grid, k), 0);
  return rate.map((value) => value / total);
}
