import type { Fit, FitOptions, Fitter, Fitting, GroupFits, Model } from "@principal-curves/core";
import { type Data, fitOptions } from "@principal-curves/io";
import type { FitFlags } from "../flags/fit-flags.js";
import { withProgress } from "../terminal.js";

/** The number of replicates for a bare `--bootstrap`. */
const REPLICATES = 100;

/** Fits the table, or each of its groups; from the result of another method or a saved model if `--start` names one. */
export function fitData(
  { fitAsync, bootstrapAsync, fitGroupsAsync }: Fitting,
  data: Data,
  options: FitOptions & { method: Fitter },
  { bootstrap, level }: FitFlags,
  begin?: { method: Fitter } | { model: Model },
): Promise<Fit | GroupFits> {
  const { points, by } = data;
  const resampling =
    bootstrap === undefined ? undefined : { replicates: bootstrap === true ? REPLICATES : bootstrap, level };
  return withProgress("Fitting", async (report) => {
    const onProgress = ({ progress }: { progress: number }): void => report(progress);
    const optionsFor = (method: Fitter): FitOptions => ({ ...fitOptions(data, method), ...options, method });
    const [first, saved] = begin && "method" in begin ? [optionsFor(begin.method)] : [undefined, begin?.model];
    const last = { ...optionsFor(options.method), onProgress };
    if (by) {
      const start = first ? await fitGroupsAsync(points, { ...first, by: by.values, onProgress }) : saved;
      return { ...(await fitGroupsAsync(points, { ...last, ...resampling, by: by.values, start })), by: by.name };
    }
    const start = first ? await fitAsync(points, { ...first, onProgress }) : saved;
    return resampling
      ? bootstrapAsync(points, { ...last, ...resampling, start })
      : fitAsync(points, { ...last, start });
  });
}
