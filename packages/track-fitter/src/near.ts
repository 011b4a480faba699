// Feet of a point on chosen parts of a curve, where the nearest of all may be on the wrong leg.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  dot,
  flatPoints,
  locate,
  placeOn,
  pointsAlong,
  segmentCount,
  vertexPosition,
} from "@principal-curves/core/internal";

/** A position on a curve, and a point's distance from there. */
export interface Foot {
  at: number;
  away: number;
}

/** The nearest place to row `i` on one segment, between two shares of it. */
function footOn(curve: Curve, segment: number, { data, dim }: Points, i: number, low = 0, high = 1): Foot {
  const { data: vertices, n } = curve.vertices;
  const [a, b] = [segment * dim, ((segment + 1) % n) * dim];
  let [along, squared, arm] = [0, 0, 0];
  for (let j = 0; j < dim; j++) {
    const step = vertices[b + j] - vertices[a + j];
    const offset = data[i * dim + j] - vertices[a + j];
    along += step * offset;
    squared += step * step;
    arm += offset * offset;
  }
  const share = Math.max(low, Math.min(high, along / squared || 0));
  const from = curve.arcLength[segment];
  const at = from + share * (vertexPosition(curve, segment + 1) - from);
  return { at, away: Math.sqrt(Math.max(0, arm - share * (2 * along - share * squared))) };
}

/** The foot of row `i` between two positions, which wrap on a loop. */
export function footBetween(curve: Curve, points: Points, i: number, from: number, to: number): Foot {
  const count = Math.max(1, segmentCount(curve));
  const isWhole = curve.closed && to - from >= curve.length;
  const [first, last] = isWhole
    ? [
        { segment: 0, share: 0 },
        { segment: count - 1, share: 1 },
      ]
    : [placeOn(curve, from), placeOn(curve, to)];
  const wraps =
    curve.closed && (last.segment < first.segment || (last.segment === first.segment && last.share < first.share));
  const steps = last.segment - first.segment + (wraps ? count : 0);
  let best = footOn(curve, first.segment, points, i, first.share, steps > 0 ? 1 : last.share);
  for (let k = 1; k <= steps; k++) {
    const foot = footOn(curve, (first.segment + k) % count, points, i, 0, k < steps ? 1 : last.share);
    if (foot.away < best.away) best = foot;
  }
  return best;
}

/** The foot of row `i` on each stretch of a curve, up to the position `until`, that comes within `reach` of it. */
export function feetWithin(curve: Curve, points: Points, i: number, reach: number, until = Infinity): Foot[] {
  const feet: Foot[] = [];
  const count = Math.max(1, segmentCount(curve));
  for (let segment = 0, joined = false; segment < count && curve.arcLength[segment] < until; segment++) {
    const foot = footOn(curve, segment, points, i);
    if (foot.away <= reach && foot.at <= until) {
      if (!joined) feet.push(foot);
      else if (foot.away < feet[feet.length - 1].away) feet[feet.length - 1] = foot;
    }
    const beyond = footOn(curve, segment, points, i, 1).away - reach;
    joined = beyond <= 0;
    // The curve cannot come within reach sooner than in a straight line.
    if (beyond > 0)
      segment = Math.max(segment, locate(curve.arcLength, vertexPosition(curve, segment + 1) + beyond) - 1);
  }
  return feet;
}

/** The unit vector of the chord from `reach` before a position to as far after it. */
export function headingAt(curve: Curve, at: number, reach: number): Float64Array {
  const { data, dim } = pointsAlong(curve, [at - reach, at + reach]);
  const chord = data.slice(dim).map((x, j) => x - data[j]);
  const length = Math.sqrt(dot(chord, chord)) || 1;
  return chord.map((x) => x / length);
}

/** An open curve run on at each end by `reach`, along its chord over that much: its last segment may point anywhere. */
export function runOn(curve: Curve, reach: number): Curve {
  if (curve.closed || curve.length === 0) return curve;
  const { data, dim } = curve.vertices;
  const [before, after] = [0, curve.length].map((at) => headingAt(curve, curve.arcLength[0] + at, reach));
  const first = before.map((x, j) => data[j] - reach * x);
  const last = after.map((x, j) => data[data.length - dim + j] + reach * x);
  return createCurve(flatPoints(Float64Array.from([...first, ...data, ...last]), dim));
}

/** Courses run together if the cosine between their headings is above this in size. */
export const PARALLEL = 0.7;
