import type { Points } from "@principal-curves/core";
import { createPoints, sum } from "@principal-curves/core/internal";

/** The rows of several point sets, one after another. */
export function concatRows(parts: Points[]): Points {
  const all = createPoints(sum(parts.map(({ n }) => n)), parts[0].dim);
  for (let k = 0, at = 0; k < parts.length; at += parts[k++].data.length) all.data.set(parts[k].data, at);
  return all;
}
