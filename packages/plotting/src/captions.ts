// Captions that explain the marks in each plot.

import type { PlotInput } from "@principal-curves/core";
import { columnCount } from "@principal-curves/core/internal";
import { bandOf } from "./band.js";
import { hasCurveColours } from "./colours.js";
import { showsLineages } from "./line-styles.js";

/** A sentence that defines λ. */
export const LAMBDA =
  "λ is a row's position along the curve: the length from the start to the place on the curve that is nearest to the row.";

function aboutColour({ colour = "lambda" }: PlotInput): string {
  if (typeof colour === "object") return `coloured by ${colour.name}, and grey if that is missing`;
  if (colour === "lambda") return "coloured by λ, and grey if it is an outlier or on no curve";
  return colour === "branch" ? "coloured by its branch" : "coloured by its distance from the curve";
}

const aboutBand = ({ result: { uncertainty } }: PlotInput): string =>
  uncertainty
    ? ` The orange band should hold the true curve with a chance of ${Number((100 * uncertainty.level).toFixed(1))}%.`
    : "";

export function explainCurve(input: PlotInput, hasLine = false): string {
  const { curves, junctions, space } = input.result;
  return [
    `Each dot is a row, ${aboutColour(input)}.`,
    curves.length > 1 && showsLineages(input) ? "Each lineage is named at its end." : "",
    curves.length > 1 && !input.curveNames && !showsLineages(input)
      ? `${hasCurveColours(input) ? "Each branch has its own colour. " : ""}A number in a circle is that of a branch.`
      : "",
    `A ringed dot marks where λ is 0, and arrows point the way that it grows.${junctions.length ? " A small ring is a junction." : ""}${aboutBand(input)}`,
    hasLine ? "The dashed line is the best straight one." : "",
    columnCount(space) > 2 && !input.view
      ? `The axes are the two directions in which the rows spread most${space.unskew ? ", once the columns are unskewed" : ""}.`
      : "",
    LAMBDA,
  ]
    .filter(Boolean)
    .join(" ");
}

export function explainColumns(input: PlotInput, hasDots = true): string {
  const { trends, result } = input;
  const owner = result.lineages && result.curves.length > 1 ? "lineage" : "curve";
  const line = trends?.length ? `its smooth along each ${owner}` : "where the curve has that column";
  const bars = result.uncertainty && !trends?.length ? " An orange bar is the interval of a row's λ." : "";
  const band = trends?.some(({ lines }) => lines.some(bandOf))
    ? " The shade about it is a pointwise confidence band, which takes each row's λ and lineage weights as known."
    : "";
  return `Each panel has one column against λ${hasDots ? ", with a dot for each row" : ""}. A line shows ${line}.${band}${bars}`;
}

export function explainPairs(input: PlotInput, hasLine = false): string {
  const line = hasLine ? " The dashed line is the best straight one." : "";
  return `The first panel of each row has a column against λ, and the others have it against the columns above. Each dot is a row. The line is the one fitted curve, seen in those two columns, with a ringed dot where λ is 0.${line}${aboutBand(input)}`;
}

export const explainConvergence = (): string =>
  "The mean squared distance of the rows from the curve after each round. It need not fall, since a method may trade closeness for smoothness.";
