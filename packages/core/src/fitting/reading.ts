import { InputError, messageOf } from "../errors.js";
import { isOnGlobe } from "../geometry/geo.js";
import { flatPoints, type Points, type PointsLike } from "../geometry/points.js";
import { enterSpace, type Space, toSpace } from "../geometry/space.js";
import { extent } from "../numerics/statistics.js";
import { toPoints } from "./input.js";

/** The rows against which an option is read: all of them, those with a missing value, and those that the fitter sees. */
export interface Reading {
  points: Points;
  skipped: number[];
  kept?: Int32Array;
  space: Space;
}

/** Throws if a place is far from all the rows, and would be near them if its two numbers were swapped. */
function checkLonLatOrder([lon, lat]: Float64Array, { points, space }: Reading): void {
  if (!isOnGlobe(lon, lat) || !isOnGlobe(lat, lon)) return;
  const radius = (x: number, y: number): number =>
    Math.hypot(...toSpace(space, flatPoints(Float64Array.of(x, y), 2)).data);
  const reach = 2 * Math.max(...extent(points.data).map(Math.abs));
  if (radius(lon, lat) > 2 * reach && radius(lat, lon) < reach)
    throw new InputError(`${lon}, ${lat} is far from the rows; give the longitude first, as ${lat}, ${lon}`);
}

/** The points of an option, checked and moved to the fitting space. */
export function toPointsIn(name: string, given: PointsLike, reading: Reading): Points {
  const { space } = reading;
  const dim = space.centre.length;
  try {
    const all = toPoints(given);
    const points =
      space.geo && all.dim === 3
        ? flatPoints(
            all.data.filter((_, k) => k % 3 < 2),
            2,
          )
        : all;
    if (space.geo) checkLonLatOrder(points.data, reading);
    if (points.dim === dim) return enterSpace(space, points);
    throw new InputError(`expected ${dim} columns, like the rows; got ${points.dim}`);
  } catch (error) {
    throw new InputError(`${name}: ${name === "start" ? messageOf(error) : (error as InputError).reason}`);
  }
}
