import type { CrossValidation, GroupFits } from "@principal-curves/analysis";
import type { Edge, Fit, FitOptions, Fitter, Model, PointsLike } from "@principal-curves/core";
import type { Fitting } from "@principal-curves/workers";
import { type Data, fitOptions } from "./data.js";
import { findColumn } from "./table/columns.js";

/** How to fit a table, in addition to the options that its columns supply. */
export interface Plan {
  options: FitOptions & { method: Fitter; workers?: number };
  /** For a bootstrap. */
  resampling?: { replicates: number; level?: number };
  /** The initial curve: the fit of another method, or a model. */
  begin?: { method: Fitter } | { model: Model };
  /** As in `fitOptions`: what the method cannot take is left out and reported, and not refused. */
  warn?(sentence: string): void;
  /** Reports progress. The iterations of a single fit also pass their current curves. */
  onProgress?(state: { progress: number; curves?: Edge[] }): void;
}

/** The points with their column names, which the default method uses to interpret the columns. */
const namedPoints = ({ points, columns }: Data): PointsLike => ({ ...points, names: columns });

/** An option that may be an object keyed by column, with its keys resolved to the table's exact names. */
function withExactNames<Option>({ layout }: Data, option: Option): Option {
  if (typeof option !== "object" || option === null || Array.isArray(option) || ArrayBuffer.isView(option))
    return option;
  const entries = Object.entries(option).map(([name, value]) => [layout.names[findColumn(layout, name)], value]);
  return Object.fromEntries(entries);
}

/** Merges the table's options with those given. Incomplete rows are skipped, unless read with `missing: "fit"`. */
function allOptions(data: Data, options: FitOptions, method: Fitter, warn?: Plan["warn"]): FitOptions {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return {
    missing: "skip",
    ...fitOptions(data, method, warn),
    ...given,
    monotone: withExactNames(data, options.monotone),
    periodic: withExactNames(data, options.periodic),
    method,
  };
}

/** Compares the fit of a table with a straight line, on held-out rows. */
export function crossValidateData(
  { crossValidate }: Fitting,
  data: Data,
  { workers: _, ...options }: Plan["options"] & { folds?: number },
  warn?: Plan["warn"],
): CrossValidation {
  return crossValidate(namedPoints(data), allOptions(data, options, options.method, warn));
}

/** Fits a table, or each of its groups. */
export async function fitData(
  { fitAsync, bootstrapAsync, fitGroupsAsync }: Fitting,
  data: Data,
  { options, resampling, begin, warn, onProgress }: Plan,
): Promise<Fit | GroupFits> {
  const [points, { by }] = [namedPoints(data), data];
  const optionsFor = (method: Fitter): FitOptions & Pick<Plan, "onProgress"> => ({
    ...allOptions(data, options, method, warn),
    onProgress,
  });
  const [first, saved] = begin && "method" in begin ? [optionsFor(begin.method)] : [undefined, begin?.model];
  const last = optionsFor(options.method);
  if (by) {
    const start = first ? await fitGroupsAsync(points, { ...first, by: by.values }) : saved;
    return { ...(await fitGroupsAsync(points, { ...last, ...resampling, by: by.values, start })), by: by.name };
  }
  const start = first ? await fitAsync(points, first) : saved;
  return resampling ? bootstrapAsync(points, { ...last, ...resampling, start }) : fitAsync(points, { ...last, start });
}
