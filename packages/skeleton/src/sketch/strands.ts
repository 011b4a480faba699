import type { Curve } from "@principal-curves/core";
import { sum } from "@principal-curves/core/internal";
import { findBridges } from "./bridges.js";
import {
  byChain,
  type Chain,
  chainsOf,
  curveThrough,
  endsOf,
  isLeaf,
  isRing,
  match,
  type Port,
  portsByVertex,
  turnBetween,
  verticesFrom,
} from "./chains.js";
import { crossingAt, cuspAt, STRAIGHT_ON } from "./crossings.js";
import { distance, NO_ROWS, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Two ends of a loop that turn by over 150° into each other are a hairpin, whose one arm ends in the other. */
const HAIRPIN = 2.6;
/** One way through a junction is plainly the straighter if it turns by 15° less. */
const DECISIVE = 0.26;
/** One curve may cross itself at so slight an angle that its two parts run as one until they are this many grains apart. */
const OVERLAP = 8;

function pairsThrough(ports: Port[]): [Port, Port][] {
  const pairs = ports.flatMap((a, k) =>
    ports.slice(0, k).map((b) => ({ ports: [a, b] as [Port, Port], cost: turnBetween(a, b) })),
  );
  return match(pairs.filter(({ cost }) => cost < STRAIGHT_ON));
}

/** How curves run along some chains. */
interface Routes {
  /** For each port, the next that a curve takes. It is nothing where the curve ends. */
  next: Map<Port, Port | undefined>;
  /** For the port of an arm of a cusp, its tip. */
  tips: Map<Port, Vertex>;
  gaps: number;
}

function routesThrough(chains: Chain[]): Routes {
  const ports = portsByVertex(chains);
  const total = sum(chains.map(({ length }) => length));
  const pairs: [Port, Port][] = [];
  const tips = new Map<Port, Vertex>();
  // On a cusp's tip, and in a slight crossing, two parts of a curve run as one chain.
  const doubled = new Set<Chain>();
  for (const chain of chains) {
    const cusp = cuspAt(chain, ports, total);
    const through = cusp ? [cusp] : crossingAt(chain, ports, OVERLAP);
    if (!through || through.flat().some((port) => doubled.has(port.chain))) continue;
    pairs.push(...through);
    doubled.add(chain);
    for (const port of cusp ?? []) tips.set(port, endsOf(chain).find(isLeaf) as Vertex);
    for (const end of endsOf(chain)) ports.delete(end);
  }
  const others = [...ports.values()].flat();
  const leaves = others.filter(({ vertex }) => isLeaf(vertex));
  const bridges = findBridges(leaves, () => total);
  pairs.push(...[...ports.values()].flatMap(pairsThrough), ...bridges);
  const next = new Map<Port, Port | undefined>(others.map((port) => [port, undefined]));
  for (const [a, b] of pairs) next.set(a, b).set(b, a);
  return { next, tips, gaps: bridges.length };
}

/** Whether a port only runs into the side of a curve. At a fork, it could as well be that curve's way on. */
function abuts(end: Port, ports: Port[]): boolean {
  const others = ports.filter(({ segment }) => segment !== end.segment);
  const [through] = pairsThrough(others);
  if (!through) return false;
  const isHairpin = others.some((other) => other.chain === end.chain && turnBetween(end, other) > HAIRPIN);
  return (
    isHairpin ||
    others.every((other) => turnBetween(end, other) > Math.max(STRAIGHT_ON, turnBetween(...through)) + DECISIVE)
  );
}

/** The vertices from one port of a chain to the other. An arm of a cusp is led straight to its tip, so that the two do not coincide. */
function wayThrough(into: Port, out: Port, tips: Map<Port, Vertex>): Vertex[] {
  const isClearOf = (end: Port, { at }: Vertex): boolean =>
    !tips.has(end) || distance(at, end.vertex.at) > distance(end.inner, end.vertex.at);
  const tip = tips.get(out);
  return [
    ...(tips.has(into) ? [new Vertex(into.inner)] : []),
    ...verticesFrom(into).filter((vertex) => isClearOf(into, vertex) && isClearOf(out, vertex)),
    ...(tip ? [new Vertex(out.inner), tip] : []),
  ];
}

/** The smooth curves that make up a sketch. They go straight on where they cross, and across gaps that are in line with them. */
export interface Strands {
  curves: Curve[];
  /** The curve, if there is only one. */
  only?: Curve;
  /** Whether a strand ends at a junction, as a 6 does. */
  endsOnItself: boolean;
  /** Whether the strands span any gap. */
  hasGaps: boolean;
}

export function strandsOf(sketch: Sketch): Strands {
  const chains = chainsOf(sketch);
  const { next, tips, gaps } = routesThrough(chains);
  const left = byChain([...next.keys()]);
  const ends = [...next.keys()].filter((port) => !next.get(port));
  const curves = chains.filter(isRing).map(({ vertices }) => curveThrough(sketch, vertices, true));
  for (const first of [...ends, ...next.keys()]) {
    const route: Vertex[] = [];
    for (let port: Port | undefined = first; port && left.has(port.chain); ) {
      const { chain }: Port = port;
      const out: Port | undefined = left.get(chain)?.find((other) => other !== port);
      if (out) route.push(...wayThrough(port, out, tips));
      left.delete(chain);
      port = out && next.get(out);
    }
    if (route.length > 0) curves.push(curveThrough(sketch, route, !ends.includes(first)));
  }
  const ports = portsByVertex(chains);
  const inner = ends.filter(({ vertex }) => !isLeaf(vertex));
  const isOne =
    curves.length === 1 && inner.length < 2 && inner.every((end) => abuts(end, ports.get(end.vertex) ?? []));
  return {
    curves,
    only: isOne ? curves[0] : undefined,
    endsOnItself: inner.length > 0,
    hasGaps: gaps > 0 || sketch.segments.some(({ mass }) => mass <= NO_ROWS),
  };
}
