import { InputError, show } from "../errors.js";
import {
  type Curve,
  createCurve,
  placeOn,
  segmentDirection,
  turnAt,
  vertexPosition,
  writePointAt,
} from "../geometry/curve.js";
import { toPlane } from "../geometry/geo.js";
import { createPoints, type Points, selectRows } from "../geometry/points.js";
import type { Projection } from "../geometry/projection.js";
import { fromSpace, toSpace } from "../geometry/space.js";
import { curvesInSpace } from "../geometry/user-units.js";
import { interpolate } from "../numerics/statistics.js";
import { checkModel, type Fit, type Model, type Uncertainty } from "./types.js";

function branchOf(model: Model, lambda: number, branch: number): Curve {
  checkModel(model);
  if (!Number.isFinite(lambda)) throw new InputError(`lambda must be a finite number; got ${show(lambda)}`);
  const curve = model.curves[branch];
  if (!curve) throw new InputError(`branch must be a whole number below ${model.curves.length}; got ${show(branch)}`);
  return curve;
}

/** The points at the given positions and branches, in the user's units; NaN where the branch is −1. */
export function pointsAt(model: Model, lambda: ArrayLike<number>, branch: ArrayLike<number>): Points {
  const { space } = model;
  // Degrees cannot be interpolated across the date line or a pole.
  const curves = space.geo ? curvesInSpace(model) : model.curves;
  const points = createPoints(lambda.length, space.centre.length);
  points.data.fill(Number.NaN);
  for (let i = 0; i < lambda.length; i++) {
    if (branch[i] >= 0) writePointAt(curves[branch[i]], lambda[i], points, i);
  }
  return space.geo ? fromSpace(space, points) : points;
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
  const { segment } = placeOn(curve, lambda);
  if (!model.space.geo) return Array.from(segmentDirection(curve, segment));
  const ends = selectRows(curve.vertices, [segment, (segment + 1) % curve.vertices.n]);
  const [lon, lat] = pointAt(model, lambda, branch);
  toPlane({ origin: [lon, lat], west: -180 }, ends);
  return Array.from(segmentDirection(createCurve(ends), 0));
}

/**
 * The unsigned curvature at `lambda`, in radians per unit of λ: the turn at a vertex over its share of the length,
 * interpolated between vertices. An open end takes the value of its neighbour.
 */
export function curvatureAt(model: Model, lambda: number, branch = 0): number {
  const curve = branchOf(model, lambda, branch);
  const { n } = curve.vertices;
  if (n < 3) return 0;
  const lengthOf = (segment: number): number => vertexPosition(curve, segment + 1) - vertexPosition(curve, segment);
  const atVertex = (vertex: number): number => {
    const k = curve.closed ? vertex % n : Math.max(1, Math.min(n - 2, vertex));
    const around = [(k + n - 1) % n, k, (k + 1) % n];
    const corner = { ...curve, closed: false, vertices: toSpace(model.space, selectRows(curve.vertices, around)) };
    return (2 * turnAt(corner, 1)) / (lengthOf(around[0]) + lengthOf(k));
  };
  const { segment, share } = placeOn(curve, lambda);
  return (1 - share) * atVertex(segment) + share * atVertex(segment + 1);
}

/** Each row's nearest point on the curve, in the user's units. A row that belongs to no curve gets NaN. */
export function fitted(result: Fit): Points;
/** The same for rows that `project` placed. */
export function fitted(model: Model, projection: Projection): Points;
export function fitted(model: Model, { lambda, branch }: Projection = model as Fit): Points {
  checkModel(model);
  return pointsAt(model, lambda, branch);
}

/** The radius of a bootstrap's band along one curve, as a function of λ. */
export function bandRadius({ band }: Uncertainty, curve: number): (lambda: number) => number {
  const [first, end] = [band.branch.indexOf(curve), band.branch.lastIndexOf(curve) + 1];
  const [positions, radii] = [band.lambda.subarray(first, end), band.radius.subarray(first, end)];
  return (lambda) => interpolate(positions, radii, lambda);
}
