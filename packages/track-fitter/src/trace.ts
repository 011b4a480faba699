// Reduces a track to a trace: the polyline through the centroids of groups of consecutive rows, so that neither noise
// nor a stop adds to its length.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  createPoints,
  distanceOf,
  extent,
  flatPoints,
  quantile,
  rowOf,
  selectRows,
  squaredDistance,
  sum,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { fixesOf, isUnordered, noiseOf, radiusOf, stepLengths, typicalOf } from "./tracks.js";
import { withoutWildFixes } from "./wild-fixes.js";

/** A track, or a part of one, reduced to centroids. */
export interface Trace {
  /** The groups of consecutive rows, in order, and the weighted mean of each. */
  groups: Int32Array[];
  centroids: Points;
  /** The number of fixes in each group. A row that repeats the one before is no new fix. */
  sizes: number[];
  /** The polyline through the centroids. */
  curve: Curve;
  /** The noise standard deviation of one row. */
  noise: number;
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
  const displacement = Float64Array.from(track, (_, k) =>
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

/** The trace through groups of rows, whose means are the rows of `means` from index `first` on. */
function traceThrough(
  groups: Int32Array[],
  sizes: number[],
  { data, dim }: Points,
  first: number,
  noise: number,
): Trace {
  const centroids = flatPoints(data.slice(first * dim, (first + groups.length) * dim), dim);
  return { groups, sizes, centroids, curve: createCurve(centroids), noise };
}

/** The part of a trace from centroid `from` up to centroid `to`. */
export function sliceTrace({ groups, sizes, centroids, noise }: Trace, from: number, to: number): Trace {
  return traceThrough(groups.slice(from, to), sizes.slice(from, to), centroids, from, noise);
}

/** The trace of a track. A stop becomes one centroid. */
function traceOf({ points, weights }: WeightedRows, track: Int32Array, typicalRadius: number): Trace {
  const steps = stepLengths(points, track);
  const minRadius = Math.min(MIN_MERGE_RADIUS.radius * typicalRadius, MIN_MERGE_RADIUS.steps * quantile(steps, 0.5));
  const noise = noiseOf(points, track);
  const [stops, radius] = [findStops(points, track, steps), Math.max(MERGE_RADIUS * noise, minRadius)];
  const [means, groups] = [createPoints(track.length, points.dim), [] as Int32Array[]];
  for (let first = 0, next = 0; first < track.length; first = next) {
    const [mean, minEnd] = [rowOf(means, groups.length), stops.get(first) ?? first + 1];
    const joins = (): boolean =>
      !stops.has(next) && squaredDistance(points, track[next], means, groups.length) <= radius ** 2;
    for (let total = 0; next < minEnd || (next < track.length && joins()); next++) {
      const i = track[next];
      total += weights[i];
      for (let j = 0; j < points.dim; j++)
        mean[j] += ((points.data[i * points.dim + j] - mean[j]) * weights[i]) / total;
    }
    groups.push(track.subarray(first, next));
  }
  return traceThrough(
    groups,
    groups.map(({ length }) => length),
    means,
    0,
    noise,
  );
}

/** The traces of the tracks that go somewhere. There are none if at least half of the tracks are in no order. */
export function tracesOf(rows: WeightedRows, tracks: Int32Array[]): Trace[] {
  const [{ points }, repeats] = [rows, new Map<number, Int32Array>()];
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
  const withRepeats = (fixes: Int32Array): Int32Array =>
    fixes.some((i) => repeats.has(i))
      ? Int32Array.from([...fixes].flatMap((i) => [...(repeats.get(i) ?? [i])]))
      : fixes;
  return ordered
    .map(({ fixes }) => traceOf(rows, fixes, typical))
    .filter(({ curve }) => curve.length > 0)
    .map((trace) => ({ ...trace, groups: trace.groups.map(withRepeats) }));
}

/** The length that each centroid represents: half of each adjacent segment. */
export function representedLengths({ centroids }: Trace): Float64Array {
  const half = (k: number): number => (k > 0 && k < centroids.n ? distanceOf(centroids, k - 1, k) / 2 : 0);
  return Float64Array.from({ length: centroids.n }, (_, k) => half(k) + half(k + 1));
}
