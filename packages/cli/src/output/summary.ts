import type { CrossValidation, Summary } from "@principal-curves/analysis";
import { furtherDetails } from "@principal-curves/analysis/internal";
import { type Fit, lineagesOf, type PluginSpec } from "@principal-curves/core";
import { describeShape, indicesWhere, isScaled, listNames, quantile, showCount } from "@principal-curves/core/internal";
import {
  count,
  type Data,
  describeCrossValidation,
  describeExplained,
  describePlaces,
  describeReading,
  type Outcome,
  type Part,
  type Places,
  placeOf,
  round,
  rowCounts,
  uncapitalised,
  unitOf,
  warningsOf,
} from "@principal-curves/io/internal";

function describeRows(outcome: Outcome): string {
  const { layout, lines, incomplete, partial, endsInTotal } = outcome.data;
  const { fitted, missing, aside, ungrouped } = rowCounts(outcome);
  const first = missing > 0 && placeOf(layout, lines[incomplete[0]]);
  return [
    `${showCount(fitted)} fitted`,
    partial.length > 0 && `${showCount(partial.length)} of them on the cells that they have`,
    ungrouped > 0 && `${showCount(ungrouped)} in no group that was fitted`,
    layout.area && "they fill the area",
    aside > 0 && `${count(aside, "point")} of markers or a planned route placed, but not fitted`,
    first && `${count(missing, "row")} with a missing value skipped (${missing > 1 ? "first at " : ""}${first})`,
    endsInTotal && `the total skipped (${placeOf(layout, lines[lines.length - 1])})`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Advice to standardise, if neither the user nor the method chose the scaling. */
export const toScale = ({ scale }: ReportContext): string | undefined =>
  scale === "left" ? "give --scale" : undefined;

/** Each lineage's name, its length, the curves that it runs along and, after a bootstrap, its support. */
function lineageFacts(
  result: Fit,
): { name: string; length: number; branches: number[]; support?: number }[] | undefined {
  return (
    result.lineages &&
    lineagesOf(result).map(({ name, curve, branches }, l) => ({
      name,
      length: curve.length,
      branches,
      support: result.uncertainty?.support?.[l],
    }))
  );
}

/** Most groups or curves that the report lists. */
export const MAX_LISTED = 20;

/** How many of some items are not listed, if any. */
export const unlisted = (all: readonly unknown[]): string =>
  all.length > MAX_LISTED ? `and ${showCount(all.length - MAX_LISTED)} more; --json lists all` : "";

/** The median width along each curve, if widths were asked for. */
function curveWidths({ widths, positions }: Part): number[] | undefined {
  return widths?.atVertices.map((values, c) => {
    const at = positions[c];
    const lengths = at.map((_, k) => at[Math.min(at.length - 1, k + 1)] - at[Math.max(0, k - 1)] || 1);
    return quantile(values, 0.5, lengths);
  });
}

/** The length and width of each curve that is a piece by itself, such as a fibre. */
function strandFacts(part: Part): string[][] {
  const [{ curves, junctions }, unit] = [part.result, unitOf(part.result)];
  const widths = (junctions.length === 0 && curveWidths(part)) || [];
  if (curves.length === 1) return widths.map((width) => ["width", round(width) + unit]);
  const texts = widths.map(
    (width, c) => `${c}: length ${round(curves[c].length)}${unit}, width ${round(width)}${unit}`,
  );
  return [...texts.slice(0, MAX_LISTED), unlisted(texts)].map((text) => ["curve", text]);
}

/** The summary for scripts. Rows are named by their line in the file. */
export function summaryJson(
  data: Places,
  part: Part,
  { cautions, far, wild, ambiguous, linedUp, dominant, ...figures }: Summary,
  crossValidation?: CrossValidation,
): object {
  const [{ result }, widths] = [part, curveWidths(part)];
  const { method, curves, junctions, converged, iterations, meanSquaredDistance, details } = result;
  const toLines = (rows: ArrayLike<number>): number[] => Array.from(rows, (i) => data.lines[i]);
  return {
    cautions,
    columns: data.columns,
    scaled: isScaled(result),
    rows: data.lines.length,
    method,
    curves: curves.map(({ length, closed }, c) => ({ length, closed, width: widths?.[c] })),
    junctions,
    lineages: lineageFacts(result),
    converged,
    iterations,
    meanSquaredDistance,
    ...figures,
    crossValidation,
    skippedLines: toLines(data.incomplete),
    farLines: toLines(far),
    wildLines: toLines(wild),
    ambiguousLines: toLines(ambiguous),
    linedUpLines: toLines(linedUp),
    dominantColumn: dominant === null ? null : data.columns[dominant],
    details: Object.fromEntries(
      Object.entries(details).filter(
        ([name, value]) => name === "trace" || name === "warnings" || value === null || typeof value !== "object",
      ),
    ),
  };
}

function describeHeader({ layout: { header, firstLine, fromValues } }: Data): string {
  if (fromValues || (header && firstLine === 1)) return "";
  return header ? `line ${firstLine}` : `none; the rows begin on line ${firstLine}`;
}

/** What a report needs besides the fit: who chose the scaling, the input's encoding, and any cross-validation. */
export interface ReportContext {
  scale: "asked" | "chosen" | "left";
  encoding?: string;
  heldOut?: CrossValidation;
  /** The cloud's width, if the user gave it. */
  width?: number;
}

/** Formats label and text pairs as aligned lines, omitting those with no text. */
export function factLines(facts: readonly string[][]): string[] {
  return facts.flatMap(([label, text]) => (text ? [`${`${label}:`.padEnd(13)} ${text}`] : []));
}

/** The report's facts about the input table. */
export function tableFacts(outcome: Outcome, { encoding = "utf-8" }: ReportContext, readAs = ""): string[][] {
  const { data } = outcome;
  return [
    ["encoding", encoding === "utf-8" ? "" : encoding],
    ["header", describeHeader(data)],
    ["columns", listNames(data.columns)],
    ["read as", readAs],
    ["left out", listNames(data.leftOut.map(({ name, reason }) => `${name} (${reason})`))],
    ["rows", describeRows(outcome)],
  ];
}

/** One field of a candidate in the method's trace of its search. */
const describeTraced = ([name, value]: [string, unknown]): string =>
  `${name} ${typeof value === "number" ? Number(value.toFixed(2)) : value}`;

/** What was fitted and how it went, a line for each fact. */
export function summaryLines(outcome: Outcome, result: Fit, summary: Summary, context: ReportContext): string[] {
  const { data } = outcome;
  const advice = data.leftOut.some(({ reason }) => reason === "not a place")
    ? "; --no-geo fits all the numbers"
    : context.scale !== "asked" && isScaled(result)
      ? "; --no-scale keeps their units"
      : "";
  const heldOut = context.heldOut && describeCrossValidation(result, context.heldOut);
  const { curves, method, converged, iterations, meanSquaredDistance } = result;
  const smoother = (method.options.smoother as PluginSpec | undefined)?.name;
  const unit = unitOf(result);
  const shape = curves.length === 1 ? (curves[0].closed ? "closed" : "open") : count(curves.length, "curve");
  const { detour } = result.perRow;
  const { note, trace = [] } = result.details;
  const details = furtherDetails(result.details).map(([key, value]) => [
    key.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase(),
    typeof value === "number" ? round(value) : String(value),
  ]);
  const facts = [
    ...trace.map((entry) => ["trace", Object.entries(entry).map(describeTraced).join(", ")]),
    ...summary.cautions.map((text) => ["caution", uncapitalised(text)]),
    ...tableFacts(outcome, context, describeReading(summary) + advice),
    ["method", `${method.name}${smoother ? ` with ${smoother}` : ""}, ${shape}`],
    ["shape", curves.length > 1 ? describeShape(summary.shape) : ""],
    ...(lineageFacts(result) ?? []).map(({ name, length, branches, support }) => [
      "lineage",
      `${name}: length ${round(length)}, ${branches.length > 1 ? "branches" : "branch"} ${branches.join(", ")}${support === undefined ? "" : `; support ${Math.round(100 * support)}%`}`,
    ]),
    ["length", round(summary.length) + unit],
    ...strandFacts(outcome.parts[0]),
    ["rms distance", round(Math.sqrt(meanSquaredDistance)) + unit],
    ["noise", round(summary.noise) + unit],
    ["explained", describeExplained(summary)],
    ["held out", heldOut?.distances ?? ""],
    ["gain", heldOut ? `${heldOut.gain}, so ${heldOut.verdict}` : ""],
    ["detours", detour ? describePlaces(data, [...indicesWhere(detour.length, (i) => detour[i] === 1)]) : ""],
    ["far off", describePlaces(data, summary.far)],
    ["ambiguous", describePlaces(data, summary.ambiguous)],
    ...warningsOf(data, result, summary, toScale(context)).map((text) => ["warning", text]),
    ["converged", `${converged ? "yes, after" : "no, stopped after"} ${count(iterations, "iteration")}`],
    ...details,
  ];
  const lines = factLines(facts);
  if (typeof note === "string" && note) lines.push(/[.!?]$/.test(note) ? note : `${note}.`);
  return lines;
}
