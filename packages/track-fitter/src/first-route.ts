// Chooses the route that averaging starts from.
import type { Curve } from "@principal-curves/core";
import { evenIndices, quantile, sum } from "@principal-curves/core/internal";
import { alignRun } from "./align.js";
import { representedLengths, type Trace } from "./trace.js";
import { walkRoute } from "./walk.js";

/** Routes are judged on at most `judges` runs, and the longest `candidates` of those are tried as the route. */
const RUNS = { judges: 12, candidates: 3 };
/** A run replaces the walk if it misses under `ratio` as much of the median other run, and `share` of its length less. */
const BETTER = { ratio: 0.5, share: 0.03 };

/** The fraction of a run's length that is off a route. */
function missedShare(run: Trace, route: Curve, corridor: number): number {
  const positions = alignRun(run, route, corridor);
  return sum(representedLengths(run).filter((_, k) => Number.isNaN(positions[k]))) / run.curve.length;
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
  const missed = judges.map((run) => missedShare(run, walked, corridor));
  let [best, bestGain] = [walked, BETTER.share];
  for (const candidate of judges.slice(0, RUNS.candidates)) {
    const others = judges.filter((run) => run !== candidate);
    const lengths = others.map(({ curve }) => curve.length);
    const byWalk = quantile(
      missed.filter((_, k) => judges[k] !== candidate),
      0.5,
      lengths,
    );
    if (!(byWalk > bestGain)) continue;
    const byRun = quantile(
      others.map((run) => missedShare(run, candidate.curve, corridor)),
      0.5,
      lengths,
    );
    if (byRun < BETTER.ratio * byWalk && byWalk - byRun > bestGain)
      [best, bestGain] = [candidate.curve, byWalk - byRun];
  }
  return best;
}
