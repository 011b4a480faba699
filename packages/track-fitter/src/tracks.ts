// The rows of each pass, in recorded order.

import { type Points, sortOrder } from "@principal-curves/core";
import {
  distanceOf,
  dot,
  groupRows,
  quantile,
  selectValues,
  tabulate,
  totalVariance,
} from "@principal-curves/core/internal";

/** A track of at least `rows` rows is unordered if its median step exceeds this fraction of its radius. */
const UNORDERED = { rows: 20, step: 0.6 };
/** The noise is measured at up to this many rows of a track. */
const MAX_NOISE_ROWS = 2000;
/** The median difference between consecutive rows' offsets from their neighbours' chord, for unit normal noise. */
const CHANGE_PER_NOISE = 1.45;

/**
 * The rows of each pass, sorted by `time` if it is given. A row without a time keeps its position if the others are
 * already sorted, and is otherwise dropped.
 */
export function tracksOf(passes: Int32Array, time?: Float64Array): Int32Array[] {
  const groups = groupRows(passes).filter(({ length }) => length > 0);
  if (!time) return groups;
  return groups.map((rows) => {
    const known = rows.filter((i) => !Number.isNaN(time[i]));
    if (known.every((i, k) => k === 0 || time[i] >= time[known[k - 1]])) return rows;
    return sortOrder(selectValues(time, known)).map((k) => known[k]);
  });
}

/** The distance from each row of a track to the next. */
export function stepLengths(points: Points, track: Int32Array): Float64Array {
  return tabulate(track.length - 1, (k) => distanceOf(points, track[k], track[k + 1]));
}

/**
 * The fixes of a track: its rows, but for those that repeat the one before, as a logger writes between the updates of
 * its receiver. Each fix that is repeated is added to `repeats`, with all its rows.
 */
export function fixesOf(points: Points, track: Int32Array, repeats: Map<number, Int32Array>): Int32Array {
  const fixes: number[] = [];
  for (let first = 0, next = 1; first < track.length; first = next++) {
    while (next < track.length && distanceOf(points, track[first], track[next]) === 0) next++;
    if (next - first > 1) repeats.set(track[first], track.subarray(first, next));
    fixes.push(track[first]);
  }
  return fixes.length < track.length ? new Int32Array(fixes) : track;
}

/** The root mean square distance of some points from their mean. */
export const radiusOf = (points: Points): number =>
  Math.sqrt(totalVariance(points, new Float64Array(points.n).fill(1)));

/** The size of the typical pass: the upper quartile, rounded down. Neither a few scraps nor one long trip can set it. */
export function typicalOf(sizes: number[]): number {
  return Float64Array.from(sizes).sort()[Math.floor(0.75 * (sizes.length - 1))];
}

export function isUnordered(points: Points, track: Int32Array, radius: number): boolean {
  return track.length >= UNORDERED.rows && quantile(stepLengths(points, track), 0.5) > UNORDERED.step * radius;
}

/** Adds `sign` times the residual of row `i` from the segment between rows `a` and `b`. */
function addOffset(total: Float64Array, sign: number, { data, dim }: Points, a: number, i: number, b: number): void {
  let [along, squared] = [0, 0];
  for (let j = 0; j < dim; j++) {
    const chord = data[b * dim + j] - data[a * dim + j];
    along += (data[i * dim + j] - data[a * dim + j]) * chord;
    squared += chord * chord;
  }
  const share = Math.max(0, Math.min(1, along / squared || 0));
  for (let j = 0; j < dim; j++)
    total[j] += sign * (data[i * dim + j] - data[a * dim + j] - share * (data[b * dim + j] - data[a * dim + j]));
}

/** A robust difference-based estimate of a track's cross-track noise. Constant curvature and drift cancel out. */
export function noiseOf(points: Points, track: Int32Array): number {
  const changes: number[] = [];
  const change = new Float64Array(points.dim);
  for (let k = 1; k + 2 < track.length; k += Math.ceil(track.length / MAX_NOISE_ROWS)) {
    addOffset(change.fill(0), 1, points, track[k - 1], track[k], track[k + 1]);
    addOffset(change, -1, points, track[k], track[k + 1], track[k + 2]);
    changes.push(Math.sqrt(dot(change, change)));
  }
  // Among a few rows, a corner cannot be told from noise.
  return changes.length < 5 ? 0 : quantile(changes, 0.5) / CHANGE_PER_NOISE;
}
