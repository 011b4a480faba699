// Which curves of a trajectory belong to which lineage, and the colours that show it.
import { type Fit, lineagesOf, type Model, type PlotInput } from "@principal-curves/core";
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

/** The colour of each curve: that of its lineage, or black if several share it. */
export function branchColours(
  lineages: readonly { branches: number[] }[],
  colours: readonly string[],
): (branch: number) => string {
  return (branch) => {
    const own = colours.filter((_, l) => lineages[l].branches.includes(branch));
    return own.length === 1 ? own[0] : INK;
  };
}
