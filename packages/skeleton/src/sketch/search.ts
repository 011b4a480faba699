import { chainsOf } from "./chains.js";
import { findApproaches, isOpen, link, weld } from "./joins.js";
import { MOVES } from "./moves.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";
import type { Start } from "./starts.js";
import { unzip } from "./unzip.js";

const MOST_SWEEPS = 20;
/** The search ends when a sweep gains less than this, and so much for each row. */
const SETTLED = { fixed: 1, perRow: 2e-3 };
/** Segments are welded if they come within this many grains. A leaf is tried at twice that. */
const WELD_GRAINS = 4;

function tryJoins(sketch: Sketch, since: number): void {
  for (const approach of findApproaches(sketch, 2 * WELD_GRAINS, ({ id }) => id >= since)) {
    if (!isOpen(approach)) continue;
    const { grains, fromLeaf } = approach;
    if (grains < (fromLeaf ? 2 : 1) * WELD_GRAINS && weld(sketch, approach).finish()) continue;
    if (grains > 2) link(sketch, approach).finish();
  }
}

function tryMoves(sketch: Sketch, segment: Segment): void {
  if (!MOVES.some((move) => move(sketch, segment)?.finish())) segment.tried = true;
}

/** Improves a sketch by local moves until none helps. It pauses after each sweep. */
export function* improve(sketch: Sketch): Generator<undefined, Sketch, void> {
  const enough = SETTLED.fixed + SETTLED.perRow * sketch.field.observations;
  for (let sweep = 0, since = 0; sweep < MOST_SWEEPS && !(sweep > 1 && sketch.isTiling); sweep++) {
    const before = sketch.merit;
    for (const segment of sketch.segments.filter(({ tried }) => !tried).sort((a, b) => a.mass - b.mass)) {
      if (segment.alive) tryMoves(sketch, segment);
    }
    const next = sketch.byId.length;
    tryJoins(sketch, since);
    since = next;
    sketch.relax(2, sweep % 2 === 0);
    yield;
    if (sketch.merit - before < enough && !chainsOf(sketch).filter((chain) => unzip(sketch, chain)?.finish()).length)
      break;
  }
  return sketch;
}

/** The best that the first `count` of some starts come to. If all those tile a sheet, coarser ones are tried. */
export function* bestSketch(starts: Start[], count: number): Generator<undefined, Sketch, void> {
  const tried: Sketch[] = [];
  for (const { sketch } of starts.slice(0, count)) tried.push(yield* improve(sketch));
  for (const { sketch } of starts.slice(count).sort((a, b) => b.count - a.count)) {
    if (tried.every(({ isTiling }) => isTiling) && sketch.segments.length < starts[0].count)
      tried.push(yield* improve(sketch));
  }
  return tried.sort((a, b) => Number(a.isTiling) - Number(b.isTiling) || b.standing - a.standing)[0];
}
