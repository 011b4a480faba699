import type { Points } from "@principal-curves/core";
import { columnOf, evenIndices, nearestRows, quantile, selectRows } from "@principal-curves/core/internal";

/**
 * Threshold on r₄ₖ / rₖ, with rₖ the distance to the k-th neighbour. It is 4 on a curve and at most 2 in a region. The
 * distance to the very nearest varies so much that a region would pass the usual threshold one time in twenty.
 */
const MIN_GROWTH = { usual: 2.45, nearest: 2.9 };
const PROBES = 100;

/** Median squared distance to the `near`-th neighbour, if the intrinsic dimension at that scale is about 1. */
export function strandSpacing(points: Points, near: number): number | undefined {
  const probes = selectRows(points, evenIndices(points.n, PROBES));
  const { squared } = nearestRows(points, 4 * near + 1, probes);
  const close = columnOf(squared, near);
  const growth = columnOf(squared, 4 * near).map((far, i) => far / close[i]);
  return quantile(growth, 0.5) > (near > 1 ? MIN_GROWTH.usual : MIN_GROWTH.nearest) ** 2
    ? quantile(close, 0.5)
    : undefined;
}
