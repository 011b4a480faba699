import { findApproaches, isOpen, link, weld } from "./joins.js";
import { MOVES } from "./moves.js";
import type { Segment } from "./segment.js";
import type { Sketch } from "./sketch.js";

const MOST_SWEEPS = 20;
/** The search ends when a sweep gains less than this, and so much for each row. */
const SETTLED = { fixed: 2, perRow: 1e-3 };
/** With this share of its rows ambiguous, a sketch has found no curves. */
const SHAPELESS = 0.5;
/** Segments are welded if they come within this many grains. A leaf is tried at twice that. */
const WELD_GRAINS = 4;

function tryJoins(sketch: Sketch, since: number): void {
  for (const approach of findApproaches(sketch, WELD_GRAINS, ({ id }) => id >= since)) {
    if (!isOpen(approach)) continue;
    const { grains, fromLeaf } = approach;
    if (grains < 2 * WELD_GRAINS && weld(sketch, approach).finish()) continue;
    if (fromLeaf && grains > 2) link(sketch, approach).finish();
  }
}

function tryMoves(sketch: Sketch, segment: Segment): void {
  for (const [k,move] of MOVES.entries()) { const e=move(sketch, segment); if(!e) continue; const ok=e.finish(); const S=(globalThis as any).S; if(S){(S[k]??=[0,0])[0]++; S[k][1]+=+ok} if (ok) return;}
  segment.tried = true;
}

/** Improves a sketch by local moves until none helps. It yields after each sweep. */
export function* improve(sketch: Sketch): Generator<Sketch, void, void> {
  const enough = SETTLED.fixed + SETTLED.perRow * sketch.field.observations;
  for (let sweep = 0, since = 0, idle = 0; sweep < MOST_SWEEPS && idle < 2 && sketch.ambiguity < SHAPELESS; sweep++) {
    const before = sketch.merit;
    for (const segment of sketch.segments.filter(({ tried }) => !tried).sort((a, b) => a.mass - b.mass)) {
      if (segment.alive) tryMoves(sketch, segment);
    }
    const next = sketch.byId.length;
    tryJoins(sketch, since);
    since = next;
    sketch.relax(3);
    idle = sketch.merit - before < enough ? idle + 1 : 0;
    yield sketch;
  }
}
