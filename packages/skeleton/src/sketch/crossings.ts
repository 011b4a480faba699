import { type Chain, endsOf, type Port, turnBetween } from "./chains.js";
import type { Vertex } from "./segment.js";

/** A curve goes straight on through a junction if it turns by less than 50°. */
export const STRAIGHT_ON = 0.87;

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
