import { type Curve, extendCurve, segmentDirection, sliceCurve } from "./curve.js";
import type { Feet } from "./kernel.js";
import type { Points } from "./points.js";
import { projectPoints } from "./projection.js";
import { extent } from "./statistics.js";

/**
 * Lets the rows that project on an open end run straight on past it, by at most `limit`: their λ falls below 0 or
 * above the length, and their distance is taken across the curve. Unlike a longer curve, this captures no other row.
 */
export function runOn(curve: Curve, { data, n, dim }: Points, { lambda, distance }: Feet, limit = Infinity): void {
  const last = curve.vertices.n - 1;
  if (curve.closed || last < 1) return;
  const [head, tail] = [segmentDirection(curve, 0), segmentDirection(curve, last - 1)];
  const [start, end] = [curve.arcLength[0], curve.arcLength[last]];
  const vertices = curve.vertices.data;
  for (let i = 0; i < n; i++) {
    if (lambda[i] !== start && lambda[i] !== end) continue;
    const direction = lambda[i] === start ? head : tail;
    const vertex = lambda[i] === start ? 0 : last * dim;
    let beyond = 0;
    for (let j = 0; j < dim; j++) beyond += (data[i * dim + j] - vertices[vertex + j]) * direction[j];
    const step = Math.max(-limit, Math.min(limit, beyond));
    lambda[i] += step;
    distance[i] = Math.sqrt(Math.max(0, distance[i] ** 2 - step * (2 * beyond - step)));
  }
}

/** The part of an open curve between two positions, either of which may lie past an end. */
export function stretchOf(curve: Curve, from: number, to: number): Curve {
  const before = Math.max(0, -from);
  return sliceCurve(extendCurve(curve, before, Math.max(0, to - curve.length)), from + before, to + before);
}

/**
 * Makes an open curve run from the first row to the last. An end that no row reaches is cut back; one on which rows
 * pile up runs straight on to the farthest of them.
 */
export function spanRows(curve: Curve, points: Points): Curve {
  if (curve.closed) return curve;
  const feet = projectPoints([curve], points);
  runOn(curve, points, feet);
  return stretchOf(curve, ...extent(feet.lambda));
}
