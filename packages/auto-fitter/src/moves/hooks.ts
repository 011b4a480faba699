import { dot, indicesWhere, pointsAlong, rowOf } from "@principal-curves/core/internal";
import type { State } from "../model/state.js";
import type { Tube } from "../model/tube.js";

/** A hook is a sparse, sharply turned end. Its length in σ is in this range, and its relative density under this. */
const HOOK = { shortest: 2.5, longest: 14, density: 1 / 3 };
/** It turns by more than 70° from the curve's direction. */
const HOOK_COSINE = 0.35;

/** The length of the hook at an end of an open tube, or 0. */
function hookLength({ curve, variance, density, joined }: Tube, side: 0 | 1): number {
  if (joined[side]) return 0;
  const { length, arcLength } = curve;
  const inwards = (values: Float64Array): Float64Array => (side ? values.toReversed() : values);
  const depths = inwards(arcLength).map((at) => Math.abs(side * length - at));
  const [sigmas, rates] = [inwards(variance).map(Math.sqrt), inwards(density)];
  let [noise, count] = [sigmas[0], 0];
  while (depths[count] < Math.min(HOOK.longest * noise, length / 3)) noise = Math.max(noise, sigmas[count++]);
  const densest = Math.max(...rates.subarray(0, count));
  const firstDense = rates.findIndex((rate) => rate > HOOK.density * densest);
  const depth = depths[Math.max(0, firstDense)];
  if (depth < HOOK.shortest * noise) return 0;
  const stops = pointsAlong(
    curve,
    [0, depth, depth + 2 * HOOK.shortest * noise].map((at) => Math.abs(side * length - at)),
  );
  const [hook, course] = [0, 1].map((k) => rowOf(stops, k).map((x, j) => x - rowOf(stops, k + 1)[j]));
  return dot(hook, course) < HOOK_COSINE * Math.sqrt(dot(hook, hook) * dot(course, course)) ? depth : 0;
}

/**
 * The rows on hooks at the ends of an open curve. A cluster of outliers beside an end is denser than clutter, so the
 * likelihood favours turning into it, but it is too short for its width to be part of a curve.
 */
export function hookedRows({ tube, eStep }: State): Int32Array {
  const [first, last] = [hookLength(tube, 0), hookLength(tube, 1)];
  const isHooked = (at: number): boolean => (first > 0 && at < first) || (last > 0 && at > tube.curve.length - last);
  return indicesWhere(first + last > 0 ? eStep.lambda.length : 0, (i) => isHooked(eStep.lambda[i]));
}
