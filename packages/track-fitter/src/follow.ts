import type { Curve, Points, Space } from "@principal-curves/core";
import {
  createPoints,
  distanceIn,
  findFeet,
  type PlacedRow,
  stepAlong,
  wrap,
  writePointAt,
} from "@principal-curves/core/internal";
import { placeRun } from "./align.js";
import type { Runs } from "./passes.js";

/** The rows whose recorded order puts them on another part of the curve than the nearest, as where legs overlap. */
export function followRuns(curve: Curve, points: Points, { runs, corridor }: Runs, space: Space): PlacedRow[] {
  const nearest = findFeet(curve, points).lambda;
  const [followed, foot] = [[] as PlacedRow[], createPoints(1, points.dim)];
  for (const run of runs) {
    placeRun(run, points, curve, corridor, (row, { at }) => {
      if (Math.abs(stepAlong(curve, nearest[row], at)) <= corridor / 2) return;
      writePointAt(curve, at, foot, 0);
      const lambda = curve.closed ? wrap(at, curve.length) : at;
      followed.push({ row, lambda, distance: distanceIn(space, points, row, foot, 0), branch: 0 });
    });
  }
  return followed;
}
