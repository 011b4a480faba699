// Removes spikes: gross position errors, as from a GPS receiver among tall buildings or during a cold start.

import type { Points } from "@principal-curves/core";
import { distanceOf, extent, sum } from "@principal-curves/core/internal";
import { stepLengths } from "./tracks.js";

/** A spike has at most `rows` rows, and is entered and left by steps `steps` times as long as those around it. */
const SPIKE = { rows: 3, steps: 4 };
/** The number of steps on each side with which a spike is compared. */
const WINDOW = 3;

/** Removes spikes, and a first or last row whose step is far longer than the rest of the track. */
export function withoutSpikes(points: Points, track: Int32Array): Int32Array {
  if (track.length < 4 * WINDOW) return track;
  const steps = stepLengths(points, track);
  const isSpike = new Uint8Array(track.length);
  const longest = (from: number, to: number): number => extent(steps.subarray(Math.max(0, from), Math.max(0, to)))[1];
  for (let first = 1; first < track.length - 1; first++) {
    if (steps[first - 1] <= SPIKE.steps * steps[first - 2]) continue;
    for (let next = first + 1; next <= first + SPIKE.rows && next < track.length; next++) {
      const across = distanceOf(points, track[first - 1], track[next]) / (next - first + 1);
      const typical = Math.max(across, longest(first - 1 - WINDOW, first - 1), longest(next, next + WINDOW));
      const jump = Math.min(steps[first - 1], steps[next - 1]);
      if (jump > SPIKE.steps * typical && jump > 2 * across * (next - first + 1)) isSpike.fill(1, first, next);
    }
  }
  const within = sum(steps.subarray(1, -1));
  if (within > 0)
    [isSpike[0], isSpike[track.length - 1]] = [steps[0], steps[steps.length - 1]].map((step) =>
      Number(step > SPIKE.steps * within),
    );
  return track.filter((_, k) => !isSpike[k]);
}
