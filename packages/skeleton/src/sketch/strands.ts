import type { Curve } from "@principal-curves/core";
import { sum } from "@principal-curves/core/internal";
import { straightPairs } from "../straight-on.js";
import { findBridges } from "./bridges.js";
import {
  byChain,
  type Chain,
  type ChainEnd,
  chainsOf,
  curveThrough,
  endsByVertex,
  endsOf,
  isLeaf,
  isRing,
  turnBetween,
  verticesFrom,
} from "./chains.js";
import { crossingAt, cuspAt } from "./crossings.js";
import { distance, NO_ROWS, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** At a shallow crossing, two curves may share a chain until they are this many times its `scale` apart. */
const MAX_OVERLAP_SCALES = 8;

/** How chains connect into strands. */
interface Routes {
  /** For each chain end, the end at which its strand continues; undefined where the strand stops. */
  next: Map<ChainEnd, ChainEnd | undefined>;
  /** For each arm of a cusp, the tip. */
  tips: Map<ChainEnd, Vertex>;
  gaps: number;
}

function routesThrough(chains: Chain[]): Routes {
  const chainEnds = endsByVertex(chains);
  const total = sum(chains.map(({ length }) => length));
  const pairs: [ChainEnd, ChainEnd][] = [];
  const tips = new Map<ChainEnd, Vertex>();
  // Chains that a curve traverses twice: tips of cusps, and shallow crossings.
  const doubled = new Set<Chain>();
  for (const chain of chains) {
    const cusp = cuspAt(chain, chainEnds, total);
    const through = cusp ? [cusp] : crossingAt(chain, chainEnds, MAX_OVERLAP_SCALES);
    if (!through || through.flat().some((chainEnd) => doubled.has(chainEnd.chain))) continue;
    pairs.push(...through);
    doubled.add(chain);
    for (const chainEnd of cusp ?? []) tips.set(chainEnd, endsOf(chain).find(isLeaf) as Vertex);
    for (const end of endsOf(chain)) chainEnds.delete(end);
  }
  const others = [...chainEnds.values()].flat();
  const leaves = others.filter(({ vertex }) => isLeaf(vertex));
  const bridges = findBridges(leaves, () => total);
  pairs.push(...[...chainEnds.values()].flatMap((ends) => straightPairs(ends, turnBetween)), ...bridges);
  const next = new Map<ChainEnd, ChainEnd | undefined>(others.map((chainEnd) => [chainEnd, undefined]));
  for (const [a, b] of pairs) next.set(a, b).set(b, a);
  return { next, tips, gaps: bridges.length };
}

/** The vertices along a chain. The arms of a cusp run straight to its tip, so that they do not coincide. */
function pathThrough(into: ChainEnd, out: ChainEnd, tips: Map<ChainEnd, Vertex>): Vertex[] {
  const isClearOf = (end: ChainEnd, { at }: Vertex): boolean =>
    !tips.has(end) || distance(at, end.vertex.at) > distance(end.inner, end.vertex.at);
  const tip = tips.get(out);
  return [
    ...(tips.has(into) ? [new Vertex(into.inner)] : []),
    ...verticesFrom(into).filter((vertex) => isClearOf(into, vertex) && isClearOf(out, vertex)),
    ...(tip ? [new Vertex(out.inner), tip] : []),
  ];
}

/** The strands of a sketch: smooth curves made of chains that continue straight through junctions and across gaps. */
export interface Strands {
  curves: Curve[];
  /** The curve, if there is only one. */
  only?: Curve;
  /** Whether a strand ends at a junction, as a 6 does. */
  endsOnItself: boolean;
  /** Whether the strands span any gap. */
  hasGaps: boolean;
}

/** Finds the strands. They also cross the gaps that would be short if they were all one curve. */
export function strandsOf(sketch: Sketch): Strands {
  const chains = chainsOf(sketch);
  const { next, tips, gaps } = routesThrough(chains);
  const left = byChain([...next.keys()]);
  const ends = [...next.keys()].filter((chainEnd) => !next.get(chainEnd));
  const curves = chains.filter(isRing).map(({ vertices }) => curveThrough(sketch, vertices, true));
  for (const first of [...ends, ...next.keys()]) {
    const route: Vertex[] = [];
    for (let chainEnd: ChainEnd | undefined = first; chainEnd && left.has(chainEnd.chain); ) {
      const { chain }: ChainEnd = chainEnd;
      const out: ChainEnd | undefined = left.get(chain)?.find((other) => other !== chainEnd);
      if (out) route.push(...pathThrough(chainEnd, out, tips));
      left.delete(chain);
      chainEnd = out && next.get(out);
    }
    if (route.length > 0) curves.push(curveThrough(sketch, route, !ends.includes(first)));
  }
  const inner = ends.filter(({ vertex }) => !isLeaf(vertex));
  const isOne = curves.length === 1 && inner.length < 2;
  return {
    curves,
    only: isOne ? curves[0] : undefined,
    endsOnItself: inner.length > 0,
    hasGaps: gaps > 0 || sketch.segments.some(({ mass }) => mass <= NO_ROWS),
  };
}
