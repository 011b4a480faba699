import { InputError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { columnBulks } from "../numerics/gross-outliers.js";
import { columnMoments, sum } from "../numerics/statistics.js";
import { rowsWasm } from "../wasm/rows.js";
import {
  arcOver,
  checkDegrees,
  createPlane,
  fromPlane,
  fromSphere,
  type GeoPlane,
  radiusOf,
  stretchAt,
  toPlane,
  toSphere,
} from "./geo.js";
import { circlesOf, createPeriods, type Periods, stepRound, unwrapColumns, wrapColumns } from "./periods.js";
import { createPoints, flatPoints, mapCells, type Points, squaredDistance } from "./points.js";
import { chooseTransforms, restoreColumns, slopeAt, type Transforms, unskewColumns } from "./unskew.js";

/** The option `scale`: keep the columns' units, standardise them, or transform them towards normality first. */
export type Scale = boolean | "unskew";

/**
 * The coordinates in which a curve is fitted: column `j` is `(x - centre[j]) / scale[j]`, after `geo`, `periodic` or
 * `unskew`. A sphere, or a column that goes all the way round, takes one more column here than in the user's rows.
 */
export interface Space {
  centre: number[];
  /** Standard deviations if the columns were standardised; otherwise all 1. */
  scale: number[];
  /** Under the option `geo`: the map projection that is applied first. */
  geo?: GeoPlane;
  /** Under the option `periodic`: how each column is unwrapped first. */
  periodic?: Periods;
  /** The reference system of the user's coordinates, if it is known and is not longitude and latitude on WGS 84. */
  crs?: string;
  /** Under `scale: "unskew"`: the transform that each column goes through first. */
  unskew?: Transforms;
}

/** A relative standard deviation below this is rounding error, which standardising must not magnify. */
const ROUNDING = 4 * Number.EPSILON;

/** Each column's standard deviation without gross outliers, or 0 if it is constant up to rounding. */
export function columnSpreads(points: Points, weights: Float64Array, centre: number[]): number[] {
  const { spreads } = columnBulks(points, weights);
  return centre.map((size, j) => (spreads[j] > ROUNDING * Math.abs(size) ? spreads[j] : 0));
}

/** What the fitting space is made from, besides the rows. */
export interface SpaceOptions {
  scale?: Scale;
  geo?: boolean | "sky";
  periodic?: readonly (number | null)[];
  crs?: string;
}

/** The number of the user's columns. */
export function columnCount({ centre, geo, periodic }: Space): number {
  return geo ? 2 : (periodic ?? centre).length;
}

/** Applies the non-linear part of a space. It overwrites the points, unless it returns new ones. */
function transform({ geo, periodic, unskew }: Partial<Space>, points: Points): Points {
  if (periodic) return unwrapColumns(periodic, points);
  if (geo?.sphere) return toSphere(points, radiusOf(geo));
  if (geo) toPlane(geo, points);
  if (unskew) unskewColumns(unskew, points);
  return points;
}

/** Each column's standard deviation, or 1 if it is constant. Both coordinates of a circle get that of its angle. */
function scalesOf(points: Points, weights: Float64Array, centre: number[], periodic: Periods = []): number[] {
  const scales = columnSpreads(points, weights, centre).map((sd) => sd || 1);
  for (const [k, j] of circlesOf(periodic).entries())
    scales[j] = scales[periodic.length + k] = Math.hypot(scales[j], scales[periodic.length + k]);
  return scales;
}

/** Finds the space centred on the weighted mean, and moves the points into it. They may get more columns. */
export function createSpace(points: Points, weights: Float64Array, options: SpaceOptions): Space {
  if (options.geo) checkDegrees(points);
  const maps = {
    ...(options.geo && { geo: createPlane(points, weights, options.geo === "sky") }),
    ...(options.periodic && { periodic: createPeriods(points, options.periodic) }),
    ...(options.scale === "unskew" && { unskew: chooseTransforms(points, weights) }),
  };
  Object.assign(points, transform(maps, points));
  const { means, variances } = columnMoments(points, weights);
  const centre = Array.from(means);
  const spread = Math.sqrt(sum(variances));
  if (spread < 1 / LIMITS.magnitude) {
    throw new InputError(`the points spread by ${spread}; expected at least ${1 / LIMITS.magnitude}`);
  }
  const scale = options.scale ? scalesOf(points, weights, centre, maps.periodic) : centre.map(() => 1);
  enterSpace({ centre, scale }, points);
  return { centre, scale, ...maps, ...(options.crs && { crs: options.crs }) };
}

/** Moves points from the user's units to the fitting space. Those given are overwritten. */
export function enterSpace(space: Space, given: Points): Points {
  if (space.geo) checkDegrees(given);
  const points = transform(space, given);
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
export function fromSpace({ centre, scale, geo, periodic, unskew }: Space, given: Points): Points {
  const points = mapCells(given, (x, j) => x * scale[j] + centre[j]);
  if (periodic) return wrapColumns(periodic, points);
  if (geo?.sphere) return fromSphere(points, geo.west);
  if (geo) fromPlane(geo, points);
  if (unskew) restoreColumns(unskew, points);
  return points;
}

/** The period of each of the user's columns, or null. Longitude has one. */
export function periodsOf({ geo, periodic, centre }: Space): Periods {
  return geo ? [{ length: 360, low: geo.west }, null] : (periodic ?? centre.map(() => null));
}

/** A path in the user's units, with each periodic column continued past its seam so that it has no jumps. */
export function continued(space: Space, path: Points): Points {
  const { data, n, dim } = flatPoints(path.data.slice(), path.dim);
  for (const [j, period] of periodsOf(space).entries()) {
    for (let at = dim + j; period && at < n * dim; at += dim)
      data[at] -= period.length * Math.round((data[at] - data[at - dim]) / period.length);
  }
  return { data, n, dim };
}

/**
 * Flat coordinates for a few nearby points in the user's units, in the units of λ. Under `geo` they run east and north
 * from the first point.
 */
export function flattened(space: Space, points: Points): Points {
  const { geo, periodic, scale } = space;
  if (periodic) return mapCells(continued(space, points), (x, j) => x / scale[j]);
  if (!geo) return toSpace(space, points);
  const flat = flatPoints(points.data.slice(), 2);
  toPlane({ ...geo, origin: [flat.data[0], flat.data[1]] }, flat);
  return flat;
}

/** The derivative of column `j` with respect to its fitting-space coordinate, at the value `x`. Not for `geo`. */
export function unitAt({ scale, unskew }: Space, j: number, x: number): number {
  return scale[j] / (unskew?.[j] ? slopeAt(unskew[j], x) : 1);
}

/** `unitAt` for every column, at the origin of the fitting space. Under `geo` it is the degrees of arc per unit. */
export function unitsAtCentre(space: Space): number[] {
  if (space.geo) return new Array(2).fill(180 / Math.PI / radiusOf(space.geo));
  if (!space.unskew) return space.scale;
  return Array.from(fromSpace(space, createPoints(1, space.scale.length)).data, (x, j) => unitAt(space, j, x));
}

/** Whether the map from the user's units to the fitting space is non-linear. */
export function isNonlinearSpace({ geo, periodic, unskew }: Space): boolean {
  return Boolean(geo ?? periodic ?? unskew?.some(Boolean));
}

/** Whether distances differ from straight ones in the fitting space: they are taken on a sphere, or wrap round. */
export const isCurvedSpace = ({ geo, periodic }: Space): boolean => Boolean(geo ?? periodic);

/** The distance from each row of `a` to the same row of `b`, both in the fitting space, on the sphere or round it. */
export function distancesIn(space: Space, a: Points, b: Points): Float64Array {
  const { geo, periodic, centre, scale } = space;
  const distances = new Float64Array(a.n);
  if (periodic) {
    const [from, to] = [fromSpace(space, a).data, fromSpace(space, b).data];
    for (let at = 0; at < from.length; at++) {
      const j = at % periodic.length;
      const step = periodic[j] ? stepRound(from[at], to[at], periodic[j].length) : to[at] - from[at];
      distances[(at - j) / periodic.length] += (step / scale[j]) ** 2;
    }
    return distances.map(Math.sqrt);
  }
  const [from, to] = [a, b].map((points) => {
    // A segment's inner points lie slightly inside the sphere, so they are put back on it.
    if (geo?.sphere) return enterSpace(space, fromSpace(space, points));
    return geo ? mapCells(points, (value, j) => value + centre[j]) : points;
  });
  const stretch = ({ data }: Points, i: number): number =>
    geo && !geo.sphere ? stretchAt(geo, data[2 * i], data[2 * i + 1]) : 1;
  for (let i = 0; i < a.n; i++) {
    const chord = Math.sqrt(squaredDistance(from, i, to, i) / (stretch(from, i) * stretch(to, i)));
    distances[i] = geo ? arcOver(geo, chord) : chord;
  }
  return distances;
}

/** Whether a fit's columns were standardised. */
export function isScaled({ space }: { space: Space }): boolean {
  return space.unskew !== undefined || space.scale.some((factor) => factor !== 1);
}
