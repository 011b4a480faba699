// The way that most runs took. A walker follows one run, goes with the majority where they part, and goes on with any
// that is left. So the route is made of pieces of the runs, and each part of a run is walked once at most.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { dot, flatPoints, linspace, quantile } from "@principal-curves/core/internal";
import { between, STEP, type Strand, Strands } from "./strands.js";

/** How far ahead the walker looks, in corridors. */
const AHEAD = 3;
/** From the end of one run to that of another it crosses a gap of so many corridors or of its own steps, unless that turns it round. */
const GAP = { corridors: 2, steps: 4, cosine: -0.5 };
/** A run that has just ended is joined again only within this share of its other end. Elsewhere it has merely met itself. */
const LEAD_IN = 0.12;
/** The walk starts from the busiest of so many places on each of so many runs. */
const STARTS = { places: 9, runs: 8 };
/** Steps are counted in runs' cells, so the walker is taken to meet its own way only after so many. */
const RECENT = 8;
/** Runs that go along the route a second time are on a detour if they are at most this share of those that go along it. */
const RETRACING = 1 / 3;
/** A loop needs this share of the runs that there are where the walk starts. */
const RING = 0.4;
/** The share of the path's offset from its leader that is left after a step. */
const LINGERING = 0.85;

/** The places of a walk and, if it came round to one of them, the index of that. */
interface Walked {
  path: Points[];
  closing?: number;
}

/** The step at which each run ended, and the runs that came back into a part of themselves that had been walked. */
interface Partings {
  endedAt: Map<number, number>;
  strayed: Set<number>;
}

class Walker {
  private steps = 0;
  /** The way in which each run goes along the route, once that is known. It may not be joined the other way. */
  private readonly ways = new Map<number, number>();

  constructor(private readonly runs: Strands) {}

  /** The strand to follow: the first, unless more go another way. Of equally many, those that go straighter on. */
  private leaderOf(strands: Strand[], behind: Points): Strand {
    const { runs } = this;
    const reach = AHEAD * runs.corridor;
    const lasting = strands.filter((strand) => runs.leftOf(strand) >= reach || runs.isLap(strand.run, reach));
    if (lasting.length === 0) return strands.toSorted((a, b) => runs.leftOf(b) - runs.leftOf(a))[0];
    function votesFor(leader: Strand): number {
      const ahead = runs.placeOf(leader, reach);
      return lasting.filter((strand) => runs.follow(strand, ahead, 3 * reach)).length;
    }
    if (votesFor(lasting[0]) > lasting.length / 2) return lasting[0];
    const merits = lasting.map(
      (strand) => votesFor(strand) + between(behind, runs.placeOf(strand, reach)) / (4 * reach),
    );
    return lasting[merits.indexOf(Math.max(...merits))];
  }

  /** The ends of runs that the walker can step over to, the nearest first. */
  private endsNear(place: Points, heading: Float64Array): Strand[] {
    const { runs } = this;
    const gapTo = (end: Strand): number => between(place, runs.placeOf(end));
    const reachable = runs.freeEnds().filter((end) => {
      const { length, vertices } = runs.curves[end.run];
      const most = Math.min(length / 6, Math.max(GAP.corridors * runs.corridor, (GAP.steps * length) / vertices.n));
      return gapTo(end) <= most && dot(heading, runs.headingOf(end)) > GAP.cosine;
    });
    return reachable.sort((a, b) => gapTo(a) - gapTo(b));
  }

  /** Takes one step along the first strand, and returns those that go along. */
  private step([leader, ...others]: Strand[], { endedAt, strayed }: Partings): { next: Strand; strands: Strand[] } {
    const { runs } = this;
    const next = { ...leader, at: leader.at + leader.way * Math.min(STEP * runs.corridor, runs.leftOf(leader)) };
    const place = runs.placeOf(next);
    this.steps++;
    const strands = [leader, ...others].flatMap((strand) => {
      const moved = strand === leader ? next : runs.follow(strand, place, AHEAD * runs.corridor);
      if (!moved) return [];
      runs.mark(strand, moved, this.steps);
      const hasEnded = runs.leftOf(moved) <= 1e-9 * runs.corridor;
      if (hasEnded) endedAt.set(moved.run, this.steps);
      const used = runs.usedAhead(moved);
      const rejoins = used < 0 && -used < this.steps - RECENT;
      if (rejoins) strayed.add(moved.run);
      return hasEnded || rejoins ? [] : moved;
    });
    return { next, strands };
  }

  /** Walks on from a strand until no run goes further, or it comes round to where it has been. `sense` is −1 towards the start of the route. */
  from(first: Strand, sense = 1): Walked {
    const { runs } = this;
    const [path, company] = [[runs.placeOf(first)], [[first.run]]];
    const partings: Partings = { endedAt: new Map(), strayed: new Set() };
    const [begun, { endedAt, strayed }] = [this.steps, partings];
    const mayJoin = (strand: Strand): boolean =>
      runs.isOpen(strand) &&
      this.ways.get(strand.run) !== -sense * strand.way &&
      (this.steps - (endedAt.get(strand.run) ?? -Infinity) > RECENT ||
        runs.leftOf(strand) > (1 - LEAD_IN) * runs.curves[strand.run].length);
    for (let [last, strands, outnumbered] = [first, [first], 0]; ; ) {
      const [place, heading, before] = [runs.placeOf(last), runs.headingOf(last), path[path.length - 1]];
      const passing = runs.at(place, heading, new Set(strands.map(({ run }) => run)));
      const count = strands.length + passing.length;
      strands.push(...passing.filter(mayJoin));
      // Laps may begin round a corner from where they end, and so not run with the walker at all.
      const lately = [...endedAt.values()].some((step) => step === this.steps);
      const beginning = lately
        ? this.endsNear(place, heading).filter((end) => mayJoin(end) && strands.every(({ run }) => run !== end.run))
        : [];
      strands.push(...beginning.filter((end) => between(place, runs.placeOf(end)) <= runs.corridor));
      outnumbered = strands.length <= RETRACING * count ? outnumbered + 1 : 0;
      if (outnumbered > RECENT)
        return { path: withoutDetour(path, company, new Set([...strayed, ...strands.map(({ run }) => run)])) };
      const isGap = strands.length === 0;
      if (isGap) strands = this.endsNear(place, heading).slice(0, 1);
      if (strands.length === 0)
        return {
          path: company[company.length - 1].every((run) => strayed.has(run))
            ? withoutDetour(path, company, strayed)
            : path,
        };
      const leader = this.leaderOf(strands, path[Math.max(0, path.length - 1 - AHEAD / STEP)]);
      const met = runs.usedAhead(leader);
      if (met > begun && met < this.steps - RECENT) {
        // A ring that few runs take, at the end of a way that many do, is not the route.
        const ring = company.slice(met - begun).map(({ length }) => length);
        if (quantile(ring, 0.5) >= RING * company[1].length) return { path, closing: met - begun };
        return { path: withoutDetour(path, company, new Set(company.at(-RECENT))) };
      }

      for (const { run, way } of strands) this.ways.set(run, sense * way);
      company.push(strands.map(({ run }) => run));
      ({ next: last, strands } = this.step([leader, ...strands.filter((strand) => strand !== leader)], partings));
      // The path moves over to a new leader by degrees, or it would have a jog there.
      const [from, to] = [runs.placeOf(leader), runs.placeOf(last)];
      const left = isGap ? 0 : LINGERING ** (between(from, to) / (STEP * runs.corridor));
      path.push({ ...to, data: to.data.map((x, j) => x + left * (before.data[j] - from.data[j])) });
    }
  }
}

/** A path that has run into the route again, cut back to the last step at which a run that has not `strayed` went along. */
function withoutDetour(path: Points[], company: number[][], strayed: Set<number>): Points[] {
  // At the place where it runs in, others go along with it for a step or two.
  const lasts = (run: number, k: number): boolean =>
    company.slice(Math.max(0, k - RECENT), k).every((runs) => runs.includes(run));
  const last = company.findLastIndex((runs, k) => runs.some((run) => !strayed.has(run) && lasts(run, k)));
  return path.slice(0, 1 + Math.max(0, last));
}

/** The strand at which the most runs go together, and of those the one nearest the middle of the first run. */
function busiest(runs: Strands): Strand {
  const shares = linspace(0.1, 0.9, STARTS.places).sort((a, b) => Math.abs(a - 0.5) - Math.abs(b - 0.5));
  const byLength = [...runs.curves.keys()].sort((a, b) => runs.curves[b].length - runs.curves[a].length);
  const starts = byLength
    .slice(0, STARTS.runs)
    .flatMap((run) => Array.from(shares, (share) => ({ run, at: share * runs.curves[run].length, way: 1 })));
  const counts = starts.map((start) => runs.at(runs.placeOf(start), runs.headingOf(start), new Set()).length);
  return starts[counts.indexOf(Math.max(...counts))];
}

/** Adds to the ends of a path the runs that lie beyond gaps, as after a pause in a recording, the nearest first. */
function bridgeGaps(path: Points[], runs: Strands, walker: Walker): void {
  for (;;) {
    const fresh = runs.freeEnds().filter(({ run }) => runs.isFresh(run));
    const bridges = fresh.flatMap((end) =>
      [0, 1].map((side) => ({ end, side, gap: between(path.at(-side) as Points, runs.placeOf(end)) })),
    );
    // A run that comes nearer to the middle of the route than to its end is a branch.
    const leadsOn = ({ end, gap }: (typeof bridges)[number]): boolean => {
      const [place, { length }] = [runs.placeOf(end), runs.curves[end.run]];
      const isBranch = (from: Points): boolean => path.some((passed) => between(passed, from) < gap / 2);
      return (
        gap <= Math.max(length, path.length * STEP * runs.corridor) &&
        !isBranch(place) &&
        !isBranch(runs.placeOf(end, length))
      );
    };
    const bridge = bridges.sort((a, b) => a.gap - b.gap).find(leadsOn);
    if (!bridge) return;
    const further = walker.from(bridge.end, bridge.side ? 1 : -1).path;
    if (bridge.side) path.push(...further);
    else path.unshift(...further.reverse());
  }
}

/** The route of some runs, which go together where they are within `corridor`. The earlier of them lead where they can. */
export function walkRoute(curves: Curve[], corridor: number): Curve {
  const runs = new Strands(curves, corridor);
  const [walker, start] = [new Walker(runs), busiest(runs)];
  const { path: ahead, closing } = walker.from(start);
  const path =
    closing === undefined
      ? [...walker.from({ ...start, way: -1 }, -1).path.reverse(), ...ahead]
      : ahead.slice(Math.max(0, closing - 1));
  if (closing === undefined) bridgeGaps(path, runs, walker);
  return createCurve(
    flatPoints(Float64Array.from(path.flatMap(({ data }) => [...data])), path[0].dim),
    closing !== undefined,
  );
}
