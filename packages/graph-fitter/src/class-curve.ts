import { type Curve, meanSquare, principalLine } from "@principal-curves/core";
import {
  extent,
  type Feet,
  findFeet,
  selectRows,
  selectValues,
  smoothCurve,
  stretchOf,
  type WeightedRows,
} from "@principal-curves/core/toolkit";
import { spline } from "@principal-curves/smoothers";

/** A smaller class gets its principal line, not a curve. */
const FEWEST_ROWS = 7;

/** The curve of one class of rows, and their projection on it. */
export interface ClassCurve {
  members: Int32Array;
  curve: Curve;
  feet: Feet;
  meanSquaredDistance: number;
}

/** Runs `rounds` of Hastie–Stuetzle on some of the rows, from `start` or else from their principal line. */
export function fitClass(
  rows: WeightedRows,
  members: Int32Array,
  df: number,
  rounds: number,
  start?: Curve,
): ClassCurve {
  const [points, w] = [selectRows(rows.points, members), selectValues(rows.weights, members)];
  const straight = members.length < FEWEST_ROWS;
  let curve = start && !straight ? start : principalLine(points, w);
  for (let round = 0; ; round++) {
    const feet = findFeet(curve, points, Infinity);
    const next = round < rounds && !straight ? smoothCurve(spline(), { t: feet.lambda, w, df }, points, 24) : undefined;
    if (!next?.length) {
      return {
        members,
        curve: stretchOf(curve, ...extent(feet.lambda)),
        feet,
        meanSquaredDistance: meanSquare(feet.distance, w),
      };
    }
    curve = next;
  }
}
