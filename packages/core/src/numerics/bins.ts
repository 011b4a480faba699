import { createPoints, indicesWhere, type Points, selectRows, selectValues } from "../geometry/points.js";
import { extent, sum } from "./statistics.js";

/** Rows gathered in narrow bins along their abscissa. No bin is empty. */
export interface Bins {
  /** The weighted mean abscissa of each bin, ascending. */
  t: Float64Array;
  /** The total weight of each bin. */
  w: Float64Array;
  /** The bin of each row. */
  index: Int32Array;
}

/** An irrational offset keeps bin edges off the values of a regular grid, where rounding would choose the bin. */
const MARGIN = Math.SQRT2 / 1000;

/** Equal cells of width 1 / `scale`, from `low`. Cell `c` is divided into bins `firsts[c]` to `firsts[c + 1]`. */
interface Layout {
  low: number;
  scale: number;
  firsts: Int32Array;
}

/**
 * Divides a range into `cells` equal cells, and each cell into a number of bins that grows with its weight, so that one
 * outlier does not coarsen the rest. There are at most five bins per cell on average. It overwrites `index`.
 */
export function layOutBins(
  t: Float64Array,
  w: Float64Array,
  cells: number,
  [low, high]: [number, number],
  index: Int32Array = new Int32Array(t.length),
): Layout {
  const scale = high > low ? (cells - 2 * MARGIN) / (high - low) : 0;
  const firsts = new Int32Array(cells + 1).map((_, c) => c);
  const mass = assign(t, w, low, scale, firsts, index).weights;
  const total = sum(mass);
  for (let c = 0; c < cells; c++) {
    firsts[c + 1] = firsts[c] + 1 + 2 * Math.floor((1.5 * cells * mass[c]) / total + Math.SQRT1_2);
  }
  return { low, scale, firsts };
}

/** Bins abscissae without sorting them, more finely where they hold more weight. */
export function binAbscissae(t: Float64Array, w: Float64Array, cells = 128): Bins {
  const index = new Int32Array(t.length);
  const { low, scale, firsts } = layOutBins(t, w, cells, extent(t), index);
  const { weights, moments } = assign(t, w, low, scale, firsts, index);

  const kept = indicesWhere(weights.length, (bin) => weights[bin] > 0);
  const renumbered = new Int32Array(weights.length);
  for (let k = 0; k < kept.length; k++) renumbered[kept[k]] = k;
  renumber(index, renumbered);
  const means = moments.map((moment, bin) => low + moment / weights[bin]);
  return { t: selectValues(means, kept), w: selectValues(weights, kept), index };
}

/** Writes each row's bin to `index`, and returns each bin's weight and first moment about `low`. */
function assign(
  t: Float64Array,
  w: Float64Array,
  low: number,
  scale: number,
  firsts: Int32Array,
  index: Int32Array,
): { weights: Float64Array; moments: Float64Array } {
  const weights = new Float64Array(firsts[firsts.length - 1]);
  const moments = new Float64Array(weights.length);
  const sums = { weights, moments };
  for (let i = 0; i < t.length; i++) {
    const place = (t[i] - low) * scale + MARGIN;
    const c = place | 0;
    const bin = firsts[c] + (((place - c) * (firsts[c + 1] - firsts[c])) | 0);
    index[i] = bin;
    weights[bin] += w[i];
    moments[bin] += w[i] * (t[i] - low);
  }
  return sums;
}

function renumber(index: Int32Array, numbers: Int32Array): void {
  for (let i = 0; i < index.length; i++) index[i] = numbers[index[i]];
}

/** The mean of the rows of `y` in each bin. `w` are the rows' weights, which `bins.w` adds up. */
export function binMeans(bins: Pick<Bins, "index" | "w">, y: Points, w: Float64Array): Points {
  const means = createPoints(bins.w.length, y.dim);
  addRows(means.data, bins.index, y, w);
  for (let bin = 0; bin < means.n; bin++) {
    for (let j = 0; j < y.dim; j++) means.data[bin * y.dim + j] /= bins.w[bin] || 1;
  }
  return means;
}

function addRows(sums: Float64Array, index: Int32Array, { data, n, dim }: Points, w: Float64Array): void {
  for (let i = 0; i < n; i++) {
    const weight = w[i];
    for (let j = 0, from = i * dim, to = index[i] * dim; j < dim; j++) sums[to + j] += weight * data[from + j];
  }
}

/** Centroids of groups of rows. */
export interface Centres {
  points: Points;
  /** The weight of each centre's rows. None is 0. */
  mass: Float64Array;
}

/** The weighted means of the groups that are not empty. `index` gives each row's group, below `count`. */
export function groupMeans(points: Points, weights: Float64Array, index: Int32Array, count: number): Centres {
  const w = new Float64Array(count);
  for (let i = 0; i < points.n; i++) w[index[i]] += weights[i];
  const kept = indicesWhere(count, (k) => w[k] > 0);
  return { points: selectRows(binMeans({ w, index }, points, weights), kept), mass: selectValues(w, kept) };
}
