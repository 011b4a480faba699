import {
  type Curve,
  createCurve,
  dot,
  flatPoints,
  type Points,
  pointsAlong,
  reverseCurve,
  routePieces,
  rowOf,
  selectRows,
} from "@principal-curves/core";
import type { Skeleton } from "./skeleton.js";

/** A stretch of curve whose order is not in doubt. It may be a single point. */
export interface Piece {
  curve: Curve;
  /** At each end, the length over which its direction is known, and by which a turn there is priced. */
  reach: [number, number];
  /** The longest detour that it is worth. */
  worth: number;
}

/** The price of turning by a right angle, in lengths of the join. Above ½, a crossing is cheaper than a near miss. */
const TURN_PRICE = 1;

/** Cuts a skeleton into its unbranched, gently bending chains. */
export function chainsOf(skeleton: Skeleton, rowWorth: number): Piece[] {
  const { points: nodes, links, mass, plain: isPlain } = skeleton;
  const seen = new Uint8Array(nodes.n);
  const walk = (from: number): number[] => {
    const chain: number[] = [];
    for (let a: number | undefined = from; a !== undefined; ) {
      seen[a] = 1;
      chain.push(a);
      a = isPlain[a] ? links[a].find((b) => isPlain[b] === 1 && !seen[b]) : undefined;
    }
    return chain;
  };
  return links.flatMap((_, a) => {
    if (seen[a]) return [];
    const chain = [...walk(a).reverse(), ...walk(a).slice(1)];
    const curve = createCurve(selectRows(nodes, chain));
    const worth = rowWorth * chain.reduce((total, k) => total + mass[k], 0);
    const { arcLength, length } = curve;
    return [{ curve, worth, reach: [arcLength[1] ?? 0, length - (arcLength.at(-2) ?? 0)] }];
  });
}

/** Joins pieces into one curve, by short joins that go straight on. */
export function joinPieces(pieces: Piece[], closed: boolean): { curve: Curve; route: number[] } {
  const ends = pieces.flatMap(({ curve, reach }) =>
    [0, 1].map((side) => {
      const both = pointsAlong(curve, side ? [curve.length, curve.length - reach[1]] : [0, reach[0]]);
      const step = rowOf(both, 0).map((x, j) => x - both.data[both.dim + j]);
      const size = Math.sqrt(dot(step, step));
      return { point: rowOf(both, 0), heading: step.map((x) => x / (size || 1)), known: size > 0, reach: reach[side] };
    }),
  );
  const cost = (a: number, b: number): number => {
    const [from, to] = [ends[a], ends[b]];
    let [squared, leaving, arriving] = [0, 0, 0];
    for (let j = 0; j < from.point.length; j++) {
      const step = to.point[j] - from.point[j];
      squared += step * step;
      leaving += step * from.heading[j];
      arriving -= step * to.heading[j];
    }
    const gap = Math.sqrt(squared) || Number.MIN_VALUE;
    // An end with no direction pays for a typical turn.
    const turn = (end: typeof from, along: number): number => (gap + end.reach) * (end.known ? 1 - along / gap : 0.2);
    return gap + TURN_PRICE * (turn(from, leaving) + turn(to, arriving));
  };
  const route = routePieces(pieces.length, cost, closed);
  const kept = dropDetours(route, pieces, cost, closed);
  if (kept.length < route.length)
    return joinPieces(
      kept.map((end) => pieces[end >> 1]),
      closed,
    );
  const parts = route.map((end) => {
    const { curve } = pieces[end >> 1];
    return (end & 1 ? reverseCurve(curve) : curve).vertices;
  });
  return { curve: createCurve(stack(parts), closed), route };
}

/** The rows of several point sets, one after another. */
export function stack(parts: Points[]): Points {
  const { dim } = parts[0];
  const data = Float64Array.from(parts.flatMap((part) => [...part.data]));
  return flatPoints(data, dim);
}

/** The route without the runs of pieces that cost more to visit than they are worth. Most of the worth always stays. */
function dropDetours(
  route: number[],
  pieces: Piece[],
  cost: (a: number, b: number) => number,
  closed: boolean,
): number[] {
  const kept = [...route];
  const at = (k: number): number | undefined => (closed ? kept.at(k % kept.length) : kept[k]);
  const join = (from?: number, to?: number): number =>
    from === undefined || to === undefined ? 0 : cost(from ^ 1, to);
  const spare = pieces.reduce((total, { worth }) => total + worth, 0) / 10;
  for (let first = 0; first < kept.length; first++) {
    let [spent, worth, gain, drop] = [0, 0, 0, 0];
    for (let last = first; last < Math.min(kept.length, first + kept.length - 1) && worth < spare; last++) {
      const piece = pieces[kept[last] >> 1];
      spent += join(at(last - 1), kept[last]) + piece.curve.length;
      worth += piece.worth;
      const saved = spent + join(kept[last], at(last + 1)) - join(at(first - 1), at(last + 1)) - worth;
      if (saved > gain && worth < spare) [gain, drop] = [saved, last - first + 1];
    }
    kept.splice(first, drop);
  }
  return kept;
}
