import type { Fit, PluginSpec } from "@principal-curves/core";
import { listNames, placeOf } from "@principal-curves/io";
import type { Data } from "./data.js";

function round(x: number): string {
  return String(Number.isInteger(x) ? x : Number(x.toPrecision(4)));
}

function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

function describeRows({ layout, lines, rows, endsInTotal }: Data): string {
  const parts = [`${rows.length.toLocaleString("en")} fitted`];
  const missing = lines.length - rows.length - (endsInTotal ? 1 : 0);
  if (missing > 0) {
    const first = placeOf(layout, lines[lines.findIndex((_, i) => rows[i] !== i)]);
    parts.push(`${count(missing, "row")} with a missing value skipped (${missing > 1 ? "first at " : ""}${first})`);
  }
  if (endsInTotal) parts.push(`the total skipped (${placeOf(layout, lines[lines.length - 1])})`);
  return parts.join("; ");
}

function describeHeader({ layout: { header, firstLine, json } }: Data): string {
  if (json || (header && firstLine === 1)) return "";
  return header ? `line ${firstLine}` : `none; the rows begin on line ${firstLine}`;
}

/** What was fitted and how it went, a line for each fact. */
export function summarise(data: Data, result: Fit, scaled: boolean): string[] {
  const { curves, method, converged, iterations, meanSquaredDistance } = result;
  const smoother = (method.options.smoother as PluginSpec | undefined)?.name;
  const unit = scaled ? " standard deviations" : "";
  const shape = curves.length === 1 ? (curves[0].closed ? "closed" : "open") : count(curves.length, "curve");
  const { note, ...rest } = result.details;
  const details = Object.entries(typeof note === "string" ? rest : result.details)
    .filter(([, value]) => typeof value !== "object")
    .map(([key, value]) => [
      key.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase(),
      typeof value === "number" ? round(value) : String(value),
    ]);
  const facts = [
    ["header", describeHeader(data)],
    ["columns", listNames(data.columns) + (scaled ? " (scaled)" : "")],
    ["left out", listNames(data.leftOut.map(({ name, reason }) => `${name} (${reason})`))],
    ["rows", describeRows(data)],
    ["method", `${method.name}${smoother ? ` with ${smoother}` : ""}, ${shape}`],
    ["length", round(curves.reduce((sum, curve) => sum + curve.length, 0)) + unit],
    ["rms distance", round(Math.sqrt(meanSquaredDistance)) + unit],
    ["converged", `${converged ? "yes, after" : "no, stopped after"} ${count(iterations, "iteration")}`],
    ...details,
  ];
  const lines = facts.flatMap(([label, text]) => (text ? [`${`${label}:`.padEnd(13)} ${text}`] : []));
  if (typeof note === "string" && note) lines.push(/[.!?]$/.test(note) ? note : `${note}.`);
  return lines;
}
