import { projectPoints, sliceCurve, toRows } from "@principal-curves/core";
import { flatPoints, pointsAlong, squaredDistance } from "@principal-curves/core/toolkit";
import { along, type Tube } from "./tube.js";
import { tubeInput, wasm } from "./wasm.js";

/** An interval of the curve that comes near a distant part of it. */
export interface Contact {
  from: number;
  to: number;
  /** 1 if it meets that part and turns back or ends there; 0 if it crosses it, or barely comes near. */
  touch: number;
}

/** The intervals in which a tube overlaps itself. */
export function findContacts(tube: Tube): Contact[] {
  return toRows(flatPoints(wasm("contacts", tubeInput(tube)).contacts, 4)).map(([from, to, closeness, cosine]) => ({
    from,
    to,
    touch: closeness * Math.min(1, 1 + cosine),
  }));
}

/** Fraction of the length by which two ends may overshoot each other at a corner. */
const OVERRUN = 0.08;
/** Distance in σ within which noise fills the gap between two ends. */
const JOINED_SIGMAS = 3;

/** Degree to which an open curve's ends meet: 1 if no rows are missing between them, falling to 0 at log n rows. */
export function meeting({ curve, variance, density }: Tube, n: number): number {
  const { length } = curve;
  const last = curve.vertices.n - 1;
  const toPart = (end: number, from: number, to: number): number =>
    projectPoints([sliceCurve(curve, from * length, to * length)], pointsAlong(curve, [end * length])).distance[0];
  // The ends of a short, thick curve are near every part of it without closing a loop.
  const chord = Math.sqrt(squaredDistance(curve.vertices, 0, curve.vertices, last));
  if (chord > length / 4) return 0;
  const densityAt = along(curve, density);
  const missing = (end: 0 | 1, from: number, to: number): number => {
    const joined = JOINED_SIGMAS * Math.sqrt(variance[end * last]);
    // The very end holds only rows that noise carried there, so read the density further in.
    return (toPart(end, from, to) - joined) * densityAt(Math.abs(end * length - joined)) * n - 1;
  };
  const toEachOther = Math.min(missing(1, 0, OVERRUN), missing(0, 1 - OVERRUN, 1));
  // The ends may also meet beneath another part of the curve, which has taken the rows between them.
  const underOthers = Math.max(missing(0, 2 * OVERRUN, 1), missing(1, 0, 1 - 2 * OVERRUN));
  return Math.max(0, Math.min(1, 1 - Math.min(toEachOther, underOthers) / Math.log(n)));
}
