// Runs one fit, and writes its status text and warnings.

import { isGrouped } from "@principal-curves/analysis/internal";
import { describeShape, isScaled, showCount } from "@principal-curves/core/internal";
import {
  count,
  type Data,
  describeError,
  describeReading,
  fitData,
  type Outcome,
  outcomeOf,
  type Part,
  pictureOf,
  placesOfPart,
  round,
  rowCounts,
  summaryOf,
  unitOf,
  warningsOf,
} from "@principal-curves/io/internal";
import {
  type Edge,
  type Fit,
  type GroupFits,
  InputError,
  type PlotInput,
  registry,
  withRegistry,
} from "principal-curves";
import type { FitRequest } from "../requests.js";

/** A fit, ready to be drawn and described. */
export interface Fitted {
  result: Fit | GroupFits;
  /** The fit in its own columns, with groups joined; and the same in the embedding, if there is one. */
  picture: Omit<PlotInput, "points">;
  embedded?: Fit;
  status: string;
  warnings: string[];
}

/** Maximum number of groups described. */
const MAX_LISTED = 8;

const sentence = (text: string): string => text.replace(/^./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");

function describePart(data: Data, part: Part, width?: number): { text: string; warnings: string[] } {
  const { result } = part;
  const { curves, details, lineages, space } = result;
  const summary = summaryOf(data, part, width);
  const unit = unitOf(result);
  const facts = [
    `${describeShape(summary.shape)}${curves.length > 1 ? ";" : " of"} length ${round(summary.length)}${unit}`,
    `rms distance ${round(Math.sqrt(result.meanSquaredDistance))}${space.geo ? unit : ""}`,
    ...(details.outliers ? [count(details.outliers, "outlier")] : []),
    ...(result.converged ? [] : ["not converged"]),
  ];
  const remarks = [
    ...summary.cautions,
    facts.join(", "),
    `The columns were read as ${describeReading(summary)}`,
    lineages && lineages.names.join() !== "1" && `Lineages: ${lineages.names.join(", ")}`,
    details.note,
  ];
  const toScale = "set “Standardise columns” to yes";
  return {
    text: remarks.flatMap((remark) => (remark ? [sentence(remark)] : [])).join(" "),
    warnings: warningsOf(
      placesOfPart(data, part),
      result,
      summary,
      isScaled(result) || space.geo || result.method.name === "auto" ? undefined : toScale,
    ).map(sentence),
  };
}

function describeRows(outcome: Outcome, seconds: number): string {
  const { fitted, missing, aside, ungrouped } = rowCounts(outcome);
  const { partial } = outcome.data;
  const others = [
    partial.length > 0 && `${showCount(partial.length)} of them on the cells that they have`,
    missing > 0 && `${showCount(missing)} skipped for a missing value`,
    aside > 0 && `${showCount(aside)} markers or planned points placed`,
    ungrouped > 0 && `${showCount(ungrouped)} in no group that was fitted`,
    outcome.data.endsInTotal && "the total skipped",
  ].filter(Boolean);
  const [total, time] = [showCount(fitted), `${seconds.toFixed(2)} s.`];
  return others.length ? `${total} fitted, ${others.join(", ")}; ${time}` : `${total} points fitted in ${time}`;
}

function describe(outcome: Outcome, width?: number): { text: string; warnings: string[] } {
  const { data, result, parts } = outcome;
  if (!isGrouped(result)) return describePart(data, parts[0], width);
  const shown = parts.slice(0, MAX_LISTED).map((part) => ({ name: part.name, ...describePart(data, part, width) }));
  const failed = result.groups.flatMap(({ key, error }) =>
    error ? [`${key} was not fitted: ${describeError(data, error)}.`] : [],
  );
  return {
    text: [
      `${showCount(parts.length)} of ${count(result.groups.length, "group")} fitted.`,
      ...shown.map(({ name, text }) => `${name}: ${text}`),
      ...(parts.length > MAX_LISTED ? ["…"] : []),
      "",
    ].join("\n"),
    warnings: [
      ...failed.slice(0, MAX_LISTED),
      ...(failed.length > MAX_LISTED ? [`Nor were ${showCount(failed.length - MAX_LISTED)} more.`] : []),
      ...shown.flatMap(({ name, warnings }) => warnings.map((text) => `${name}: ${text}`)),
    ],
  };
}

export async function runFit(
  { data, fitRequest }: { data: Data; fitRequest: FitRequest },
  onProgress: (state: { progress: number; curves?: Edge[] }) => void,
): Promise<Fitted> {
  const began = performance.now();
  const method = registry.resolve(fitRequest.method);
  const notes: string[] = [];
  const { replicates } = fitRequest;
  const result = await fitData(withRegistry(registry), data, {
    options: { ...fitRequest.options, method },
    resampling: replicates === undefined ? undefined : { replicates },
    warn: (note) => notes.push(note),
    onProgress,
  }).catch((error) => Promise.reject(error instanceof InputError ? new InputError(describeError(data, error)) : error));
  const seconds = (performance.now() - began) / 1000;

  const outcome = outcomeOf(data, result, { widths: false });
  const { text, warnings } = describe(outcome, fitRequest.options.width);
  const { points: _, ...picture } = pictureOf({ ...outcome, data: { ...data, embedding: undefined } });
  const embedded = data.embedding && pictureOf({ ...outcome, data: { ...data, smooth: undefined } }).result;
  return {
    result,
    picture,
    embedded,
    status: [text, describeRows(outcome, seconds), ...notes].join(" ").replace("\n ", "\n"),
    warnings,
  };
}
