import { sum } from "@principal-curves/core/internal";
import type { Branch } from "../model/candidate.js";
import { relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { State } from "../model/state.js";
import { annex } from "./annex.js";
import { cross } from "./cross.js";
import { growEnd, trimEnds } from "./ends.js";
import { refine, thread } from "./refine.js";
import { relink } from "./relink.js";

/** Changes a branch and refits it, or returns undefined if the move does not apply. */
type Move = (branch: Branch, rows: Rows) => State | undefined;

/** Ambiguous fraction above which the curve may be curling up inside a thick cloud. */
const MAX_AMBIGUITY = 0.06;
/** Factor by which one move raises the minimum bandwidth. */
const STIFFER = 1.5;
const ROUNDS = 3;

/** Alternates bandwidth selection and refitting. */
const tune = (state: State, rows: Rows): State => relax(state, rows, ROUNDS, { tune: true });

/** Shortens the open ends as `trimEnds` finds, and refits. */
export function trimmed(state: State, rows: Rows): State {
  const shorter = trimEnds(state, rows);
  return shorter ? relax(shorter, rows, 1) : state;
}

/** Tunes and then trims a state. */
export const settled = (state: State, rows: Rows): State => trimmed(tune(state, rows), rows);

/** Makes a move from a function that proposes a rough curve. */
const proposing =
  (propose: Move): Move =>
  (branch, rows) => {
    const rough = propose(branch, rows);
    return rough && settled(relax(rough, rows, 1), rows);
  };

/** Like `proposing`, but the move is abandoned as soon as it fails to gain `minGain` inliers. */
const gaining =
  (propose: Move, minGain: number): Move =>
  (branch, rows) => {
    const gains = ({ eStep }: State): boolean => sum(eStep.member) - sum(branch.eStep.member) > minGain - 0.5;
    const rough = propose(branch, rows);
    const longer = rough && trimmed(relax(rough, rows, 1), rows);
    const state = longer && gains(longer) ? settled(longer, rows) : undefined;
    return state && gains(state) ? state : undefined;
  };

/** Inliers that a detour must gain, since a few outliers may lie anywhere. */
const DETOUR_ROWS = 4;

/** Every move, by the name that it has in a trace. */
export const MOVES = {
  stiffen: ({ tube, eStep, ambiguity }, rows) =>
    ambiguity > MAX_AMBIGUITY
      ? settled({ tube: { ...tube, stiffness: STIFFER * tube.stiffness }, eStep }, rows)
      : undefined,
  refine: proposing((branch, rows) => {
    const finer = refine(branch, rows);
    return finer && tune(finer, rows);
  }),
  thread: proposing(thread),
  "grow start": gaining((branch, rows) => growEnd(branch, rows, 0), 1),
  "grow end": gaining((branch, rows) => growEnd(branch, rows, 1), 1),
  annex: gaining(annex, DETOUR_ROWS),
  relink: proposing((branch, rows) => relink(branch, rows, branch.tube.curve.closed, false)),
  unkink: proposing((branch, rows) => relink(branch, rows, branch.tube.curve.closed, true)),
  cross: proposing(cross),
  "open or close": proposing((branch, rows) => relink(branch, rows, !branch.tube.curve.closed, false)),
} satisfies Record<string, Move>;
