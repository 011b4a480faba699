import { dot, selectValues, sum } from "@principal-curves/core/toolkit";
import { type Chain, chainsOf, endsOf, isLeaf, isRing, portsByVertex } from "./chains.js";
import { crossingAt } from "./crossings.js";
import { Edit } from "./edit.js";
import { findApproaches, isOpen, weld } from "./joins.js";
import { between, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** The rows cannot tell apart two places that are within this many grains. */
const RESOLVED = 3;
/** A spur or a piece that is shorter than this many standard deviations of its noise is a clump, and no curve. */
const SHORTEST = 4.5;
const FEWEST_ROWS = 5;
/** A loop that is shorter than this many grains has no hole. */
const SHORTEST_LOOP = 12;
/** A chain with this share of its rows ambiguous lies on top of another. */
const MOST_AMBIGUOUS = 0.4;

function isOverlaid({ near, ambiguous, field }: Sketch, { segments }: Chain): boolean {
  const each = near.length / ambiguous.length;
  const own = segments.flatMap(({ rows, id }) => rows.filter((i) => near[i * each] === id));
  const weights = selectValues(field.weights, own);
  return dot(weights, selectValues(ambiguous, own)) > MOST_AMBIGUOUS * sum(weights);
}

function isSpurious(sketch: Sketch, chain: Chain, twin?: Chain): boolean {
  const ends = endsOf(chain);
  if (ends[0] === ends[1] || twin) {
    return chain.length + (twin?.length ?? 0) < SHORTEST_LOOP * chain.grain || isOverlaid(sketch, chain);
  }
  if (!ends.some(isLeaf)) return false;
  const about = ends.flatMap(({ segments }) => segments);
  const noise = Math.max(chain.noise, sum(about.map(({ mass, noise }) => mass * noise)) / sum(about.map(({ mass }) => mass)));
  return chain.mass < FEWEST_ROWS || chain.length < SHORTEST * noise || isOverlaid(sketch, chain);
}

/** Takes away spurs, pieces and loops that are not curves, the lightest first. Returns whether there were any. */
function prune(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.mass - b.mass);
  const ports = portsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    const twin = isRing(chain) ? undefined : ports.get(first)?.find((port) => port.chain !== chain && first !== last && endsOf(port.chain).includes(last));
    if (changed.has(first) || changed.has(last) || !isSpurious(sketch, chain, twin?.chain)) continue;
    for (const segment of chain.segments) sketch.remove(segment);
    changed.add(first).add(last);
  }
  return changed.size > 0;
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

/** Rids a sketch of detail that is finer than its rows can show. */
export function tidySketch(sketch: Sketch): void {
  while (prune(sketch));
  for (const approach of findApproaches(sketch, RESOLVED, () => true)) {
    if (approach.grains < RESOLVED && isOpen(approach)) weld(sketch, approach).finish(true);
  }
  while (prune(sketch) || mergeJunctions(sketch));
}
