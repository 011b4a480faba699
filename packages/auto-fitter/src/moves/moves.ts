import { sum } from "@principal-curves/core/internal";
import { relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import type { State } from "../model/state.js";
import { annex } from "./annex.js";
import { cross } from "./cross.js";
import { growEnd, trimEnds } from "./ends.js";
import { refine, thread } from "./refine.js";
import { relink } from "./relink.js";

/** A change to a candidate, with the tube fitted again. It gives nothing if it finds nothing to change. */
type Move = (candidate: Candidate, rows: Rows) => State | undefined;

/** Above this ambiguity a cloud is thick, and iteration may be curling the curve into it. */
const THICK = 0.06;
/** The factor by which one move raises the least bandwidth. */
const STIFFER = 1.5;
/** The rounds in which the bandwidth and the curve adapt to each other. */
const ROUNDS = 3;

/** Lets the bandwidth and the curve adapt to each other. */
export const tune = (state: State, rows: Rows): State => relax(state, rows, ROUNDS, { tune: true });

/** A state whose open ends are drawn back from any rows that the clutter about them explains as well. */
export function trimmed(state: State, rows: Rows): State {
  const shorter = trimEnds(state, rows);
  return shorter ? relax(shorter, rows, 1) : state;
}

/** A state tuned and trimmed, as every finalist is. */
export const settled = (state: State, rows: Rows): State => trimmed(tune(state, rows), rows);

/** The move that proposes a rough curve, and lets it settle. */
const proposing =
  (propose: Move): Move =>
  (candidate, rows) => {
    const rough = propose(candidate, rows);
    return rough && settled(relax(rough, rows, 1), rows);
  };

/** The same for a proposal that is to gain so many rows. It is dropped at once if it does not. */
const gaining =
  (propose: Move, least: number): Move =>
  (candidate, rows) => {
    const gains = ({ seen }: State): boolean => sum(seen.member) - sum(candidate.seen.member) > least - 0.5;
    const rough = propose(candidate, rows);
    const longer = rough && trimmed(relax(rough, rows, 1), rows);
    const state = longer && gains(longer) ? settled(longer, rows) : undefined;
    return state && gains(state) ? state : undefined;
  };

/** A turn or a detour must gain this many rows, since a few strays may lie anywhere. */
const DETOUR_ROWS = 4;

/** Every move, by the name that it has in a trace. */
export const MOVES = {
  stiffen: ({ tube, seen, ambiguity }, rows) =>
    ambiguity > THICK ? settled({ tube: { ...tube, stiffness: STIFFER * tube.stiffness }, seen }, rows) : undefined,
  refine: proposing((candidate, rows) => {
    const finer = refine(candidate, rows);
    return finer && tune(finer, rows);
  }),
  thread: proposing(thread),
  "grow start": gaining((candidate, rows) => growEnd(candidate, rows, 0, false), 1),
  "grow end": gaining((candidate, rows) => growEnd(candidate, rows, 1, false), 1),
  "turn start": gaining((candidate, rows) => growEnd(candidate, rows, 0, true), DETOUR_ROWS),
  "turn end": gaining((candidate, rows) => growEnd(candidate, rows, 1, true), DETOUR_ROWS),
  annex: gaining(annex, DETOUR_ROWS),
  relink: proposing((candidate, rows) => relink(candidate, rows, candidate.tube.curve.closed, false)),
  unkink: proposing((candidate, rows) => relink(candidate, rows, candidate.tube.curve.closed, true)),
  cross: proposing(cross),
  "open or close": proposing((candidate, rows) => relink(candidate, rows, !candidate.tube.curve.closed, false)),
} satisfies Record<string, Move>;
