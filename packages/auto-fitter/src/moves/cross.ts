import { createCurve, reverseCurve, sliceCurve } from "@principal-curves/core";
import { pointsAlong, squaredDistance } from "@principal-curves/core/toolkit";
import { concatRows } from "@principal-curves/skeleton/internal";
import type { Branch } from "../model/candidate.js";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import type { State } from "../model/state.js";

/** Minimum `touch` for a contact to be tried as a crossing. */
const NEAR_MISS = 0.3;

/** Turns the closest near miss into a crossing, by reversing the curve between its two contacts (a 2-opt move). */
export function cross(state: Branch, rows: Rows): State | undefined {
  const { curve } = state.tube;
  const misses = state.contacts.filter(
    ({ from, to, touch }) => touch > NEAR_MISS && from > 0 && to < curve.arcLength[curve.vertices.n - 1],
  );
  if (misses.length < 2) return undefined;
  const closest = misses.reduce((best, next) => (next.touch > best.touch ? next : best));
  const middles = pointsAlong(
    curve,
    [closest, ...misses].map(({ from, to }) => (from + to) / 2),
  );
  const away = misses.map((miss, k) => (miss === closest ? Infinity : squaredDistance(middles, 0, middles, k + 1)));
  const [first, second] = [closest, misses[away.indexOf(Math.min(...away))]].sort((a, b) => a.from - b.from);
  const between = reverseCurve(sliceCurve(curve, first.to, second.from));
  const parts = [sliceCurve(curve, 0, first.from), between, sliceCurve(curve, second.to, curve.length)];
  return carryOver(state, rows, createCurve(concatRows(parts.map(({ vertices }) => vertices)), curve.closed));
}
