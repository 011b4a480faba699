import { MAX_STRAIGHT_TURN } from "../straight-on.js";
import {
  byChain,
  type Chain,
  type ChainEnd,
  chainEndsOf,
  endsByVertex,
  isRing,
  turnBetween,
  verticesFrom,
} from "./chains.js";
import type { Vertex } from "./segment.js";

/** Budget for the depth-first search. With cycles there are too many paths to enumerate. */
const MAX_STEPS = 200_000;

/** Constraints on the path: whether it is closed, and its first and last chains. */
export interface PathWanted {
  closed?: boolean;
  first?: Chain;
  last?: Chain;
}

/** A path through a sketch. A loop lists its first vertex again. */
export interface Path {
  chains: Chain[];
  vertices: Vertex[];
}

/** The path with the greatest mass. It may revisit a junction only to cross straight through or to end there. */
export function mainPath(chains: readonly Chain[], { closed, first, last }: PathWanted): Path {
  const chainEnds = endsByVertex(chains);
  const all = [...chainEnds.values()].flat();
  const ends = byChain(all);
  const pinned = first ?? last;
  const starts = pinned ? (ends.get(pinned) ?? []) : all;
  const rings = closed === false || pinned ? [] : chains.filter(isRing).sort((a, b) => b.mass - a.mass);
  let best = rings.slice(0, 1).map((ring) => chainEndsOf(ring)[0]);
  let bestMass = rings[0]?.mass ?? 0;

  const path: ChainEnd[] = [];
  const taken = new Set<Chain>();
  const visits = new Map<Vertex, number>();
  let steps = 0;
  function follow(into: ChainEnd, before: number, start: Vertex): void {
    const { chain } = into;
    const out = ends.get(chain)?.find((chainEnd) => chainEnd !== into) as ChainEnd;
    const mass = before + chain.mass;
    const isBack = Boolean(visits.get(out.vertex));
    const arrives = first && last ? chain === last : !closed || out.vertex === start;
    path.push(into);
    taken.add(chain);
    visits.set(out.vertex, (visits.get(out.vertex) ?? 0) + 1);
    if (arrives && mass > bestMass) [best, bestMass] = [[...path], mass];
    const onward = (chainEnds.get(out.vertex) ?? []).filter((chainEnd) => !taken.has(chainEnd.chain));
    for (const next of onward.sort((a, b) => b.chain.mass - a.chain.mass)) {
      if (steps-- > 0 && (!isBack || turnBetween(out, next) < MAX_STRAIGHT_TURN)) follow(next, mass, start);
    }
    visits.set(out.vertex, (visits.get(out.vertex) as number) - 1);
    path.pop();
    taken.delete(chain);
  }
  for (const start of starts) {
    steps = Math.max(chains.length, MAX_STEPS / starts.length);
    visits.set(start.vertex, 1);
    follow(start, 0, start.vertex);
    visits.delete(start.vertex);
  }
  return { chains: best.map(({ chain }) => chain), vertices: best.flatMap(verticesFrom) };
}
