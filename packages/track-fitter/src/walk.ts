// Builds an initial route by a greedy walk. It follows one run, the leader, takes the majority's side at each fork, and
// continues on another run when the leader ends. Each part of a run is visited at most once. Distances are in
// corridors: a corridor is the tolerance within which two runs count as the same path.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { dot, evenIndices, flatPoints, linspace, quantile, sum } from "@principal-curves/core/internal";
import { between, type Cursor, RunSet, STEP } from "./cursors.js";

/** How far the walk looks ahead at a fork, in corridors. */
const LOOKAHEAD = 3;
/** A gap between runs is not crossed if that needs a U-turn, by an angle of under this cosine. */
const MIN_GAP_COSINE = -0.5;
/** A long gap is bridged only to one of the `ends` nearest, and to a run of at least `length` times the gap. */
const BRIDGE = { ends: 16, length: 1 / 20 };
/** At a fork, the leader is chosen among at most this many cursors. */
const MAX_CANDIDATES = 24;
/** A run that has just ended is rejoined only within this fraction of its start. Any other match is a self-crossing. */
const MAX_LEAD_IN = 0.12;
/** The walk starts at the best supported of `points` candidates on each of `runs` runs, of all lengths. */
const STARTS = { points: 9, runs: 8 };
/** A visit in this many last steps is not a revisit, and a detour must last this many steps to count as one. */
const RECENT_STEPS = 8;
/** The walk is on a detour if at most this fraction of the nearby runs are still eligible to join it. */
const MAX_DETOUR_SUPPORT = 1 / 3;
/** A loop needs at least this fraction of the number of runs at the start of the walk. */
const MIN_LOOP_SUPPORT = 0.4;
/** The factor by which the path's offset from its leader decays at each step. */
const OFFSET_DECAY = 0.85;

/** The points of a walk and, if it closed a loop, the index at which the loop begins. */
interface Walked {
  path: Points[];
  closing?: number;
}

/** The step at which each run ended, and the runs that doubled back on a visited part of themselves. */
interface RunHistory {
  endedAt: Map<number, number>;
  strayed: Set<number>;
}

const runsIn = (cursors: Cursor[]): Set<number> => new Set(cursors.map(({ run }) => run));

class Walker {
  private steps = 0;
  /** The direction of each run relative to the route, once known. It may not be joined in the other direction. */
  private readonly directions = new Map<number, number>();

  constructor(private readonly runs: RunSet) {}

  /** The cursor to follow: the first, if the majority goes with it; else that with most votes, then the straightest. */
  private leaderOf(cursors: Cursor[], behind: Points): Cursor {
    const { runs } = this;
    const reach = LOOKAHEAD * runs.corridor;
    const longEnough = cursors.filter((cursor) => runs.remaining(cursor) >= reach || runs.isLap(cursor.run, reach));
    if (longEnough.length === 0) return cursors.toSorted((a, b) => runs.remaining(b) - runs.remaining(a))[0];
    function votesFor(leader: Cursor): number {
      const ahead = runs.pointOf(leader, reach);
      return longEnough.filter((cursor) => runs.follow(cursor, ahead, 3 * reach)).length;
    }
    if (votesFor(longEnough[0]) > longEnough.length / 2) return longEnough[0];
    // Straightness only breaks ties: it is worth less than one vote.
    const candidates = Array.from(evenIndices(longEnough.length, MAX_CANDIDATES), (k) => longEnough[k]);
    const scores = candidates.map(
      (cursor) => votesFor(cursor) + between(behind, runs.pointOf(cursor, reach)) / (4 * reach),
    );
    return candidates[scores.indexOf(Math.max(...scores))];
  }

  /** The ends of runs that the walk can reach across a gap, the nearest first. */
  private endsNear(point: Points, heading: Float64Array): Cursor[] {
    return this.runs.endsNear(point).filter((end) => dot(heading, this.runs.headingOf(end)) > MIN_GAP_COSINE);
  }

  /** Advances the first cursor by one step, and returns it with the cursors that keep up with it. */
  private step([leader, ...others]: Cursor[], { endedAt, strayed }: RunHistory): { next: Cursor; cursors: Cursor[] } {
    const { runs } = this;
    const next = {
      ...leader,
      at: leader.at + leader.direction * Math.min(STEP * runs.corridor, runs.remaining(leader)),
    };
    const point = runs.pointOf(next);
    this.steps++;
    const cursors = [leader, ...others].flatMap((cursor) => {
      const moved = cursor === leader ? next : runs.follow(cursor, point, LOOKAHEAD * runs.corridor);
      if (!moved) return [];
      runs.mark(cursor, moved, this.steps);
      const hasEnded = runs.remaining(moved) <= 1e-9 * runs.corridor;
      if (hasEnded) endedAt.set(moved.run, this.steps);
      // The run doubles back if an earlier step passed the part ahead of it in the opposite direction.
      const oppositeStep = -runs.visitedAhead(moved);
      const rejoins = oppositeStep > 0 && oppositeStep < this.steps - RECENT_STEPS;
      if (rejoins) strayed.add(moved.run);
      return hasEnded || rejoins ? [] : moved;
    });
    return { next, cursors };
  }

  /**
   * Walks from a cursor until no run continues or a loop closes. `routeDirection` is −1 towards the start of the route.
   */
  from(first: Cursor, routeDirection = 1): Walked {
    const { runs } = this;
    const [path, runsAtStep] = [[runs.pointOf(first)], [[first.run]]];
    const history: RunHistory = { endedAt: new Map(), strayed: new Set() };
    const [begun, { endedAt, strayed }] = [this.steps, history];
    const isNoLap = (cursor: Cursor): boolean => this.directions.has(cursor.run) && runs.isAcrossGap(cursor);
    const mayJoin = (cursor: Cursor): boolean =>
      !isNoLap(cursor) &&
      runs.isUnvisited(cursor) &&
      this.directions.get(cursor.run) !== -routeDirection * cursor.direction &&
      (this.steps - (endedAt.get(cursor.run) ?? -Infinity) > RECENT_STEPS ||
        runs.remaining(cursor) > (1 - MAX_LEAD_IN) * runs.curves[cursor.run].length);
    for (let [last, cursors, stepsInMinority] = [first, [first], 0]; ; ) {
      const [point, heading, before] = [runs.pointOf(last), runs.headingOf(last), path[path.length - 1]];
      const passing = runs.at(point, heading, runsIn(cursors));
      const count = cursors.length + passing.length;
      cursors = cursors.concat(passing.filter(mayJoin));
      // A lap may begin round a corner from where the last one ended, and so not be parallel to the walk.
      if (runsAtStep[runsAtStep.length - 1].some((run) => endedAt.get(run) === this.steps)) {
        const taken = runsIn(cursors);
        const isNear = (end: Cursor): boolean => between(point, runs.pointOf(end)) <= runs.corridor;
        cursors = cursors.concat(
          this.endsNear(point, heading).filter((end) => mayJoin(end) && !taken.has(end.run) && isNear(end)),
        );
      }
      stepsInMinority = cursors.length <= MAX_DETOUR_SUPPORT * count ? stepsInMinority + 1 : 0;
      if (stepsInMinority > RECENT_STEPS)
        return { path: withoutDetour(path, runsAtStep, new Set([...strayed, ...runsIn(cursors)])) };
      const isGap = cursors.length === 0;
      if (isGap)
        cursors = this.endsNear(point, heading)
          .filter((end) => !isNoLap(end))
          .slice(0, 1);
      if (cursors.length === 0) {
        const isDetour = runsAtStep[runsAtStep.length - 1].every((run) => strayed.has(run));
        return { path: isDetour ? withoutDetour(path, runsAtStep, strayed) : path };
      }
      const leader = this.leaderOf(cursors, path[Math.max(0, path.length - 1 - LOOKAHEAD / STEP)]);
      const visitedAtStep = runs.visitedAhead(leader);
      if (visitedAtStep > begun && visitedAtStep < this.steps - RECENT_STEPS) {
        // A loop that few runs take, at the end of a well supported path, is a detour.
        const supportAlongLoop = runsAtStep.slice(visitedAtStep - begun).map(({ length }) => length);
        if (quantile(supportAlongLoop, 0.5) >= MIN_LOOP_SUPPORT * runsAtStep[1].length)
          return { path, closing: visitedAtStep - begun };
        return { path: withoutDetour(path, runsAtStep, new Set(runsAtStep.at(-RECENT_STEPS))) };
      }

      for (const { run, direction } of cursors) this.directions.set(run, routeDirection * direction);
      runsAtStep.push(cursors.map(({ run }) => run));
      ({ next: last, cursors } = this.step([leader, ...cursors.filter((cursor) => cursor !== leader)], history));
      // Blend into a new leader gradually, to avoid a kink.
      const [from, to] = [runs.pointOf(leader), runs.pointOf(last)];
      const offsetShare = isGap ? 0 : OFFSET_DECAY ** (between(from, to) / (STEP * runs.corridor));
      path.push({ ...to, data: to.data.map((x, j) => x + offsetShare * (before.data[j] - from.data[j])) });
    }
  }
}

/** Cuts a path that has rejoined the route back to the last step supported by a run that has not `strayed`. */
function withoutDetour(path: Points[], runsAtStep: number[][], strayed: Set<number>): Points[] {
  // Where it rejoins, other runs accompany it for a step or two, so require sustained support.
  const isSustained = (run: number, k: number): boolean =>
    runsAtStep.slice(Math.max(0, k - RECENT_STEPS), k).every((runs) => runs.includes(run));
  const last = runsAtStep.findLastIndex((runs, k) => runs.some((run) => !strayed.has(run) && isSustained(run, k)));
  return path.slice(0, 1 + Math.max(0, last));
}

/**
 * The candidate start that the most runs pass, and most closely, so that the walk leads up the middle of a bundle. Ties
 * go to the longest run, and to the point nearest its middle.
 */
function bestSupportedStart(runs: RunSet): Cursor {
  const shares = linspace(0.1, 0.9, STARTS.points).sort((a, b) => Math.abs(a - 0.5) - Math.abs(b - 0.5));
  const byLength = [...runs.curves.keys()].sort((a, b) => runs.curves[b].length - runs.curves[a].length);
  const starts = Array.from(evenIndices(byLength.length, STARTS.runs), (k) => byLength[k]).flatMap((run) =>
    Array.from(shares, (share) => ({ run, at: share * runs.curves[run].length, direction: 1 })),
  );
  const counts = starts.map((start) => {
    const point = runs.pointOf(start);
    const others = runs.at(point, runs.headingOf(start), new Set([start.run]));
    return sum(others.map((cursor) => 1 - (between(point, runs.pointOf(cursor)) / runs.corridor) ** 2));
  });
  return starts[counts.indexOf(Math.max(...counts))];
}

/**
 * Extends a path with unvisited runs beyond gaps, as after a pause in recording, the nearest first. The path is given as
 * two `sides`, each leading outwards: to the start of the route, and to its end.
 */
function bridgeGaps(sides: Points[][], runs: RunSet, walker: Walker): void {
  for (;;) {
    const bridges = sides.flatMap((path, side) => {
      const last = path[path.length - 1];
      return runs.freshEnds(last, BRIDGE.ends).map((end) => ({ end, side, gap: between(last, runs.pointOf(end)) }));
    });
    const walked = (sides[0].length + sides[1].length) * STEP * runs.corridor;
    const leadsOn = ({ end, gap }: (typeof bridges)[number]): boolean => {
      const { length } = runs.curves[end.run];
      const isPassed = (at: number, reach: number): boolean => runs.hasPassed(runs.pointOf(end, at), reach);
      if (gap > Math.min(Math.max(length, walked), length / BRIDGE.length)) return false;
      // A run that comes nearer to the middle of the route than to its end is a branch. Nor may it lie beside the route.
      const isBranch = [0, length].some((at) => isPassed(at, gap / 2 - runs.corridor));
      return !isBranch && !isPassed(length / 2, Math.min(length / 4, LOOKAHEAD * runs.corridor));
    };
    const bridge = bridges.sort((a, b) => a.gap - b.gap).find(leadsOn);
    if (!bridge) return;
    for (const point of walker.from(bridge.end, bridge.side ? 1 : -1).path) sides[bridge.side].push(point);
  }
}

/** The majority route of some runs, which coincide where they are within `corridor`. Earlier runs lead if possible. */
export function walkRoute(curves: Curve[], corridor: number): Curve {
  const runs = new RunSet(curves, corridor);
  const [walker, start] = [new Walker(runs), bestSupportedStart(runs)];
  const { path: ahead, closing } = walker.from(start);
  const through = (path: Points[], closed: boolean): Curve =>
    createCurve(flatPoints(Float64Array.from(path.flatMap(({ data }) => [...data])), path[0].dim), closed);
  if (closing !== undefined) return through(ahead.slice(Math.max(0, closing - 1)), true);
  const behind = walker.from({ ...start, direction: -1 }, -1).path;
  bridgeGaps([behind, ahead], runs, walker);
  return through(behind.reverse().concat(ahead), false);
}
