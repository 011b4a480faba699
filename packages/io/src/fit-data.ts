import type { CrossValidation } from "@principal-curves/analysis";
import type { Edge, Fit, FitOptions, Fitter, GroupFits, Model, PointsLike } from "@principal-curves/core";
import type { Fitting } from "@principal-curves/workers";
import { type Data, fitOptions } from "./data.js";
import { findColumn } from "./table/columns.js";

/** How a table is to be fitted, beside what its columns say. */
export interface Plan {
  options: FitOptions & { method: Fitter; workers?: number };
  /** For a bootstrap. */
  resampling?: { replicates: number; level?: number };
  /** What to begin from: the fit of another method, or a model. */
  begin?: { method: Fitter } | { model: Model };
  /** The rounds of a single fit come with their curves. */
  onProgress?(state: { progress: number; curves?: Edge[] }): void;
}

/** The rows of a table with the names of their columns, by which the default method reads them. */
const namedPoints = ({ points, columns }: Data): PointsLike => ({ ...points, names: columns });

/** The option `monotone` with each name as the table spells it. */
function waysIn({ layout }: Data, monotone: FitOptions["monotone"]): FitOptions["monotone"] {
  if (typeof monotone !== "object" || Array.isArray(monotone) || ArrayBuffer.isView(monotone)) return monotone;
  return Object.fromEntries(
    Object.entries(monotone).map(([name, way]) => [layout.names[findColumn(layout, name)], way]),
  );
}

/** What the table says and what is given. Rows with a missing value are skipped, unless the table was read to fit them. */
function allOptions(data: Data, options: FitOptions, method: Fitter): FitOptions {
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return { missing: "skip", ...fitOptions(data, method), ...given, monotone: waysIn(data, options.monotone), method };
}

/** Compares the fit of a table with a straight line, on held-out rows. */
export function crossValidateData(
  { crossValidate }: Fitting,
  data: Data,
  { workers: _, ...options }: Plan["options"] & { folds?: number },
): CrossValidation {
  return crossValidate(namedPoints(data), allOptions(data, options, options.method));
}

/** Fits a table, or each of its groups. */
export async function fitData(
  { fitAsync, bootstrapAsync, fitGroupsAsync }: Fitting,
  data: Data,
  { options, resampling, begin, onProgress }: Plan,
): Promise<Fit | GroupFits> {
  const [points, { by }] = [namedPoints(data), data];
  const optionsFor = (method: Fitter): FitOptions & Pick<Plan, "onProgress"> => ({
    ...allOptions(data, options, method),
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
