// Which curves of a trajectory belong to which lineage, and the colours that show it.
import { type Fit, lineagesOf, type Model, type PlotInput } from "@principal-curves/core";
import { curveColour, hasCurveColours } from "./colours.js";
import { type Entry, lineEntry } from "./key.js";
import type { Style } from "./style.js";
import { INK } from "./svg.js";

/** The lineages of a trajectory, under the names that a plot shows. Any other fit has none. */
export function shownLineages(model: Pick<Fit, "curves" | "space" | "lineages">): ReturnType<typeof lineagesOf> {
  return (model.lineages ? lineagesOf(model as Model) : []).map((lineage, l) => ({
    ...lineage,
    name: lineage.name === String(l + 1) ? `lineage ${lineage.name}` : lineage.name,
  }));
}

/** Whether a plot tells the curves apart by their lineages, and not by their own numbers or names. */
export function showsLineages({
  result,
  colour,
  curveNames,
}: Pick<PlotInput, "result" | "colour" | "curveNames">): boolean {
  return result.lineages !== undefined && colour !== "branch" && !curveNames;
}

/**
 * The colour of each curve, which is its lineage's or black if several share it, and the lineages' entries in a key.
 * Undefined if the curves are not coloured by lineage.
 */
export function lineagePens(
  input: Pick<PlotInput, "result" | "colour" | "curveNames">,
  style: Style,
): { colourOf(branch: number): string; entries: Entry[] } | undefined {
  const lineages = shownLineages(input.result);
  const usual = hasCurveColours(input) && showsLineages(input) ? lineages.map((_, l) => curveColour(l)) : undefined;
  const colours = style.lineageColours?.(lineages.map(({ name }) => name)) ?? usual;
  if (!colours) return undefined;
  return {
    colourOf(branch) {
      const own = colours.filter((_, l) => lineages[l].branches.includes(branch));
      return own.length === 1 ? own[0] : INK;
    },
    entries: lineages.map(({ name }, l) => lineEntry(name, colours[l])),
  };
}
