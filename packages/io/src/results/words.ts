// Describes a fit in text, identifying rows by their location in the file.
import { type CrossValidation, type Estimate, type Summary, summarise } from "@principal-curves/analysis";
import type { Fit, InputError } from "@principal-curves/core";
import { indicesWhere, isScaled, listNames, locate, showCount } from "@principal-curves/core/internal";
import type { Data } from "../data.js";
import { TableError } from "../errors.js";
import { type Layout, placeOf } from "../table/table.js";
import type { Outcome, Part } from "./outcome.js";

/** A number to four figures. */
export function round(x: number): string {
  return String(Number.isInteger(x) ? x : Number(x.toPrecision(4)));
}

/** The unit of a fit's lengths, to follow a number. */
export const unitOf = (result: Pick<Fit, "space">, standardised = isScaled(result)): string =>
  standardised ? " standard deviations" : result.space.geo ? (result.space.geo.sky ? "°" : " m") : "";

/** The data needed to locate a fit's rows in the file. */
export type Places = Pick<Data, "layout" | "lines" | "columns" | "incomplete">;

/** A count with its noun. */
export function count(n: number, noun: string): string {
  return `${showCount(n)} ${noun}${n === 1 ? "" : "s"}`;
}

/** Lower-cases the first letter, for a sentence that follows a label. */
export const uncapitalised = (text: string): string => text.replace(/^./, (first) => first.toLowerCase());

/** How many rows, and where the first of them are. */
export function describePlaces({ layout, lines }: Places, rows: number[]): string {
  // The unit is named once: "line 3, 8, 20".
  const places = rows.map((i) => placeOf(layout, lines[i]).replace(/^\w+ /, ""));
  return rows.length ? `${count(rows.length, "row")}, at ${layout.unit} ${listNames(places, 5)}` : "";
}

const INTERPRETATIONS: Record<Summary["reading"], string> = {
  "as given": "coordinates, in their own units",
  places: "places on the globe",
  sky: "places on the sky",
  standardised: "measures, each standardised",
  unskewed: "measures, each unskewed and standardised",
};

/** Describes how the columns were interpreted: as given, as geographic, standardised or unskewed. */
export const describeReading = ({ reading }: Summary): string => INTERPRETATIONS[reading];

/** The share of the variance that a fit explains, beside the line's. */
export function describeExplained({ explained, explainedByLine, wild }: Summary): string {
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  const without = wild.length ? `, both without ${count(wild.length, "wild row")}` : "";
  return `${percent(explained)} of the variance; a straight line explains ${percent(explainedByLine)}${without}`;
}

/** One sentence that compares a fit with the straight line, to stand by itself. */
export const explainedSentence = (summary: Summary): string => `The fit explains ${describeExplained(summary)}.`;

/** How far held-out rows lie from a fit and from the line, and whether that shows a curve. */
export function describeCrossValidation(
  result: Pick<Fit, "space">,
  { fit, line, gain, beatsLine, standardised }: CrossValidation,
): Record<"distances" | "gain" | "verdict", string> {
  const formatEstimate = ({ mean, standardError }: Estimate): string =>
    `${round(mean)} ± ${Number(standardError.toPrecision(2))}`;
  return {
    distances: `mean distance ${formatEstimate(fit)}${unitOf(result, standardised)}; from a straight line ${formatEstimate(line)}`,
    gain: formatEstimate(gain),
    verdict: `the curve ${beatsLine ? "beats" : "is not shown to beat"} the line`,
  };
}

/** Warnings of a poor fit. `toScale` is advice on standardising, given if neither user nor method considered units. */
export function warningsOf(
  data: Places,
  { details, perRow }: Fit,
  { empty, linedUp, dominant }: Summary,
  toScale?: string,
): string[] {
  const stretches = empty.map(({ from, to }) => `${round(from)} to ${round(to)}`);
  const missed = linedUp.filter((i) => !perRow.detour?.[i]);
  return [
    ...(details.warnings ?? []).map(uncapitalised),
    empty.length ? `the curve runs through empty space, at lambda ${listNames(stretches, 3)}` : "",
    missed.length ? `rows line up away from the curve: ${describePlaces(data, missed)}` : "",
    dominant !== null && toScale
      ? `${data.columns[dominant]} holds almost all the variance; if the units differ, ${toScale}`
      : "",
  ].filter(Boolean);
}

/** The summary of one part. `width` is that of the cloud, if the user gave it. */
export function summaryOf(
  { options }: { options: { passes?: unknown } },
  { result, points, weights }: Pick<Part, "result" | "points" | "weights">,
  width?: number,
): Summary {
  // The average of passes runs between them, where there may be no rows, so allow a wider gap.
  const passWidth = (options.passes ?? result.perRow.detour) && 2 * Math.sqrt(result.meanSquaredDistance);
  return summarise(result, points, { weights, width: width ?? passWidth });
}

/** Formats a library error, replacing its row and column indices with the file's line and the column's name. */
export function describeError(
  { layout, lines, columns }: { layout: Layout; lines: ArrayLike<number>; columns: readonly string[] },
  { reason, row, column }: Pick<InputError, "reason" | "row" | "column">,
): string {
  const at = row === undefined ? undefined : placeOf(layout, lines[row]);
  return new TableError(reason, { at, column: column === undefined ? undefined : columns[column] }).message;
}

/** The locations in the file of a part's rows. */
export function placesOfPart(data: Data, { rows }: Part): Places {
  if (!rows) return data;
  const incomplete = indicesWhere(rows.length, (k) => data.incomplete[locate(data.incomplete, rows[k])] === rows[k]);
  return { ...data, lines: Uint32Array.from(rows, (i) => data.lines[i]), incomplete };
}

/** Counts the rows that were fitted, incomplete, markers or planned routes (`aside`), and in no fitted group. */
export function rowCounts({
  data,
  partOf,
}: Pick<Outcome, "data" | "partOf">): Record<"fitted" | "missing" | "aside" | "ungrouped", number> {
  const { layout, lines, incomplete, endsInTotal, options } = data;
  const skipped = new Set(incomplete);
  const whole = indicesWhere(lines.length, (i) => !skipped.has(i));
  const grouped = partOf ? whole.filter((i) => partOf[i] >= 0) : whole;
  const aside = layout.tracks?.starts.some((track) => track.aside)
    ? grouped.filter((i) => options.weights?.[i] === 0).length
    : 0;
  return {
    fitted: grouped.length - aside,
    missing: incomplete.length - Number(endsInTotal),
    aside,
    ungrouped: whole.length - grouped.length,
  };
}
