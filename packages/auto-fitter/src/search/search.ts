import { type Curve, principalLine } from "@principal-curves/core";
import { selectRows, selectValues } from "@principal-curves/core/internal";
import type { MemberSet } from "@principal-curves/skeleton";
import { begin, relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { inliersOf, type State } from "../model/state.js";
import { MOVES, settled, trimmed, tune } from "../moves/moves.js";
import { attempt, bestOf, climb, REROUTING, type Search, SMOOTHING } from "./climb.js";
import { isClean, seemsPlain } from "./plain.js";
import { type Start, type Starts, starts } from "./starts.js";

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

const leeway = ({ points }: Rows): number => 30 + MAX_DEFICIT * points.n * Math.sqrt(points.dim - 1);

/** The best `count` open and `count` closed candidates that are within `leeway` of the best, best first. */
function shortlist(
  candidates: Candidate[],
  rows: Rows,
  count: number,
  rankBy = ({ score }: Candidate) => score,
  same = 0,
): Candidate[] {
  const ranked = candidates.filter(({ score }) => Number.isFinite(score)).sort((a, b) => rankBy(b) - rankBy(a));
  const kept: Candidate[] = [];
  for (const candidate of ranked) {
    const rivals = kept.filter(({ tube }) => tube.curve.closed === candidate.tube.curve.closed);
    const isNew = rivals.every((rival) => rankBy(rival) - rankBy(candidate) >= same);
    if (isNew && rivals.length < count && rankBy(candidate) >= rankBy(ranked[0]) - leeway(rows)) kept.push(candidate);
  }
  return kept;
}

/** The starts scored so far, and the most promising of them after bandwidth selection. */
export class Tryout {
  private readonly rough: Candidate[] = [];
  private readonly byStart = new Map<Candidate, Candidate>();

  constructor(
    readonly rows: Rows,
    readonly sets: MemberSet[],
    readonly starts: Starts,
  ) {}

  get tuned(): Candidate[] {
    return [...this.byStart.values()];
  }

  /** The best so far, if it leaves nothing for another start to explain. */
  get clean(): Candidate | undefined {
    const best = this.starts.shapeless || this.byStart.size === 0 ? undefined : bestOf(this.tuned);
    return best && isClean(best, this.rows) ? best : undefined;
  }

  /** Scores more starts and tunes the best. With `surely`, the last is tuned whatever its score. */
  *take(batch: Iterable<Start>, surely = false): Search<void> {
    const { rows, rough, byStart } = this;
    for (const { curve, bandwidth, member } of batch) {
      rough.push(yield* attempt("start", relax(begin(curve, bandwidth, rows, member), rows, 1, ROUGH), rows));
    }
    const sure = surely ? rough.slice(-1) : [];
    /** The values of `closed` that already have a plain curve, to which other starts would only converge again. */
    const done = new Set<boolean>();
    for (const start of [...shortlist(rough, rows, TUNED_COUNT, expectedScore), ...sure]) {
      const { closed } = start.tube.curve;
      if (byStart.has(start) || !Number.isFinite(start.score) || (done.has(closed) && start !== sure[0])) continue;
      const tuned = yield* climb(yield* attempt("tune", tune(start, rows), rows), rows, SMOOTHING);
      byStart.set(start, tuned);
      if (!this.starts.shapeless && seemsPlain(tuned, rows)) done.add(closed);
    }
  }
}

/** Tries the first few starts, which are enough for a clean cloud. */
export function* firstLook(rows: Rows, sets: MemberSet[], closed?: boolean, guess?: Curve): Search<Tryout> {
  const tryout = new Tryout(rows, sets, starts(rows, sets, closed, guess));
  yield* tryout.take(tryout.starts.first);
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
export function* otherClosure(candidate: Candidate, rows: Rows): Search<Candidate[]> {
  const state = MOVES["open or close"](candidate, rows);
  const other = state && (yield* attempt("open or close", state, rows));
  return other && other.score > candidate.score - leeway(rows) ? [yield* climb(other, rows, REROUTING)] : [];
}

/** Continues from `firstLook` to the best curve on its sample. `strand` is an extra start. */
export function* search(tryout: Tryout, closed?: boolean, strand?: Start): Search<Candidate | undefined> {
  const { rows, sets } = tryout;
  if (!tryout.clean) yield* tryout.take(tryout.starts.further);
  if (strand) yield* tryout.take([strand], true);
  const tuned = tryout.tuned.filter(({ tube }) => tube.curve.closed === (closed ?? tube.curve.closed));
  const finalists: Candidate[] = [];
  for (const candidate of shortlist(tuned, rows, CLIMBED_COUNT, undefined, DUPLICATE_TOLERANCE)) {
    const shorter = trimmed(candidate, rows);
    const first = shorter === candidate ? candidate : yield* attempt("trim", shorter, rows);
    const second = yield* attempt("settle", settled(first, rows), rows);
    finalists.push(yield* climb(bestOf([second, first]), rows, REROUTING));
  }
  if (closed === undefined && finalists.length > 0) finalists.push(...(yield* otherClosure(bestOf(finalists), rows)));
  if (!closed) finalists.unshift(yield* attempt("line", lineThrough(sets[0].member, rows), rows));
  return shortlist(finalists, rows, 1)[0];
}
