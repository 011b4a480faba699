import type { Plot, PlotInput } from "@principal-curves/core";
import { toHtml } from "./layout.js";
import { isOfMeasures } from "./pairs.js";
import { isRanked, rankingOf } from "./ranking.js";

/** A page with each of the plots, and under each what its marks mean. The rows of a table of measures are ranked. */
export async function toReport(
  plots: readonly Plot[],
  input: PlotInput & { title: string },
  summary: readonly string[] = [],
): Promise<string> {
  const svgs = await Promise.all(plots.map((plot) => plot.draw({ ...input, title: undefined })));
  const tables = isOfMeasures(input) && isRanked(input.result) ? [rankingOf(input)] : [];
  return toHtml(svgs, { title: input.title, summary, captions: plots.map((plot) => plot.explain?.(input)), tables });
}
