import { crossingPairs } from "../straight-on.js";
import { type Chain, type ChainEnd, endsOf, isLeaf, turnBetween } from "./chains.js";
import type { Vertex } from "./segment.js";

/** Maximum angle between the arms of a cusp, in radians (125°), unless its tip is both short and dense. */
const MAX_CUSP_ANGLE = 2.2;
/** A tip is dense if it has this many times the rows per length of its arms. It may then be twice as long. */
const MIN_TIP_DENSITY = 1.4;
/** A tip is short if it is under this fraction of the total length, and under this multiple of its `scale`. */
const SHORT = { share: 0.09, scales: 15 };
/** Minimum total length, in units of `scale`. In a shorter sketch every branch would pass for a tip. */
const MIN_TOTAL_SCALES = 80;

/** The ends of the two arms, if a terminal chain is the tip of a cusp: short and dense, as the curve retraces it. */
export function cuspAt(
  chain: Chain,
  chainEnds: Map<Vertex, ChainEnd[]>,
  total: number,
): [ChainEnd, ChainEnd] | undefined {
  const [base, tip] = endsOf(chain).sort((a, b) => b.segments.length - a.segments.length);
  if (base.segments.length !== 3 || !isLeaf(tip)) return undefined;
  const [a, b] = chainEnds.get(base)?.filter((chainEnd) => chainEnd.chain !== chain) ?? [];
  if (!b) return undefined;
  const density = chain.mass / chain.length / Math.max(a.segment.rate, b.segment.rate);
  const isDense = density > MIN_TIP_DENSITY && chain.length < 2 * SHORT.share * total;
  const isShort = density > 1 && chain.length < Math.min(SHORT.share * total, SHORT.scales * chain.scale);
  const isTip = Math.PI - turnBetween(a, b) < MAX_CUSP_ANGLE ? isDense || isShort : isDense && isShort;
  return isTip && total > MIN_TOTAL_SCALES * chain.scale ? [a, b] : undefined;
}

/**
 * If a chain between two forks is only the overlap of two crossing curves, the pair of chain ends on each curve. Curves
 * overlap until they are `scales` times the chain's `scale` apart.
 */
export function crossingAt(
  chain: Chain,
  chainEnds: Map<Vertex, ChainEnd[]>,
  scales: number,
): [ChainEnd, ChainEnd][] | undefined {
  const others = endsOf(chain).map((end) => chainEnds.get(end)?.filter((chainEnd) => chainEnd.chain !== chain) ?? []);
  return crossingPairs(others, chain.length, scales * chain.scale, turnBetween);
}
