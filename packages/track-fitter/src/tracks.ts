// The rows of each pass, in recorded order.

import { type Points, sortOrder } from "@principal-curves/core";
import { distanceOf, dot, groupRows, quantile, selectValues } from "@principal-curves/core/internal";

/** A track of at least so many rows, whose usual step is this share of the cloud's radius, is in no order. */
const JUMBLED = { rows: 20, step: 0.6 };
/** The noise is measured at up to this many rows of a track. */
const MOST_MEASURED = 2000;
/** For normal noise of 1, the median change from one row's offset across the track to the next's. */
const CHANGE_PER_NOISE = 1.45;

/**
 * The rows of each pass, in order of `time` or else as they stand. A row without a time keeps its place if the others
 * stand in order already, and is otherwise in no track.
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
export function stepsOf(points: Points, track: Int32Array): Float64Array {
  return Float64Array.from(track.subarray(1), (i, k) => distanceOf(points, track[k], i));
}

export function isJumbled(points: Points, track: Int32Array, radius: number): boolean {
  return track.length >= JUMBLED.rows && quantile(stepsOf(points, track), 0.5) > JUMBLED.step * radius;
}

/** Adds `sign` times the vector to row `i` from the line through rows `a` and `b`. */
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

/** How far a track's rows scatter across it from one to the next. An even bend adds nothing to that, nor does drift. */
export function noiseOf(points: Points, track: Int32Array): number {
  const changes: number[] = [];
  const change = new Float64Array(points.dim);
  for (let k = 1; k + 2 < track.length; k += Math.ceil(track.length / MOST_MEASURED)) {
    addOffset(change.fill(0), 1, points, track[k - 1], track[k], track[k + 1]);
    addOffset(change, -1, points, track[k], track[k + 1], track[k + 2]);
    // A receiver that stands still often repeats its place exactly.
    if (distanceOf(points, track[k], track[k + 1]) > 0) changes.push(Math.sqrt(dot(change, change)));
  }
  // Among a few rows, a corner cannot be told from noise.
  return changes.length < 5 ? 0 : quantile(changes, 0.5) / CHANGE_PER_NOISE;
}
