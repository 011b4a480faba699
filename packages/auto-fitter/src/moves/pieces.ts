import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { findChains, flatPoints, selectRows, squaredDistance } from "@principal-curves/core/internal";
import { concatRows, type Skeleton } from "@principal-curves/skeleton/internal";
import { wasm } from "../model/wasm.js";

/** A stretch of curve whose order is known. It may be a single point. */
export interface Piece {
  vertices: Points;
  /** At each end, the length over which its direction is measured. It also scales the cost of a turn there. */
  reach: [number, number];
  /** The longest detour allowed for visiting it. */
  worth: number;
}

/** Cuts a skeleton into its unbranched, gently bending chains. */
export function skeletonPieces({ points: nodes, links, mass, plain }: Skeleton, rowWorth: number): Piece[] {
  const graph = links.map((near, a) => (plain[a] ? [...near].filter((b) => plain[b]) : []));
  const alone = graph.flatMap((near, a) => (near.length > 0 ? [] : [[a]]));
  const chains = [...findChains(graph), ...alone].map((path) => [...new Set(path)]);
  // The order breaks ties in joining: chains by lowest centre, each entered from that centre's best supported link.
  return chains
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((chain) => {
      const lowest = Math.min(...chain);
      if (chain[chain.indexOf(lowest) - 1] !== graph[lowest][0]) chain.reverse();
      const worth = rowWorth * chain.reduce((total, k) => total + mass[k], 0);
      const step = (from: number, to = from): number => Math.sqrt(squaredDistance(nodes, from, nodes, to));
      const reach: Piece["reach"] = [step(chain[0], chain[1]), step(chain[chain.length - 1], chain.at(-2))];
      return { vertices: selectRows(nodes, chain), worth, reach };
    });
}

/**
 * Joins pieces into one curve by short, straight joins, omitting those whose detour exceeds their `worth`. Piece `k`
 * has ends `2k` and `2k + 1`, and the route lists the end by which each is entered.
 */
export function joinPieces(pieces: Piece[], closed: boolean): { curve: Curve; route: Int32Array } {
  const all = concatRows(pieces.map(({ vertices }) => vertices));
  const firsts = new Int32Array(pieces.length + 1);
  for (let k = 0; k < pieces.length; k++) firsts[k + 1] = firsts[k] + pieces[k].vertices.n;
  const reach = new Float64Array(pieces.flatMap((piece) => piece.reach));
  const worth = new Float64Array(pieces.map((piece) => piece.worth));
  const { route, vertices } = wasm("join", { vertices: all, firsts, reach, worth, closed });
  return { curve: createCurve(flatPoints(vertices, all.dim), closed), route };
}

/** One curve through some others. With `mayOmit`, one is left out if the detour is longer than itself. */
export function joinCurves(curves: Curve[], closed: boolean, mayOmit = false): Curve {
  const pieces = curves.map((curve): Piece => {
    // The direction of an end is measured over a few segments.
    const reach = (2 * curve.length) / Math.max(8, curve.vertices.n);
    return { vertices: curve.vertices, reach: [reach, reach], worth: mayOmit ? curve.length : Infinity };
  });
  return joinPieces(pieces, closed).curve;
}
