import { InputError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { withoutGrossOutliers } from "../numerics/gross-outliers.js";
import { columnMoments, sum } from "../numerics/statistics.js";
import { rowsWasm } from "../wasm/rows.js";
import {
  checkDegrees,
  checkDistanceFromCentre,
  createPlane,
  fromPlane,
  type GeoPlane,
  metresBetween,
  toPlane,
} from "./geo.js";
import { columnOf, createPoints, flatPoints, mapCells, type Points, squaredDistance } from "./points.js";
import { chooseTransforms, restoreColumns, slopeAt, type Transforms, unskewColumns } from "./unskew.js";

/** The option `scale`: keep the columns' units, standardise them, or transform them towards normality first. */
export type Scale = boolean | "unskew";

/** The coordinates in which a curve is fitted: column `j` is `(x - centre[j]) / scale[j]`, after `geo` or `unskew`. */
export interface Space {
  centre: number[];
  /** Standard deviations if the columns were standardised; otherwise all 1. */
  scale: number[];
  /** Under the option `geo`: the map projection that is applied first. */
  geo?: GeoPlane;
  /** The reference system of the user's coordinates, if it is known and is not longitude and latitude on WGS 84. */
  crs?: string;
  /** Under `scale: "unskew"`: the transform that each column goes through first. */
  unskew?: Transforms;
}

/** A relative standard deviation below this is rounding error, which standardising must not magnify. */
const ROUNDING = 4 * Number.EPSILON;

/** Each column's standard deviation without gross outliers, or 0 if it is constant up to rounding. */
export function columnSpreads(points: Points, weights: Float64Array, centre: number[]): number[] {
  return centre.map((size, j) => {
    const { spread } = withoutGrossOutliers(columnOf(points, j), weights);
    return spread > ROUNDING * Math.abs(size) ? spread : 0;
  });
}

/** Finds the space centred on the weighted mean, and moves the points into it. */
export function createSpace(
  points: Points,
  weights: Float64Array,
  options: { scale?: Scale; geo?: boolean; crs?: string },
): Space {
  if (options.geo) checkDegrees(points);
  const geo = options.geo ? createPlane(points, weights) : undefined;
  if (geo) {
    toPlane(geo, points);
    checkDistanceFromCentre(points);
  }
  const unskew = options.scale === "unskew" ? chooseTransforms(points, weights) : undefined;
  if (unskew) unskewColumns(unskew, points);
  const { means, variances } = columnMoments(points, weights);
  const centre = Array.from(means);
  const spread = Math.sqrt(sum(variances));
  if (spread < 1 / LIMITS.magnitude) {
    throw new InputError(`the points spread by ${spread}; expected at least ${1 / LIMITS.magnitude}`);
  }
  const scale = options.scale ? columnSpreads(points, weights, centre).map((sd) => sd || 1) : centre.map(() => 1);
  enterSpace({ centre, scale }, points);
  return { centre, scale, ...(geo && { geo }), ...(options.crs && { crs: options.crs }), ...(unskew && { unskew }) };
}

/** Moves points from the user's units to the fitting space, in place. */
export function enterSpace(space: Space, points: Points): Points {
  if (space.geo) {
    checkDegrees(points);
    toPlane(space.geo, points);
  }
  if (space.unskew) unskewColumns(space.unskew, points);
  const { data, n } = points;
  const factors = Float64Array.from(space.scale, (scale) => 1 / scale);
  const centre = Float64Array.from(space.centre);
  rowsWasm("shiftAndScale", { centre, factors }, { n, read: { from: data }, write: { to: data } });
  return points;
}

/** A copy of points in the user's units, moved to the fitting space. */
export function toSpace(space: Space, points: Points): Points {
  return enterSpace(space, flatPoints(points.data.slice(), points.dim));
}

/** A copy of points in the fitting space, moved to the user's units. */
export function fromSpace({ centre, scale, geo, unskew }: Space, given: Points): Points {
  const points = mapCells(given, (x, j) => x * scale[j] + centre[j]);
  if (geo) fromPlane(geo, points);
  if (unskew) restoreColumns(unskew, points);
  return points;
}

/** The derivative of column `j` with respect to its fitting-space coordinate, at the value `x`. Not for `geo`. */
export function unitAt({ scale, unskew }: Space, j: number, x: number): number {
  return scale[j] / (unskew?.[j] ? slopeAt(unskew[j], x) : 1);
}

/** `unitAt` for every column, at the origin of the fitting space. */
export function unitsAtCentre(space: Space): number[] {
  if (!space.unskew) return space.scale;
  return Array.from(fromSpace(space, createPoints(1, space.scale.length)).data, (x, j) => unitAt(space, j, x));
}

/** Whether the map from the user's units to the fitting space is non-linear. */
export function isNonlinearSpace({ geo, unskew }: Space): boolean {
  return geo !== undefined || Boolean(unskew?.some(Boolean));
}

/** The distance from row `i` of `a` to row `k` of `b`, both in the fitting space. Under `geo` it is on the sphere. */
export function distanceIn({ geo, centre }: Space, a: Points, i: number, b: Points, k: number): number {
  if (!geo) return Math.sqrt(squaredDistance(a, i, b, k));
  const [x, y] = centre;
  return metresBetween(a.data[2 * i] + x, a.data[2 * i + 1] + y, b.data[2 * k] + x, b.data[2 * k + 1] + y);
}

/** Whether a fit's columns were standardised. */
export function isScaled({ space }: { space: Space }): boolean {
  return space.unskew !== undefined || space.scale.some((factor) => factor !== 1);
}
