import { dot, selectValues, sum } from "@principal-curves/core/internal";
import { type Chain, chainsOf, endsByVertex, endsOf, isLeaf } from "./chains.js";
import type { Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Minimum length of a terminal branch, in σ. An isolated or sparse chain needs up to twice this. */
const MIN_BRANCH_SIGMAS = 4;
/** Minimum length of a cycle, in units of the larger of σ and the spacing of its rows. */
const MIN_CYCLE_SCALES = 12;
/** Minimum log-likelihood gain of a chain, in units of log n. It is a multiple-comparison allowance. */
const MIN_GAIN = 3;
/** Above this fraction of ambiguous rows, a cycle only covers a filled region. */
const MAX_AMBIGUITY = 0.2;

/** Whether the log-likelihood gain of a chain is no more than chance would give. */
function isWeak(sketch: Sketch, { segments }: Chain): boolean {
  return sketch.likelihoodGain(segments) < MIN_GAIN * Math.log(sketch.field.observations);
}

function ambiguityOf(sketch: Sketch, { segments }: Chain): number {
  const assigned = segments.flatMap((segment) => [...sketch.assignedRows(segment)]);
  const weights = selectValues(sketch.field.weights, assigned);
  return dot(weights, selectValues(sketch.ambiguous, assigned)) / (sum(weights) || 1);
}

/** Whether a chain is too short, beside the noise about it, to be told from a blob. */
function isTooShortForNoise(chain: Chain): boolean {
  const ends = endsOf(chain);
  const adjacent = ends.flatMap(({ segments }) => segments);
  const adjacentNoise = sum(adjacent.map(({ mass, noise }) => mass * noise)) / sum(adjacent.map(({ mass }) => mass));
  const densest = Math.max(...adjacent.map(({ rate, noise }) => rate / noise));
  // How far its density falls short of half that of its densest neighbour. An isolated chain counts as sparse.
  const sparseness = ends.every(isLeaf)
    ? 1
    : Math.max(0, 1 - (2 * chain.mass) / (chain.length * chain.noise * densest));
  // A branch fitted to outliers is long, but most of its rows are near the junction. So use (∫f)² / ∫f² of its density
  // f.
  const effectiveLength = chain.mass ** 2 / sum(chain.segments.map(({ mass, rate }) => mass * rate));
  return (
    Math.min(effectiveLength, chain.length) <
    MIN_BRANCH_SIGMAS * Math.max(adjacentNoise, (1 + sparseness) * chain.noise)
  );
}

/** Whether a chain is an artefact. `twin` is another chain between the same two junctions. */
function isSpurious(sketch: Sketch, chain: Chain, twin?: Chain): boolean {
  const ends = endsOf(chain);
  if (ends[0] === ends[1] || twin) {
    return (
      chain.length + (twin?.length ?? 0) < MIN_CYCLE_SCALES * chain.scale || ambiguityOf(sketch, chain) > MAX_AMBIGUITY
    );
  }
  return ends.some(isLeaf) && (isTooShortForNoise(chain) || isWeak(sketch, chain));
}

/** Removes spurious terminal branches, isolated chains and cycles, lightest first. Returns whether there were any. */
export function prune(sketch: Sketch): boolean {
  const chains = chainsOf(sketch).sort((a, b) => a.mass - b.mass);
  const chainEnds = endsByVertex(chains);
  const changed = new Set<Vertex>();
  for (const chain of chains) {
    const [first, last] = endsOf(chain);
    const twin =
      first === last
        ? undefined
        : chainEnds.get(first)?.find((chainEnd) => chainEnd.chain !== chain && endsOf(chainEnd.chain).includes(last));
    if (changed.has(first) || changed.has(last) || !isSpurious(sketch, chain, twin?.chain)) continue;
    for (const segment of chain.segments) sketch.remove(segment);
    changed.add(first).add(last);
  }
  return changed.size > 0;
}
