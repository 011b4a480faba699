import { dot, selectValues, sum } from "@principal-curves/core/toolkit";
import { bridgeGaps } from "./bridges.js";
import { type Chain, chainsOf, endsOf, isLeaf, isRing, portsByVertex } from "./chains.js";
import { crossingAt } from "./crossings.js";
import { Edit } from "./edit.js";
import { isWeak, openGaps } from "./gaps.js";
import { type Approach, findApproaches, isOpen, weld } from "./joins.js";
import { between, cosine, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";
import { strandsOf } from "./strands.js";

/** The rows cannot tell apart two places that are within this many standard deviations of the noise. */
const RESOLVED = 3;
/** Two filled strokes that touch are this far apart. Unlike the arms of a narrow fork, they are joined only by a long detour. */
const TOUCHING = { noises: 4.5, detour: 15 };
/** A spur or a piece that is shorter than this many standard deviations of its noise is a clump, and no curve. */
const SHORTEST = 4;
const FEWEST_ROWS = 5;
/** A leaf may stop short of the curve that it meets by the room for this many rows. */
const CHANCE_ROWS = 8;
/** A loop that is shorter than this many grains has no hole. */
const SHORTEST_LOOP = 12;
/** A chain with this share of its rows ambiguous lies on top of another. */
const MOST_AMBIGUOUS = 0.4;

function isOverlaid({ near, ambiguous, field }: Sketch, { segments }: Chain, most = MOST_AMBIGUOUS): boolean {
  const each = near.length / ambiguous.length;
  const own = segments.flatMap(({ rows, id }) => rows.filter((i) => near[i * each] === id));
  const weights = selectValues(field.weights, own);
  return dot(weights, selectValues(ambiguous, own)) > most * sum(weights);
}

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

function isSpurious(sketch: Sketch, chain: Chain, twin?: Chain): boolean {
  const ends = endsOf(chain);
  if (ends[0] === ends[1] || twin) {
    return (
      chain.length + (twin?.length ?? 0) < SHORTEST_LOOP * chain.grain || isOverlaid(sketch, chain, MOST_AMBIGUOUS / 2)
    );
  }
  if (!ends.some(isLeaf)) return false;
  const about = ends.flatMap(({ segments }) => segments);
  const noise = Math.max(
    chain.noise,
    sum(about.map(({ mass, noise }) => mass * noise)) / sum(about.map(({ mass }) => mass)),
  );
  const densest = Math.max(...about.map((segment) => segment.rate / segment.noise));
  const faintness = ends.every(isLeaf) ? 1 : Math.max(0, 1 - (2 * chain.mass) / (chain.length * chain.noise * densest));
  const filled = chain.mass ** 2 / sum(chain.segments.map(({ mass, rate }) => mass * rate));
  const isShort = Math.min(filled, chain.length) < SHORTEST * Math.max(noise, (1 + faintness) * chain.noise);
  return chain.mass < FEWEST_ROWS || isShort || isWeak(sketch, chain.segments) || isOverlaid(sketch, chain);
}

/** Takes away spurs, pieces and loops that are not curves, the lightest first. Returns whether there were any. */
function prune(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.mass - b.mass);
  const ports = portsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    const twin = isRing(chain)
      ? undefined
      : ports.get(first)?.find((port) => port.chain !== chain && first !== last && endsOf(port.chain).includes(last));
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
