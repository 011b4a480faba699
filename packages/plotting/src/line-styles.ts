// How several lines are told apart. Lineages, strands and groups may run side by side or cross, so each has a dash
// pattern as well as a colour. The branches of a network meet only at its junctions, and are solid.
import { type Fit, lineagesOf, type Model, type PlotInput, type Trend } from "@principal-curves/core";
import { type Colouring, curveColour, hasCurveColours, lineColour } from "./colours.js";
import { INK, type LineStyle } from "./svg.js";

/** A fit, and the choices that decide how its curves are drawn. */
export type Figure = Pick<PlotInput, "result" | "colour" | "curveNames">;

/** The style of each of some lines, and those that a key is to list. */
export interface LineStyles {
  styleOf(line: number): LineStyle;
  named: (LineStyle & { name: string })[];
}

/** The ground, any colours that the user chose for lineages, and the categories by which the rows are coloured. */
interface Choices extends Pick<Colouring, "categories"> {
  dark: boolean;
  lineageColours?(names: readonly string[]): string[];
}

const DASHES = [undefined, "9 4", "2.5 3", "11 3 2.5 3", "20 5"];
/** Most lines that a key lists, unless their colours were chosen. */
const MAX_NAMED_LINES = 12;

/** The colours repeat after ten lines, and the patterns then move on by one, so that fifty lines all differ. */
const dashOf = (line: number): string | undefined => DASHES[(line + Math.floor(line / 10)) % DASHES.length];

/** The lineages of a trajectory, under the names that a plot shows. Any other fit has none. */
export function shownLineages(model: Pick<Fit, "curves" | "space" | "lineages">): ReturnType<typeof lineagesOf> {
  return (model.lineages ? lineagesOf(model as Model) : []).map((lineage, l) => ({
    ...lineage,
    name: lineage.name === String(l + 1) ? `lineage ${lineage.name}` : lineage.name,
  }));
}

/** Whether a plot tells the curves apart by their lineages, and not by their own numbers or names. */
export function showsLineages({ result, colour, curveNames }: Figure): boolean {
  return result.lineages !== undefined && colour !== "branch" && !curveNames;
}

/** The style of each curve of a fit. In a trajectory it is its lineage's, or bold black if several share it. */
export function curveStyles(figure: Figure, { dark, lineageColours, categories }: Choices): LineStyles {
  const { result, curveNames } = figure;
  const [lineages, isColoured] = [shownLineages(result), hasCurveColours(figure)];
  const colourOf = (line: number): string => (isColoured ? curveColour(line, dark) : INK);
  const chosen = lineageColours?.(lineages.map(({ name }) => name));
  if (chosen || showsLineages(figure)) {
    const styles = lineages.map(({ name }, l) => ({ name, colour: chosen?.[l] ?? colourOf(l), dash: dashOf(l) }));
    function styleOf(curve: number): LineStyle {
      const own = styles.filter((_, l) => lineages[l].branches.includes(curve));
      return own.length === 1 ? own[0] : { colour: INK, bold: own.length > 1 };
    }
    return { styleOf, named: chosen || styles.length > 1 ? styles : [] };
  }
  const areSeparate = result.junctions.length === 0;
  // If the rows are coloured by their groups, so are the curves, whose names are a group's and perhaps a number.
  const ofGroup = new Map(categories?.map(({ name, colour }) => [name, lineColour(colour, dark)]));
  const ownColour = (name?: string): string | undefined =>
    name && (ofGroup.get(name) ?? ofGroup.get(name.replace(/, \d+$/, "")));
  const styleOf = (c: number): LineStyle => ({
    colour: ownColour(curveNames?.[c]) || colourOf(c),
    dash: areSeparate ? dashOf(c) : undefined,
  });
  const names = curveNames && curveNames.length > 1 && curveNames.length <= MAX_NAMED_LINES ? curveNames : [];
  return { styleOf, named: names.map((name, c) => ({ name, ...styleOf(c) })) };
}

/**
 * The style of each line of a column against λ: its curve's if the column was fitted, and otherwise its lineage's.
 * Since λ is on the axis, several lines take the colours from rows that would only show λ.
 */
export function trendStyles(
  figure: Figure,
  { lines }: Trend,
  isFitted: boolean,
  choices: Choices,
): LineStyles & { hasGreyRows: boolean } {
  const { result, colour = "lambda" } = figure;
  const names = lines.map(({ name = "" }) => name);
  const ofCurves = isFitted ? curveStyles(figure, choices) : undefined;
  const chosen = isFitted ? undefined : choices.lineageColours?.(names);
  const isColoured = lines.length > 1 && typeof colour === "string" && colour !== "distance";
  const styleOf =
    ofCurves?.styleOf ??
    ((l: number): LineStyle => ({
      colour: chosen?.[l] ?? (isColoured ? curveColour(l, choices.dark) : INK),
      dash: dashOf(l),
    }));
  const isNamed = lines.length > 1 ? chosen || lines.length <= MAX_NAMED_LINES : !isFitted && result.lineages;
  const named = isNamed ? names.flatMap((name, l) => (name ? [{ name, ...styleOf(l) }] : [])) : [];
  return {
    styleOf,
    named: ofCurves?.named.length ? ofCurves.named : named,
    hasGreyRows: lines.length > 1 && colour === "lambda",
  };
}
