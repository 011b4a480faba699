import { type Fit, lineagesOf, type PluginSpec, type Summary } from "@principal-curves/core";
import {
  describeShape,
  furtherDetails,
  indicesWhere,
  isScaled,
  listNames,
  showCount,
} from "@principal-curves/core/toolkit";
import { type Data, placeOf } from "@principal-curves/io";

export function round(x: number): string {
  return String(Number.isInteger(x) ? x : Number(x.toPrecision(4)));
}

export function count(n: number, noun: string): string {
  return `${showCount(n)} ${noun}${n === 1 ? "" : "s"}`;
}

/** What became of the rows. `unfitted` are the whole ones that were in no group that was fitted. */
function describeRows({ layout, lines, incomplete, endsInTotal, options }: Data, unfitted: number): string {
  const aside = layout.tracks?.starts.some((track) => track.aside)
    ? (options.weights as Float64Array).filter((weight) => weight === 0).length
    : 0;
  const parts = [`${showCount(lines.length - incomplete.length - aside - unfitted)} fitted`];
  if (unfitted > 0) parts.push(`${showCount(unfitted)} in no group that was fitted`);
  if (layout.area) parts.push("they are the cells that fill the area");
  if (aside > 0) parts.push(`${count(aside, "point")} of markers or a planned route placed, but not fitted`);
  const missing = incomplete.length - (endsInTotal ? 1 : 0);
  if (missing > 0) {
    const first = placeOf(layout, lines[incomplete[0]]);
    parts.push(`${count(missing, "row")} with a missing value skipped (${missing > 1 ? "first at " : ""}${first})`);
  }
  if (endsInTotal) parts.push(`the total skipped (${placeOf(layout, lines[lines.length - 1])})`);
  return parts.join("; ");
}

/** Where the rows of a fit stand in the file. */
export type Places = Pick<Data, "layout" | "lines" | "columns" | "incomplete">;

function describePlaces({ layout, lines }: Places, rows: number[]): string {
  // The unit is named once: "line 3, 8, 20".
  const places = rows.map((i) => placeOf(layout, lines[i]).replace(/^\w+ /, ""));
  return rows.length ? `${count(rows.length, "row")}, at ${layout.unit} ${listNames(places, 5)}` : "";
}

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

/** The summary for scripts. Rows are named by their line in the file. */
export function summaryJson(
  data: Places,
  result: Fit,
  { far, ambiguous, linedUp, dominant, ...figures }: Summary,
): object {
  const { method, curves, junctions, converged, iterations, meanSquaredDistance, details } = result;
  const toLines = (rows: ArrayLike<number>): number[] => Array.from(rows, (i) => data.lines[i]);
  return {
    columns: data.columns,
    scaled: isScaled(result),
    rows: data.lines.length,
    method,
    curves: curves.map(({ length, closed }) => ({ length, closed })),
    junctions,
    lineages: lineageFacts(result),
    converged,
    iterations,
    meanSquaredDistance,
    ...figures,
    skippedLines: toLines(data.incomplete),
    farLines: toLines(far),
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

/** The signs that a fit is wrong. With `unitsUnchecked`, neither the user nor the method has looked at the units. */
export function warningsOf(
  data: Places,
  { details, perRow }: Fit,
  { empty, linedUp, dominant }: Summary,
  unitsUnchecked: boolean,
): string[] {
  const stretches = empty.map(({ from, to }) => `${round(from)} to ${round(to)}`);
  const missed = linedUp.filter((i) => !perRow.detour?.[i]);
  return [
    ...(details.warnings ?? []).map((text) => text.replace(/^./, (first) => first.toLowerCase())),
    empty.length ? `the curve runs through empty space, at lambda ${listNames(stretches, 3)}` : "",
    missed.length ? `rows line up away from the curve: ${describePlaces(data, missed)}` : "",
    dominant !== null && unitsUnchecked
      ? `${data.columns[dominant]} holds almost all the variance; if the units differ, give --scale`
      : "",
  ].filter(Boolean);
}

/** How the table was read, and who settled its units. */
export interface Reading {
  scale: "asked" | "chosen" | "left";
  encoding?: string;
}

/** Facts as aligned lines, but for the empty ones. */
export function factLines(facts: readonly string[][]): string[] {
  return facts.flatMap(([label, text]) => (text ? [`${`${label}:`.padEnd(13)} ${text}`] : []));
}

/** What was read. */
export function tableFacts(data: Data, { encoding = "utf-8" }: Reading, aboutColumns = "", unfitted = 0): string[][] {
  return [
    ["encoding", encoding === "utf-8" ? "" : encoding],
    ["header", describeHeader(data)],
    ["columns", listNames(data.columns) + aboutColumns],
    ["left out", listNames(data.leftOut.map(({ name, reason }) => `${name} (${reason})`))],
    ["rows", describeRows(data, unfitted)],
  ];
}

/** The unit of a fit's lengths, to follow a number. */
export const unitOf = (result: Fit): string =>
  isScaled(result) ? " standard deviations" : result.space.geo ? " m" : "";

/** The method's trace of its search, a line for each candidate. */
function traceLines({ trace = [] }: Fit["details"]): string[] {
  return trace.map((entry) => {
    const parts = Object.entries(entry).map(
      ([name, value]) => `${name} ${typeof value === "number" ? Number(value.toFixed(2)) : value}`,
    );
    return `${"trace:".padEnd(13)} ${parts.join(", ")}`;
  });
}

/** What was fitted and how it went, a line for each fact. */
export function summaryLines(data: Data, result: Fit, summary: Summary, reading: Reading): string[] {
  const { scale } = reading;
  const why = scale === "asked" ? "" : ", as their units differ; --no-scale keeps them";
  const { curves, method, converged, iterations, meanSquaredDistance } = result;
  const smoother = (method.options.smoother as PluginSpec | undefined)?.name;
  const unit = unitOf(result);
  const shape = curves.length === 1 ? (curves[0].closed ? "closed" : "open") : count(curves.length, "curve");
  const { detour } = result.perRow;
  const { note } = result.details;
  const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
  const details = furtherDetails(result.details).map(([key, value]) => [
    key.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase(),
    typeof value === "number" ? round(value) : String(value),
  ]);
  const facts = [
    ...tableFacts(data, reading, isScaled(result) ? ` (scaled${why})` : ""),
    ["method", `${method.name}${smoother ? ` with ${smoother}` : ""}, ${shape}`],
    ["shape", curves.length > 1 ? describeShape(summary.shape) : ""],
    ...(lineageFacts(result) ?? []).map(({ name, length, branches, support }) => [
      "lineage",
      `${name}: length ${round(length)}, ${branches.length > 1 ? "branches" : "branch"} ${branches.join(", ")}${support === undefined ? "" : `; support ${Math.round(100 * support)}%`}`,
    ]),
    ["length", round(summary.length) + unit],
    ["rms distance", round(Math.sqrt(meanSquaredDistance)) + unit],
    ["noise", round(summary.noise) + unit],
    [
      "explained",
      `${percent(summary.explained)} of the variance; a straight line explains ${percent(summary.explainedByLine)}`,
    ],
    ["detours", detour ? describePlaces(data, [...indicesWhere(detour.length, (i) => detour[i] === 1)]) : ""],
    ["far off", describePlaces(data, summary.far)],
    ["ambiguous", describePlaces(data, summary.ambiguous)],
    ...warningsOf(data, result, summary, scale === "left").map((text) => ["warning", text]),
    ["converged", `${converged ? "yes, after" : "no, stopped after"} ${count(iterations, "iteration")}`],
    ...details,
  ];
  const lines = factLines(facts);
  if (typeof note === "string" && note) lines.push(/[.!?]$/.test(note) ? note : `${note}.`);
  return [...traceLines(result.details), ...lines];
}
