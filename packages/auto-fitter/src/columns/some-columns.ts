import type { Points } from "@principal-curves/core";
import { createPoints, evenIndices } from "@principal-curves/core/internal";

/** At most `most` evenly spaced columns. If that is all of them, nothing is copied. */
export function someColumns(points: Points, most: number): Points {
  if (points.dim <= most) return points;
  const [columns, some] = [evenIndices(points.dim, most), createPoints(points.n, most)];
  for (let k = 0; k < some.data.length; k++)
    some.data[k] = points.data[Math.floor(k / most) * points.dim + columns[k % most]];
  return some;
}
