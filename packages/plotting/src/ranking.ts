// The rows in order of λ, as a table.
import { type Fit, type PlotInput, sortOrder } from "@principal-curves/core";
import { indicesWhere, selectValues, showCount } from "@principal-curves/core/internal";
import type { PageTable } from "./layout.js";

/** Most rows listed: half from each end. */
const MAX_RANKED = 1000;

/** Whether λ orders the rows from one end to another, as it does on one open curve. */
export const isRanked = ({ curves }: Fit): boolean => curves.length === 1 && !curves[0].closed;

/** The rows with the greatest λ first. Rows with the same λ, as at an end of the curve, share a rank. */
export function rankingOf({ result, rowNames }: Pick<PlotInput, "result" | "rowNames">): PageTable {
  const { lambda, distance, uncertainty, curves } = result;
  const placed = indicesWhere(lambda.length, (i) => !Number.isNaN(lambda[i]));
  const order = sortOrder(selectValues(lambda, placed).map((at) => -at)).map((k) => placed[k]);
  const ranks = new Int32Array(order.length);
  for (const [k, i] of order.entries()) ranks[k] = k > 0 && lambda[i] === lambda[order[k - 1]] ? ranks[k - 1] : k + 1;

  // Four figures of the length, and as many decimals in every row.
  const decimals = Math.max(0, Math.min(20, 3 - Math.floor(Math.log10(curves[0].length || 1))));
  const fixed = (value: number): string => value.toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
  const listed = indicesWhere(order.length, (k) => k < MAX_RANKED / 2 || k >= order.length - MAX_RANKED / 2);
  const rows = Array.from(listed, (k) => {
    const i = order[k];
    const interval = uncertainty ? [`${fixed(uncertainty.lambdaLow[i])} to ${fixed(uncertainty.lambdaHigh[i])}`] : [];
    return [String(ranks[k]), rowNames?.[i] ?? `row ${i + 1}`, fixed(lambda[i]), ...interval, fixed(distance[i])];
  });
  const part =
    order.length > MAX_RANKED
      ? ` Of ${showCount(order.length)} rows, the first and the last ${MAX_RANKED / 2} are listed.`
      : "";
  return {
    title: "The rows, ranked by λ",
    note: `The greatest λ comes first. A row at a great distance from the curve is not well summed up by its λ.${part}`,
    header: [
      "rank",
      "row",
      "λ",
      ...(uncertainty ? [`${Number((100 * uncertainty.level).toFixed(1))}% interval`] : []),
      "distance",
    ],
    rows,
  };
}
