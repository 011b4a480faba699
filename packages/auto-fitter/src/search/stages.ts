import type { Curve, FitterInput, Points } from "@principal-curves/core";
import { componentScores, quantile, type Sample } from "@principal-curves/core/toolkit";
import { arranged, curveInView, type MemberSet, memberSets, type View } from "@principal-curves/skeleton";
import { among, begin, relax } from "../model/relax.js";
import { describeRows, exactSpacing, inView, narrowView, type Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import { isStraight, roughBandwidth, type Tube } from "../model/tube.js";
import { trimmed } from "../moves/moves.js";
import { findResolution, unround } from "../rows/resolution.js";
import { strandSpacing } from "../rows/strands.js";
import { ADJUSTING, attempt, bestOf, climb, REROUTING, type Search, type Trial } from "./climb.js";
import { lineThrough, otherClosure, search } from "./search.js";

/** The search runs on the first, and the smoothness is chosen on the second. The rest serve curves that need them. */
export const SAMPLE_SIZES = [2000, 8000, 32_000, 128_000];
/** With fewer rows than this to a degree of freedom, chance gaps in the sample mislead the joins. */
const ROWS_PER_DF = 20;

/** A sample, and how the search sees it. */
export interface Stage {
  sample: Sample;
  view: View;
  rows: Rows;
}

/** The best curve, the stage on which it was found, and the weights of all the rows from which that was drawn. */
export interface Discovery extends Stage {
  best: Candidate;
  weights: Float64Array;
}

/** A search that says on which stage it scored each candidate. */
export type Exploration = Generator<Trial & Stage, Discovery | undefined, void>;

/** Whether the rows lie in strands finer than what the tube takes for noise. */
function hidesStrands({ variance }: Tube, points: Points): boolean {
  return (strandSpacing(points, 4) ?? Infinity) < quantile(variance, 0.5);
}

/** The user's start, fitted to the rows with its order and closure kept. */
function* follow(curve: Curve, rows: Rows, [{ member }]: MemberSet[]): Search<Candidate | undefined> {
  const bandwidth = roughBandwidth(curve).map((value) => Math.max(value, (2 * curve.length) / rows.points.n));
  const state = relax(begin(curve, bandwidth, rows, member), rows, 8, { tune: true });
  return state.tube.df > 0
    ? yield* climb(yield* attempt("start", trimmed(state, rows), rows), rows, ADJUSTING)
    : undefined;
}

/** What was found on a smaller sample, chosen again on these rows. They may show a slight bend, or a gap in a loop. */
function* revisit({ tube }: Candidate, rows: Rows, { start, guessed, closed }: FitterInput): Search {
  const free = !start || guessed;
  const state = among(tube, rows);
  const straight = isStraight(tube);
  const tuned = yield* attempt("settle", trimmed(relax(state, rows, straight ? 8 : 2, { tune: true }), rows), rows);
  const best = yield* climb(tuned, rows, free ? REROUTING : ADJUSTING);
  if (straight) return bestOf([yield* attempt("line", lineThrough(state.seen.member, rows), rows), best]);
  return closed === undefined && tube.curve.closed ? bestOf([best, ...(yield* otherClosure(best, rows))]) : best;
}

function* staged<Result>(run: Search<Result>, stage: Stage): Generator<Trial & Stage, Result, void> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield { ...next.value, ...stage };
  }
}

/**
 * Searches samples of growing size until one is enough for the curve. `first` and `wide` are the smallest and its
 * view.
 */
export function* searchSamples(
  input: FitterInput,
  draw: (size: number) => Sample,
  first: Sample,
  wide: View,
): Exploration {
  const steps = findResolution(first.points);
  // Each degree of freedom is also paid for in the directions that the view leaves out, so finer detail is not worth it.
  const leastOffset = Math.max((input.width ?? 0) / 2, Math.sqrt(wide.unseenVariance / first.points.n));
  const stageOf = (drawn: Sample, size: number, view: View): Stage => {
    const sample = arranged(steps ? unround(drawn, steps, Math.min(size, input.points.n)) : drawn, view);
    return { sample, view, rows: inView(sample, view, input, leastOffset) };
  };
  const { sample, rows } = stageOf(first, SAMPLE_SIZES[0], wide);
  const sets = memberSets(rows, rows.averaging);
  const view = narrowView(wide, rows, sets[0].member);
  let stage = { sample, view, rows: { ...rows, ...describeRows(rows.points, rows.weights, rows.unit, view, rows) } };

  const start = input.start && curveInView(input.start, view);
  const find = (rows: Rows, sets: MemberSet[]): Search<Candidate | undefined> =>
    start && !input.guessed ? follow(start, rows, sets) : search(rows, sets, input.closed, start);
  let best = yield* staged(find(stage.rows, sets), stage);
  let [drawn, searched] = [first, first.points.n];
  for (const size of SAMPLE_SIZES.slice(1)) {
    if (!best || drawn.complete) break;
    const starved = best.tube.df * ROWS_PER_DF > searched && !exactSpacing(best.tube, stage.rows);
    if (!starved && size > SAMPLE_SIZES[2]) break;
    drawn = draw(size);
    const mayHide = !input.averaging && !input.width && !steps;
    const again = starved || (mayHide && hidesStrands(best.tube, componentScores(drawn.points, view)));
    if (!again && size > SAMPLE_SIZES[1]) break;
    stage = stageOf(drawn, size, view);
    const { rows } = stage;
    const fresh: Candidate | undefined = again
      ? yield* staged(find(rows, memberSets(rows, rows.averaging)), stage)
      : undefined;
    best = fresh ?? (yield* staged(revisit(best, rows, input), stage));
    if (again) searched = size;
  }
  return best && { ...stage, best, weights: input.weights };
}
