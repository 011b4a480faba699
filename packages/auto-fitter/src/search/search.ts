import { type Curve, createCurve, principalLine, projectPoints } from "@principal-curves/core";
import { extent, pointsAlong, quantile } from "@principal-curves/core/toolkit";
import type { MemberSet } from "@principal-curves/skeleton";
import { begin, relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import { type Candidate, scored } from "../model/score.js";
import { polish, rejoined, tune } from "../moves/polish.js";
import { findWeakJoins } from "../moves/relink.js";
import { chooseClosure } from "./closure.js";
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
/** A curve with more than this share of its ambiguous rows is a snake, whatever its score. */
const MOST_AMBIGUITY = 0.2;

/** A curve is straight if it has hardly more freedom than a line, and bows by less than this share of the noise. */
const STRAIGHT = { df: 4, bow: 0.6 };
/** A curve is clean with at most these shares of clutter and of ambiguous rows, and at least so many rows. */
const CLEAN = { clutter: 0.005, ambiguity: 0.02, rows: 200, rowsPerDf: 10 };

type Merit = (candidate: Candidate) => number;
const byScore: Merit = ({ score }) => score;
/** A start has more freedom than it will keep, so half the price of that is waived. */
const byPromise: Merit = ({ score, freedom }) => score + freedom / 2;

const leeway = ({ points }: Rows): number => 30 + HOPELESS * points.n * Math.sqrt(points.dim - 1);

/** The best `count` candidates of each kind that still have a chance, best first. */
function shortlist(candidates: Candidate[], rows: Rows, count: number, merit = byScore, same = 0): Candidate[] {
  const ranked = candidates.toSorted((a, b) => merit(b) - merit(a));
  const kept: Candidate[] = [];
  for (const candidate of ranked) {
    const rivals = kept.filter(({ tube }) => tube.curve.closed === candidate.tube.curve.closed);
    const isNew = rivals.every((rival) => merit(rival) - merit(candidate) >= same);
    if (isNew && rivals.length < count && merit(candidate) >= merit(ranked[0]) - leeway(rows)) kept.push(candidate);
  }
  return kept;
}

function* each<From>(items: Iterable<From>, work: (item: From) => Candidate): Generator<Candidate, Candidate[]> {
  const done: Candidate[] = [];
  for (const item of items) {
    const candidate = work(item);
    if (!Number.isFinite(candidate.score)) continue;
    done.push(candidate);
    yield candidate;
  }
  return done;
}

/** Whether a curve leaves nothing for another start to explain: no strays, no ambiguous rows, no gap and no crossing. */
function isClean(candidate: Candidate, rows: Rows): boolean {
  const { tube, ambiguity } = candidate;
  return (
    rows.observations >= Math.max(CLEAN.rows, CLEAN.rowsPerDf * tube.df) &&
    tube.clutter <= CLEAN.clutter &&
    ambiguity <= CLEAN.ambiguity &&
    findWeakJoins(candidate, rows).length === 0
  );
}

/** Takes a first look at the starts, and tunes the most promising. The further ones are spared if they can be. */
function* tuneBest({ first, further, shapeless }: Starts, rows: Rows): Generator<Candidate, Candidate[]> {
  const look = ({ curve, bandwidth, member }: Start): Candidate =>
    scored(relax(begin(curve, bandwidth, rows, member), rows, 1, ROUGH), rows);
  const known = new Map<Candidate, Candidate>();
  const tuneOnce = (candidate: Candidate): Candidate => {
    const tuned = known.get(candidate) ?? tune(candidate, rows, 3);
    known.set(candidate, tuned);
    return tuned;
  };
  const rough = yield* each(first, look);
  const tuned = yield* each(shortlist(rough, rows, TUNED, byPromise), tuneOnce);
  const [leader] = shortlist(tuned, rows, 1);
  if (leader && !shapeless && isClean(leader, rows)) return tuned;
  rough.push(...(yield* each(further, look)));
  return [...new Set([...tuned, ...(yield* each(shortlist(rough, rows, TUNED, byPromise), tuneOnce))])];
}

/** Whether a curve is more than a straight line in some other direction, which in a round cloud may fit best. */
export function bends({ tube: { curve, variance, df } }: Candidate): boolean {
  if (curve.closed || df > STRAIGHT.df) return true;
  const chord = createCurve(pointsAlong(curve, [0, curve.length]));
  return extent(projectPoints([chord], curve.vertices).distance)[1] > STRAIGHT.bow * Math.sqrt(quantile(variance, 0.5));
}

/** What a search found. */
export interface Finding {
  best: Candidate;
  /** Whether no curve beat the straight line, which `best` then is. */
  straight: boolean;
}

/** Finds the best curve through a sample. It yields each curve that it tries. */
export function* search(
  rows: Rows,
  sets: MemberSet[],
  closed: boolean | undefined,
  guess?: Curve,
): Generator<Candidate, Finding | undefined> {
  const tuned = yield* tuneBest(starts(rows, sets, closed, guess), rows);
  const mended = yield* each(shortlist(tuned, rows, MENDED, byScore, SAME), (candidate) => polish(candidate, rows));
  const [leader] = shortlist(mended, rows, 1);
  if (closed) return leader && { best: leader, straight: false };

  const other = closed === undefined && leader ? rejoined(leader, rows, !leader.tube.curve.closed) : undefined;
  if (other) mended.push(other.score > leader.score - leeway(rows) ? polish(other, rows) : other);
  const { member } = sets[0];
  const axis = principalLine(
    rows.points,
    member.map((flag, i) => flag * rows.weights[i]),
  );
  const rigid = axis.arcLength.map(() => 20 * axis.length);
  const line = scored(relax(begin(axis, rigid, rows, member), rows, 3), rows);
  // Among so many tries, chance alone gives a curve a small lead.
  const lead = Math.log(rows.points.n) / 2;
  const curves = mended
    .filter(({ score, ambiguity }) => score > line.score + lead && ambiguity <= MOST_AMBIGUITY)
    .filter((curve) => bends(curve) || curve.score > line.score + leeway(rows));
  curves.sort((a, b) => b.score - a.score);
  const open = curves.find(({ tube }) => !tube.curve.closed) ?? line;
  const best = chooseClosure(
    open,
    curves.filter(({ tube }) => tube.curve.closed),
    rows,
  );
  return best.tube.df > 0 ? { best, straight: best === line } : undefined;
}
