import type { Curve } from "@principal-curves/core";
import { flatPoints, nearestRows, sum } from "@principal-curves/core/toolkit";
import { type Chain, chainsOf, curveThrough, isLeaf, isRing, type Port, portsByVertex, turnBetween } from "./chains.js";
import { crossingAt, STRAIGHT_ON } from "./crossings.js";
import { cosine, distance, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A gap that is dead in line may be this share of the length of its curve. The more it turns, the shorter it must be. */
const LONGEST_GAP = 0.45;
/** Chance leaves gaps of this many rows, whichever way they turn. */
const CHANCE_ROWS = 10;
/** Each loose end is tried with this many of its nearest. */
const PARTNERS = 8;
/** One curve may cross itself at so slight an angle that its two parts run as one until they are this many grains apart. */
const OVERLAP = 8;

/** The length of the gap between two loose ends, over the most that a curve of that `length` may have there. */
function strainOf(a: Port, b: Port, length: number): number {
  const [from, to] = [a.vertex.at, b.vertex.at];
  const gap = distance(from, to);
  const sideways = Math.acos(cosine(a.inner, from, from, to)) + Math.acos(cosine(from, to, to, b.inner));
  // The direction of a gap that is hardly longer than the noise says nothing.
  const turn = Math.min(Math.PI, gap < 3 * (a.segment.grain + b.segment.grain) / 2 ? turnBetween(a, b) : sideways);
  const spacing = Math.max(...[a, b].map(({ segment }) => segment.length / (segment.mass + 1)));
  return gap / Math.max(LONGEST_GAP * Math.cos(turn / 2) ** 3 * length, CHANCE_ROWS * spacing * Math.cos(turn / 2));
}

/** Takes the cheapest pairs first, and each port at most once. */
function match(pairs: { ports: [Port, Port]; cost: number }[]): [Port, Port][] {
  const used = new Set<Port>();
  return pairs
    .sort((a, b) => a.cost - b.cost)
    .map(({ ports }) => ports)
    .filter(([a, b]) => !used.has(a) && !used.has(b) && used.add(a).add(b));
}

/** The pairs of loose ends that lie in line across a gap. `lengthOf` gives the length of the curve that they would make. */
function findBridges(loose: Port[], lengthOf: (a: Port, b: Port) => number): [Port, Port][] {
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
  for (const [a, b] of findBridges(leaves, (a, b) => Math.min(a.chain.length, b.chain.length) / (a.chain === b.chain ? 4 : 1))) {
    if (a.segment !== b.segment) sketch.add(a.vertex, b.vertex, 1e-3, (a.segment.variance + b.segment.variance) / 2);
  }
}

function pairsThrough(ports: Port[]): [Port, Port][] {
  const pairs = ports.flatMap((a, k) => ports.slice(0, k).map((b) => ({ ports: [a, b] as [Port, Port], cost: turnBetween(a, b) })));
  return match(pairs.filter(({ cost }) => cost < STRAIGHT_ON));
}

/**
 * The one curve that runs along all of a sketch, if there is one: it goes straight on where it crosses itself, and
 * across gaps that are in line with it.
 */
export function oneStrand(sketch: Sketch): Curve | undefined {
  const chains = chainsOf(sketch);
  if (chains.length === 1) return curveThrough(sketch, chains[0].vertices, isRing(chains[0]));
  if (chains.length === 0 || chains.some(isRing)) return undefined;
  const ports = portsByVertex(chains);
  const pairs: [Port, Port][] = [];
  const stems = new Set<Chain>();
  for (const chain of chains) {
    const crossing = crossingAt(chain, ports, OVERLAP);
    if (!crossing || crossing.flat().some((port) => stems.has(port.chain))) continue;
    pairs.push(...crossing);
    stems.add(chain);
    for (const { vertex } of crossing[0]) ports.delete(vertex);
  }
  const leaves = [...ports.values()].flat().filter(({ vertex }) => isLeaf(vertex));
  const length = sum(chains.map((chain) => chain.length));
  pairs.push(...[...ports.values()].flatMap(pairsThrough), ...findBridges(leaves, () => length));

  const next = new Map(pairs.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  const all = [...new Set([...[...ports.values()].flat(), ...pairs.flat()])];
  const ends = all.filter((port) => !next.has(port));
  if (ends.length > 2 || !ends.every(({ vertex }) => isLeaf(vertex))) return undefined;
  const byChain = new Map<Chain, Port[]>();
  for (const port of all) byChain.set(port.chain, [...(byChain.get(port.chain) ?? []), port]);
  const route: Vertex[] = [];
  for (let port: Port | undefined = ends[0] ?? all[0]; port && byChain.has(port.chain); ) {
    const { chain, segment, vertex }: Port = port;
    const isForward = vertex === chain.vertices[0] && segment === chain.segments[0];
    route.push(...(isForward ? chain.vertices : chain.vertices.toReversed()));
    const out: Port | undefined = byChain.get(chain)?.find((other) => other !== port);
    byChain.delete(chain);
    port = out && next.get(out);
  }
  return byChain.size === 0 ? curveThrough(sketch, route, ends.length === 0) : undefined;
}
