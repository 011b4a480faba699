import { chainsOf } from "./chains.js";
import { findApproaches, isUnconnected, link, weld } from "./joins.js";
import { MOVES } from "./moves.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";
import type { Start } from "./starts.js";
import { unzip } from "./unzip.js";

const MAX_SWEEPS = 20;
/** The search has converged when a sweep gains less than `fixed` + `perRow`·n. */
const TOLERANCE = { fixed: 1, perRow: 2e-3 };
/** Maximum distance at which segments are merged at a vertex, in units of `scale`. It is doubled for a leaf. */
const MAX_WELD_SCALES = 4;

function tryJoins(sketch: Sketch, since: number): void {
  for (const approach of findApproaches(sketch, 2 * MAX_WELD_SCALES, ({ id }) => id >= since)) {
    if (!isUnconnected(approach)) continue;
    const { scales, fromLeaf } = approach;
    if (scales < (fromLeaf ? 2 : 1) * MAX_WELD_SCALES && weld(sketch, approach).finish()) continue;
    if (scales > 2) link(sketch, approach).finish();
  }
}

function tryMoves(sketch: Sketch, segment: Segment): void {
  if (!MOVES.some((move) => move(sketch, segment)?.finish())) segment.tried = true;
}

/** Greedy local search: applies moves until none raises the score. Yields after each sweep. */
export function* improve(sketch: Sketch): Generator<undefined, Sketch, void> {
  const enough = TOLERANCE.fixed + TOLERANCE.perRow * sketch.field.observations;
  for (let sweep = 0, since = 0; sweep < MAX_SWEEPS && !(sweep > 1 && sketch.isTiling); sweep++) {
    const before = sketch.score;
    for (const segment of sketch.segments.filter(({ tried }) => !tried).sort((a, b) => a.mass - b.mass)) {
      if (segment.alive) tryMoves(sketch, segment);
    }
    const next = sketch.byId.length;
    tryJoins(sketch, since);
    since = next;
    sketch.relax(2, sweep % 2 === 0);
    yield;
    if (sketch.score - before < enough && !chainsOf(sketch).filter((chain) => unzip(sketch, chain)?.finish()).length)
      break;
  }
  return sketch;
}

/** Improves the first `count` starts and returns the best. */
export function* bestSketch(starts: Start[], count: number): Generator<undefined, Sketch, void> {
  const tried: Sketch[] = [];
  for (const { sketch } of starts.slice(0, count)) tried.push(yield* improve(sketch));
  return tried.sort((a, b) => Number(a.isTiling) - Number(b.isTiling) || b.comparisonScore - a.comparisonScore)[0];
}
