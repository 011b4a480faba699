import {
  type Fit,
  type FitOptions,
  type Fitter,
  type Fitting,
  InputError,
  type Model,
  type Registry,
  save,
  summarise,
  withRegistry,
} from "@principal-curves/core";
import { takesPasses, type WorkerPool } from "@principal-curves/core/toolkit";
import { type Data, fitOptions, readData } from "@principal-curves/io";
import { inFile, restate } from "../faults.js";
import { choosePlugins } from "../flags/choose-plugins.js";
import type { FitFlags } from "../flags/fit-flags.js";
import { type GivenFlags, toNumber } from "../flags/plugin-flags.js";
import { readTrendColumns } from "../input/further.js";
import { readStart } from "../input/model.js";
import { openFiles, openInput, type Source } from "../input/source.js";
import { createFormatter } from "../output/format-lines.js";
import { checkTableNames } from "../output/names.js";
import { drawPlot } from "../output/plots.js";
import { checkCurveName, curveFile, outcomeOf, pictureOf, rowTable } from "../output/products.js";
import { summaryJson, summaryLines } from "../output/summary.js";
import { checkOutputs } from "../output/targets.js";
import { trendTable } from "../output/trends.js";
import { type Content, writeOutputs } from "../output/write.js";
import { say, withProgress } from "../terminal.js";

/** Throws if a flag needs another that is not there. */
function checkFlags({ plot, embedding, level, bootstrap, shape, ...flags }: FitFlags): void {
  const forOneCurve = (["closed", "open", "start"] as const).find((name) => flags[name] !== undefined);
  if (forOneCurve && shape && shape !== "curve")
    throw new InputError(`--${forOneCurve} is for one curve, so it cannot go with --shape ${shape}`);
  if (embedding && !plot) throw new InputError("--embedding needs --plot <file>");
  if (flags.trendsOf !== undefined && flags.trends === undefined)
    throw new InputError("--trends-of needs --trends <file>");
  if (level !== undefined && bootstrap === undefined) throw new InputError("--level needs --bootstrap");
}

/** Reads the columns that the flags ask for. */
function read(source: Source, flags: FitFlags): Promise<Data> {
  return withProgress("Reading", async (report) => readData(await source.open(report), flags)).catch((error) =>
    Promise.reject(inFile(source.name, error)),
  );
}

/** Fits, from the result of another method or a saved model if `--start` names one. */
async function fitData(
  { fitAsync, bootstrapAsync }: Fitting,
  data: Data,
  options: FitOptions & { method: Fitter },
  flags: FitFlags,
  begin?: { method: Fitter } | { model: Model },
): Promise<Fit> {
  return withProgress("Fitting", async (report) => {
    const onProgress = ({ progress }: { progress: number }): void => report(progress);
    const by = (method: Fitter): FitOptions => ({
      ...fitOptions(data, method),
      ...options,
      method,
    });
    const start =
      begin && ("model" in begin ? begin.model : await fitAsync(data.points, { ...by(begin.method), onProgress }));
    const all = { ...by(options.method), start, onProgress };
    if (flags.bootstrap === undefined) return fitAsync(data.points, all);
    const replicates = flags.bootstrap === true ? undefined : flags.bootstrap;
    return bootstrapAsync(data.points, { ...all, replicates, level: flags.level });
  });
}

/** The work of `fit`: check the flags and the paths, read, fit, write, and say how it went. */
export async function runFit(
  registry: Registry,
  paths: string[],
  flags: FitFlags,
  given: GivenFlags,
  pool?: WorkerPool,
): Promise<void> {
  const {
    out = flags.json || flags.trends !== undefined ? undefined : "-",
    curve,
    trends,
    plot = [],
    seed,
    ends,
    workers,
  } = flags;
  // Where there is a plot, --width is its size.
  const short = plot.length === 0 && flags.cloudWidth === undefined ? given.get("width") : undefined;
  const width = short === undefined ? flags.cloudWidth : toNumber(String(short));
  const others = new Map([...given].filter(([flag]) => short === undefined || flag !== "width"));
  const { method, plots, cloud } = choosePlugins(registry, flags, others);
  checkTableNames(flags);
  checkFlags(flags);
  const format = createFormatter(pool, workers);
  const begin = flags.start === undefined ? undefined : await readStart(flags.start, registry);
  const source = openInput(paths, flags, cloud && { name: flags.dataset as string, cloud });
  const second =
    flags.trendsOf === undefined
      ? undefined
      : openFiles([flags.trendsOf], { decimal: flags.decimal, encoding: flags.encoding });
  const targets = [out, curve, trends, flags.save, ...plot].filter((name) => name !== undefined);
  checkOutputs(flags.json ? [...targets, "-"] : targets, [
    ...source.files,
    ...(second?.files ?? []),
    ...(begin && "stats" in begin ? [begin.stats] : []),
  ]);

  const data = await read(source, {
    ...flags,
    passes: flags.passes ?? (cloud?.passes && takesPasses(method) ? "track" : undefined),
  });
  const further = trends !== undefined && (await readTrendColumns(source, second, data, flags));
  if (curve !== undefined) checkCurveName(curve, data);
  const isOneCurve =
    method.supports.includes("closed") &&
    !cloud?.branches &&
    !flags.to &&
    !flags.labels &&
    (flags.shape ?? "curve") === "curve";
  const closed = flags.open ? false : (flags.closed ?? (isOneCurve ? cloud?.closed : undefined));
  const scale = flags.scale ?? cloud?.scale;
  const options = {
    method,
    ...(flags.area && { area: true }),
    closed,
    shape: flags.shape,
    width,
    scale,
    ends,
    seed,
    workers,
    missing: "skip" as const,
  };
  const result = await fitData(withRegistry(registry, pool), data, options, flags, begin).catch((error) =>
    Promise.reject(restate(error, source.name, data)),
  );

  const outcome = outcomeOf(data, result, flags.widths);
  // The average of passes runs between them, where no row need be.
  const hollow = (data.options.passes ?? result.perRow.detour) && 2 * Math.sqrt(result.meanSquaredDistance);
  const summary = summarise(result, data.points, { weights: data.options.weights, width: width ?? hollow });
  const lines = summaryLines(data, result, summary, {
    scale: scale !== undefined ? "asked" : method.prefersScaled || result.space.geo ? "chosen" : "left",
    encoding: source.encoding(),
  });
  if (cloud?.credit) lines.push(`Data: ${cloud.credit}`);
  await withProgress("Writing", async (report) => {
    const picture = plot.length ? pictureOf(outcome, source.name) : undefined;
    const outputs = picture ? plot.map((name): [string, Content] => [name, drawPlot(name, plots, picture, lines)]) : [];
    if (curve !== undefined) outputs.push([curve, curveFile(curve, outcome)]);
    if (further) outputs.push([trends, trendTable(trends, data, result, further)]);
    if (flags.save !== undefined) outputs.push([flags.save, [save(result, { columns: data.columns })]]);
    if (out !== undefined) {
      // On a terminal, a bar would mingle with the rows.
      const bar = out === "-" && process.stdout.isTTY ? () => {} : report;
      outputs.push([out, format(rowTable(out, await source.open(), outcome, flags.perRow ?? false, bar))]);
    }
    if (flags.json) outputs.push(["-", [summaryJson(data, result, summary)]]);
    await writeOutputs(outputs);
  });
  for (const line of lines) say(line);
  const files = targets.filter((name) => name !== "-");
  if (files.length) say(`Wrote ${files.join(", ")}`);
}
