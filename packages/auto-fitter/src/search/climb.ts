import type { Candidate } from "../model/candidate.js";
import type { Stage } from "../model/rows.js";
import { assessed, scored } from "../model/score.js";
import type { State } from "../model/state.js";
import { MOVES } from "../moves/moves.js";

/** A candidate, and the start or move that gave it. */
export interface Trial {
  move: string;
  candidate: Candidate;
}

/** A part of the search. It yields every candidate that it scores, and undefined where it only pauses. */
export type Search<Result = Candidate> = Generator<Trial | undefined, Result, void>;

type MoveName = keyof typeof MOVES;

/** Sets of moves, from those that only smooth a curve to those that also change its route. */
export const SMOOTHING: MoveName[] = ["stiffen"];
export const ADJUSTING: MoveName[] = [...SMOOTHING, "thread", "grow start", "grow end"];
export const REROUTING: MoveName[] = ["refine", ...ADJUSTING, "relink", "cross", "unkink", "annex"];

const MAX_MOVES = 24;

/** Yields a candidate for the trace, and returns it. */
export function* tried(move: string, candidate: Candidate): Search {
  yield { move, candidate };
  return candidate;
}

/** Scores one curve as a candidate. */
export const attempt = (move: string, state: State, stage: Stage): Search =>
  tried(move, scored([assessed(state, stage)], stage));

/** The candidate with the highest score; the earliest, among equals. */
export function bestOf(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, next) => (next.score > best.score ? next : best));
}

/** Makes a move on branch `k` of a candidate, and scores the result. Returns undefined if the move does not apply. */
export function* moved(move: MoveName, { branches, stage, sketch }: Candidate, k = 0): Search<Candidate | undefined> {
  const branch = branches[k];
  const state = branch.bare ? undefined : MOVES[move](branch, branch.rows);
  return (
    state && (yield* tried(move, scored(branches.with(k, { ...branch, ...assessed(state, branch) }), stage, sketch)))
  );
}

/** Hill climbing. On each branch it cycles through the moves, repeating each while it raises the score. */
export function* climb(start: Candidate, moves: MoveName[]): Search {
  let best = start;
  for (const k of start.branches.keys()) {
    for (let turn = 0, failed = 0, made = 0; failed < moves.length && made < MAX_MOVES; ) {
      const next = yield* moved(moves[turn % moves.length], best, k);
      if (next && next.score > best.score) [best, failed, made] = [next, 0, made + 1];
      else [turn, failed] = [turn + 1, failed + 1];
    }
  }
  return best;
}
