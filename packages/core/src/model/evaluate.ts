import { InputError, show } from "../errors.js";
import { type Curve, createCurve, locateSegment, segmentDirection, writePointAt } from "../geometry/curve.js";
import { toPlane } from "../geometry/geo.js";
import { createPoints, type Points, selectRows } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import { flattened, fromSpace, isNonlinearSpace, unitAt } from "../geometry/space.js";
import { curvesInSpace } from "../geometry/user-units.js";
import { dot, interpolate, wrap } from "../numerics/statistics.js";
import { checkModel, type Fit, type Model, type Uncertainty } from "./types.js";

/** Validates the arguments, and returns curve number `branch`. */
export function branchOf(model: Model, lambda: number, branch: number): Curve {
  checkModel(model);
  if (!Number.isFinite(lambda)) throw new InputError(`lambda must be a finite number; got ${show(lambda)}`);
  const curve = model.curves[branch];
  if (!curve) throw new InputError(`branch must be a whole number below ${model.curves.length}; got ${show(branch)}`);
  return curve;
}

/** The points at the given positions and branches, in the user's units; NaN where the branch is −1. */
export function pointsAt(model: Model, lambda: ArrayLike<number>, branch: ArrayLike<number>): Points {
  const { space } = model;
  // Under a non-linear map, segments are straight only in the fitting space, so interpolate there.
  const curves = isNonlinearSpace(space) ? curvesInSpace(model) : model.curves;
  const points = createPoints(lambda.length, space.centre.length);
  points.data.fill(Number.NaN);
  for (let i = 0; i < lambda.length; i++) {
    if (branch[i] >= 0) writePointAt(curves[branch[i]], lambda[i], points, i);
  }
  return isNonlinearSpace(space) ? fromSpace(space, points) : points;
}

/** The point at arc length `lambda`, in the user's units. Positions wrap on a loop and stop at open ends. */
export function pointAt(model: Model, lambda: number, branch = 0): number[] {
  branchOf(model, lambda, branch);
  return Array.from(pointsAt(model, [lambda], [branch]).data);
}

/**
 * The unit vector in which λ grows at `lambda`: in the user's units or, under `geo`, east and north.
 * At a vertex it is that of the next segment.
 */
export function tangentAt(model: Model, lambda: number, branch = 0): number[] {
  const curve = branchOf(model, lambda, branch);
  const { segment } = locateSegment(curve, lambda);
  const { space } = model;
  if (!isNonlinearSpace(space)) return Array.from(segmentDirection(curve, segment));
  const ends = selectRows(curve.vertices, [segment, (segment + 1) % curve.vertices.n]);
  const point = pointAt(model, lambda, branch);
  if (space.geo) {
    toPlane({ ...space.geo, origin: [point[0], point[1]] }, ends);
    return Array.from(segmentDirection(createCurve(ends), 0));
  }
  const step = segmentDirection(createCurve(flattened(space, ends)), 0).map((x, j) => x * unitAt(space, j, point[j]));
  const length = Math.sqrt(dot(step, step)) || 1;
  return Array.from(step, (x) => x / length);
}

/** The elevation at `lambda`, for a fit under `geo` with a third column. NaN if none is known on that curve. */
export function elevationAt(model: Model, lambda: number, branch = 0): number {
  const { arcLength, length, closed } = branchOf(model, lambda, branch);
  const heights = model.profiles?.[branch];
  if (!heights) throw new InputError("the model has no elevation; fit longitude, latitude and elevation under geo");
  const passed = closed ? wrap(lambda - arcLength[0], length) : Math.max(0, Math.min(length, lambda - arcLength[0]));
  const place = ((heights.length - 1) * passed) / length || 0;
  const k = Math.min(heights.length - 2, Math.floor(place));
  return heights[k] + (place - k) * (heights[k + 1] - heights[k]);
}

/** Each row's nearest point on the curve, in the user's units. A row that belongs to no curve gets NaN. */
export function fitted(result: Fit): Points;
/** The same for rows that `project` placed. */
export function fitted(model: Model, projection: Projection): Points;
export function fitted(model: Model, { lambda, branch }: Projection = model as Fit): Points {
  checkModel(model);
  return pointsAt(model, lambda, branch);
}

/** The radius of the bootstrap confidence band along one curve, as a function of λ. */
export function bandRadius({ band }: Uncertainty, curve: number): (lambda: number) => number {
  const [first, end] = [band.branch.indexOf(curve), band.branch.lastIndexOf(curve) + 1];
  const [positions, radii] = [band.lambda.subarray(first, end), band.radius.subarray(first, end)];
  return (lambda) => interpolate(positions, radii, lambda);
}
