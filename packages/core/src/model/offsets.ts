import type { DataLike } from "../data/table.js";
import { type Curve, placeOn, segmentCount, segmentDirection } from "../geometry/curve.js";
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
  /** The signed curvature at its foot. */
  curvature: Float64Array;
}

/** A foot within this share of a segment from its end is at the vertex. */
const AT_VERTEX = 1e-9;

/** Makes a function that tells on which side of a curve a point lies, from the position of its foot. */
function sideFinder(curve: Curve): (x: number, y: number, lambda: number) => number {
  const {
    vertices: { data, n },
    closed,
  } = curve;
  const count = segmentCount(curve);
  const directions = Array.from({ length: Math.max(1, count) }, (_, k) => segmentDirection(curve, k));
  return (x, y, lambda) => {
    const { segment, share } = placeOn(curve, lambda);
    const step = share < AT_VERTEX ? -1 : share > 1 - AT_VERTEX ? 1 : 0;
    // Beyond a sharp corner one segment alone may give the wrong side; the mean of the two directions never does.
    const [own, other = own] = [
      directions[segment],
      directions[closed ? (segment + step + count) % count : segment + step],
    ];
    const k = (segment + Math.max(0, step)) % n;
    return (own[0] + other[0]) * (y - data[2 * k + 1]) < (own[1] + other[1]) * (x - data[2 * k]) ? -1 : 1;
  };
}

/** The offsets of rows that are in the fitting space, and have been placed. */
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

/** Places rows of a plane as `project` does, and adds on which side of the curve each lies, and how that bends there. */
export function projectOffsets(model: Model, rows: DataLike, options?: ProjectOptions): Projection & Offsets {
  const { columns, missing } = readProjectOptions("projectOffsets", options);
  const checked = rowsInSpace(model, rows, missing, columns);
  checkPlane("projectOffsets", model);
  const placed = placeRows(model, checked);
  return { ...placed, ...offsetsIn(model, checked.points, placed) };
}
