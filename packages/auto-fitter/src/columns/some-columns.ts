import type { Points } from "@principal-curves/core";
import { createPoints, evenIndices } from "@principal-curves/core/internal";

/** At most `most` evenly spaced columns. If that is all of them, nothing is copied. */
export function someColumns(points: Points, most: number): Points {
  if (points.dim <= most) return points;
  const [columns, some] = [evenIndices(points.dim, most), createPoints(points.n, most)];
  for (let i = 0; i < points.n; i++)
    for (let k = 0; k < most; k++) some.data[i * most + k] = points.data[i * points.dim + columns[k]];
  return some;
}
