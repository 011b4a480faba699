// What the command says of one fit, or of one for each group.
import { type Group, type GroupFits, type Summary, summarise } from "@principal-curves/core";
import { describeShape, indicesWhere, isGrouped, showCount } from "@principal-curves/core/toolkit";
import { type Data, type Outcome, type Part, placeOf } from "@principal-curves/io";
import {
  count,
  factLines,
  type Places,
  type Reading,
  round,
  summaryJson,
  summaryLines,
  tableFacts,
  unitOf,
  warningsOf,
} from "./summary.js";

/** The summary as lines, and as the object that `--json` prints. */
export interface FitReport {
  lines: string[];
  json(): object;
}

/** So many of the groups that were fitted get a line, and so many of those that were not. */
const LISTED = 20;

function summaryOf({ options }: Data, { result, points, weights }: Part, width?: number): Summary {
  // The average of passes runs between them, where no row need be.
  const hollow = (options.passes ?? result.perRow.detour) && 2 * Math.sqrt(result.meanSquaredDistance);
  return summarise(result, points, { weights, width: width ?? hollow });
}

function describeError({ layout, lines, columns }: Data, { reason, row, column }: NonNullable<Group["error"]>): string {
  const place = [
    row !== undefined && placeOf(layout, lines[row]),
    column !== undefined && `column ${JSON.stringify(columns[column])}`,
  ];
  return [place.filter(Boolean).join(", "), reason].filter(Boolean).join(": ");
}

function groupReport(
  { data, parts, partOf = new Int32Array() }: Outcome,
  { by, groups }: GroupFits,
  reading: Reading,
  width?: number,
): FitReport {
  const incomplete = new Set(data.incomplete);
  const placesOf = ({ rows = new Int32Array() }: Part): Places => ({
    ...data,
    lines: Uint32Array.from(rows, (i) => data.lines[i]),
    incomplete: indicesWhere(rows.length, (k) => incomplete.has(rows[k])),
  });
  const failed = groups.flatMap(({ key, error }) => (error ? [`${key}: ${describeError(data, error)}`] : []));
  const more = (all: readonly unknown[]): string =>
    all.length > LISTED ? `and ${showCount(all.length - LISTED)} more; --json lists all` : "";
  function partFacts(part: Part): string[][] {
    const { name, result, points } = part;
    const summary = summaryOf(data, part, width);
    const figures = [
      count(points.n, "row"),
      describeShape(summary.shape),
      `length ${round(summary.length)}${unitOf(result)}`,
      `noise ${round(summary.noise)}`,
      ...(result.converged ? [] : ["not converged"]),
    ];
    const warnings = warningsOf(placesOf(part), result, summary, reading.scale === "left");
    return [["group", `${name}: ${figures.join("; ")}`], ...warnings.map((text) => ["warning", `${name}: ${text}`])];
  }
  const unfitted = indicesWhere(partOf.length, (i) => partOf[i] < 0 && !incomplete.has(i)).length;
  const lines = factLines([
    ...tableFacts(data, reading, "", unfitted),
    ["method", parts[0].result.method.name],
    ["groups", `${showCount(parts.length)} of ${showCount(groups.length)} fitted, by ${by}`],
    ...parts.slice(0, LISTED).flatMap(partFacts),
    ["group", more(parts)],
    ...[...failed.slice(0, LISTED), more(failed)].map((text) => ["not fitted", text]),
  ]);
  function entryOf({ key, rows, error }: Group): object {
    if (error) return { group: key, rows: rows.length, error: describeError(data, error) };
    const part = parts[partOf[rows[0]]];
    return { group: key, ...summaryJson(placesOf(part), part.result, summaryOf(data, part, width)) };
  }
  return { lines, json: () => ({ by, columns: data.columns, rows: data.lines.length, groups: groups.map(entryOf) }) };
}

/** Sums up an outcome. `width` is that of the cloud, if the user gave it. */
export function reportOf(outcome: Outcome, { width, ...reading }: Reading & { width?: number }): FitReport {
  const { data, result, parts } = outcome;
  if (isGrouped(result)) return groupReport(outcome, result, reading, width);
  const summary = summaryOf(data, parts[0], width);
  return { lines: summaryLines(data, result, summary, reading), json: () => summaryJson(data, result, summary) };
}
