// Orients all groups alike: the largest is fitted first, and the others follow its direction.
import { type Curve, createCurve, type Fit } from "@principal-curves/core";
import { columnMoments, curvesInSpace, mapCells, rowsInSpace } from "@principal-curves/core/internal";
import type { Split } from "./split.js";

/** The index of the group that sets the direction, unless the options do that. */
export function leadingGroup({ groups, options }: Split): number | undefined {
  const { from, ends, rising, time, start, passes, monotone, area } = options;
  if (
    (from ?? ends ?? rising ?? time ?? start ?? passes) !== undefined ||
    [monotone, area].some((option) => typeof option === "object")
  )
    return undefined;
  return groups.reduce((best, { rows }, g) => (rows.length > groups[best].rows.length ? g : best), 0);
}

/** The first curve of a group's fit in z-scores, so that groups of any location and scale are comparable. */
export function peerCurve(split: Split, group: number, fit: Fit): Curve | undefined {
  const [curve] = curvesInSpace(fit);
  if (!curve) return undefined;
  const { points } = rowsInSpace(fit, split.requestOf(split.groups[group]).rows, "skip");
  const { variances } = columnMoments(points, new Float64Array(points.n).fill(1));
  const vertices = mapCells(curve.vertices, (x, j) => x / (Math.sqrt(variances[j]) || 1));
  return createCurve(vertices, curve.closed);
}
