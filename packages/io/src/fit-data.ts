import type { Edge, Fit, FitOptions, Fitter, Fitting, GroupFits, Model } from "@principal-curves/core";
import { type Data, fitOptions } from "./data.js";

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

/** Fits a table, or each of its groups. */
export async function fitData(
  { fitAsync, bootstrapAsync, fitGroupsAsync }: Fitting,
  data: Data,
  { options, resampling, begin, onProgress }: Plan,
): Promise<Fit | GroupFits> {
  const { points, by } = data;
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const optionsFor = (method: Fitter): FitOptions & Pick<Plan, "onProgress"> => ({
    ...fitOptions(data, method),
    ...given,
    method,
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
