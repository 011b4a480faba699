import { flatPoints, nearestRows, sum } from "@principal-curves/core/internal";
import { chainsOf, isLeaf, match, type Port, portsByVertex, turnBetween } from "./chains.js";
import { cosine, distance, NO_ROWS } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A gap that is dead in line may be this share of the length of its curve. The more it turns, the shorter it must be. */
const LONGEST_GAP = 0.45;
/** A gap of up to this share may hide a bend, of up to 163°. */
const BEND = { share: 0.09, turn: 2.85 };
/** Chance leaves gaps of this many rows. */
const CHANCE_ROWS = 10;
/** The noise of two ends fills a gap of this many standard deviations. */
const UNSEEN = 6;
/** Each loose end is tried with this many of its nearest. */
const PARTNERS = 8;

/** The length of the gap between two loose ends, over the most that a curve of that `length` may have there. */
function strainOf(a: Port, b: Port, length: number): number {
  const [from, to] = [a.vertex.at, b.vertex.at];
  const gap = distance(from, to);
  const turns = [cosine(a.inner, from, from, to), cosine(from, to, to, b.inner)].map(Math.acos);
  const inLine =
    Math.max(
      LONGEST_GAP * Math.cos(Math.max(...turns)) ** 3,
      sum(turns) < BEND.turn ? BEND.share * Math.sqrt(Math.cos(sum(turns) / 2)) : 0,
    ) * length;
  const spacing = Math.max(...[a.segment, b.segment, a.chain, b.chain].map((part) => part.length / (part.mass + 1)));
  // Ends that lie side by side are those of two curves, unless rows show the turn between them.
  const byChance = CHANCE_ROWS * spacing * Math.min(1, 2 * Math.cos(turnBetween(a, b) / 2));
  return gap / Math.max(inLine, byChance, (UNSEEN * (a.segment.noise + b.segment.noise)) / 2);
}

/** The pairs of loose ends that lie in line across a gap. `lengthOf` gives the length of the curve that they would make. */
export function findBridges(loose: Port[], lengthOf: (a: Port, b: Port) => number): [Port, Port][] {
  if (loose.length === 0) return [];
  const places = flatPoints(Float64Array.from(loose.flatMap(({ vertex }) => vertex.at)), loose[0].vertex.at.length);
  const { rowsOf } = nearestRows(places, PARTNERS + 1);
  const pairs = loose.flatMap((a, k) =>
    Array.from(rowsOf(k), (l) => loose[l])
      .filter((b) => b.vertex !== a.vertex)
      .map((b) => ({ ports: [a, b] as [Port, Port], cost: strainOf(a, b, lengthOf(a, b)) })),
  );
  return match(pairs.filter(({ cost }) => cost < 1));
}

/** Joins the leaves of different chains that lie in line across a gap. */
export function bridgeGaps(sketch: Sketch): void {
  const leaves = [...portsByVertex(chainsOf(sketch)).values()].flat().filter(({ vertex }) => isLeaf(vertex));
  // Among many curves some ends face each other by chance, so only the shorter of the two vouches for a gap.
  for (const [a, b] of findBridges(
    leaves,
    (a, b) => Math.min(a.chain.length, b.chain.length) / (a.chain === b.chain ? 4 : 1),
  )) {
    if (a.segment !== b.segment) sketch.add(a.vertex, b.vertex, NO_ROWS, (a.segment.variance + b.segment.variance) / 2);
  }
}
