import {
  createDoubles,
  createIntegers,
  give,
  giveIntegers,
  takeInteger,
  takeNumber,
} from "@principal-curves/core/assembly/host";
import { KEPT, Merit } from "./merit";
import { Pairs } from "./pairs";
import { Refit } from "./refit";
import { Segments } from "./segments";

/** A patch with a goal is scored after every so many rounds. */
const STRIDE = 2;
/** It is given up if this many times its last rise would not bring it to the goal. */
const HOPE: f64 = 3;

/**
 * Refits a patch for up to so many rounds, and gives it back with its merit. With a finite `goal`, it stops as soon as
 * that is reached or out of reach; in that case it gives only the merit.
 */
export function settle(): void {
  const rounds = takeInteger("rounds");
  const goal = takeNumber("goal");
  const segments = new Segments();
  const pairs = new Pairs(segments);
  const refit = new Refit(segments, pairs);
  const merit = new Merit(segments, pairs);
  pairs.measureAll(segments.all.length);
  const aims = goal > -Infinity;
  let total = aims || rounds === 0 ? merit.total() : 0;
  for (let done = 0, fresh = true; done < rounds; ) {
    refit.round(fresh);
    done++;
    fresh = done === rounds || (aims && done % STRIDE === 0);
    if (!fresh) continue;
    const before = total;
    pairs.measureAll(segments.loose);
    total = merit.total();
    if (total > goal || total + HOPE * (total - before) < goal) break;
  }

  const kept = total > goal;
  const near = createIntegers(kept ? KEPT * pairs.points.n : 0);
  const intensities = createDoubles(near.length);
  const sizes = createDoubles(kept ? 2 * segments.loose : 0);
  if (kept) merit.remember(near, intensities);
  for (let k = 0; k < sizes.length; k++) sizes[k] = k & 1 ? segments.all[k >> 1].variance : segments.all[k >> 1].mass;
  give("merit", [total]);
  giveIntegers("near", near);
  give("intensities", intensities);
  give("sizes", sizes);
  give("rows", kept ? merit.rows.data : sizes);
  give("prices", kept ? merit.prices : sizes);
  give("vertices", kept ? segments.vertices.data : sizes);
}
