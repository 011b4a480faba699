import type { Points } from "@principal-curves/core";
import { columnOf, evenIndices, nearestRows, quantile, selectRows } from "@principal-curves/core/internal";

/**
 * From one neighbour to four times as many, the distance grows 4 times along a strand and at most 2 in a filled
 * region.
 */
const STRAND_GROWTH = 2.45;
const PROBES = 100;

/** The usual squared distance to neighbour number `near`, if at that scale the rows lie in strands. */
export function strandSpacing(points: Points, near: number): number | undefined {
  const probes = selectRows(points, evenIndices(points.n, PROBES));
  const { squared } = nearestRows(points, 4 * near + 1, probes);
  const close = columnOf(squared, near);
  const growth = columnOf(squared, 4 * near).map((far, i) => far / close[i]);
  return quantile(growth, 0.5) > STRAND_GROWTH ** 2 ? quantile(close, 0.5) : undefined;
}
