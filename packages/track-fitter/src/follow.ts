import type { Curve, Points, Space } from "@principal-curves/core";
import {
  distancesIn,
  findFeet,
  type PlacedRow,
  pointsAlong,
  selectRows,
  stepAlong,
  wrap,
} from "@principal-curves/core/internal";
import { placeRun } from "./align.js";
import type { Runs } from "./passes.js";

/** The rows whose recorded order puts them on another part of the curve than the nearest, as where legs overlap. */
export function followRuns(curve: Curve, points: Points, { runs, corridor }: Runs, space: Space): PlacedRow[] {
  const nearest = findFeet(curve, points).lambda;
  const [rows, positions] = [[] as number[], [] as number[]];
  for (const run of runs) {
    placeRun(run, points, curve, corridor, (row, { at }) => {
      if (Math.abs(stepAlong(curve, nearest[row], at)) <= corridor / 2) return;
      rows.push(row);
      positions.push(curve.closed ? wrap(at, curve.length) : at);
    });
  }
  const distances = distancesIn(space, selectRows(points, rows), pointsAlong(curve, positions));
  return rows.map((row, k) => ({ row, lambda: positions[k], distance: distances[k], branch: 0 }));
}
