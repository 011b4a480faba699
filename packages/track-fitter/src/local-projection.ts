// Projection on restricted parts of a curve, for when the nearest point overall may be on the wrong leg.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import {
  dot,
  flatPoints,
  locate,
  locateSegment,
  pointsAlong,
  segmentCount,
  squaredDistance,
  vertexPosition,
} from "@principal-curves/core/internal";
import { segmentsNear } from "./segment-boxes.js";

/** A position on a curve, and a point's distance from there. */
export interface CurvePoint {
  at: number;
  distance: number;
}

/** Projects row `i` on one segment, between the fractions `low` and `high` of it. */
function projectOnSegment(
  curve: Curve,
  segment: number,
  { data, dim }: Points,
  i: number,
  low = 0,
  high = 1,
): CurvePoint {
  const { data: vertices, n } = curve.vertices;
  const [a, b] = [segment * dim, ((segment + 1) % n) * dim];
  let [along, squared, offsetSquared] = [0, 0, 0];
  for (let j = 0; j < dim; j++) {
    const step = vertices[b + j] - vertices[a + j];
    const offset = data[i * dim + j] - vertices[a + j];
    along += step * offset;
    squared += step * step;
    offsetSquared += offset * offset;
  }
  const share = Math.max(low, Math.min(high, along / squared || 0));
  const from = curve.arcLength[segment];
  const at = from + share * (vertexPosition(curve, segment + 1) - from);
  return { at, distance: Math.sqrt(Math.max(0, offsetSquared - share * (2 * along - share * squared))) };
}

/** Projects row `i` on the part of a curve between two positions, which wrap on a loop. */
export function projectBetween(curve: Curve, points: Points, i: number, from: number, to: number): CurvePoint {
  const count = Math.max(1, segmentCount(curve));
  const isWhole = curve.closed && to - from >= curve.length;
  const first = isWhole ? { segment: 0, share: 0 } : locateSegment(curve, from);
  const last = isWhole ? { segment: count - 1, share: 1 } : locateSegment(curve, to);
  const wraps =
    curve.closed && (last.segment < first.segment || (last.segment === first.segment && last.share < first.share));
  const steps = last.segment - first.segment + (wraps ? count : 0);
  let best = projectOnSegment(curve, first.segment, points, i, first.share, steps > 0 ? 1 : last.share);
  for (let k = 1; k <= steps; k++) {
    const point = projectOnSegment(curve, (first.segment + k) % count, points, i, 0, k < steps ? 1 : last.share);
    if (point.distance < best.distance) best = point;
  }
  return best;
}

/** Projects row `i` on each separate stretch of a curve that comes within `reach` of it, from λ = `from` to `to`. */
export function projectionsWithin(
  curve: Curve,
  points: Points,
  i: number,
  reach: number,
  from = 0,
  to = Infinity,
): CurvePoint[] {
  const found: CurvePoint[] = [];
  const { arcLength, vertices } = curve;
  for (const segment of segmentsNear(curve, points, i, reach, locate(arcLength, from), locate(arcLength, to))) {
    const point = projectOnSegment(curve, segment, points, i);
    if (point.distance > reach || point.at > to) continue;
    // The stretch goes on from the segment before if the vertex between them is within reach.
    const isJoined = found.length > 0 && squaredDistance(points, i, vertices, segment) <= reach * reach;
    if (!isJoined) found.push(point);
    else if (point.distance < found[found.length - 1].distance) found[found.length - 1] = point;
  }
  return found;
}

/** The unit direction of the chord from λ = `at` − `reach` to `at` + `reach`. */
export function headingAt(curve: Curve, at: number, reach: number): Float64Array {
  const { data, dim } = pointsAlong(curve, [at - reach, at + reach]);
  const chord = data.slice(dim).map((x, j) => x - data[j]);
  const length = Math.sqrt(dot(chord, chord)) || 1;
  return chord.map((x) => x / length);
}

/** Extends each open end by `reach`, along the chord over that length, since the last segment alone is noisy. */
export function extendAlongChords(curve: Curve, reach: number): Curve {
  if (curve.closed || curve.length === 0) return curve;
  const { data, dim } = curve.vertices;
  const [before, after] = [0, curve.length].map((at) => headingAt(curve, curve.arcLength[0] + at, reach));
  const first = before.map((x, j) => data[j] - reach * x);
  const last = after.map((x, j) => data[data.length - dim + j] + reach * x);
  return createCurve(flatPoints(Float64Array.from([...first, ...data, ...last]), dim));
}

/** Two headings are parallel if the absolute cosine of their angle is above this. */
export const MIN_PARALLEL_COSINE = 0.7;
