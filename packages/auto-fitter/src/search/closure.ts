import { projectPoints, sliceCurve } from "@principal-curves/core";
import { pointsAlong } from "@principal-curves/core/toolkit";
import { findGaps } from "../model/gaps.js";
import type { Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";

/** A loop with gaps is still one if its longest is at most this many times its third longest. */
const LONGEST_GAP = 2;
/** What an open curve gains, per row and direction, by breaking a loop at a corner or a crossing. */
const BREAK_GAIN = 0.05;

/** Ends that run into one corner pass each other by up to this share of the length. */
const OVERRUN = 0.06;

/** How surely an open curve's ends meet: 1 if the noise joins them, falling to 0 as rows are missing between. */
function meeting({ tube: { curve, variance, density } }: Candidate, { points }: Rows): number {
  const { length } = curve;
  const last = curve.vertices.n - 1;
  const toPart = (end: number, from: number, to: number): number =>
    projectPoints([sliceCurve(curve, from * length, to * length)], pointsAlong(curve, [end * length])).distance[0];
  const toEachOther = Math.min(toPart(1, 0, OVERRUN), toPart(0, 1 - OVERRUN, 1));
  // Ends may also meet under another strand, which has taken the rows between them.
  const apart = Math.min(toEachOther, Math.max(toPart(0, 2 * OVERRUN, 1), toPart(1, 0, 1 - 2 * OVERRUN)));
  const noise = Math.sqrt(Math.max(variance[0], variance[last]));
  const missing = (apart - 4 * noise) * Math.min(density[0], density[last]) * points.n;
  return Math.max(0, Math.min(1, 1 - missing / Math.log(points.n)));
}

/**
 * Chooses between the best open curve and the best loops. An open curve can imitate a loop, and gains by breaking
 * it in the best place, so a loop wins unless it has to bridge a real gap or fits clearly worse.
 */
export function chooseClosure(open: Candidate, loops: Candidate[], rows: Rows): Candidate {
  const { n, dim } = rows.points;
  const bonus = Math.log(n) + (dim - 1) * (3 + meeting(open, rows) * (6 + BREAK_GAIN * n));
  const wins = (loop: Candidate): boolean => {
    const gaps = findGaps(loop, rows);
    const [longest, , third = 0] = gaps.map(({ from, to }) => to - from);
    return !(longest > LONGEST_GAP * third) && loop.score + bonus + (gaps[0]?.evidence ?? 0) > open.score;
  };
  return loops.find(wins) ?? open;
}
