import { squaredDistance, wrap } from "@principal-curves/core/internal";
import type { Branch } from "../model/candidate.js";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { State } from "../model/state.js";
import type { Tube } from "../model/tube.js";
import { cutAt, findKinks, weakPlaces } from "./cuts.js";
import { joinPieces } from "./pieces.js";

/** Ends are wide open if more than `rows` rows are missing between them, after allowing `sigmas` σ for noise. */
const OPENING = { sigmas: 8, rows: 50 };

/** Whether the ends are so far apart that closing the loop would leave an obvious gap. */
function isWideOpen({ curve: { vertices }, variance, density }: Tube, { observations }: Rows): boolean {
  const last = vertices.n - 1;
  const apart = Math.sqrt(squaredDistance(vertices, 0, vertices, last));
  const noise = Math.sqrt(Math.max(variance[0], variance[last]));
  return (apart - OPENING.sigmas * noise) * Math.min(density[0], density[last]) * observations > OPENING.rows;
}

/**
 * Cuts the curve at contacts and gaps, and rejoins the pieces by their directions, which are now much more accurate
 * than those of the starting centres. Returns undefined if no join changes.
 */
export function relink(state: Branch, rows: Rows, closed: boolean, atKinks: boolean): State | undefined {
  const { tube } = state;
  const { curve } = tube;
  const kinks = atKinks ? findKinks(tube) : [];
  if (atKinks && kinks.length === 0) return undefined;
  const weak = weakPlaces(state, kinks);
  const closing = closed && !curve.closed;
  if (weak.length === 0 && (!closing || isWideOpen(tube, rows))) return undefined;
  const pieces = cutAt(tube, closing ? weakPlaces(state, [...kinks, 0, curve.length]) : weak, atKinks);
  if (pieces.length === 0) return undefined;
  const { curve: joined, route } = joinPieces(pieces, closed);
  const asBefore = route.slice(1).every((end, k) => {
    const step = end & 1 ? route[k] - end : end - route[k];
    return (closed ? wrap(step, 2 * route.length) : step) === 2;
  });
  return asBefore && route.length === pieces.length && closed === curve.closed
    ? undefined
    : carryOver(state, rows, joined);
}
