import { InputError, messageOf } from "../errors.js";
import { isOnGlobe } from "../geometry/geo.js";
import { flatPoints, type Points, type PointsLike } from "../geometry/points.js";
import { columnCount, enterSpace, type Space, toSpace } from "../geometry/space.js";
import { extent } from "../numerics/statistics.js";
import { toPoints } from "./input.js";

/** What an option is validated against: all rows, the skipped ones, those that the fitter sees, and their space. */
export interface OptionContext {
  points: Points;
  skipped: number[];
  kept?: Int32Array;
  space: Space;
}

/** Throws if a point is far from all the rows, but would be near them with longitude and latitude swapped. */
function checkLonLatOrder([lon, lat]: Float64Array, { points, space }: OptionContext): void {
  if (!isOnGlobe(lon, lat) || !isOnGlobe(lat, lon)) return;
  const radius = (x: number, y: number): number =>
    Math.hypot(...toSpace(space, flatPoints(Float64Array.of(x, y), 2)).data);
  const limit = 2 * Math.max(...extent(points.data).map(Math.abs));
  if (radius(lon, lat) > 2 * limit && radius(lat, lon) < limit)
    throw new InputError(`${lon}, ${lat} is far from the rows; give the longitude first, as ${lat}, ${lon}`);
}

/** The points of an option, checked and moved to the fitting space. */
export function toPointsIn(name: string, given: PointsLike, context: OptionContext): Points {
  const { space } = context;
  const dim = columnCount(space);
  try {
    const all = toPoints(given);
    const hasElevation = space.geo && all.dim === 3;
    const data = hasElevation ? all.data.filter((_, k) => k % 3 < 2) : undefined;
    const points = data ? flatPoints(data, 2) : all;
    if (space.geo && !space.geo.sphere) checkLonLatOrder(points.data, context);
    if (points.dim === dim) return enterSpace(space, points);
    throw new InputError(`expected ${dim} columns, like the rows; got ${points.dim}`);
  } catch (error) {
    throw new InputError(`${name}: ${name === "start" ? messageOf(error) : (error as InputError).reason}`);
  }
}
