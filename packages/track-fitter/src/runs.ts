// Cuts a course into runs: its laps, or its ways out and back. A stretch that is retraced on the way elsewhere stays.
import { dot, findFeet, linspace, locate, pointsAlong, quantile } from "@principal-curves/core/internal";
import { type Course, partOf } from "./course.js";
import { type Foot, feetWithin, headingAt, PARALLEL } from "./near.js";

/** A course is probed at up to this many places. */
const MOST_PROBES = 2000;
/** Laps lie within this share of the course's radius of one another, and within so many times their usual distance. */
const LAP_SPREAD = { radius: 0.08, usual: 3 };
/** A second lap must follow the first for this share of it, and a way back for this share of itself. */
const FOLLOWED = { lap: 0.5, back: 0.7 };
/** A course that ends in a second lap is a loop if it began within this share of a lap of that. */
const LEAD_IN = 0.1;
/** A turn is told from a bend by legs that are this many times as long as the reach. */
const SHORTEST_LEG = 4;

/** Runs that each lie this share of their length from the last are not the same way, drifting. */
const CREEP = 0.005;

/** A probe of a course, and where it retraces the earlier part of that course: forwards if `way` is 1. */
interface Retrace extends Foot {
  way: number;
}

function retracesOf({ curve }: Course, positions: Float64Array, reach: number): Retrace[][] {
  const probes = pointsAlong(curve, positions);
  return Array.from(positions, (at, k) => {
    const heading = headingAt(curve, at, reach);
    return feetWithin(curve, probes, k, reach, at - 2 * reach).flatMap((foot) => {
      const cosine = dot(heading, headingAt(curve, foot.at, reach));
      return Math.abs(cosine) > PARALLEL ? { ...foot, way: Math.sign(cosine) } : [];
    });
  });
}

/** The position at which the run that begins at probe `first` ends, or nothing if it lasts to the end of the course. */
function endOfRun(retraces: Retrace[][], positions: Float64Array, first: number, reach: number): number | undefined {
  const [begin, step, length] = [positions[first], positions[1], positions[positions.length - 1]];
  const slack = 2 * reach + step;
  /** The share of the probes between two positions that retrace, in one way, the course from the run's start to `until`. */
  function shareOf(from: number, to: number, way: number, until: number): number {
    const probes = retraces.slice(Math.ceil(from / step), Math.floor(to / step) + 1);
    const isOn = (foot: Retrace): boolean => foot.way === way && foot.at >= begin - slack && foot.at <= until;
    return probes.filter((feet) => feet.some(isOn)).length / probes.length || 0;
  }
  for (let k = first + 1; k < positions.length; k++) {
    const at = positions[k];
    for (const foot of retraces[k]) {
      const isNew = !retraces[k - 1].some(
        ({ way, at: before }) => before >= begin && way === foot.way && Math.abs(before - foot.at) < slack + step,
      );
      if (foot.at < begin || !isNew) continue;
      const lap = at - foot.at;
      if (foot.way > 0 && lap > SHORTEST_LEG * reach) {
        const lasts = at + FOLLOWED.lap * lap <= length || foot.at - begin <= LEAD_IN * lap;
        if (lasts && shareOf(at, at + FOLLOWED.lap * lap, 1, at) > FOLLOWED.back) return at;
      } else if (foot.way < 0 && lap < 3 * slack) {
        // It has turned round. That ends the run if it then goes back all the way, or until the course ends.
        const turn = (at + foot.at) / 2;
        const back = Math.min(length, 2 * turn - begin);
        const isLong = Math.min(turn - begin, back - turn) > SHORTEST_LEG * reach;
        const endsOnIt = shareOf(back - (back - turn) / 8 - slack, back, -1, turn) > 0.5;
        if (isLong && endsOnIt && shareOf(at, back, -1, turn) > FOLLOWED.back) return turn;
      }
    }
  }
  return undefined;
}

/** The runs of a course. Parts of it within `least` of one another run together, and so may parts that are farther. */
export function runsOf(course: Course, radius: number, least: number): Course[] {
  const { curve, places } = course;
  if (places.n < 4) return [course];
  const probesFor = (reach: number): Float64Array =>
    linspace(0, curve.length, 2 + Math.min(Math.max(MOST_PROBES, places.n), Math.ceil(curve.length / reach)));
  const widest = Math.max(least, LAP_SPREAD.radius * radius);
  const apart = retracesOf(course, probesFor(widest), widest).flatMap((feet) =>
    feet.length ? Math.min(...feet.map(({ away }) => away)) : [],
  );
  if (apart.length === 0) return [course];
  const reach = Math.min(widest, Math.max(least, LAP_SPREAD.usual * quantile(apart, 0.5)));
  const positions = probesFor(reach);
  const retraces = retracesOf(course, positions, reach);

  const cuts = [0];
  for (let end = endOfRun(retraces, positions, 0, reach); end !== undefined; ) {
    const [place, probe] = [locate(curve.arcLength, end), Math.ceil(end / positions[1])];
    if (place > cuts[cuts.length - 1]) cuts.push(place);
    end = endOfRun(retraces, positions, probe, reach);
  }
  // Neighbouring runs share a place, so that no gap opens between them.
  const runs = cuts.map((from, k) => partOf(course, from, (cuts[k + 1] ?? places.n - 1) + 1));
  return creeps(runs, reach) ? [course] : runs;
}

/** Whether each run lies beside the last, but farther from the first, as the legs of a switchback do. */
function creeps(runs: Course[], reach: number): boolean {
  if (runs.length < 3) return false;
  const away = runs.map(({ places }) => quantile(findFeet(runs[0].curve, places).distance, 0.5));
  return (
    away.every((own, k) => k === 0 || own > away[k - 1]) &&
    away[away.length - 1] > Math.min(reach, 1.7 * away[1]) &&
    away[1] > CREEP * runs[0].curve.length
  );
}
