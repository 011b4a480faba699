// Wild fixes, such as a receiver gives among tall buildings or before it has found the satellites.

import type { Points } from "@principal-curves/core";
import { distanceOf, extent, sum } from "@principal-curves/core/internal";
import { stepsOf } from "./tracks.js";

/** A spike has at most so many rows, and is reached and left by steps this many times as long as those around it. */
const SPIKE = { rows: 3, steps: 4 };
/** So many steps either side are compared with it. */
const AROUND = 3;

/** A track without its spikes, and without a first or last row that is much farther off than all the rest is long. */
export function withoutSpikes(points: Points, track: Int32Array): Int32Array {
  if (track.length < 4 * AROUND) return track;
  const steps = stepsOf(points, track);
  const isWild = new Uint8Array(track.length);
  const longest = (from: number, to: number): number => extent(steps.subarray(Math.max(0, from), Math.max(0, to)))[1];
  for (let first = 1; first < track.length - 1; first++) {
    if (steps[first - 1] <= SPIKE.steps * steps[first - 2]) continue;
    for (let next = first + 1; next <= first + SPIKE.rows && next < track.length; next++) {
      const across = distanceOf(points, track[first - 1], track[next]) / (next - first + 1);
      const usual = Math.max(across, longest(first - 1 - AROUND, first - 1), longest(next, next + AROUND));
      const jump = Math.min(steps[first - 1], steps[next - 1]);
      if (jump > SPIKE.steps * usual && jump > 2 * across * (next - first + 1)) isWild.fill(1, first, next);
    }
  }
  const within = sum(steps.subarray(1, -1));
  if (within > 0)
    [isWild[0], isWild[track.length - 1]] = [steps[0], steps[steps.length - 1]].map((step) =>
      Number(step > SPIKE.steps * within),
    );
  return track.filter((_, k) => !isWild[k]);
}
