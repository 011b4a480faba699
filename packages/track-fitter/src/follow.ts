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
      // A loop starts at the first fix, which rounding may have put at its very end.
      const isStart = curve.closed && nearest[row] > (1 - 1e-9) * curve.length;
      const isElsewhere = Math.abs(stepAlong(curve, nearest[row], at)) > corridor / 2;
      if (!isStart && !isElsewhere) return;
      rows.push(row);
      positions.push(isElsewhere ? (curve.closed ? wrap(at, curve.length) : at) : 0);
    });
  }
  const distances = distancesIn(space, selectRows(points, rows), pointsAlong(curve, positions));
  return rows.map((row, k) => ({ row, lambda: positions[k], distance: distances[k], branch: 0 }));
}
