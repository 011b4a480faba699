import { type Curve, meanSquare, principalLine, projectPoints, sliceCurve } from "@principal-curves/core";
import {
  extent,
  type Feet,
  findFeet,
  groupRows,
  selectRows,
  selectValues,
  smoothCurve,
  stretchOf,
  type WeightedRows,
} from "@principal-curves/core/internal";
import type { Outline } from "@principal-curves/skeleton";
import { spline } from "@principal-curves/smoothers";

/** Minimum rows for a curve. A smaller class gets its principal line, and is dropped from a mixture. */
export const MIN_ROWS = 7;

/** The curve of one class of rows, and their projection on it. */
export interface ClassCurve {
  members: Int32Array;
  curve: Curve;
  feet: Feet;
  meanSquaredDistance: number;
}

/** Fits the rows `members` by `rounds` Hastie–Stuetzle iterations, from `start` or else from their principal line. */
export function fitClass(
  rows: WeightedRows,
  members: Int32Array,
  df: number,
  rounds: number,
  start?: Curve,
): ClassCurve {
  const [points, w] = [selectRows(rows.points, members), selectValues(rows.weights, members)];
  const straight = members.length < MIN_ROWS;
  let curve = start && !straight ? start : principalLine(points, w);
  for (let round = 0; ; round++) {
    const feet = findFeet(curve, points, Infinity);
    const next =
      round < rounds && !straight
        ? smoothCurve(spline(), { t: feet.lambda, w, df }, points, Math.max(24, 2 * df))
        : undefined;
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

/** Initial classes: the `maxCount` strands of an outline with the most rows within its reach. Loops are cut open. */
export function groupsAlong({ strands: curves, reach }: Outline, rows: WeightedRows, maxCount: number): ClassCurve[] {
  const { branch, distance } = projectPoints(curves, rows.points);
  const groups = groupRows(
    branch.map((c, i) => (distance[i] <= reach ? c : -1)),
    curves.length,
  );
  return groups
    .map((members, c) => ({
      members,
      curve: sliceCurve(curves[c], 0, curves[c].length * (curves[c].closed ? 0.999 : 1)),
    }))
    .filter(({ members }) => members.length >= MIN_ROWS)
    .sort((a, b) => b.members.length - a.members.length)
    .slice(0, maxCount)
    .map(({ members, curve }) => fitClass(rows, members, 2, 0, curve));
}
