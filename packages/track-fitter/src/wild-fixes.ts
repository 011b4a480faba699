// Removes gross position errors from one track, as from a GPS receiver among tall buildings or during a cold start.

import type { Points } from "@principal-curves/core";
import { distanceOf, extent } from "@principal-curves/core/internal";
import { stepLengths } from "./tracks.js";

/** A step is a jump if it is this many times as long as what it is compared with. */
const JUMP = 4;
/** A spike has at most this many fixes. */
const MAX_SPIKE = 3;
/** The number of steps on each side with which a spike is compared. */
const WINDOW = 3;
/** Fixes beyond a jump are a part of the trip if they span this fraction of the jump. */
const MIN_SPAN = 1 / 20;

/** Removes the few fixes that are entered and left by steps far longer than those around them. */
function withoutSpikes(points: Points, track: Int32Array): Int32Array {
  const steps = stepLengths(points, track);
  const isSpike = new Uint8Array(track.length);
  const longest = (from: number, to: number): number => extent(steps.subarray(Math.max(0, from), Math.max(0, to)))[1];
  for (let first = 1; first < track.length - 1; first++) {
    if (steps[first - 1] <= JUMP * steps[first - 2]) continue;
    for (let next = first + 1; next <= first + MAX_SPIKE && next < track.length; next++) {
      const across = distanceOf(points, track[first - 1], track[next]) / (next - first + 1);
      const typical = Math.max(across, longest(first - 1 - WINDOW, first - 1), longest(next, next + WINDOW));
      const jump = Math.min(steps[first - 1], steps[next - 1]);
      if (jump > JUMP * typical && jump > 2 * across * (next - first + 1)) isSpike.fill(1, first, next);
    }
  }
  return isSpike.includes(1) ? track.filter((_, k) => !isSpike[k]) : track;
}

/**
 * The shortest of the steps that dwarf the rest of the track, or Infinity if none does. The m longest steps do so if
 * each is `JUMP` to the power m times as long as all the others together: the more there are, the likelier that they
 * are the journey itself.
 */
function shortestJump(steps: Float64Array): number {
  const sorted = steps.toSorted();
  for (let k = 0, shorter = 0; k < sorted.length; shorter += sorted[k++]) {
    if (2 * k <= sorted.length || sorted[k] <= shorter) continue;
    if (sorted[k] > JUMP ** (sorted.length - k) * shorter) return sorted[k];
  }
  return Infinity;
}

/** Splits a track at the steps that dwarf it, and keeps its main part with any other that is more than a spot. */
function withoutFarSpots(points: Points, track: Int32Array): Int32Array {
  const steps = stepLengths(points, track);
  const jump = shortestJump(steps);
  if (jump === Infinity) return track;
  const firsts = [0, ...[...steps.keys()].filter((k) => steps[k] >= jump).map((k) => k + 1)];
  const parts = firsts.map((first, p) => track.subarray(first, firsts[p + 1]));
  const spans = parts.map((part) => extent(Float64Array.from(part, (i) => distanceOf(points, part[0], i)))[1]);
  const sizes = parts.map(({ length }, p) => length * spans[p]);
  const main = sizes.indexOf(Math.max(...sizes));
  return Int32Array.from(parts.flatMap((part, p) => (p === main || spans[p] >= MIN_SPAN * jump ? [...part] : [])));
}

/** A track without its wild fixes. One of only a few fixes is left whole, since its steps may be of any length. */
export function withoutWildFixes(points: Points, track: Int32Array): Int32Array {
  return track.length < 4 * WINDOW ? track : withoutFarSpots(points, withoutSpikes(points, track));
}
