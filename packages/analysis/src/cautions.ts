// What a reader must know before the figures of a fit.
import type { Fit } from "@principal-curves/core";

/** A fit that leaves out more of the rows than this describes only a part of the table. */
const MOST_LEFT_OUT = 0.2;
/** A curve is no better than the line unless it takes away this share of what the line leaves, beyond chance. */
const LEAST_GAIN = 0.05;

/** A sentence for each way in which a fit of `n` rows is less than it seems. */
export function cautionsOf(
  result: Fit,
  n: number,
  { leftOut, explained, explainedByLine }: Record<"leftOut" | "explained" | "explainedByLine", number>,
): string[] {
  const { df } = result.details;
  // Each degree of freedom beyond the line's two gains about 1/n by chance, and as much again from the rows' new feet.
  const chance = Math.min(0.5, (2 * Math.max(0, (typeof df === "number" ? df : 2) - 2)) / n);
  const isNoBetter = 1 - explained >= (1 - LEAST_GAIN - chance) * (1 - explainedByLine) - 1e-12;
  return [
    leftOut > MOST_LEFT_OUT ? `The fit leaves out ${Math.round(100 * leftOut)}% of the rows as outliers` : "",
    isNoBetter && result.method.name !== "line" ? "The fit does no better than a straight line" : "",
  ].filter(Boolean);
}
