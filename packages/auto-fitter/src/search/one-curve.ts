import type { Curve, FitterInput, Points } from "@principal-curves/core";
import { componentScores, quantile } from "@principal-curves/core/internal";
import { curveInView, type MemberSet, memberSets, strandSpacing } from "@principal-curves/skeleton/internal";
import { among, begin, relax } from "../model/relax.js";
import { exactSpacing, type Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { isFitted, isStraight, roughBandwidth, type Tube } from "../model/tube.js";
import { trimmed } from "../moves/moves.js";
import { ADJUSTING, attempt, bestOf, climb, REROUTING, type Search } from "./climb.js";
import { seemsPlain } from "./plain.js";
import { firstLook, lineThrough, otherClosure, search, type Tryout } from "./search.js";
import { type Stage, type Staged, type Stages, sampleSize, staged } from "./stages.js";
import type { Start } from "./starts.js";

/** The best curve, with the stage and level at which it was found. */
export interface FoundCurve extends Stage {
  best: Candidate;
  level: number;
}

/** With fewer rows per degree of freedom than this, chance gaps in the sample cause wrong joins. */
const ROWS_PER_DF = 20;

/** Whether the rows form curves at a scale below the tube's σ. */
function hidesStrands({ variance }: Tube, points: Points): boolean {
  return (strandSpacing(points, 4) ?? Infinity) < quantile(variance, 0.5);
}

/** Fits the user's start, keeping its order and closure. */
function* follow(curve: Curve, rows: Rows, [{ member }]: MemberSet[]): Search<Candidate | undefined> {
  const bandwidth = roughBandwidth(curve).map((value) => Math.max(value, (2 * curve.length) / rows.points.n));
  const state = relax(begin(curve, bandwidth, rows, member), rows, 8, { tune: true });
  return isFitted(state.tube)
    ? yield* climb(yield* attempt("start", trimmed(state, rows), rows), rows, ADJUSTING)
    : undefined;
}

/** Refits a curve found on a smaller sample. More rows may reveal a slight bend, or a gap in a loop. */
function* revisit({ tube }: Candidate, rows: Rows, { start, startOrigin, closed }: FitterInput): Search {
  const free = !start || startOrigin === "time";
  const state = among(tube, rows);
  const straight = isStraight(tube);
  const tuned = yield* attempt("settle", trimmed(relax(state, rows, straight ? 8 : 2, { tune: true }), rows), rows);
  const best = yield* climb(tuned, rows, free ? REROUTING : ADJUSTING);
  if (straight) return bestOf([yield* attempt("line", lineThrough(state.eStep.member, rows), rows), best]);
  return closed === undefined && tube.curve.closed ? bestOf([best, ...(yield* otherClosure(best, rows))]) : best;
}

/** Tries the first few starts on the smallest sample. */
export function lookAt(stages: Stages): Staged<Tryout> {
  const { input, view, sets } = stages;
  const stage = stages.at(0);
  return staged(firstLook(stage.rows, sets, input.closed, input.start && curveInView(input.start, view)), stage);
}

/** What is known before the search for a curve. */
export interface Hints {
  look?: Tryout;
  /** An extra start for each level, from the sketch; and whether the curve is closed, if that is certain. */
  strandOn?(level: number): Start;
  closed?: boolean;
  lastLevel?: number;
}

/** Searches samples of growing size until one is enough for the curve. */
export function* findCurve(
  stages: Stages,
  { look, strandOn, closed = stages.input.closed, lastLevel = Infinity }: Hints = {},
): Staged<FoundCurve | undefined> {
  const { view } = stages;
  const input = { ...stages.input, closed };
  const start = input.start && curveInView(input.start, view);
  function* find(level: number, sets: MemberSet[], tryout?: Tryout): Search<Candidate | undefined> {
    const { rows } = stages.at(level);
    if (start && input.startOrigin !== "time") return yield* follow(start, rows, sets);
    return yield* search(tryout ?? (yield* firstLook(rows, sets, closed, start)), closed, strandOn?.(level));
  }
  let best = yield* staged(find(0, stages.sets, look), stages.at(0));
  let [level, searched] = [0, stages.drawn(0).points.n];
  for (; best && level < lastLevel && stages.hasAfter(level); level++) {
    const undersampled = best.tube.df * ROWS_PER_DF > searched && !exactSpacing(best.tube, stages.at(level).rows);
    // Unresolved curves inside a tube would make its residuals non-Gaussian, so a plain curve hides none.
    if (!undersampled && (level > 1 || (level > 0 && seemsPlain(best, stages.at(level).rows)))) break;
    const again =
      undersampled ||
      (stages.mayHide && hidesStrands(best.tube, componentScores(stages.drawn(level + 1).points, view)));
    if (!again && level > 0) break;
    const stage = stages.at(level + 1);
    const { rows } = stage;
    const fresh: Candidate | undefined = again
      ? yield* staged(find(level + 1, memberSets(rows, rows.averaging)), stage)
      : undefined;
    best = fresh ?? (yield* staged(revisit(best, rows, input), stage));
    if (again) searched = sampleSize(level + 1);
  }
  return best && { ...stages.at(level), best, level };
}
