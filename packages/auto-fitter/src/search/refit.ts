// Fits a curve whose route is already known: the user's start, or the best curve of a smaller sample.
import type { Curve, FitterInput } from "@principal-curves/core";
import type { MemberSet } from "@principal-curves/skeleton";
import { type Candidate, isClosed } from "../model/candidate.js";
import { among, begin, relax } from "../model/relax.js";
import type { Stage } from "../model/rows.js";
import { isFitted, isStraight, roughBandwidth } from "../model/tube.js";
import { trimmed } from "../moves/moves.js";
import { ADJUSTING, attempt, bestOf, climb, REROUTING, type Search } from "./climb.js";
import { lineThrough, otherClosure } from "./curves.js";

/** Iterations from a curve that may be far from converged: a rough drawing, or a line that is about to bend. */
const MANY_ROUNDS = 8;

/** Fits the user's start, keeping its order and closure. */
export function* follow(curve: Curve, stage: Stage, { member }: MemberSet): Search<Candidate | undefined> {
  const { rows } = stage;
  const bandwidth = roughBandwidth(curve).map((value) => Math.max(value, (2 * curve.length) / rows.points.n));
  const state = relax(begin(curve, bandwidth, rows, member), rows, MANY_ROUNDS, { tune: true });
  if (!isFitted(state.tube)) return undefined;
  return yield* climb(yield* attempt("start", trimmed(state, rows), stage), ADJUSTING);
}

/** Refits a curve found on a smaller sample. More rows may reveal a slight bend, or a gap in a loop. */
export function* revisit(curve: Candidate, stage: Stage, { start, startOrigin, closed }: FitterInput): Search {
  const [{ tube }, { rows }] = [curve.branches[0], stage];
  const state = among(tube, rows);
  const straight = isStraight(tube);
  const tuned = trimmed(relax(state, rows, straight ? MANY_ROUNDS : 2, { tune: true }), rows);
  const best = yield* climb(
    yield* attempt("settle", tuned, stage),
    !start || startOrigin === "time" ? REROUTING : ADJUSTING,
  );
  if (straight) return bestOf([yield* attempt("line", lineThrough(state.eStep.member, rows), stage), best]);
  return closed === undefined && isClosed(curve) ? bestOf([best, ...(yield* otherClosure(best))]) : best;
}
