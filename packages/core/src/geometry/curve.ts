import { dot, linspace, locate, wrap } from "../numerics/statistics.js";
import { stepRound } from "./periods.js";
import { createPoints, flatPoints, type Points, rowOf, selectRows, squaredDistance } from "./points.js";
import type { Space } from "./space.js";

/** A polyline, parametrised by arc length. */
export interface Curve {
  /** The vertices, in the units of the data. A closed curve does not repeat its first vertex. */
  vertices: Points;
  /** The position λ of each vertex. */
  arcLength: Float64Array;
  /** The whole length, with the closing segment of a loop. */
  length: number;
  /** Whether it is a loop. */
  closed: boolean;
  /** Where λ is measured, if that is not in the units of the vertices: in a result under `scale`, `geo` or `periodic`. */
  space?: Space;
}

/** The curve through `vertices`. A vertex that repeats the one before it is dropped. */
export function createCurve(vertices: Points, closed = false): Curve {
  const kept = [0];
  const positions = [0];
  let length = 0;
  for (let i = 1; i < vertices.n; i++) {
    const next = length + Math.sqrt(squaredDistance(vertices, kept[kept.length - 1], vertices, i));
    if (next === length) continue;
    length = next;
    kept.push(i);
    positions.push(length);
  }
  if (closed && kept.length > 1) {
    const whole = length + Math.sqrt(squaredDistance(vertices, kept[kept.length - 1], vertices, 0));
    if (whole === length) kept.pop();
    length = whole;
  }
  const arcLength = new Float64Array(positions.slice(0, kept.length));
  return { vertices: selectRows(vertices, kept), arcLength, length, closed };
}

/** The number of segments, with the closing one of a loop. */
export function segmentCount({ vertices, closed }: Curve): number {
  return closed ? vertices.n : vertices.n - 1;
}

/** The position of vertex `k`, where vertex `n` of a loop is its first, reached again. */
export function vertexPosition({ arcLength, length }: Curve, k: number): number {
  return k < arcLength.length ? arcLength[k] : arcLength[0] + length;
}

/** The positions at which the segments begin and end. */
export function vertexPositions(curve: Curve): Float64Array {
  const positions = new Float64Array(Math.max(1, segmentCount(curve)) + 1).fill(curve.arcLength[0] + curve.length);
  positions.set(curve.arcLength);
  return positions;
}

/** The segment that contains `lambda`, and the fraction along it. λ wraps on a loop and is clamped at open ends. */
export function locateSegment(curve: Curve, lambda: number): { segment: number; share: number } {
  const first = curve.arcLength[0];
  const position = curve.closed ? first + wrap(lambda - first, curve.length) : lambda;
  const segment = Math.max(0, Math.min(locate(curve.arcLength, position), segmentCount(curve) - 1));
  const from = curve.arcLength[segment];
  const share = (position - from) / (vertexPosition(curve, segment + 1) - from || 1);
  return { segment, share: Math.max(0, Math.min(1, share)) };
}

/** Writes the point at `lambda` to row `i` of `out`. */
export function writePointAt(curve: Curve, lambda: number, out: Points, i: number): void {
  const { data, n, dim } = curve.vertices;
  const { segment, share } = locateSegment(curve, lambda);
  const from = segment * dim;
  const to = ((segment + 1) % n) * dim;
  for (let j = 0; j < dim; j++) {
    out.data[i * dim + j] = share === 1 ? data[to + j] : data[from + j] + share * (data[to + j] - data[from + j]);
  }
}

/** The points of a curve at the given positions. */
export function pointsAlong(curve: Curve, positions: ArrayLike<number>): Points {
  const points = createPoints(positions.length, curve.vertices.dim);
  for (let i = 0; i < positions.length; i++) writePointAt(curve, positions[i], points, i);
  return points;
}

/** The unit vector along a segment. */
export function segmentDirection({ vertices }: Curve, segment: number): Float64Array {
  const from = rowOf(vertices, segment);
  const step = rowOf(vertices, (segment + 1) % vertices.n).map((x, j) => x - from[j]);
  const length = Math.sqrt(dot(step, step)) || 1;
  return step.map((x) => x / length);
}

/** The angle in radians by which the curve turns at vertex `k`; 0 at an open end. */
export function turnAt(curve: Curve, k: number): number {
  const { n } = curve.vertices;
  if (!curve.closed && (k === 0 || k === n - 1)) return 0;
  const { data, dim } = curve.vertices;
  const [previous, next] = [(k + n - 1) % n, (k + 1) % n];
  const before = Math.sqrt(squaredDistance(curve.vertices, previous, curve.vertices, k)) || 1;
  const after = Math.sqrt(squaredDistance(curve.vertices, next, curve.vertices, k)) || 1;
  let change = 0;
  for (let j = 0; j < dim; j++) {
    const here = data[k * dim + j];
    change += ((data[next * dim + j] - here) / after - (here - data[previous * dim + j]) / before) ** 2;
  }
  return 2 * Math.asin(Math.min(1, Math.sqrt(change) / 2));
}

/** The total absolute curvature: the sum of the unsigned turning angles. */
export function totalTurn(curve: Curve): number {
  return curve.arcLength.reduce((total, _, k) => total + turnAt(curve, k), 0);
}

/** The same curve with `count` vertices at equal steps of arc length. */
export function resampleCurve(curve: Curve, count: number): Curve {
  const first = curve.arcLength[0];
  const positions = linspace(first, first + curve.length, curve.closed ? count + 1 : count).subarray(0, count);
  return createCurve(pointsAlong(curve, positions), curve.closed);
}

/** The part of a curve between two positions. On a loop, `to` may lie up to one length past `from`. */
export function sliceCurve(curve: Curve, from: number, to: number): Curve {
  // A vertex within rounding of a cut would leave a segment with no direction.
  const margin = 1e-9 * curve.length;
  const laps = curve.closed ? [...curve.arcLength, ...curve.arcLength.map((at) => at + curve.length)] : curve.arcLength;
  const positions = [from];
  for (let k = 0; k < laps.length; k++) if (laps[k] > from + margin && laps[k] < to - margin) positions.push(laps[k]);
  positions.push(to);
  return createCurve(pointsAlong(curve, positions));
}

/** An open curve with its end segments lengthened, the first by `before` and the last by `after`. */
export function extendCurve(curve: Curve, before: number, after: number): Curve {
  const { n } = curve.vertices;
  if (curve.closed || n < 2) return curve;
  const vertices = flatPoints(curve.vertices.data.slice(), curve.vertices.dim);
  const [head, tail] = [segmentDirection(curve, 0), segmentDirection(curve, n - 2)];
  for (let j = 0; j < vertices.dim; j++) {
    rowOf(vertices, 0)[j] -= before * head[j];
    rowOf(vertices, n - 1)[j] += after * tail[j];
  }
  return createCurve(vertices);
}

/** The same curve, run the other way. A loop keeps its first vertex. */
export function reverseCurve({ vertices, closed }: Curve): Curve {
  const { n } = vertices;
  const order = Array.from({ length: n }, (_, k) => (closed ? (n - k) % n : n - 1 - k));
  return createCurve(selectRows(vertices, order), closed);
}

/** The signed difference `to` − `from` in arc length. On a loop it is taken the shorter way round. */
export function stepAlong({ closed, length }: Curve, from: number, to: number): number {
  return closed ? stepRound(from, to, length) : to - from;
}
