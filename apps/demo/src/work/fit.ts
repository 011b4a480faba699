// Runs one fit, and writes its status text and warnings.

import { isGrouped } from "@principal-curves/analysis/internal";
import { describeShape, isScaled, showCount } from "@principal-curves/core/internal";
import {
  count,
  crossValidateData,
  type Data,
  describeCrossValidation,
  describeError,
  describeReading,
  explainedSentence,
  fitData,
  type Outcome,
  outcomeOf,
  type Part,
  pictureOf,
  placeData,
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
  type GroupModels,
  InputError,
  type Model,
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

/** What is said of a fit. `note` compares it with the straight line. */
type Description = { text: string; warnings: string[]; note?: string };

function describePart(data: Data, part: Part, { options: { width }, model }: FitRequest): Description {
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
  // The cautions and warnings judge a fit by its own rows, which those placed on a model are not.
  if (model?.use === "place") return { text: sentence(facts.join(", ")), warnings: [] };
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
    note: explainedSentence(summary),
  };
}

function describeRows(outcome: Outcome, seconds: number, done: string): string {
  const { fitted, missing, aside, ungrouped } = rowCounts(outcome);
  const { partial } = outcome.data;
  const others = [
    partial.length > 0 && `${showCount(partial.length)} of them on the cells that they have`,
    missing > 0 && `${showCount(missing)} skipped for a missing value`,
    aside > 0 && `${showCount(aside)} markers or planned points placed`,
    ungrouped > 0 && `${showCount(ungrouped)} in no group that was ${done}`,
    outcome.data.endsInTotal && "the total skipped",
  ].filter(Boolean);
  const [total, time] = [showCount(fitted), `${seconds.toFixed(2)} s.`];
  return others.length ? `${total} ${done}, ${others.join(", ")}; ${time}` : `${total} points ${done} in ${time}`;
}

function describe(outcome: Outcome, request: FitRequest, done: string): Description {
  const { data, result, parts } = outcome;
  if (!isGrouped(result)) return describePart(data, parts[0], request);
  const shown = parts.slice(0, MAX_LISTED).map((part) => ({ name: part.name, ...describePart(data, part, request) }));
  const failed = result.groups.flatMap(({ key, error }) =>
    error ? [`${key} was not ${done}: ${describeError(data, error)}.`] : [],
  );
  return {
    text: [
      `${showCount(parts.length)} of ${count(result.groups.length, "group")} ${done}.`,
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

/** What a fit is made from. `saved` is the model that the request names. */
interface FitInput {
  data: Data;
  fitRequest: FitRequest;
  saved?: Model | GroupModels;
}

/** Runs some work, and names the place in the file of any row or column that it refuses. */
async function located<Result>(data: Data, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(describeError(data, error)) : error;
  }
}

export async function runFit(
  { data, fitRequest, saved }: FitInput,
  onProgress: (state: { progress: number; curves?: Edge[] }) => void,
): Promise<Fitted> {
  const began = performance.now();
  const { method, options, resampling, start, model, wishes } = fitRequest;
  const notes = new Set<string>();
  const result = await located(data, () =>
    saved && model?.use === "place"
      ? placeData(saved, data)
      : fitData(withRegistry(registry), data, {
          options: { ...options, method: registry.resolve(method) },
          resampling,
          begin: saved ? { model: saved as Model } : start ? { method: registry.get("fitter", start)() } : undefined,
          warn: (note) => notes.add(note),
          onProgress,
        }),
  );
  const seconds = (performance.now() - began) / 1000;

  const outcome = outcomeOf(data, result, { ...wishes, widths: false });
  const done = model?.use === "place" ? "placed" : "fitted";
  const { text, warnings, note } = describe(outcome, fitRequest, done);
  const { points: _, ...picture } = pictureOf({ ...outcome, data: { ...data, embedding: undefined } });
  const embedded = data.embedding && pictureOf({ ...outcome, data: { ...data, smooth: undefined } }).result;
  return {
    result,
    picture: { ...picture, note },
    embedded,
    status: [text, describeRows(outcome, seconds, done), ...notes].join(" ").replace("\n ", "\n"),
    warnings,
  };
}

/** Whether the fit beats the straight line on held-out rows, and the figures that show it. */
export async function runCrossValidation({
  data,
  fitRequest: { method, options },
  folds,
  space,
}: FitInput & { folds: number } & Pick<Fit, "space">): Promise<{ verdict: string; figures: string }> {
  const plan = { ...options, method: registry.resolve(method), folds };
  const heldOut = await located(data, () => crossValidateData(withRegistry(registry), data, plan, () => {}));
  const { distances, gain, verdict } = describeCrossValidation({ space }, heldOut);
  const figures = `On held-out rows, in ${folds} folds: ${distances}. The gain is ${gain}.`;
  return { verdict: sentence(verdict), figures };
}
