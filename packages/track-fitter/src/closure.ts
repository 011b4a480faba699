// Decides whether a route is a loop, by the gap that the runs leave along it.
import { type Curve, createCurve, sliceCurve } from "@principal-curves/core";
import { differences, dot, findFeet, quantile, stepAlong, wrap } from "@principal-curves/core/internal";
import { alignRun } from "./align.js";
import { headingAt, projectBetween } from "./local-projection.js";
import type { Trace } from "./trace.js";

/**
 * A loop may have a gap of `steps` typical steps, up to `most` of its length. It may also have one of `corridors`, up to
 * `share` of its length: the corridor of a wide bundle tells nothing of how nearly its ends meet.
 */
const MAX_GAP = { steps: 2, most: 1 / 6, corridors: 2, share: 0.03 };
/** Ends that meet at an angle with under this cosine are a way out and back, and not a loop. */
const MIN_COSINE = -0.5;

/** The longest stretch of a loop that no run travels, as its first position and its length. */
function longestGap(loop: Curve, runs: Trace[], corridor: number): { from: number; length: number } {
  const travelled: [number, number][] = [];
  for (const run of runs) {
    const positions = alignRun(run, loop, corridor).filter((at) => !Number.isNaN(at));
    let [at, low, high] = [positions[0], positions[0], positions[0]];
    for (let k = 1; k < positions.length; k++) {
      at += stepAlong(loop, positions[k - 1], positions[k]);
      [low, high] = [Math.min(low, at), Math.max(high, at)];
    }
    if (high - low >= loop.length) return { from: 0, length: 0 };
    if (high > low) travelled.push([wrap(low, loop.length), high - low]);
  }
  travelled.sort(([a], [b]) => a - b);
  let reached = travelled.reduce(
    (farthest, [from, length]) => Math.max(farthest, from + length - loop.length),
    -Infinity,
  );
  let gap = { from: 0, length: 0 };
  for (const [from, length] of travelled) {
    if (from - reached > gap.length) gap = { from: reached, length: from - reached };
    reached = Math.max(reached, from + length);
  }
  return gap;
}

/** The longest gap that a loop of some length may have, if its runs take steps of about `step`. */
export function maxGapOf(length: number, step: number, corridor: number): number {
  return Math.max(
    Math.min(MAX_GAP.steps * step, MAX_GAP.most * length),
    Math.min(MAX_GAP.corridors * corridor, MAX_GAP.share * length),
  );
}

/** An open route as a loop, if its end meets its start or runs a little way past it. */
function closedIfEndsMeet(route: Curve, maxGap: number, corridor: number): Curve {
  const { vertices, length } = route;
  const { at, distance } = projectBetween(route, vertices, vertices.n - 1, 0, MAX_GAP.most * length);
  const isOnward = dot(headingAt(route, at, corridor), headingAt(route, length, corridor)) > MIN_COSINE;
  const meets = distance <= (at > 0 ? Math.min(corridor, maxGap) : maxGap) && at <= 2 * maxGap;
  return meets && isOnward && vertices.n > 2 ? createCurve(sliceCurve(route, at, length).vertices, true) : route;
}

/** The route as a loop if its runs leave no real gap, and otherwise open, unless `closed` says which it is. */
export function withClosure(route: Curve, runs: Trace[], corridor: number, closed?: boolean): Curve {
  if (closed === route.closed) return route;
  if (closed) return createCurve(route.vertices, true);
  const steps = runs.map(({ curve }) => quantile(differences(curve.arcLength), 0.5) || 0);
  const maxGap = maxGapOf(route.length, quantile(steps, 0.5), corridor);
  if (!route.closed) return closedIfEndsMeet(route, maxGap, corridor);
  const gap = longestGap(route, runs, corridor);
  const first = wrap(gap.from + gap.length, route.length);
  if (gap.length > maxGap) return sliceCurve(route, first, first + route.length - gap.length);
  if (closed === undefined) return route;
  const [start] = findFeet(route, runs[0].centroids).lambda;
  return sliceCurve(route, start, start + route.length);
}
