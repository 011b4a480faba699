import { createPoints, type Points } from "./points.js";
import { extent } from "./statistics.js";

/** Rows gathered in narrow bins along their abscissa. No bin is empty. */
export interface Bins {
  /** The weighted mean abscissa of each bin, ascending. */
  t: Float64Array;
  /** The total weight of each bin. */
  w: Float64Array;
  /** The bin of each row. */
  index: Int32Array;
}

/**
 * Bins abscissae without sorting them. The range is cut into `cells` equal cells, and each cell into more bins the
 * more weight it holds, so one far row does not blur the rest. There are at most five bins per cell on average.
 */
export function binAbscissae(t: Float64Array, w: Float64Array, cells = 128): Bins {
  const n = t.length;
  const [low, high] = extent(t);
  // An irrational margin keeps the edges off the values of a regular grid, where rounding would choose the side.
  const margin = Math.SQRT2 / 1000;
  const scale = high > low ? (cells - 2 * margin) / (high - low) : 0;
  const mass = new Float64Array(cells);
  let total = 0;
  for (let i = 0; i < n; i++) {
    mass[((t[i] - low) * scale + margin) | 0] += w[i];
    total += w[i];
  }
  const firsts = new Int32Array(cells + 1);
  for (let c = 0; c < cells; c++) {
    firsts[c + 1] = firsts[c] + 1 + 2 * Math.floor((1.5 * cells * mass[c]) / total + Math.SQRT1_2);
  }

  const index = new Int32Array(n);
  const weights = new Float64Array(firsts[cells]);
  const moments = new Float64Array(firsts[cells]);
  for (let i = 0; i < n; i++) {
    const place = (t[i] - low) * scale + margin;
    const c = place | 0;
    const bin = firsts[c] + (((place - c) * (firsts[c + 1] - firsts[c])) | 0);
    index[i] = bin;
    weights[bin] += w[i];
    moments[bin] += w[i] * (t[i] - low);
  }

  const renumbered = new Int32Array(weights.length);
  let count = 0;
  for (let bin = 0; bin < weights.length; bin++) {
    if (weights[bin] === 0) continue;
    renumbered[bin] = count;
    moments[count] = low + moments[bin] / weights[bin];
    weights[count++] = weights[bin];
  }
  for (let i = 0; i < n; i++) index[i] = renumbered[index[i]];
  return { t: moments.slice(0, count), w: weights.slice(0, count), index };
}

/** The mean of the rows of `y` in each bin. `w` are the rows' weights, which `bins.w` adds up. */
export function binMeans(bins: Bins, y: Points, w: Float64Array): Points {
  const { data, n, dim } = y;
  const { index } = bins;
  const means = createPoints(bins.t.length, dim);
  const sums = means.data;
  for (let i = 0; i < n; i++) {
    const weight = w[i];
    for (let j = 0, from = i * dim, to = index[i] * dim; j < dim; j++) sums[to + j] += weight * data[from + j];
  }
  for (let bin = 0; bin < means.n; bin++) {
    for (let j = 0; j < dim; j++) sums[bin * dim + j] /= bins.w[bin] || 1;
  }
  return means;
}
