// Builds an initial route by a greedy walk. It follows one run, the leader, takes the majority's side at each fork, and
// continues on another run when the leader ends. Each part of a run is visited at most once. Distances are in
// corridors: a corridor is the tolerance within which two runs count as the same path.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { dot, flatPoints, linspace, quantile } from "@principal-curves/core/internal";
import { between, type Cursor, RunSet, STEP } from "./cursors.js";

/** How far the walk looks ahead at a fork, in corridors. */
const LOOKAHEAD = 3;
/** Gaps between runs are crossed up to this many corridors or steps of the next run, unless that needs a U-turn. */
const GAP = { corridors: 2, steps: 4, cosine: -0.5 };
/** A run that has just ended is rejoined only within this fraction of its start. Any other match is a self-crossing. */
const MAX_LEAD_IN = 0.12;
/** The walk starts at the best supported of `points` candidates on each of the longest `runs` runs. */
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
    const scores = longEnough.map(
      (cursor) => votesFor(cursor) + between(behind, runs.pointOf(cursor, reach)) / (4 * reach),
    );
    return longEnough[scores.indexOf(Math.max(...scores))];
  }

  /** The ends of runs that the walk can reach across a gap, the nearest first. */
  private endsNear(point: Points, heading: Float64Array): Cursor[] {
    const { runs } = this;
    const gapTo = (end: Cursor): number => between(point, runs.pointOf(end));
    const reachable = runs.freeEnds().filter((end) => {
      const { length, vertices } = runs.curves[end.run];
      const maxGap = Math.min(length / 6, Math.max(GAP.corridors * runs.corridor, (GAP.steps * length) / vertices.n));
      return gapTo(end) <= maxGap && dot(heading, runs.headingOf(end)) > GAP.cosine;
    });
    return reachable.sort((a, b) => gapTo(a) - gapTo(b));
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
    const mayJoin = (cursor: Cursor): boolean =>
      runs.isUnvisited(cursor) &&
      this.directions.get(cursor.run) !== -routeDirection * cursor.direction &&
      (this.steps - (endedAt.get(cursor.run) ?? -Infinity) > RECENT_STEPS ||
        runs.remaining(cursor) > (1 - MAX_LEAD_IN) * runs.curves[cursor.run].length);
    for (let [last, cursors, stepsInMinority] = [first, [first], 0]; ; ) {
      const [point, heading, before] = [runs.pointOf(last), runs.headingOf(last), path[path.length - 1]];
      const passing = runs.at(point, heading, new Set(cursors.map(({ run }) => run)));
      const count = cursors.length + passing.length;
      cursors.push(...passing.filter(mayJoin));
      // A lap may begin round a corner from where the last one ended, and so not be parallel to the walk.
      const hasJustEnded = [...endedAt.values()].some((step) => step === this.steps);
      const beginning = hasJustEnded
        ? this.endsNear(point, heading).filter((end) => mayJoin(end) && cursors.every(({ run }) => run !== end.run))
        : [];
      cursors.push(...beginning.filter((end) => between(point, runs.pointOf(end)) <= runs.corridor));
      stepsInMinority = cursors.length <= MAX_DETOUR_SUPPORT * count ? stepsInMinority + 1 : 0;
      if (stepsInMinority > RECENT_STEPS)
        return { path: withoutDetour(path, runsAtStep, new Set([...strayed, ...cursors.map(({ run }) => run)])) };
      const isGap = cursors.length === 0;
      if (isGap) cursors = this.endsNear(point, heading).slice(0, 1);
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

/** The candidate start that the most runs pass. Ties go to the longest run, and to the point nearest its middle. */
function bestSupportedStart(runs: RunSet): Cursor {
  const shares = linspace(0.1, 0.9, STARTS.points).sort((a, b) => Math.abs(a - 0.5) - Math.abs(b - 0.5));
  const byLength = [...runs.curves.keys()].sort((a, b) => runs.curves[b].length - runs.curves[a].length);
  const starts = byLength
    .slice(0, STARTS.runs)
    .flatMap((run) => Array.from(shares, (share) => ({ run, at: share * runs.curves[run].length, direction: 1 })));
  const counts = starts.map((start) => runs.at(runs.pointOf(start), runs.headingOf(start), new Set()).length);
  return starts[counts.indexOf(Math.max(...counts))];
}

/** Extends the ends of a path with unvisited runs beyond gaps, as after a pause in recording, the nearest first. */
function bridgeGaps(path: Points[], runs: RunSet, walker: Walker): void {
  for (;;) {
    const fresh = runs.freeEnds().filter(({ run }) => runs.isMostlyUnvisited(run));
    const bridges = fresh.flatMap((end) =>
      [0, 1].map((side) => ({ end, side, gap: between(path[side ? path.length - 1 : 0], runs.pointOf(end)) })),
    );
    // A run that comes nearer to the middle of the route than to its end is a branch.
    const leadsOn = ({ end, gap }: (typeof bridges)[number]): boolean => {
      const [point, { length }] = [runs.pointOf(end), runs.curves[end.run]];
      const isBranch = (from: Points): boolean => path.some((passed) => between(passed, from) < gap / 2);
      return (
        gap <= Math.max(length, path.length * STEP * runs.corridor) &&
        !isBranch(point) &&
        !isBranch(runs.pointOf(end, length))
      );
    };
    const bridge = bridges.sort((a, b) => a.gap - b.gap).find(leadsOn);
    if (!bridge) return;
    const further = walker.from(bridge.end, bridge.side ? 1 : -1).path;
    if (bridge.side) path.push(...further);
    else path.unshift(...further.reverse());
  }
}

/** The majority route of some runs, which coincide where they are within `corridor`. Earlier runs lead if possible. */
export function walkRoute(curves: Curve[], corridor: number): Curve {
  const runs = new RunSet(curves, corridor);
  const [walker, start] = [new Walker(runs), bestSupportedStart(runs)];
  const { path: ahead, closing } = walker.from(start);
  const path =
    closing === undefined
      ? [...walker.from({ ...start, direction: -1 }, -1).path.reverse(), ...ahead]
      : ahead.slice(Math.max(0, closing - 1));
  if (closing === undefined) bridgeGaps(path, runs, walker);
  const vertices = flatPoints(Float64Array.from(path.flatMap(({ data }) => [...data])), path[0].dim);
  return createCurve(vertices, closing !== undefined);
}
