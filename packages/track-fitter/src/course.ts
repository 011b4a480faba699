// A track as the way that it took: its rows gathered into places, so that neither noise nor a stop adds to its length.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  createPoints,
  distanceOf,
  extent,
  quantile,
  rowOf,
  selectRows,
  squaredDistance,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { stepsOf } from "./tracks.js";

/** A stretch of one track. */
export interface Course {
  /** The rows of each place, in order, and their means. */
  groups: Int32Array[];
  places: Points;
  /** Through the places. */
  curve: Curve;
  /** The noise of one row. */
  noise: number;
}

/** A row joins a place if it is within this many times the noise of that place's mean. */
const REACH = 3;
/** Headway is measured over this many rows either side. */
const WINDOW = 8;
/**
 * A stop makes less than `headway` of the usual, wanders so that its headway is less than `straightness` of its path,
 * and stays within `spread` times its own headway.
 */
const STOP = { headway: 0.25, straightness: 0.6, spread: 12 };

/** For each row of a track that begins a stop, the index after the stop's last. */
function findStops(points: Points, track: Int32Array): Map<number, number> {
  const stops = new Map<number, number>();
  const headway = Float64Array.from(track, (_, k) =>
    distanceOf(points, track[Math.max(0, k - WINDOW)], track[Math.min(track.length - 1, k + WINDOW)]),
  );
  // Weighing by its square finds the headway on the move, however long the stops are.
  const slow =
    STOP.headway *
    quantile(
      headway,
      0.5,
      headway.map((own) => own * own),
    );
  for (let first = 0, next = 0; first < track.length; first = ++next) {
    while (next < track.length && headway[next] < slow) next++;
    if (next - first < 2 * WINDOW) continue;
    const [rows, usual] = [track.subarray(first, next), quantile(headway.subarray(first, next), 0.5)];
    const path = (2 * WINDOW * sum(stepsOf(points, rows))) / rows.length;
    const spread = extent(Float64Array.from(rows, (i) => distanceOf(points, rows[0], i)))[1];
    if (usual <= STOP.straightness * path && spread <= STOP.spread * usual) stops.set(first, next);
  }
  return stops;
}

/** The course through some groups of rows, whose means are `places`. */
function courseThrough(groups: Int32Array[], places: Points, noise: number): Course {
  return { groups, places, curve: createCurve(places), noise };
}

/** The part of a course from one place up to another. */
export function partOf({ groups, places, noise }: Course, from: number, to: number): Course {
  const own = groups.slice(from, to);
  return courseThrough(
    own,
    selectRows(
      places,
      own.map((_, k) => from + k),
    ),
    noise,
  );
}

/** The course of a track. Rows within `finest` of a place join it, however little the noise. */
export function courseOf({ points, weights }: WeightedRows, track: Int32Array, noise: number, finest: number): Course {
  const [stops, reach] = [findStops(points, track), Math.max(REACH * noise, finest)];
  const [means, groups] = [createPoints(track.length, points.dim), [] as Int32Array[]];
  for (let first = 0, next = 0; first < track.length; first = next) {
    const [mean, least] = [rowOf(means, groups.length), stops.get(first) ?? first + 1];
    const joins = (): boolean =>
      !stops.has(next) && squaredDistance(points, track[next], means, groups.length) <= reach ** 2;
    for (let total = 0; next < least || (next < track.length && joins()); next++) {
      const i = track[next];
      total += weights[i];
      for (let j = 0; j < points.dim; j++)
        mean[j] += ((points.data[i * points.dim + j] - mean[j]) * weights[i]) / total;
    }
    groups.push(track.subarray(first, next));
  }
  return courseThrough(
    groups,
    selectRows(
      means,
      groups.map((_, k) => k),
    ),
    noise,
  );
}

/** The length of the way that each place of a course stands for. */
export function sharesOf({ places }: Course): Float64Array {
  const half = (k: number): number => (k > 0 && k < places.n ? distanceOf(places, k - 1, k) / 2 : 0);
  return Float64Array.from({ length: places.n }, (_, k) => half(k) + half(k + 1));
}
