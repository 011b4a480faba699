import { flatPoints, nearestRows, sum } from "@principal-curves/core/internal";
import { match } from "../straight-on.js";
import { type ChainEnd, chainsOf, endsByVertex, isLeaf, turnBetween } from "./chains.js";
import { cosine, distance, NO_ROWS } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Maximum gap between collinear ends, as a fraction of the curve's length. It shrinks as cos³ of the turn. */
const MAX_GAP = 0.45;
/** A gap of up to this fraction of the length may instead hide a bend, of up to `turn` radians (163°). */
const BEND = { share: 0.09, turn: 2.85 };
/** Longest gap that chance explains, in row spacings. */
const MAX_CHANCE_SPACINGS = 10;
/** Longest gap that the noise at two ends explains, in σ. */
const MAX_NOISE_GAP = 6;
/** Number of nearest free ends that each is compared with. */
const PARTNERS = 8;

/** Ratio of the gap between two free ends to the longest that is plausible in a curve of this `length`. */
function relativeGap(a: ChainEnd, b: ChainEnd, length: number): number {
  const [from, to] = [a.vertex.at, b.vertex.at];
  const gap = distance(from, to);
  const turns = [cosine(a.inner, from, from, to), cosine(from, to, to, b.inner)].map(Math.acos);
  const inLine =
    Math.max(
      MAX_GAP * Math.cos(Math.max(...turns)) ** 3,
      sum(turns) < BEND.turn ? BEND.share * Math.sqrt(Math.cos(sum(turns) / 2)) : 0,
    ) * length;
  const spacing = Math.max(...[a.segment, b.segment, a.chain, b.chain].map((part) => part.length / (part.mass + 1)));
  // Parallel ends belong to different curves unless rows show the turn, so the allowance vanishes at 180°.
  const allowance = Math.max(MAX_CHANCE_SPACINGS * spacing, (MAX_NOISE_GAP * (a.segment.noise + b.segment.noise)) / 2);
  return gap / Math.max(inLine, allowance * Math.min(1, 2 * Math.cos(turnBetween(a, b) / 2)));
}

/** Pairs of free ends that face each other across a plausible gap. `lengthOf` gives the joined curve's length. */
export function findBridges(
  freeEnds: ChainEnd[],
  lengthOf: (a: ChainEnd, b: ChainEnd) => number,
): [ChainEnd, ChainEnd][] {
  if (freeEnds.length === 0) return [];
  const places = flatPoints(
    Float64Array.from(freeEnds.flatMap(({ vertex }) => vertex.at)),
    freeEnds[0].vertex.at.length,
  );
  const { rowsOf } = nearestRows(places, PARTNERS + 1);
  const pairs = freeEnds.flatMap((a, k) =>
    Array.from(rowsOf(k), (l) => freeEnds[l])
      .filter((b) => b.vertex !== a.vertex)
      .map((b) => ({ ends: [a, b] as [ChainEnd, ChainEnd], cost: relativeGap(a, b, lengthOf(a, b)) })),
  );
  return match(pairs.filter(({ cost }) => cost < 1));
}

/** Joins leaves that face each other across a plausible gap, by segments with no rows. */
export function bridgeGaps(sketch: Sketch): void {
  const leaves = [...endsByVertex(chainsOf(sketch)).values()].flat().filter(({ vertex }) => isLeaf(vertex));
  // Among many curves some ends face each other by chance, so the limit depends on the shorter chain.
  const lengthOf = (a: ChainEnd, b: ChainEnd): number =>
    Math.min(a.chain.length, b.chain.length) / (a.chain === b.chain ? 4 : 1);
  for (const [a, b] of findBridges(leaves, lengthOf)) {
    if (a.segment !== b.segment) sketch.add(a.vertex, b.vertex, NO_ROWS, (a.segment.variance + b.segment.variance) / 2);
  }
}
