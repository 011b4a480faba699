// Estimates the corridor: the distance within which two runs count as following the same route.
import { evenIndices, extent, findFeet, linspace, pointsAlong, quantile } from "@principal-curves/core/internal";
import type { Trace } from "./trace.js";
import { typicalOf } from "./tracks.js";

/** At most this many runs are compared, each at `PROBES` points. */
const MAX_RUNS = 24;
const PROBES = 100;
/** The upper fence of the distances is the larger of median + `ranges`·IQR and `medians`·median. */
const FENCE = { ranges: 4, medians: 1.5 };
/** Two runs are side by side only if they stay so over this multiple of their distance. */
const MIN_ASPECT_RATIO = 4;
/** They are parallel lanes if they overlap by this fraction, and have this fraction of the typical run's length. */
const MIN_LANE_OVERLAP = 0.75;
/** A lane that only a few runs take counts only if it is within this fraction of the typical run's length. */
const MAX_LONE_LANE = 0.05;

/** The distances from the probes of one run to another run, except where they project on its ends. */
function distancesBeside({ curve }: Trace, other: Trace): Float64Array {
  const { lambda, distance } = findFeet(other.curve, pointsAlong(curve, linspace(0, curve.length, PROBES)));
  return distance.filter((_, k) => lambda[k] > 0 && lambda[k] < other.curve.length);
}

/** The upper fence of the cluster of smallest distances, found by iterated trimming. */
function upperFence(distances: number[], minimum: number): number {
  let fence = Math.max(minimum, 2 * quantile(distances, 0.1));
  for (let round = 0; round < 10; round++) {
    const near = distances.filter((distance) => distance <= fence);
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(near, share));
    fence = Math.max(minimum, FENCE.medians * median, median + FENCE.ranges * (high - low));
  }
  return fence;
}

/** The corridor, at least `minimum`: wide enough for typical drift, and for parallel lanes or river banks. */
export function corridorOf(all: Trace[], minimum: number): number {
  const byLength = all.filter(({ curve }) => curve.length > 0).sort((a, b) => b.curve.length - a.curve.length);
  const runs = Array.from(evenIndices(byLength.length, MAX_RUNS), (k) => byLength[k]);
  const typical = typicalOf(byLength.map(({ curve }) => curve.length));
  const beside = runs.map((run) =>
    runs.map((other) => (other === run ? new Float64Array() : distancesBeside(run, other))),
  );
  const [pooled, lanes] = [[] as number[], runs.map((): number[] => [])];
  for (const [a, { curve }] of runs.entries()) {
    for (const [b, distances] of beside[a].entries()) {
      const [near, far] = [0.1, 0.9].map((share) => quantile(distances, share));
      const alongside = (distances.filter((distance) => distance <= 3 * near + minimum).length * curve.length) / PROBES;
      if (!(alongside >= MIN_ASPECT_RATIO * near)) continue;
      pooled.push(...distances);
      const isWhole =
        Math.min(distances.length, beside[b][a].length) >= MIN_LANE_OVERLAP * PROBES &&
        curve.length >= MIN_LANE_OVERLAP * typical;
      if (isWhole) lanes[a].push(far <= 3 * near ? FENCE.medians * far : 0);
    }
  }
  if (pooled.length === 0) return minimum;
  const usual = quantile(lanes.filter(({ length }) => length > 0).map(typicalOf), 0.5) || 0;
  const [, widest] = extent(lanes.flat().filter((apart) => apart <= Math.max(usual, MAX_LONE_LANE * typical)));
  return Math.min(Math.max(upperFence(pooled, minimum), usual, widest), Math.max(minimum, typical / MIN_ASPECT_RATIO));
}
