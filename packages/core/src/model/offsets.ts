import type { DataLike } from "../data/table.js";
import { type Curve, locateSegment, segmentCount, segmentDirection } from "../geometry/curve.js";
import type { Points } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import { curvesInSpace } from "../geometry/user-units.js";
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

/** Returns a function that gives 1 for a point to the left of a curve and −1 to the right, from the point's λ. */
function sideFinder(curve: Curve): (x: number, y: number, lambda: number) => number {
  const { data, n } = curve.vertices;
  const count = segmentCount(curve);
  const directions = Array.from({ length: Math.max(1, count) }, (_, k) => segmentDirection(curve, k));
  return (x, y, lambda) => {
    const { segment, share } = locateSegment(curve, lambda);
    const step = share < AT_VERTEX ? -1 : share > 1 - AT_VERTEX ? 1 : 0;
    // Beyond a sharp corner one segment alone may give the wrong side, but the sum of the two directions cannot.
    const here = directions[segment];
    const other = directions[curve.closed ? (segment + step + count) % count : segment + step] ?? here;
    const k = (segment + Math.max(0, step)) % n;
    return (here[0] + other[0]) * (y - data[2 * k + 1]) < (here[1] + other[1]) * (x - data[2 * k]) ? -1 : 1;
  };
}

/** The signed distances and curvatures for rows in the fitting space, given their projection. */
export function offsetsIn(model: Model, { data, n }: Points, { lambda, distance, branch }: Projection): Offsets {
  const sides = curvesInSpace(model).map(sideFinder);
  const bends = model.curves.map((curve) => curvatureAlong(model, curve, true));
  const [offset, curvature] = [0, 1].map(() => new Float64Array(n).fill(Number.NaN));
  for (let i = 0; i < n; i++) {
    if (branch[i] < 0) continue;
    offset[i] = distance[i] && distance[i] * sides[branch[i]](data[2 * i], data[2 * i + 1], lambda[i]);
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
