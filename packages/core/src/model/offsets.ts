import type { DataLike } from "../data/table.js";
import { type Curve, locateSegment, segmentCount, segmentDirection } from "../geometry/curve.js";
import { circlesOf } from "../geometry/periods.js";
import { type Points, rowOf } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import type { Space } from "../geometry/space.js";
import { curvesInSpace } from "../geometry/user-units.js";
import { dot } from "../numerics/statistics.js";
import { checkPlane, curvatureAlong } from "./curvature.js";
import { type ProjectOptions, readProjectOptions } from "./new-rows.js";
import { placeRows, rowsInSpace } from "./project.js";
import type { Model } from "./types.js";

/** For each row in a plane. Both are positive to the left as λ grows, and NaN for a row on no curve. */
export interface Offsets {
  /** Its distance from the curve, with a sign. */
  offset: Float64Array;
  /** The signed curvature at its projection. */
  curvature: Float64Array;
}

/** A projection within this fraction of a segment from its end is at the vertex. */
const AT_VERTEX = 1e-9;

/** The direction to the left of a `heading` at a point, all in the fitting space of two of the user's columns. */
function leftOf(space: Space, point: Float64Array, heading: Float64Array): number[] {
  if (point.length === 2) return [-heading[1], heading[0]];
  const [x, y, z] = point.map((value, j) => value + space.centre[j] / space.scale[j]);
  if (!space.periodic) {
    const [a, b, c] = heading.map((value) => value / Math.hypot(x, y, z));
    return [y * c - z * b, z * a - x * c, x * b - y * a];
  }
  // The unit vector along which each column grows. On a circle it is the tangent.
  const circles = circlesOf(space.periodic);
  const [first, second] = [0, 1].map((j) => {
    const axis = Array.from(point, (_, k) => Number(k === j));
    const k = 2 + circles.indexOf(j);
    if (k < 2) return axis;
    const angle = Math.atan2(point[k] + space.centre[k] / space.scale[k], j ? y : x);
    return axis.with(j, -Math.sin(angle)).with(k, Math.cos(angle));
  });
  return first.map((value, j) => dot(heading, first) * second[j] - dot(heading, second) * value);
}

/** Returns a function that gives 1 for a point to the left of a curve and −1 to the right, from the point's λ. */
function sideFinder(curve: Curve, space: Space): (point: Float64Array, lambda: number) => number {
  const { vertices } = curve;
  const count = segmentCount(curve);
  const directions = Array.from({ length: Math.max(1, count) }, (_, k) => segmentDirection(curve, k));
  const lefts = directions.map((direction, k) => leftOf(space, rowOf(vertices, k), direction));
  return (point, lambda) => {
    const { segment, share } = locateSegment(curve, lambda);
    const step = share < AT_VERTEX ? -1 : share > 1 - AT_VERTEX ? 1 : 0;
    // Beyond a sharp corner one segment alone may give the wrong side, but the sum of the two directions cannot.
    const here = lefts[segment];
    const other = lefts[curve.closed ? (segment + step + count) % count : segment + step] ?? here;
    const first = ((segment + Math.max(0, step)) % vertices.n) * vertices.dim;
    let side = 0;
    for (let j = 0; j < vertices.dim; j++) side += (here[j] + other[j]) * (point[j] - vertices.data[first + j]);
    return side < 0 ? -1 : 1;
  };
}

/** The signed distances and curvatures for rows in the fitting space, given their projection. */
export function offsetsIn(model: Model, points: Points, { lambda, distance, branch }: Projection): Offsets {
  const sides = curvesInSpace(model).map((curve) => sideFinder(curve, model.space));
  const bends = model.curves.map((curve) => curvatureAlong(model, curve, true));
  const [offset, curvature] = [0, 1].map(() => new Float64Array(points.n).fill(Number.NaN));
  for (let i = 0; i < points.n; i++) {
    if (branch[i] < 0) continue;
    offset[i] = distance[i] && distance[i] * sides[branch[i]](rowOf(points, i), lambda[i]);
    curvature[i] = bends[branch[i]](lambda[i]);
  }
  return { offset, curvature };
}

/** Like `project` for two columns, but adds each row's signed distance and the signed curvature at its projection. */
export function projectOffsets(model: Model, rows: DataLike, options?: ProjectOptions): Projection & Offsets {
  const { columns, missing } = readProjectOptions("projectOffsets", options);
  const checked = rowsInSpace(model, rows, missing, columns);
  checkPlane("projectOffsets", model);
  const placed = placeRows(model, checked);
  return { ...placed, ...offsetsIn(model, checked.points, placed) };
}
