import type { Rows } from "../model/rows.js";
import { type Candidate, scored } from "../model/score.js";
import type { State } from "../model/state.js";
import { MOVES } from "../moves/moves.js";

/** A candidate, and the start or move that gave it. */
export interface Trial<Tried = Candidate> {
  move: string;
  candidate: Tried;
}

/** A part of the search, which yields every candidate that it scores. */
export type Search<Result = Candidate> = Generator<Trial, Result, void>;

type MoveName = keyof typeof MOVES;

/** Sets of moves, from those that only smooth a curve to those that also change its route. */
export const SMOOTHING: MoveName[] = ["stiffen"];
export const ADJUSTING: MoveName[] = [...SMOOTHING, "thread", "grow start", "turn start", "grow end", "turn end"];
export const REROUTING: MoveName[] = ["refine", ...ADJUSTING, "relink", "cross", "unkink", "annex"];

const MAX_MOVES = 24;

/** Scores a state, and yields it for the trace. */
export function* attempt(move: string, state: State, rows: Rows): Search {
  const candidate = scored(state, rows);
  yield { move, candidate };
  return candidate;
}

/** The candidate with the highest score; the earliest, among equals. */
export function bestOf(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, next) => (next.score > best.score ? next : best));
}

/** Hill climbing: cycles through the moves, repeating each while it raises the score, until none does. */
export function* climb(start: Candidate, rows: Rows, moves: MoveName[]): Search {
  let best = start;
  for (let turn = 0, failed = 0, made = 0; failed < moves.length && made < MAX_MOVES; ) {
    const move = moves[turn % moves.length];
    const state = MOVES[move](best, rows);
    const next = state && (yield* attempt(move, state, rows));
    if (next && next.score > best.score) [best, failed, made] = [next, 0, made + 1];
    else [turn, failed] = [turn + 1, failed + 1];
  }
  return best;
}
