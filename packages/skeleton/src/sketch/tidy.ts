import { bridgeGaps } from "./bridges.js";
import { chainsOf, endsByVertex, endsOf, isLeaf } from "./chains.js";
import { crossingAt } from "./crossings.js";
import { Edit } from "./edit.js";
import { openGaps } from "./gaps.js";
import { type Approach, findApproaches, isUnconnected, weld } from "./joins.js";
import { prune } from "./prune.js";
import { between, cosine, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { strandsOf } from "./strands.js";

/** Minimum distance at which two points can be told apart, in σ. */
const RESOLUTION_SIGMAS = 3;
/** Distance in σ at which two filled strokes touch, and the detour ratio that tells that from a narrow fork. */
const TOUCHING = { sigmas: 4.5, detour: 15 };
/** Longest gap that chance explains between a leaf and the curve that it meets, in row spacings. */
const MAX_CHANCE_SPACINGS = 8;
/** Whether a leaf points at a segment, across a gap that chance and noise explain. */
function stopsShort({ segments: [source, other], shares, distance, fromLeaf }: Approach): boolean {
  const [leaf, inner] = shares[0] ? source.ends.toReversed() : source.ends;
  const isAhead = cosine(inner.at, leaf.at, leaf.at, other.pointAt(shares[1])) > 0.4;
  return (
    fromLeaf &&
    isAhead &&
    distance <
      RESOLUTION_SIGMAS * other.noise +
        Math.max(
          RESOLUTION_SIGMAS * source.noise,
          source.noise + MAX_CHANCE_SPACINGS / Math.min(source.rate, other.rate),
        )
  );
}

/** Merges junctions that are too close to tell apart, or that form one crossing. Returns whether any were merged. */
function mergeJunctions(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.length - b.length);
  const chainEnds = endsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    if (first === last || [first, last].some((end) => isLeaf(end) || changed.has(end))) continue;
    if (chain.length > RESOLUTION_SIGMAS * chain.noise && !crossingAt(chain, chainEnds, RESOLUTION_SIGMAS)) continue;
    for (const { segments } of [first, last]) for (const { ends } of segments) changed.add(ends[0]).add(ends[1]);
    const edit = new Edit(sketch);
    edit.merge(chain.vertices, between(first.at, last.at, 0.5));
    edit.finish(true);
  }
  return changed.size > 0;
}

function weldAll(sketch: Sketch, test: (approach: Approach) => boolean): void {
  for (const approach of findApproaches(sketch, TOUCHING.sigmas, () => true)) {
    if (test(approach) && isUnconnected(approach)) weld(sketch, approach).finish(true);
  }
  while (prune(sketch) || mergeJunctions(sketch));
}

/** Removes detail that the rows cannot resolve, and decides which gaps to bridge. */
export function tidySketch(sketch: Sketch): void {
  openGaps(sketch);
  while (prune(sketch));
  weldAll(sketch, ({ sigmas }) => sigmas < RESOLUTION_SIGMAS);
  // A single curve may end near itself without a junction.
  const { only, endsOnItself } = strandsOf(sketch);
  if (!only || endsOnItself) {
    weldAll(sketch, stopsShort);
    weldAll(sketch, (approach) => approach.sigmas < TOUCHING.sigmas && isUnconnected(approach, TOUCHING.detour));
  }
  sketch.relax(2);
  bridgeGaps(sketch);
}
