import { createDoubles, Doubles, nextRows } from "@principal-curves/core/assembly/host";
import { interpolate } from "@principal-curves/core/assembly/numbers";
import { Grid } from "./grid";
import { Rows, Seen } from "./model";

/** Observations behind each local rate: few, so that a short sparse tail has a rate of its own. */
const RATE_WINDOW: f64 = 20;
/** Observations behind each local variance, which they give to about a fifth. */
const VARIANCE_WINDOW: f64 = 50;
/** Noise cannot change faster than its own scale, so that window also spans this many standard deviations each way. */
const VARIANCE_REACH: f64 = 2;
/** Past this many observations, the windows grow in proportion. */
const MANY: f64 = 4000;
/** Rows say nothing of the curve between them, so its noise is taken to be at least this share of their spacing. */
const LEAST_NOISE: f64 = 0.015;
/** Nor is it under this share of the radius, or a polyline would need ever more vertices to follow exact rows. */
const FINEST_NOISE: f64 = 5e-5;
/** The curve must hold most of the rows. */
const MOST_CLUTTER: f64 = 0.6;

/** Adds a batch's observations, their pulls and their squared distances to the sums that follow each one's cell. */
function addBatch(grid: Grid, rows: Rows, seen: Seen, n: i32, counts: Doubles, pulls: Doubles, squares: Doubles): void {
  const perUnit = 1 / rows.unit;
  for (let i = 0; i < n; i++) {
    const c = inline.always(grid.cellOf(seen, i));
    if (c < 0) continue;
    const evidence = rows.weights[i] < rows.unit ? rows.weights[i] * perUnit : 1;
    counts[c + 1] += evidence * seen.member[i];
    pulls[c + 1] += evidence * seen.pull[i];
    squares[c + 1] += evidence * seen.pull[i] * seen.squared[i];
  }
}

/** A running sum where the running count is `count`, which on a loop may lie in another lap. */
function sumAt(grid: Grid, counts: Doubles, sums: Doubles, count: f64): f64 {
  const members = counts[grid.cells];
  const laps = grid.closed ? floor(count / members) : 0;
  return interpolate(counts, sums, count - laps * members) + laps * (sums[grid.cells] - sums[0]);
}

/** The mean per observation of a running sum, over a window about node `k`. */
function meanAbout(grid: Grid, counts: Doubles, sums: Doubles, k: i32, wanted: f64): f64 {
  const members = counts[grid.cells];
  const window = min(members, max(wanted, (wanted * members) / MANY));
  const centred = counts[k] - window / 2;
  const from = grid.closed ? centred : max(0, min(members - window, centred));
  return (sumAt(grid, counts, sums, from + window) - sumAt(grid, counts, sums, from)) / window;
}

/**
 * The mean squared distance in such a window. Over the count, in place of the pulls, it would barely leave its last
 * value in many directions.
 */
function meanSquareAbout(grid: Grid, counts: Doubles, squares: Doubles, pulls: Doubles, k: i32, wanted: f64): f64 {
  return meanAbout(grid, counts, squares, k, wanted) / meanAbout(grid, counts, pulls, k, wanted);
}

/** The noise and the rate about each node of a grid, from windows that hold equal numbers of observations. */
export class Profiles {
  /** Of the noise, in each direction across the curve. */
  readonly variance: Doubles;
  /** The floor under that. */
  readonly least: Doubles;
  /** Observations per unit length. */
  readonly rate: Doubles;
  /** The number of observations that belong to the curve. */
  readonly members: f64;
  readonly clutter: f64;

  constructor(grid: Grid, rows: Rows, seen: Seen) {
    const counts = createDoubles(grid.cells + 1);
    const pulls = createDoubles(grid.cells + 1);
    const squares = createDoubles(grid.cells + 1);
    for (let n = nextRows(); n > 0; n = nextRows()) addBatch(grid, rows, seen, n, counts, pulls, squares);
    for (let c = 0; c < grid.cells; c++) {
      // A trace in every cell keeps the counts rising through a gap.
      counts[c + 1] += counts[c] + 1e-3 / grid.cells;
      pulls[c + 1] += pulls[c] + 1e-3 / grid.cells;
      squares[c + 1] += squares[c];
    }
    const variance = createDoubles(grid.size);
    const least = createDoubles(grid.size);
    const rate = createDoubles(grid.size);
    for (let k = 0; k < grid.size; k++) {
      const reach =
        VARIANCE_REACH *
        sqrt(meanSquareAbout(grid, counts, squares, pulls, k, VARIANCE_WINDOW) / (rows.points.dim - 1));
      const within =
        interpolate(grid.edges, counts, grid.edges[k] + reach) - interpolate(grid.edges, counts, grid.edges[k] - reach);
      const across = meanSquareAbout(
        grid,
        counts,
        squares,
        pulls,
        k,
        max(VARIANCE_WINDOW, within * min(1, MANY / counts[grid.cells])),
      );
      const spacing = meanAbout(grid, counts, grid.edges, k, RATE_WINDOW);
      const offset = max(max(rows.leastOffset, FINEST_NOISE * rows.radius), LEAST_NOISE * spacing);
      least[k] = (offset * offset) / (rows.points.dim - 1);
      variance[k] = max(least[k], across / (rows.points.dim - 1));
      rate[k] = 1 / spacing;
    }
    this.variance = variance;
    this.least = least;
    this.rate = rate;
    this.members = counts[grid.cells];
    this.clutter = min(MOST_CLUTTER, max(0.5 / rows.observations, 1 - counts[grid.cells] / rows.observations));
  }
}

/**
 * How much wider the noise is in its widest direction than on average. It follows from how much the squared
 * distances vary: little if many directions share the noise, much if one holds it.
 */
export function noiseStretch(grid: Grid, seen: Seen, variance: Doubles, q: f64): f64 {
  if (q === 1) return 1;
  let count: f64 = 0;
  let first: f64 = 0;
  let second: f64 = 0;
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      const c = grid.cellOf(seen, i);
      if (c < 0) continue;
      const z = min(seen.squared[i] / variance[c], q + 9 * sqrt(q));
      count += seen.member[i];
      first += seen.member[i] * z;
      second += seen.member[i] * z * z;
    }
  }
  const directions = (2 * first * first) / (second * count - first * first);
  return directions > 0 ? sqrt(q / max(1, min(q, directions))) : 1;
}
