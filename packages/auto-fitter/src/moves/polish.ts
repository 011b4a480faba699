import { sum } from "@principal-curves/core/toolkit";
import { relax } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import { type Candidate, scored } from "../model/score.js";
import type { State } from "../model/state.js";
import { growEnd, trimEnds } from "./ends.js";
import { relink } from "./relink.js";

/**
 * Straight joins win unless they fit worse by this much, and by this much more for each ambiguous row. The likelihood
 * counts only the nearer strand, so it favours a near miss over a crossing.
 */
const STRAIGHT_BONUS = 8;
const OVERLAP_BONUS = 0.5;
const MOST_GROWTHS = 8;
/** Above this ambiguity a cloud is thick, and iteration may be curling the curve into it. */
const THICK = 0.06;
/** The multiples of the least bandwidth that are tried in a thick cloud. */
const STIFFNESS = [1.5, 2.2, 3.3];

const readapt = (state: State, rows: Rows): State => relax(relax(state, rows, 1), rows, 3, { tune: true });

/** Lets the bandwidth and the curve adapt to each other. In a thick cloud it also tries stiffer curves. */
export function tune(start: State, rows: Rows, rounds: number): Candidate {
  const from = (stiffness: number): Candidate =>
    scored(relax({ ...start, tube: { ...start.tube, stiffness } }, rows, rounds, { tune: true }), rows);
  let best = from(start.tube.stiffness);
  if (best.ambiguity <= THICK) return best;
  for (const stiffness of STIFFNESS.filter((value) => value > start.tube.stiffness)) {
    const next = from(stiffness);
    if (next.score <= best.score) break;
    best = next;
  }
  return best;
}

function trimmed(state: State, rows: Rows): State {
  const shorter = trimEnds(state, rows);
  return shorter ? relax(shorter, rows, 1) : state;
}

/** The candidate with one end led on, if that gains rows and scores better. */
function grown(start: Candidate, rows: Rows, side: 0 | 1, atCorner: boolean): Candidate | undefined {
  const chain = growEnd(start, rows, side, atCorner);
  const gains = ({ seen }: State): boolean => sum(seen.member) - sum(start.seen.member) > (atCorner ? 3.5 : 0.5);
  const longer = chain && trimmed(relax(chain, rows, 1), rows);
  if (!longer || !gains(longer)) return undefined;
  const next = scored(trimmed(relax(longer, rows, 3, { tune: true }), rows), rows);
  return next.score > start.score && gains(next) ? next : undefined;
}

/** The candidate with its open ends drawn back from clutter, and led on through any sparse tail. */
export function mendEnds(start: Candidate, rows: Rows): Candidate {
  if (start.tube.curve.closed) return start;
  const shorter = trimmed(start, rows);
  let best = shorter === start ? start : scored(shorter, rows);
  for (const side of [0, 1] as const) {
    for (let round = 0; round < MOST_GROWTHS; round++) {
      const next = grown(best, rows, side, false) ?? grown(best, rows, side, true);
      if (!next) break;
      best = next;
    }
  }
  return best;
}

/** The candidate with its crossings and gaps joined again, as a loop or an open curve; nothing if no join changes. */
export function rejoined(candidate: Candidate, rows: Rows, closed: boolean, atKinks = false): Candidate | undefined {
  const state = relink(candidate, rows, closed, atKinks);
  return state && scored(readapt(state, rows), rows);
}

/** Mends a candidate's ends and joins. */
export function polish(candidate: Candidate, rows: Rows): Candidate {
  const { closed } = candidate.tube.curve;
  let best = mendEnds(tune(candidate, rows, 2), rows);
  const straighter = rejoined(best, rows, closed);
  const allowance = (next: Candidate): number => STRAIGHT_BONUS + OVERLAP_BONUS * next.ambiguity * rows.points.n;
  if (straighter && best.ambiguity < 2 * THICK && straighter.fit + allowance(straighter) > best.fit) {
    const mended = mendEnds(straighter, rows);
    // It must also beat its twins among the other candidates, which keep the near miss.
    best = { ...mended, score: Math.max(mended.score, best.score + STRAIGHT_BONUS) };
  }
  for (let round = 0; round < 3; round++) {
    const next = rejoined(best, rows, closed, true);
    if (!next || next.score <= best.score) break;
    best = mendEnds(next, rows);
  }
  return best;
}
