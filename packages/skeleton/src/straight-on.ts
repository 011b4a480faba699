// Which of the curves that meet at a junction, or at two junctions close together, continue one another.

/** Maximum turn, in radians (50°), for a curve to count as continuing straight through a junction. */
export const MAX_STRAIGHT_TURN = 0.87;

/** The angle by which a curve turns if it arrives by one end and leaves by another. */
export type Turn<End> = (out: End, into: End) => number;

/** Greedy matching: takes the cheapest pairs first, and each end at most once. */
export function match<End>(pairs: { ends: [End, End]; cost: number }[]): [End, End][] {
  const used = new Set<End>();
  return pairs
    .sort((a, b) => a.cost - b.cost)
    .map(({ ends }) => ends)
    .filter(([a, b]) => !used.has(a) && !used.has(b) && used.add(a).add(b));
}

/** The pairs of ends at one junction that go straight on, the straightest first. */
export function straightPairs<End>(ends: End[], turn: Turn<End>): [End, End][] {
  const pairs = ends.flatMap((a, k) => ends.slice(0, k).map((b) => ({ ends: [a, b] as [End, End], cost: turn(a, b) })));
  return match(pairs.filter(({ cost }) => cost < MAX_STRAIGHT_TURN));
}

/**
 * If the link of this `length` between two forks is only the overlap of two curves that cross, the pair of ends on each
 * curve. `near` and `far` are the other ends at the forks. Curves overlap until they are `apart` from each other.
 */
export function crossingPairs<End>(
  [near, far]: End[][],
  length: number,
  apart: number,
  turn: Turn<End>,
): [End, End][] | undefined {
  if (near.length !== 2 || far.length !== 2) return undefined;
  const opening = Math.min(...[near, far].map(([a, b]) => Math.PI - turn(a, b)));
  if (length * Math.sin(opening / 2) > apart) return undefined;
  const worstTurn = (pairs: [End, End][]): number => Math.max(...pairs.map((pair) => turn(...pair)));
  const [best] = [0, 1]
    .map((k) => near.map((end, l): [End, End] => [end, far[k ^ l]]))
    .sort((a, b) => worstTurn(a) - worstTurn(b));
  return worstTurn(best) < MAX_STRAIGHT_TURN ? best : undefined;
}
