import { type Curve, principalLine } from "@principal-curves/core";
import { indicesWhere, selectRows, selectValues } from "@principal-curves/core/internal";
import type { MemberSet } from "@principal-curves/skeleton";
import { begin, relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import type { State } from "../model/state.js";
import { MOVES, settled, trimmed, tune } from "../moves/moves.js";
import { attempt, bestOf, climb, REROUTING, type Search, SMOOTHING } from "./climb.js";
import { isClean, seemsPlain } from "./plain.js";
import { type Start, type Starts, starts } from "./starts.js";

/** How many curves of each kind, open and closed, go on to be tuned, and then to be mended. */
const TUNED = 3;
const MENDED = 2;
/** A curve that trails by more than this per row and direction, and a little, will not catch up. */
const HOPELESS = 0.2;
/** Tuned curves whose scores are this close are one curve, found twice. */
const SAME = 3;
/** A first look at a start needs only about a cell to a bandwidth. */
const ROUGH = { fineness: 1.2 };
/** What a start may come to score: tuning will take away about half of its freedom, and moves will mend its joins. */
const promiseOf = ({ score, prices }: Candidate): number => score + prices.freedom / 2 + prices.touches + prices.gaps;

const leeway = ({ points }: Rows): number => 30 + HOPELESS * points.n * Math.sqrt(points.dim - 1);

/** The best `count` candidates of each kind that still have a chance, best first. */
function shortlist(
  candidates: Candidate[],
  rows: Rows,
  count: number,
  merit = ({ score }: Candidate) => score,
  same = 0,
): Candidate[] {
  const ranked = candidates.filter(({ score }) => Number.isFinite(score)).sort((a, b) => merit(b) - merit(a));
  const kept: Candidate[] = [];
  for (const candidate of ranked) {
    const rivals = kept.filter(({ tube }) => tube.curve.closed === candidate.tube.curve.closed);
    const isNew = rivals.every((rival) => merit(rival) - merit(candidate) >= same);
    if (isNew && rivals.length < count && merit(candidate) >= merit(ranked[0]) - leeway(rows)) kept.push(candidate);
  }
  return kept;
}

/** The starts that have been looked at, and the most promising of them as they are when tuned. */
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

  /** Looks at more starts. With `surely`, the last is tuned however it looks. */
  *take(batch: Iterable<Start>, surely = false): Search<void> {
    const { rows, rough, byStart } = this;
    for (const { curve, bandwidth, member } of batch) {
      rough.push(yield* attempt("start", relax(begin(curve, bandwidth, rows, member), rows, 1, ROUGH), rows));
    }
    const sure = surely ? rough.slice(-1) : [];
    /** The closures that have a plain curve, to which their other starts would only come again. */
    const done = new Set<boolean>();
    for (const start of [...shortlist(rough, rows, TUNED, promiseOf), ...sure]) {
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

/** The tube about the principal line of the members. */
export function lineThrough(given: Float64Array, rows: Rows): State {
  // In a tube that is said to be wider than the cloud, every row passes for clutter.
  const member = given.filter((chance) => chance >= 0.5).length > 1 ? given : given.map(() => 1);
  const members = indicesWhere(member.length, (i) => member[i] >= 0.5);
  const axis = principalLine(selectRows(rows.points, members), selectValues(rows.weights, members));
  const rigid = axis.arcLength.map(() => 20 * axis.length);
  return relax(begin(axis, rigid, rows, member), rows, 3);
}

/** A loop opened or an open curve closed, and then mended, if that has a chance. */
export function* otherClosure(candidate: Candidate, rows: Rows): Search<Candidate[]> {
  const state = MOVES["open or close"](candidate, rows);
  const other = state && (yield* attempt("open or close", state, rows));
  return other && other.score > candidate.score - leeway(rows) ? [yield* climb(other, rows, REROUTING)] : [];
}

/** Goes on from a first look to the best curve through its sample. `strand` is one more start. */
export function* search(tryout: Tryout, closed?: boolean, strand?: Start): Search<Candidate | undefined> {
  const { rows, sets } = tryout;
  if (!tryout.clean) yield* tryout.take(tryout.starts.further);
  if (strand) yield* tryout.take([strand], true);
  const tuned = tryout.tuned.filter(({ tube }) => tube.curve.closed === (closed ?? tube.curve.closed));
  const finalists: Candidate[] = [];
  for (const candidate of shortlist(tuned, rows, MENDED, undefined, SAME)) {
    const shorter = trimmed(candidate, rows);
    const first = shorter === candidate ? candidate : yield* attempt("trim", shorter, rows);
    const second = yield* attempt("settle", settled(first, rows), rows);
    finalists.push(yield* climb(bestOf([second, first]), rows, REROUTING));
  }
  if (closed === undefined && finalists.length > 0) finalists.push(...(yield* otherClosure(bestOf(finalists), rows)));
  if (!closed) finalists.unshift(yield* attempt("line", lineThrough(sets[0].member, rows), rows));
  return shortlist(finalists, rows, 1)[0];
}
