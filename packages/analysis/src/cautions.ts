// Caveats that a summary gives before its statistics.
import type { Fit } from "@principal-curves/core";

/** Warn if more than this fraction of the rows are outliers. */
const MAX_OUTLIER_FRACTION = 0.2;
/** Warn unless the curve reduces the line's residual variance by this fraction, beyond what chance would. */
const MIN_IMPROVEMENT = 0.05;

/** The caveats for a fit of `n` rows: many outliers, or no improvement on a straight line. */
export function cautionsOf(
  result: Fit,
  n: number,
  { leftOut, explained, explainedByLine }: Record<"leftOut" | "explained" | "explainedByLine", number>,
): string[] {
  const { df } = result.details;
  // Each degree of freedom beyond the line's two gains about 1/n by chance, and as much again by reprojection.
  const chance = Math.min(0.5, (2 * Math.max(0, (typeof df === "number" ? df : 2) - 2)) / n);
  const isNoBetter = 1 - explained >= (1 - MIN_IMPROVEMENT - chance) * (1 - explainedByLine) - 1e-12;
  // The centre line of an area, which has widths, is not meant to lie near all its rows.
  const wasToExplain = result.method.name !== "line" && !result.widths;
  return [
    leftOut > MAX_OUTLIER_FRACTION ? `The fit leaves out ${Math.round(100 * leftOut)}% of the rows as outliers` : "",
    isNoBetter && wasToExplain ? "The fit explains little or no more than a straight line" : "",
  ].filter(Boolean);
}
