// Chooses the route that averaging starts from.
import type { Curve } from "@principal-curves/core";
import { evenIndices, sum } from "@principal-curves/core/internal";
import { alignRun } from "./align.js";
import { representedLengths, type Trace } from "./trace.js";
import { walkRoute } from "./walk.js";

/** Routes are judged on at most `judges` runs, and the longest `candidates` of those are tried as the route. */
const RUNS = { judges: 12, candidates: 3 };
/** A run replaces the walk if it misses under `ratio` as much of the other runs, and `share` of their length less. */
const BETTER = { ratio: 0.5, share: 0.03 };

/** The length of a run that is off a route. */
function missedLength(run: Trace, route: Curve, corridor: number): number {
  const positions = alignRun(run, route, corridor);
  return sum(representedLengths(run).filter((_, k) => Number.isNaN(positions[k])));
}

/**
 * The route of the greedy walk, unless one whole run is much nearer to the others. Where legs lie within a corridor of
 * one another, as on a switchback, the walk can take a wrong turn, and a run cannot.
 */
export function firstRoute(all: Trace[], corridor: number): Curve {
  const runs = all.filter(({ curve }) => curve.length > 0);
  const densestFirst = runs.map(({ curve }) => curve).sort((a, b) => a.length / a.vertices.n - b.length / b.vertices.n);
  const walked = walkRoute(densestFirst, corridor);
  const byLength = runs.toSorted((a, b) => b.curve.length - a.curve.length);
  const judges = Array.from(evenIndices(runs.length, RUNS.judges), (k) => byLength[k]);
  const missed = judges.map((run) => missedLength(run, walked, corridor));
  const minGain = BETTER.share * sum(judges.map(({ curve }) => curve.length));
  let [best, bestGain] = [walked, minGain];
  for (const candidate of judges.slice(0, RUNS.candidates)) {
    const byWalk = sum(missed.filter((_, k) => judges[k] !== candidate));
    if (byWalk <= bestGain) continue;
    const byRun = sum(judges.map((run) => (run === candidate ? 0 : missedLength(run, candidate.curve, corridor))));
    if (byRun < BETTER.ratio * byWalk && byWalk - byRun > bestGain)
      [best, bestGain] = [candidate.curve, byWalk - byRun];
  }
  return best;
}
