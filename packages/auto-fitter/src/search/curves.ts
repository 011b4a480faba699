// Searches one sample for the best single curve.
import { type Curve, principalLine } from "@principal-curves/core";
import { distanceOf, selectRows, selectValues } from "@principal-curves/core/internal";
import type { MemberSet } from "@principal-curves/skeleton";
import { type Candidate, isClosed } from "../model/candidate.js";
import { begin, relax } from "../model/relax.js";
import type { Rows, Stage } from "../model/rows.js";
import { inliersOf, type State } from "../model/state.js";
import { bendsClearly } from "../model/tube.js";
import { settled } from "../moves/moves.js";
import { ADJUSTING, attempt, bestOf, climb, moved, REROUTING, type Search, SMOOTHING } from "./climb.js";
import { CLEAN, isClean, isPlain, mayBecomeClean, seemsPlain } from "./plain.js";
import { principalStart, type Start, type Starts, starts } from "./starts.js";

/** Numbers of open curves, and of closed ones, that go on to bandwidth selection, and then to hill climbing. */
const TUNED_COUNT = 3;
const CLIMBED_COUNT = 2;
/** A candidate is dropped if it trails the best by more than 30 + this·n·√q. */
const MAX_DEFICIT = 0.2;
/** Tuned curves whose scores differ by less than this are treated as duplicates. */
const DUPLICATE_TOLERANCE = 3;
/** A coarse grid is enough for ranking starts. */
const ROUGH = { cellsPerBandwidth: 1.2 };
/** A start's expected final score: tuning halves its degrees of freedom, and moves remove its touches and gaps. */
const expectedScore = ({ score, penalties }: Candidate): number =>
  score + penalties.freedom / 2 + penalties.touches + penalties.gaps;

/** How far a candidate may trail another, and yet overtake it by climbing. */
export const leeway = ({ stage: { rows } }: Candidate): number =>
  30 + MAX_DEFICIT * rows.points.n * Math.sqrt(rows.points.dim - 1);

/** The best `count` open and `count` closed candidates that are within `leeway` of the best, best first. */
function shortlist(
  candidates: Candidate[],
  count: number,
  rankBy = ({ score }: Candidate) => score,
  same = 0,
): Candidate[] {
  const ranked = candidates.filter(({ score }) => Number.isFinite(score)).sort((a, b) => rankBy(b) - rankBy(a));
  const kept: Candidate[] = [];
  for (const candidate of ranked) {
    const rivals = kept.filter((rival) => isClosed(rival) === isClosed(candidate));
    const isNew = rivals.every((rival) => rankBy(rival) - rankBy(candidate) >= same);
    if (isNew && rivals.length < count && rankBy(candidate) >= rankBy(ranked[0]) - leeway(candidate))
      kept.push(candidate);
  }
  return kept;
}

/** A start after one iteration on a coarse grid. */
function roughState({ curve, bandwidth, member }: Start, rows: Rows): State {
  return relax(begin(curve, bandwidth, rows, member), rows, 1, ROUGH);
}

/** Scores a start in its rough state. That only ranks it: it is tuned before it can win. */
export const roughly = (start: Start, stage: Stage): Search => attempt("start", roughState(start, stage.rows), stage);

/** Selects the bandwidth of a rough curve, and trims its ends. */
export function* tuned({ branches: [branch], stage }: Candidate): Search {
  return yield* climb(yield* attempt("tune", settled(branch, stage.rows), stage), SMOOTHING);
}

/** The starts scored so far, and the most promising of them after bandwidth selection. */
export class Tryout {
  private readonly rough: Candidate[] = [];
  private readonly byStart = new Map<Candidate, Candidate>();

  /** `first` is a candidate that is tuned already. */
  constructor(
    readonly stage: Stage,
    readonly set: MemberSet,
    readonly starts: Starts,
    first?: Candidate,
  ) {
    if (first) this.byStart.set(first, first);
  }

  get tuned(): Candidate[] {
    return [...this.byStart.values()];
  }

  /** The best so far, if it leaves nothing for another start to explain. */
  get clean(): Candidate | undefined {
    const best = this.byStart.size === 0 ? undefined : bestOf(this.tuned);
    return best && isClean(best.branches[0]) ? best : undefined;
  }

  /** The best so far, if it is also plain, so that no other start or move would beat it. */
  get plain(): Candidate | undefined {
    const { clean } = this;
    return clean && seemsPlain(clean.branches[0]) ? clean : undefined;
  }

  /** Scores more starts, and returns them. */
  *add(batch: Iterable<Start>): Search<Candidate[]> {
    const added: Candidate[] = [];
    for (const start of batch) added.push(yield* roughly(start, this.stage));
    this.rough.push(...added);
    return added;
  }

  /** Scores more starts and tunes the best. With `surely`, the last is tuned whatever its score. */
  *take(batch: Iterable<Start>, surely = false): Search<void> {
    const { rough, byStart } = this;
    yield* this.add(batch);
    const sure = surely ? rough.slice(-1) : [];
    /** The values of `closed` that already have a plain curve, to which other starts would only converge again. */
    const done = new Set<boolean>();
    for (const start of [...shortlist(rough, TUNED_COUNT, expectedScore), ...sure]) {
      const closed = isClosed(start);
      if (byStart.has(start) || !Number.isFinite(start.score) || (done.has(closed) && start !== sure[0])) continue;
      const next = yield* tuned(start);
      byStart.set(start, next);
      if (seemsPlain(next.branches[0])) done.add(closed);
    }
  }
}

/** A curve whose ends are closer than this fraction of its length may be a loop with a sparse stretch. */
const MIN_CHORD = 1 / 3;

/**
 * Bends the principal line of all the rows. Returns that if it is plain, clearly bent and far from closing, as a gentle
 * curve with even noise is. Then no other start would beat it, and there is no clutter or dense spot to set aside.
 */
export function* bentLine(stage: Stage, set: MemberSet): Search<Tryout | undefined> {
  const { rows } = stage;
  if (rows.observations < CLEAN.rows) return undefined;
  const rough = roughState(principalStart(rows, set.member), rows);
  const candidate = yield* attempt("bent line", settled(rough, rows), stage);
  const [branch] = candidate.branches;
  if (!Number.isFinite(candidate.score) || !isPlain(branch) || !bendsClearly(branch.tube)) return undefined;
  const { vertices, length } = branch.tube.curve;
  if (distanceOf(vertices, 0, vertices.n - 1) < MIN_CHORD * length) return undefined;
  return new Tryout(stage, set, { likeliest: [], first: [], further: [] }, candidate);
}

/** Tries the likeliest starts and, unless they give a plain curve, a few more. Those are enough for a clean cloud. */
export function* firstLook(stage: Stage, set: MemberSet, closed?: boolean, guess?: Curve): Search<Tryout> {
  const tryout = new Tryout(stage, set, starts(stage.rows, set, closed, guess));
  const likeliest = yield* tryout.add(tryout.starts.likeliest);
  if (likeliest.every(({ branches }) => mayBecomeClean(branches[0]))) yield* tryout.take([]);
  if (!tryout.plain) yield* tryout.take(tryout.starts.first);
  return tryout;
}

/** The tube about the principal line of the inliers. */
export function lineThrough(given: Float64Array, rows: Rows): State {
  // If the tube is wider than the cloud, every row is classed as clutter; then use them all.
  const member = inliersOf(given).length > 1 ? given : given.map(() => 1);
  const inliers = inliersOf(member);
  const axis = principalLine(selectRows(rows.points, inliers), selectValues(rows.weights, inliers));
  const rigid = axis.arcLength.map(() => 20 * axis.length);
  return relax(begin(axis, rigid, rows, member), rows, 3);
}

/** Opens a loop or closes an open curve, and climbs from there if it is within `leeway`. */
export function* otherClosure(candidate: Candidate): Search<Candidate[]> {
  const other = yield* moved("open or close", candidate);
  return other && other.score > candidate.score - leeway(other) ? [yield* climb(other, REROUTING)] : [];
}

/** Continues from `firstLook` to the best curve on its sample. `strand` is an extra start. */
export function* bestCurve(tryout: Tryout, closed?: boolean, strand?: Start): Search<Candidate | undefined> {
  const { stage, set } = tryout;
  if (!tryout.clean) yield* tryout.take(tryout.starts.further);
  if (strand) yield* tryout.take([strand], true);
  const isAllowed = (candidate: Candidate): boolean => isClosed(candidate) === (closed ?? isClosed(candidate));
  const { plain } = tryout;
  // An open curve and a loop may be nearly tied, and then both must converge before they are compared.
  const isAlone = new Set(tryout.tuned.map(isClosed)).size === 1;
  if (plain && isAlone && isAllowed(plain) && bendsClearly(plain.branches[0].tube))
    return yield* climb(plain, ADJUSTING);
  const finalists: Candidate[] = [];
  for (const first of shortlist(tryout.tuned.filter(isAllowed), CLIMBED_COUNT, undefined, DUPLICATE_TOLERANCE)) {
    const second = yield* attempt("settle", settled(first.branches[0], stage.rows), stage);
    finalists.push(yield* climb(bestOf([second, first]), REROUTING));
  }
  if (closed === undefined && finalists.length > 0) finalists.push(...(yield* otherClosure(bestOf(finalists))));
  if (!closed) finalists.unshift(yield* attempt("line", lineThrough(set.member, stage.rows), stage));
  return shortlist(finalists, 1)[0];
}
