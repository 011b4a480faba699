import { bridgeGaps } from "./bridges.js";
import { chainsOf, endsOf, isLeaf, portsByVertex } from "./chains.js";
import { crossingAt } from "./crossings.js";
import { Edit } from "./edit.js";
import { openGaps } from "./gaps.js";
import { type Approach, findApproaches, isOpen, weld } from "./joins.js";
import { prune } from "./prune.js";
import { between, cosine, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { strandsOf } from "./strands.js";

/** The rows cannot tell apart two places that are within this many standard deviations of the noise. */
const RESOLVED = 3;
/** Two filled strokes that touch are this far apart. Unlike the arms of a narrow fork, they are joined only by a long detour. */
const TOUCHING = { noises: 4.5, detour: 15 };
/** A leaf may stop short of the curve that it meets by the room for this many rows. */
const CHANCE_ROWS = 8;
/** Whether a leaf points at a segment, from so near that chance and the noise explain the gap. */
function stopsShort({ segments: [own, other], shares, distance, fromLeaf }: Approach): boolean {
  const [leaf, inner] = shares[0] ? own.ends.toReversed() : own.ends;
  const isAhead = cosine(inner.at, leaf.at, leaf.at, other.pointAt(shares[1])) > 0.4;
  return (
    fromLeaf &&
    isAhead &&
    distance <
      RESOLVED * other.noise + Math.max(RESOLVED * own.noise, own.noise + CHANCE_ROWS / Math.min(own.rate, other.rate))
  );
}

/** Makes one junction of two that are too near to be told apart, or are one crossing. */
function mergeJunctions(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.length - b.length);
  const ports = portsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    if (first === last || [first, last].some((end) => isLeaf(end) || changed.has(end))) continue;
    if (chain.length > RESOLVED * chain.noise && !crossingAt(chain, ports, RESOLVED)) continue;
    for (const { segments } of [first, last]) for (const { ends } of segments) changed.add(ends[0]).add(ends[1]);
    const edit = new Edit(sketch);
    edit.merge(chain.vertices, between(first.at, last.at, 0.5));
    edit.finish(true);
  }
  return changed.size > 0;
}

function weldAll(sketch: Sketch, test: (approach: Approach) => boolean): void {
  for (const approach of findApproaches(sketch, TOUCHING.noises, () => true)) {
    if (test(approach) && isOpen(approach)) weld(sketch, approach).finish(true);
  }
  while (prune(sketch) || mergeJunctions(sketch));
}

/** Rids a sketch of detail that is finer than its rows can show, and settles which of its gaps are bridged. */
export function tidySketch(sketch: Sketch): void {
  openGaps(sketch);
  while (prune(sketch));
  weldAll(sketch, ({ noises }) => noises < RESOLVED);
  // One curve may well end near itself.
  const { only, endsOnItself } = strandsOf(sketch);
  if (!only || endsOnItself) {
    weldAll(sketch, stopsShort);
    weldAll(sketch, (approach) => approach.noises < TOUCHING.noises && isOpen(approach, TOUCHING.detour));
  }
  sketch.relax(2);
  bridgeGaps(sketch);
}
