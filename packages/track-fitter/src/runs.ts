// Splits a trace into runs: laps, or legs out and back. A stretch that is retraced on the way elsewhere is not split.
import type { Curve } from "@principal-curves/core";
import { dot, findFeet, linspace, locate, pointsAlong, quantile } from "@principal-curves/core/internal";
import { type CurvePoint, headingAt, MIN_PARALLEL_COSINE, projectionsWithin } from "./local-projection.js";
import { sliceTrace, type Trace } from "./trace.js";
import { radiusOf } from "./tracks.js";

/** A trace is probed at up to this many points, or at one per centroid if that is more. */
const MAX_PROBES = 2000;
/** The distance between laps is measured at up to this many points. */
const SPREAD_PROBES = 200;
/** Laps lie within this fraction of the trace's radius of one another, and within this many median distances. */
const LAP_SPREAD = { radius: 0.08, medians: 3 };
/** The fraction of a lap that the next must be seen to follow, and the fraction of probes that must retrace. */
const MIN_OVERLAP = { lap: 0.5, back: 0.7 };
/** A trace that ends early in its second lap is a loop if it began within this fraction of a lap of the overlap. */
const MAX_LEAD_IN = 0.1;
/** Minimum length of a lap or a leg, in multiples of the reach. It tells a U-turn from a bend. */
const MIN_LEG = 4;

/** Successive runs offset by more than this fraction of their length may be a switchback, and not drift. */
const MIN_SWITCHBACK_OFFSET = 0.005;

/** A point on an earlier part of the trace that a probe retraces: forwards if `direction` is 1, backwards if −1. */
interface Retrace extends CurvePoint {
  direction: number;
}

/** The points of the curve from λ = `from` on that it retraces at λ = `at`. */
function retracesAt(curve: Curve, at: number, reach: number, from: number): Retrace[] {
  const matches = projectionsWithin(curve, pointsAlong(curve, [at]), 0, reach, from, at - 2 * reach);
  if (matches.length === 0) return [];
  const heading = headingAt(curve, at, reach);
  return matches.flatMap(({ at: before, distance }) => {
    const cosine = dot(heading, headingAt(curve, before, reach));
    return Math.abs(cosine) > MIN_PARALLEL_COSINE ? { at: before, distance, direction: Math.sign(cosine) } : [];
  });
}

/** The λ at which the run that begins at probe `first` ends, or undefined if it lasts to the end of the trace. */
function endOfRun(curve: Curve, positions: Float64Array, first: number, reach: number): number | undefined {
  const [begin, step, length] = [positions[first], positions[1], positions[positions.length - 1]];
  const slack = 2 * reach + step;
  // Only this run is searched, so the work does not grow with the laps before it.
  const known: Retrace[][] = [];
  function retraces(k: number): Retrace[] {
    known[k - first] ??= retracesAt(curve, positions[k], reach, begin - slack);
    return known[k - first];
  }
  /** The fraction of the probes in [from, to] that retrace the run up to `until`, in the given direction. */
  function retracedFraction(from: number, to: number, direction: number, until: number): number {
    const [low, high] = [
      Math.max(first, Math.ceil(from / step)),
      Math.min(positions.length - 1, Math.floor(to / step)),
    ];
    const isOn = (match: Retrace): boolean =>
      match.direction === direction && match.at >= begin - slack && match.at <= until;
    let count = 0;
    for (let k = low; k <= high; k++) if (retraces(k).some(isOn)) count++;
    return count && count / (high - low + 1);
  }
  for (let k = first + 1; k < positions.length; k++) {
    const at = positions[k];
    for (const match of retraces(k)) {
      const isNew = !retraces(k - 1).some(
        ({ direction, at: before }) =>
          before >= begin && direction === match.direction && Math.abs(before - match.at) < slack + step,
      );
      if (match.at < begin || !isNew) continue;
      const lap = at - match.at;
      if (match.direction > 0 && lap > MIN_LEG * reach) {
        const lasts = at + MIN_OVERLAP.lap * lap <= length || match.at - begin <= MAX_LEAD_IN * lap;
        if (lasts && retracedFraction(at, at + MIN_OVERLAP.lap * lap, 1, at) > MIN_OVERLAP.back) return at;
      } else if (match.direction < 0 && lap < 3 * slack) {
        // A U-turn ends the run if the trace then goes all the way back, or goes back until it ends.
        const turn = (at + match.at) / 2;
        const back = Math.min(length, 2 * turn - begin);
        const isLong = Math.min(turn - begin, back - turn) > MIN_LEG * reach;
        const endsOnIt = retracedFraction(back - (back - turn) / 8 - slack, back, -1, turn) > 0.5;
        if (isLong && endsOnIt && retracedFraction(at, back, -1, turn) > MIN_OVERLAP.back) return turn;
      }
    }
  }
  return undefined;
}

/** Splits a trace into runs. The reach within which two parts overlap is estimated, and is at least `minReach`. */
export function runsOf(trace: Trace, minReach: number): Trace[] {
  const { curve, centroids } = trace;
  if (centroids.n < 4) return [trace];
  const widest = Math.max(minReach, LAP_SPREAD.radius * radiusOf(centroids));
  const probes = (most: number, step: number): Float64Array =>
    linspace(0, curve.length, 2 + Math.min(most, Math.ceil(curve.length / step)));
  const apart = [...probes(SPREAD_PROBES, widest)].flatMap(
    (at) => retracesAt(curve, at, widest, 0).at(-1)?.distance ?? [],
  );
  if (apart.length === 0) return [trace];
  const reach = Math.min(widest, Math.max(minReach, LAP_SPREAD.medians * quantile(apart, 0.5)));
  const positions = probes(Math.max(MAX_PROBES, centroids.n), reach);

  const cuts = [0];
  for (let end = endOfRun(curve, positions, 0, reach); end !== undefined; ) {
    const [centroid, probe] = [locate(curve.arcLength, end), Math.ceil(end / positions[1])];
    if (centroid > cuts[cuts.length - 1]) cuts.push(centroid);
    end = endOfRun(curve, positions, probe, reach);
  }
  // Consecutive runs share a centroid, so that no gap opens between them.
  const runs = cuts.map((from, k) => sliceTrace(trace, from, (cuts[k + 1] ?? centroids.n - 1) + 1));
  return isSwitchback(runs, reach) ? [trace] : runs;
}

/** Whether each run is farther from the first than the one before, as the legs of a switchback are. */
function isSwitchback(runs: Trace[], reach: number): boolean {
  if (runs.length < 3) return false;
  const offsets = runs.map(({ centroids }) => quantile(findFeet(runs[0].curve, centroids).distance, 0.5));
  return (
    offsets.every((value, k) => k === 0 || value > offsets[k - 1]) &&
    offsets[offsets.length - 1] > Math.min(reach, 1.7 * offsets[1]) &&
    offsets[1] > MIN_SWITCHBACK_OFFSET * runs[0].curve.length
  );
}
