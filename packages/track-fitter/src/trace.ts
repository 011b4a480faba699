// Reduces a track to a trace: the polyline through the centroids of groups of consecutive rows, so that neither noise
// nor a stop adds to its length.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  createPoints,
  cumulativeSums,
  distanceOf,
  extent,
  flatPoints,
  quantile,
  rowsBetween,
  selectRows,
  squaredDistance,
  sum,
  tabulate,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { fixesOf, isUnordered, noiseOf, radiusOf, stepLengths, typicalOf } from "./tracks.js";
import { withoutWildFixes } from "./wild-fixes.js";

/** A track without its wild fixes, and what decides how its fixes are grouped. */
export interface Track {
  fixes: Int32Array;
  /** All the rows of each fix that is repeated. */
  repeats: Map<number, Int32Array>;
  /** The first index of each stop, and the index after its last. */
  stops: Map<number, number>;
  /** A fix joins the current group if it is within this distance of its centroid. */
  radius: number;
  noise: number;
}

/** A track, or a part of one, reduced to centroids. */
export interface Groups {
  /** Its rows in order, where each group of consecutive ones begins and the last ends, and each group's weighted mean. */
  rows: Int32Array;
  firsts: Int32Array;
  centroids: Points;
  /** The number of fixes in each group. A row that repeats the one before is no new fix. */
  sizes: Int32Array;
  /** The noise standard deviation of one row. */
  noise: number;
}

/** Groups, with the polyline through their centroids. */
export interface Trace extends Groups {
  curve: Curve;
}

/** A row joins the current group if it is within this many noise standard deviations of its centroid. */
const MERGE_RADIUS = 3;
/** Whatever the noise, it does so within `radius` times the typical track's radius, up to `steps` median steps. */
const MIN_MERGE_RADIUS = { radius: 5e-4, steps: 2 };
/** An unordered track is a receiver at rest if its radius is under this fraction of the ordered ones'. */
const AT_REST = 0.3;
/** Net displacement is measured over this many rows on each side. */
const WINDOW = 8;
/**
 * In a stop, the net displacement is below `displacement` times that on the move and below `straightness` times the
 * path length, and the rows stay within `spread` times the stop's own median displacement.
 */
const STOP = { displacement: 0.25, straightness: 0.6, spread: 12 };

/** The stops of a track, as a map from the first index of each to the index after its last. */
function findStops(points: Points, track: Int32Array, steps: Float64Array): Map<number, number> {
  const stops = new Map<number, number>();
  // The few longest steps may be jumps, which must not set the pace.
  const most = 2 * WINDOW * (steps.toSorted().at(-WINDOW) ?? 0);
  const displacement = tabulate(track.length, (k) =>
    Math.min(most, distanceOf(points, track[Math.max(0, k - WINDOW)], track[Math.min(track.length - 1, k + WINDOW)])),
  );
  // Weighting by the square gives the median on the move, however long the stops are.
  const squares = displacement.map((value) => value * value);
  const slow = STOP.displacement * quantile(displacement, 0.5, squares);
  for (let first = 0, next = 0; first < track.length; first = ++next) {
    while (next < track.length && displacement[next] < slow) next++;
    if (next - first < 2 * WINDOW) continue;
    const [rows, median] = [track.subarray(first, next), quantile(displacement.subarray(first, next), 0.5)];
    const path = (2 * WINDOW * sum(steps.subarray(first, next - 1))) / rows.length;
    const spread = extent(Float64Array.from(rows, (i) => distanceOf(points, rows[0], i)))[1];
    if (median <= STOP.straightness * path && spread <= STOP.spread * median) stops.set(first, next);
  }
  return stops;
}

/** The rows of a trace's group `k`. */
export const groupOf = ({ rows, firsts }: Trace, k: number): Int32Array => rows.subarray(firsts[k], firsts[k + 1]);

/** The part of a trace from centroid `from` up to centroid `to`. */
export function sliceTrace(trace: Groups, from: number, to: number): Trace {
  const { data, dim } = trace.centroids;
  const [firsts, centroids] = [trace.firsts.subarray(from, to + 1), flatPoints(data.slice(from * dim, to * dim), dim)];
  return {
    rows: trace.rows.subarray(firsts[0], firsts.at(-1)),
    firsts: firsts.map((first) => first - firsts[0]),
    sizes: trace.sizes.subarray(from, to),
    centroids,
    curve: createCurve(centroids),
    noise: trace.noise,
  };
}

/** Estimates a track's noise, its stops and the radius of its groups. */
function measureTrack(points: Points, fixes: Int32Array, typicalRadius: number): Omit<Track, "repeats"> {
  const steps = stepLengths(points, fixes);
  const minRadius = Math.min(MIN_MERGE_RADIUS.radius * typicalRadius, MIN_MERGE_RADIUS.steps * quantile(steps, 0.5));
  const noise = noiseOf(points, fixes);
  return { fixes, noise, stops: findStops(points, fixes, steps), radius: Math.max(MERGE_RADIUS * noise, minRadius) };
}

/** Groups the consecutive fixes of a track. A stop becomes one group. */
function groupFixes({ points, weights }: WeightedRows, { fixes: track, stops, radius, noise }: Track): Groups {
  const { data, dim } = points;
  const [means, firsts] = [createPoints(track.length, dim), new Int32Array(track.length + 1)];
  let count = 0;
  const joins = (next: number): boolean =>
    next < track.length && !stops.has(next) && squaredDistance(points, track[next], means, count) <= radius ** 2;
  for (let next = 0; next < track.length; firsts[++count] = next) {
    const minEnd = stops.get(next) ?? next + 1;
    for (let total = 0; next < minEnd || joins(next); next++) {
      const i = track[next];
      total += weights[i];
      for (let j = 0, at = count * dim; j < dim; j++, at++)
        means.data[at] += ((data[i * dim + j] - means.data[at]) * weights[i]) / total;
    }
  }
  const sizes = firsts.subarray(1, count + 1).map((end, k) => end - firsts[k]);
  const centroids = rowsBetween(means, 0, count);
  return { rows: track, firsts: firsts.subarray(0, count + 1), sizes, centroids, noise };
}

/** Groups in which each fix that was repeated has all its rows again. */
function withRepeats(groups: Groups, repeats: Track["repeats"]): Groups {
  if (repeats.size === 0) return groups;
  const rows = Array.from(groups.rows, (i) => [...(repeats.get(i) ?? [i])]);
  const before = cumulativeSums(rows.map(({ length }) => length));
  return { ...groups, rows: new Int32Array(rows.flat()), firsts: groups.firsts.map((first) => before[first]) };
}

/** The groups of each track that goes somewhere. They take more memory than its rows, so they are made one at a time. */
export function* groupsOf(rows: WeightedRows, tracks: Track[]): Generator<Groups, void> {
  for (const track of tracks) {
    const groups = groupFixes(rows, track);
    const { data, dim } = groups.centroids;
    if (data.some((x, at) => x !== data[at % dim])) yield withRepeats(groups, track.repeats);
  }
}

/** Cleans and measures the tracks that are in order. There are none if at least half of the tracks are in no order. */
export function orderedTracks(points: Points, tracks: Int32Array[]): Track[] {
  const repeats = new Map<number, Int32Array>();
  const all = tracks
    .map((track) => withoutWildFixes(points, fixesOf(points, track, repeats)))
    .filter(({ length }) => length > 1)
    .map((fixes) => {
      const radius = radiusOf(selectRows(points, fixes));
      return { fixes, radius, isOrdered: !isUnordered(points, fixes, radius) };
    });
  const ordered = all.filter(({ isOrdered }) => isOrdered);
  const typical = typicalOf(ordered.map(({ radius }) => radius));
  if (all.filter(({ isOrdered, radius }) => !isOrdered && radius > AT_REST * typical).length >= ordered.length)
    return [];
  return ordered.map(({ fixes }) => ({ ...measureTrack(points, fixes, typical), repeats }));
}

/** The length that each centroid represents: half of each adjacent segment. */
export function representedLengths({ centroids }: Groups): Float64Array {
  const half = (k: number): number => (k > 0 && k < centroids.n ? distanceOf(centroids, k - 1, k) / 2 : 0);
  return tabulate(centroids.n, (k) => half(k) + half(k + 1));
}
