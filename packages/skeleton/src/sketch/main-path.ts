import { byChain, type Chain, isRing, type Port, portsByVertex, portsOf, turnBetween, verticesFrom } from "./chains.js";
import { STRAIGHT_ON } from "./crossings.js";
import type { Vertex } from "./segment.js";

/** Where there are loops the ways are too many to try all, so the search takes at most this many steps in all. */
const MOST_STEPS = 200_000;

/** What the path must be: a loop, an open curve or either; and the chains on which it must begin and end. */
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

/** The path that holds the most rows. It comes back to a junction only to cross itself or to end there. */
export function mainPath(chains: readonly Chain[], { closed, first, last }: PathWanted): Path {
  const ports = portsByVertex(chains);
  const all = [...ports.values()].flat();
  const ends = byChain(all);
  const pinned = first ?? last;
  const starts = pinned ? (ends.get(pinned) ?? []) : all;
  const rings = closed === false || pinned ? [] : chains.filter(isRing).sort((a, b) => b.mass - a.mass);
  let best = rings.slice(0, 1).map((ring) => portsOf(ring)[0]);
  let most = rings[0]?.mass ?? 0;

  const path: Port[] = [];
  const taken = new Set<Chain>();
  const visits = new Map<Vertex, number>();
  let steps = 0;
  function follow(into: Port, before: number, start: Vertex): void {
    const { chain } = into;
    const out = ends.get(chain)?.find((port) => port !== into) as Port;
    const mass = before + chain.mass;
    const isBack = Boolean(visits.get(out.vertex));
    const arrives = first && last ? chain === last : !closed || out.vertex === start;
    path.push(into);
    taken.add(chain);
    visits.set(out.vertex, (visits.get(out.vertex) ?? 0) + 1);
    if (arrives && mass > most) [best, most] = [[...path], mass];
    const onward = (ports.get(out.vertex) ?? []).filter((port) => !taken.has(port.chain));
    for (const next of onward.sort((a, b) => b.chain.mass - a.chain.mass)) {
      if (steps-- > 0 && (!isBack || turnBetween(out, next) < STRAIGHT_ON)) follow(next, mass, start);
    }
    visits.set(out.vertex, (visits.get(out.vertex) as number) - 1);
    path.pop();
    taken.delete(chain);
  }
  for (const start of starts) {
    steps = Math.max(chains.length, MOST_STEPS / starts.length);
    visits.set(start.vertex, 1);
    follow(start, 0, start.vertex);
    visits.delete(start.vertex);
  }
  return { chains: best.map(({ chain }) => chain), vertices: best.flatMap(verticesFrom) };
}
