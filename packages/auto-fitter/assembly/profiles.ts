import { createDoubles, Doubles, nextRows } from "@principal-curves/core/assembly/host";
import { interpolate } from "@principal-curves/core/assembly/numbers";
import { Grid } from "./grid";
import { EStep, Rows } from "./model";

/** Observations in the window for the local rate: few, so that a short sparse tail gets its own estimate. */
const RATE_WINDOW: f64 = 20;
/** Observations in the window for the local variance, which gives a relative standard error of about 0.2. */
const VARIANCE_WINDOW: f64 = 50;
/** That window also extends at least this many σ each way, since σ cannot be resolved on a finer scale. */
const VARIANCE_REACH: f64 = 2;
/** Above this many observations, the windows grow in proportion. */
const MANY_ROWS: f64 = 4000;
/** Minimum RMS residual as a fraction of the row spacing, since the curve is unknown between rows. */
const MIN_NOISE: f64 = 0.015;
/** Minimum RMS residual as a fraction of the radius, which bounds the number of vertices for noise-free rows. */
const MIN_RELATIVE_NOISE: f64 = 5e-5;

/** Adds a batch's inlier counts, Student-t weights and weighted squared residuals to entry c + 1 for each cell c. */
function addBatch(
  grid: Grid,
  rows: Rows,
  eStep: EStep,
  n: i32,
  counts: Doubles,
  robustWeights: Doubles,
  squares: Doubles,
): void {
  const perUnit = 1 / rows.unit;
  for (let i = 0; i < n; i++) {
    const c = inline.always(grid.cellOf(eStep, i));
    if (c < 0) continue;
    const evidence = rows.weights[i] < rows.unit ? rows.weights[i] * perUnit : 1;
    counts[c + 1] += evidence * eStep.member[i];
    robustWeights[c + 1] += evidence * eStep.robustWeight[i];
    squares[c + 1] += evidence * eStep.robustWeight[i] * eStep.squared[i];
  }
}

/** Interpolates a cumulative sum at the cumulative count `count`, which on a loop may lie in another lap. */
function sumAt(grid: Grid, counts: Doubles, sums: Doubles, count: f64): f64 {
  const inliers = counts[grid.cells];
  const laps = grid.closed ? floor(count / inliers) : 0;
  return interpolate(counts, sums, count - laps * inliers) + laps * (sums[grid.cells] - sums[0]);
}

/** Mean per observation of the quantity accumulated in `sums`, over a window of `wanted` observations at node `k`. */
function meanAbout(grid: Grid, counts: Doubles, sums: Doubles, k: i32, wanted: f64): f64 {
  const inliers = counts[grid.cells];
  const window = min(inliers, max(wanted, (wanted * inliers) / MANY_ROWS));
  const centred = counts[k] - window / 2;
  const from = grid.closed ? centred : max(0, min(inliers - window, centred));
  return (sumAt(grid, counts, sums, from + window) - sumAt(grid, counts, sums, from)) / window;
}

/**
 * Weighted mean squared residual in such a window. Dividing by the sum of the Student-t weights, instead of the count,
 * makes EM converge much faster in many dimensions.
 */
function meanSquareAbout(
  grid: Grid,
  counts: Doubles,
  squares: Doubles,
  robustWeights: Doubles,
  k: i32,
  wanted: f64,
): f64 {
  return meanAbout(grid, counts, squares, k, wanted) / meanAbout(grid, counts, robustWeights, k, wanted);
}

/** Local estimates of the noise variance and the rate at each node, from nearest-neighbour windows along the curve. */
export class Profiles {
  /** Variance of the noise in each direction normal to the curve. */
  readonly variance: Doubles;
  /** Its lower bound. */
  readonly minVariance: Doubles;
  /** Observations per unit length. */
  readonly rate: Doubles;
  /** Expected number of inliers. */
  readonly inliers: f64;
  readonly clutter: f64;

  constructor(grid: Grid, rows: Rows, eStep: EStep) {
    const counts = createDoubles(grid.cells + 1);
    const robustWeights = createDoubles(grid.cells + 1);
    const squares = createDoubles(grid.cells + 1);
    for (let n = nextRows(); n > 0; n = nextRows()) addBatch(grid, rows, eStep, n, counts, robustWeights, squares);
    for (let c = 0; c < grid.cells; c++) {
      // A small constant keeps the cumulative counts strictly increasing through a gap.
      counts[c + 1] += counts[c] + 1e-3 / grid.cells;
      robustWeights[c + 1] += robustWeights[c] + 1e-3 / grid.cells;
      squares[c + 1] += squares[c];
    }
    const variance = createDoubles(grid.size);
    const minVariance = createDoubles(grid.size);
    const rate = createDoubles(grid.size);
    for (let k = 0; k < grid.size; k++) {
      const usual = meanSquareAbout(grid, counts, squares, robustWeights, k, VARIANCE_WINDOW);
      const reach = VARIANCE_REACH * sqrt(usual / (rows.points.dim - 1));
      const within =
        interpolate(grid.edges, counts, grid.edges[k] + reach) - interpolate(grid.edges, counts, grid.edges[k] - reach);
      const window = within * min(1, MANY_ROWS / counts[grid.cells]);
      const across =
        window > VARIANCE_WINDOW ? meanSquareAbout(grid, counts, squares, robustWeights, k, window) : usual;
      const spacing = meanAbout(grid, counts, grid.edges, k, RATE_WINDOW);
      const offset = max(max(rows.minResidual, MIN_RELATIVE_NOISE * rows.radius), MIN_NOISE * spacing);
      minVariance[k] = (offset * offset) / (rows.points.dim - 1);
      variance[k] = max(minVariance[k], across / (rows.points.dim - 1));
      rate[k] = 1 / spacing;
    }
    this.variance = variance;
    this.minVariance = minVariance;
    this.rate = rate;
    this.inliers = counts[grid.cells];
    this.clutter = min(rows.maxClutter, max(0.5 / rows.observations, 1 - counts[grid.cells] / rows.observations));
  }
}
