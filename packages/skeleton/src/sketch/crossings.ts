import { type Chain, endsOf, isLeaf, type Port, turnBetween } from "./chains.js";
import type { Vertex } from "./segment.js";

/** A curve goes straight on through a junction if it turns by less than 50°. */
export const STRAIGHT_ON = 0.87;
/** The arms of a cusp are under 125° apart, unless its tip is both short and doubled. */
const OPENING = 2.2;
/** A tip is doubled if it is this many times as dense as its arms. It may then be twice as long as a short one. */
const DOUBLED = 1.4;
/** A short tip is under this share of the whole length, and so many grains. */
const SHORT = { share: 0.09, grains: 15 };
/** In a cloud that is fewer grains long than this, every branch would pass for a tip. */
const SLENDER = 80;

/**
 * If a spur is only the tip of a cusp, the ports of its two arms. There a curve goes out and comes back the same way, so
 * the spur is short and dense.
 */
export function cuspAt(chain: Chain, ports: Map<Vertex, Port[]>, total: number): [Port, Port] | undefined {
  const [base, tip] = endsOf(chain).sort((a, b) => b.segments.length - a.segments.length);
  if (base.segments.length !== 3 || !isLeaf(tip)) return undefined;
  const [a, b] = ports.get(base)?.filter((port) => port.chain !== chain) ?? [];
  if (!b) return undefined;
  const density = chain.mass / chain.length / Math.max(a.segment.rate, b.segment.rate);
  const isDoubled = density > DOUBLED && chain.length < 2 * SHORT.share * total;
  const isShort = density > 1 && chain.length < Math.min(SHORT.share * total, SHORT.grains * chain.grain);
  const isTip = Math.PI - turnBetween(a, b) < OPENING ? isDoubled || isShort : isDoubled && isShort;
  return isTip && total > SLENDER * chain.grain ? [a, b] : undefined;
}

/**
 * If a chain between two forks is only the stretch on which two crossing curves overlap, the pairs of ports that those
 * run through. Curves overlap until they are `grains` apart.
 */
export function crossingAt(chain: Chain, ports: Map<Vertex, Port[]>, grains: number): [Port, Port][] | undefined {
  const [near, far] = endsOf(chain).map((end) => ports.get(end)?.filter((port) => port.chain !== chain) ?? []);
  if (near.length !== 2 || far.length !== 2) return undefined;
  const opening = Math.min(...[near, far].map(([a, b]) => Math.PI - turnBetween(a, b)));
  if (chain.length * Math.sin(opening / 2) > grains * chain.grain) return undefined;
  const worstTurn = (pairs: [Port, Port][]): number => Math.max(...pairs.map((pair) => turnBetween(...pair)));
  const [best] = [0, 1]
    .map((k) => near.map((port, l): [Port, Port] => [port, far[k ^ l]]))
    .sort((a, b) => worstTurn(a) - worstTurn(b));
  return worstTurn(best) < STRAIGHT_ON ? best : undefined;
}
