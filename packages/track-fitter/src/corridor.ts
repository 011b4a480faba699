// How far apart passes may be and still run together.
import { evenIndices, extent, findFeet, linspace, pointsAlong, quantile } from "@principal-curves/core/internal";
import type { Course } from "./course.js";

/** So many runs are compared, each at so many places. */
const MOST_RUNS = 24;
const PROBES = 100;
/** Companions lie within their median distance and this many times their interquartile range, or this many medians. */
const SPREAD = { ranges: 4, medians: 1.5 };
/** Runs are side by side only over a length of this many times their distance. */
const SLENDER = 4;
/** They are so throughout if this share of each lies beside the other, and each has this share of the longest's length. */
const THROUGHOUT = 0.75;

/** The distances from one run to another, at those of its probes that lie beside that and not beyond its ends. */
function distancesBeside({ curve }: Course, other: Course): Float64Array {
  const { lambda, distance } = findFeet(other.curve, pointsAlong(curve, linspace(0, curve.length, PROBES)));
  return distance.filter((_, k) => lambda[k] > 0 && lambda[k] < other.curve.length);
}

/** The far edge of the nearest cluster of some distances. */
function edgeOfNearest(distances: number[], least: number): number {
  let edge = Math.max(least, 2 * quantile(distances, 0.1));
  for (let round = 0; round < 10; round++) {
    const near = distances.filter((away) => away <= edge);
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(near, share));
    edge = Math.max(least, SPREAD.medians * median, median + SPREAD.ranges * (high - low));
  }
  return edge;
}

/** The half-width of the corridor: enough for the usual drift, and for lanes or banks that run side by side throughout. */
export function corridorOf(all: Course[], least: number): number {
  const byLength = all.filter(({ curve }) => curve.length > 0).sort((a, b) => b.curve.length - a.curve.length);
  const runs = Array.from(evenIndices(byLength.length, MOST_RUNS), (k) => byLength[k]);
  const beside = runs.map((run) =>
    runs.map((other) => (other === run ? new Float64Array() : distancesBeside(run, other))),
  );
  const [pooled, lanes] = [[] as number[], [] as number[]];
  for (const [a, { curve }] of runs.entries()) {
    for (const [b, distances] of beside[a].entries()) {
      const [near, far] = [0.1, 0.9].map((share) => quantile(distances, share));
      const alongside = (distances.filter((away) => away <= 3 * near + least).length * curve.length) / PROBES;
      if (!(alongside >= SLENDER * near)) continue;
      pooled.push(...distances);
      const isWhole =
        Math.min(distances.length, beside[b][a].length) >= THROUGHOUT * PROBES &&
        curve.length >= THROUGHOUT * runs[0].curve.length;
      if (isWhole && far <= 3 * near) lanes.push(SPREAD.medians * far);
    }
  }
  if (pooled.length === 0) return least;
  return Math.min(
    Math.max(edgeOfNearest(pooled, least), extent(lanes)[1]),
    Math.max(least, runs[0].curve.length / SLENDER),
  );
}
