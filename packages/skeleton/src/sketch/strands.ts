import type { Curve } from "@principal-curves/core";
import { flatPoints, nearestRows, sum } from "@principal-curves/core/toolkit";
import {
  byChain,
  type Chain,
  chainsOf,
  curveThrough,
  endsOf,
  isLeaf,
  isRing,
  type Port,
  portsByVertex,
  turnBetween,
  verticesFrom,
} from "./chains.js";
import { crossingAt, cuspAt, STRAIGHT_ON } from "./crossings.js";
import { cosine, distance, NO_ROWS, type Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A gap that is dead in line may be this share of the length of its curve. The more it turns, the shorter it must be. */
const LONGEST_GAP = 0.45;
/** A gap of this share may hide a bend, of up to 163°. */
const BEND = { share: 0.045, turn: 2.85 };
/** Chance leaves gaps of this many rows. */
const CHANCE_ROWS = 10;
/** The noise of two ends fills a gap of this many standard deviations. */
const UNSEEN = 6;
/** One way through a junction is plainly the straighter if it turns by 15° less. */
const DECISIVE = 0.26;
/** Each loose end is tried with this many of its nearest. */
const PARTNERS = 8;
/** One curve may cross itself at so slight an angle that its two parts run as one until they are this many grains apart. */
const OVERLAP = 8;

/** The length of the gap between two loose ends, over the most that a curve of that `length` may have there. */
function strainOf(a: Port, b: Port, length: number): number {
  const [from, to] = [a.vertex.at, b.vertex.at];
  const gap = distance(from, to);
  const turns = [cosine(a.inner, from, from, to), cosine(from, to, to, b.inner)].map(Math.acos);
  const inLine =
    Math.max(LONGEST_GAP * Math.cos(Math.max(...turns)) ** 3, sum(turns) < BEND.turn ? BEND.share : 0) * length;
  const spacing = Math.max(...[a.segment, b.segment, a.chain, b.chain].map((part) => part.length / (part.mass + 1)));
  // Ends that lie side by side are those of two curves, unless rows show the turn between them.
  const byChance = CHANCE_ROWS * spacing * Math.min(1, 2 * Math.cos(turnBetween(a, b) / 2));
  return gap / Math.max(inLine, byChance, (UNSEEN * (a.segment.noise + b.segment.noise)) / 2);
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
  for (const [a, b] of findBridges(
    leaves,
    (a, b) => Math.min(a.chain.length, b.chain.length) / (a.chain === b.chain ? 4 : 1),
  )) {
    if (a.segment !== b.segment) sketch.add(a.vertex, b.vertex, NO_ROWS, (a.segment.variance + b.segment.variance) / 2);
  }
}

function pairsThrough(ports: Port[]): [Port, Port][] {
  const pairs = ports.flatMap((a, k) =>
    ports.slice(0, k).map((b) => ({ ports: [a, b] as [Port, Port], cost: turnBetween(a, b) })),
  );
  return match(pairs.filter(({ cost }) => cost < STRAIGHT_ON));
}

/** How curves run along some chains: for each port, the next that a curve takes. It is nothing where the curve ends. */
function routesThrough(chains: Chain[]): Map<Port, Port | undefined> {
  const ports = portsByVertex(chains);
  const total = sum(chains.map(({ length }) => length));
  const pairs: [Port, Port][] = [];
  // On a cusp's tip, and in a slight crossing, two parts of a curve run as one chain.
  const doubled = new Set<Chain>();
  for (const chain of chains) {
    const cusp = cuspAt(chain, ports, total);
    const through = cusp ? [cusp] : crossingAt(chain, ports, OVERLAP);
    if (!through || through.flat().some((port) => doubled.has(port.chain))) continue;
    pairs.push(...through);
    doubled.add(chain);
    for (const end of endsOf(chain)) ports.delete(end);
  }
  const others = [...ports.values()].flat();
  const leaves = others.filter(({ vertex }) => isLeaf(vertex));
  pairs.push(...[...ports.values()].flatMap(pairsThrough), ...findBridges(leaves, () => total));
  const next = new Map<Port, Port | undefined>(others.map((port) => [port, undefined]));
  for (const [a, b] of pairs) next.set(a, b).set(b, a);
  return next;
}

/** Whether a port only runs into the side of a curve, if anything. At a fork, it could as well be that curve's way on. */
function abuts(end: Port, ports: Port[]): boolean {
  const others = ports.filter(({ segment }) => segment !== end.segment);
  const [through] = pairsThrough(others);
  return !through
    ? others.length === 0
    : others.every((other) => turnBetween(end, other) > Math.max(STRAIGHT_ON, turnBetween(...through)) + DECISIVE);
}

/** The smooth curves that make up a sketch. They go straight on where they cross, and across gaps that are in line with them. */
export interface Strands {
  curves: Curve[];
  /** The curve, if there is only one. */
  only?: Curve;
  /** Whether a strand ends at a junction, as a 6 does. */
  endsOnItself: boolean;
}

export function strandsOf(sketch: Sketch): Strands {
  const chains = chainsOf(sketch);
  const next = routesThrough(chains);
  const left = byChain([...next.keys()]);
  const ends = [...next.keys()].filter((port) => !next.get(port));
  const curves = chains.filter(isRing).map(({ vertices }) => curveThrough(sketch, vertices, true));
  for (const first of [...ends, ...next.keys()]) {
    const route: Vertex[] = [];
    for (let port: Port | undefined = first; port && left.has(port.chain); ) {
      const { chain }: Port = port;
      route.push(...verticesFrom(port));
      const out: Port | undefined = left.get(chain)?.find((other) => other !== port);
      left.delete(chain);
      port = out && next.get(out);
    }
    if (route.length > 0) curves.push(curveThrough(sketch, route, !ends.includes(first)));
  }
  const ports = portsByVertex(chains);
  const isOne = curves.length === 1 && ends.every((end) => abuts(end, ports.get(end.vertex) ?? []));
  return { curves, only: isOne ? curves[0] : undefined, endsOnItself: ends.some(({ vertex }) => !isLeaf(vertex)) };
}
