import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { createPoints, flatPoints, selectRows, squaredDistance, sum } from "@principal-curves/core/internal";
import type { Skeleton } from "@principal-curves/skeleton";
import { wasm } from "../model/wasm.js";

/** A stretch of curve whose order is known. It may be a single point. */
export interface Piece {
  vertices: Points;
  /** At each end, the length over which its direction is known, and by which a turn there is priced. */
  reach: [number, number];
  /** The longest detour that it is worth. */
  worth: number;
}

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
    const worth = rowWorth * chain.reduce((total, k) => total + mass[k], 0);
    const step = (from: number, to = from): number => Math.sqrt(squaredDistance(nodes, from, nodes, to));
    const reach: Piece["reach"] = [step(chain[0], chain[1]), step(chain[chain.length - 1], chain.at(-2))];
    return [{ vertices: selectRows(nodes, chain), worth, reach }];
  });
}

/**
 * Joins pieces into one curve, by short joins that go straight on, without those that are not worth their detour.
 * Piece `k` has the ends `2k` and `2k + 1`, and the route lists the end by which each is entered.
 */
export function joinPieces(pieces: Piece[], closed: boolean): { curve: Curve; route: Int32Array } {
  const all = stack(pieces.map(({ vertices }) => vertices));
  const [firsts, reach, worth] = [
    new Int32Array(pieces.length + 1),
    new Float64Array(2 * pieces.length),
    new Float64Array(pieces.length),
  ];
  for (let k = 0; k < pieces.length; k++) {
    firsts[k + 1] = firsts[k] + pieces[k].vertices.n;
    reach.set(pieces[k].reach, 2 * k);
    worth[k] = pieces[k].worth;
  }
  const { route, vertices } = wasm("join", { vertices: all, firsts, reach, worth, closed });
  return { curve: createCurve(flatPoints(vertices, all.dim), closed), route };
}

/** The rows of several point sets, one after another. */
export function stack(parts: Points[]): Points {
  const all = createPoints(sum(parts.map(({ n }) => n)), parts[0].dim);
  for (let k = 0, at = 0; k < parts.length; at += parts[k++].data.length) all.data.set(parts[k].data, at);
  return all;
}
