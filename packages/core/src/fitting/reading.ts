import { InputError, messageOf } from "../errors.js";
import { flatPoints, type Points, type PointsLike } from "../geometry/points.js";
import { enterSpace, type Space } from "../geometry/space.js";
import { toPoints } from "./input.js";

/** The rows against which an option is read: all of them, those with a missing value, and those that the fitter sees. */
export interface Reading {
  points: Points;
  skipped: number[];
  kept?: Int32Array;
  space: Space;
}

/** The points of an option, checked and moved to the fitting space. */
export function toPointsIn(name: string, given: PointsLike, space: Space): Points {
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
    if (points.dim === dim) return enterSpace(space, points);
    throw new InputError(`expected ${dim} columns, like the rows; got ${points.dim}`);
  } catch (error) {
    throw new InputError(`${name}: ${name === "start" ? messageOf(error) : (error as InputError).reason}`);
  }
}
