import {
  createDoubles,
  createIntegers,
  give,
  takeInteger,
  takeIntegers,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { Objective } from "./objective";
import { Pairs } from "./pairs";
import { Refit } from "./refit";
import { giveMembers, RowResults } from "./row-results";
import { Segments } from "./segments";

/** Number of EM iterations between evaluations of the score, when there is a `goal`. */
const SCORING_INTERVAL = 2;
/** The refit is abandoned if this multiple of the last improvement would not reach the goal. */
const EXTRAPOLATION: f64 = 3;

/**
 * Refits a patch by up to `rounds` EM iterations, and returns it with its score. Given a finite `goal`, it stops once
 * that is reached or out of reach. If it is not reached, only the score is returned.
 */
export function settle(): void {
  const rounds = takeInteger("rounds");
  const goal = takeNumber("goal");
  const segments = new Segments();
  const pairs = new Pairs(segments);
  const refit = new Refit(segments, pairs);
  const score = new Objective(segments, pairs);
  pairs.measureAll(segments.all.length);
  const hasGoal = goal > -Infinity;
  let total = hasGoal || rounds === 0 ? score.total() : 0;
  for (let done = 0, fresh = true; done < rounds; ) {
    refit.round(fresh);
    done++;
    fresh = done === rounds || (hasGoal && done % SCORING_INTERVAL === 0);
    if (!fresh) continue;
    const before = total;
    pairs.measureAll(segments.active);
    total = score.total();
    if (total > goal || total + EXTRAPOLATION * (total - before) < goal) break;
  }

  const kept = total > goal;
  const results = new RowResults();
  // The candidates that were given have been read, so their array is reused.
  const chosen = kept ? takeIntegers("near") : createIntegers(0);
  const sizes = createDoubles(kept ? 2 * segments.active : 0);
  if (kept) score.chooseCandidates(chosen);
  for (let k = 0; k < sizes.length; k++) sizes[k] = k & 1 ? segments.all[k >> 1].variance : segments.all[k >> 1].mass;
  give("score", [total]);
  give("sizes", sizes);
  give("penalties", kept ? score.penalties : sizes);
  give("vertices", kept ? segments.vertices.data : sizes);
  giveMembers(pairs, chosen, segments.active);
  if (kept) results.write(pairs, score, chosen);
}
