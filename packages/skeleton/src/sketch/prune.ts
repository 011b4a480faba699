import { dot, selectValues, sum } from "@principal-curves/core/internal";
import { type Chain, chainsOf, endsOf, isLeaf, portsByVertex } from "./chains.js";
import type { Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A spur under this many standard deviations of the noise long is a clump. A piece, or a faint spur, needs twice as many. */
const SHORTEST = 4;
/** A loop that is shorter than this many grains has no hole. */
const SHORTEST_LOOP = 12;
const FEWEST_ROWS = 5;
/** Among all the places where it could lie, chance gives a stray chain this many times log n of evidence. */
const WEAK = 3;
/** With these shares of its rows ambiguous, a spur lies on top of another chain, and a loop only tiles a sheet. */
const OVERLAID = { spur: 0.4, loop: 0.2 };

/** Whether chance would give some segments as much evidence as they have. */
export function isWeak(sketch: Sketch, segments: Segment[]): boolean {
  return sketch.evidenceFor(segments) < WEAK * Math.log(sketch.field.observations);
}

function ambiguityOf(sketch: Sketch, { segments }: Chain): number {
  const own = segments.flatMap((segment) => sketch.ownRows(segment));
  const weights = selectValues(sketch.field.weights, own);
  return dot(weights, selectValues(sketch.ambiguous, own)) / (sum(weights) || 1);
}

function isClump(chain: Chain): boolean {
  const ends = endsOf(chain);
  const about = ends.flatMap(({ segments }) => segments);
  const noiseAbout = sum(about.map(({ mass, noise }) => mass * noise)) / sum(about.map(({ mass }) => mass));
  const densest = Math.max(...about.map(({ rate, noise }) => rate / noise));
  const faintness = ends.every(isLeaf) ? 1 : Math.max(0, 1 - (2 * chain.mass) / (chain.length * chain.noise * densest));
  // A heavy tail of the noise may be long, but most of its rows lie at its base.
  const filled = chain.mass ** 2 / sum(chain.segments.map(({ mass, rate }) => mass * rate));
  return Math.min(filled, chain.length) < SHORTEST * Math.max(noiseAbout, (1 + faintness) * chain.noise);
}

/** Whether a chain is no curve. Its `twin` is another between the same two junctions. */
function isSpurious(sketch: Sketch, chain: Chain, twin?: Chain): boolean {
  const ends = endsOf(chain);
  if (ends[0] === ends[1] || twin) {
    return (
      chain.length + (twin?.length ?? 0) < SHORTEST_LOOP * chain.grain || ambiguityOf(sketch, chain) > OVERLAID.loop
    );
  }
  if (!ends.some(isLeaf)) return false;
  return (
    chain.mass < FEWEST_ROWS ||
    isClump(chain) ||
    isWeak(sketch, chain.segments) ||
    ambiguityOf(sketch, chain) > OVERLAID.spur
  );
}

/** Takes away spurs, pieces and loops that are not curves, the lightest first. Returns whether there were any. */
export function prune(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.mass - b.mass);
  const ports = portsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    const twin =
      first === last
        ? undefined
        : ports.get(first)?.find((port) => port.chain !== chain && endsOf(port.chain).includes(last));
    if (changed.has(first) || changed.has(last) || !isSpurious(sketch, chain, twin?.chain)) continue;
    for (const segment of chain.segments) sketch.remove(segment);
    changed.add(first).add(last);
  }
  return changed.size > 0;
}
