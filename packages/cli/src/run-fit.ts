import { statSync } from "node:fs";
import {
  type Fit,
  type FitOptions,
  type Fitting,
  InputError,
  type Registry,
  save,
  summarise,
  type WorkerPool,
  withRegistry,
} from "@principal-curves/core";
import { openTable } from "@principal-curves/io";
import { choosePlugins } from "./choose.js";
import { type Data, readData, restate } from "./data.js";
import type { FitFlags } from "./fit-command.js";
import { openInput, readModel } from "./inputs.js";
import { type Content, checkOutputs, writeOutputs } from "./outputs.js";
import { drawPlot } from "./plots.js";
import type { GivenFlags } from "./plugin-flags.js";
import { checkCurveName, curveFile, outcomeOf, pictureOf, rowTable } from "./products.js";
import { createSpeller } from "./spelling.js";
import { summaryJson, summaryLines } from "./summary.js";
import { say, withProgress } from "./terminal.js";

/** Throws if a flag needs another that is not there. */
function checkFlags({ out, curve, plot, embedding, level, bootstrap }: FitFlags): void {
  const notText = [out, curve].find(
    (name) =>
      /\.(json|xlsx?|svg|png|html)$/i.test(name ?? "") || (name === out && /\.(gpx|geojson)$/i.test(name ?? "")),
  );
  if (notText)
    throw new InputError(
      `${notText}: --out and --curve write text tables, and --curve also .gpx and .geojson; use a name such as rows.csv`,
    );
  if (embedding && !plot) throw new InputError("--embedding needs --plot <file>");
  if (level !== undefined && bootstrap === undefined) throw new InputError("--level needs --bootstrap");
}

/** Fits, from the result of another method or a saved model if `--start` names one. */
async function fitData(
  { fitAsync, bootstrapAsync }: Fitting,
  { points }: Data,
  options: FitOptions,
  flags: FitFlags,
  saved?: FitOptions["start"],
): Promise<Fit> {
  return withProgress("Fitting", async (report) => {
    const onProgress = ({ progress }: { progress: number }): void => report(progress);
    const start =
      saved ??
      (flags.start === undefined ? undefined : await fitAsync(points, { ...options, method: flags.start, onProgress }));
    if (flags.bootstrap === undefined) return fitAsync(points, { ...options, start, onProgress });
    const replicates = flags.bootstrap === true ? undefined : flags.bootstrap;
    return bootstrapAsync(points, { ...options, start, replicates, level: flags.level, onProgress });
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
  const { out = flags.json ? undefined : "-", curve, plot = [], seed, ends, workers } = flags;
  const { method, plots, cloud } = choosePlugins(registry, flags, given);
  checkFlags(flags);
  const spell = createSpeller(pool, workers);
  const startFile = flags.start?.includes(".") ? flags.start : undefined;
  if (flags.start !== undefined && !startFile) registry.get("fitter", flags.start);
  const saved = startFile === undefined ? undefined : readModel(startFile);
  const source = await openInput(paths, cloud && { name: flags.dataset as string, cloud });
  if (curve !== undefined) checkCurveName(curve, flags.geo ?? source.tracks);
  const targets = [out, curve, flags.save, ...plot].filter((name) => name !== undefined);
  checkOutputs(flags.json ? [...targets, "-"] : targets, [
    ...source.files,
    ...(startFile ? [statSync(startFile)] : []),
  ]);

  const data = await readData(source, flags);
  const closed = flags.open
    ? false
    : (flags.closed ?? (method.supports.includes("closed") ? cloud?.closed : undefined));
  const scale = flags.scale ?? cloud?.scale ?? false;
  const options = { ...data.options, method, closed, scale, ends, seed, workers, missing: "skip" as const };
  const result = await fitData(withRegistry(registry, pool), data, options, flags, saved).catch((error) =>
    Promise.reject(restate(error, source.name, data)),
  );

  const outcome = outcomeOf(data, result);
  const summary = summarise(result, data.points, { weights: data.options.weights });
  const lines = [...summaryLines(data, result, summary, scale), ...(cloud?.credit ? [`Data: ${cloud.credit}`] : [])];
  await withProgress("Writing", async (report) => {
    const picture = plot.length ? pictureOf(outcome, source.name) : undefined;
    const outputs = picture ? plot.map((name): [string, Content] => [name, drawPlot(name, plots, picture, lines)]) : [];
    if (curve !== undefined) outputs.push([curve, curveFile(curve, outcome)]);
    if (flags.save !== undefined) outputs.push([flags.save, [save(result, { columns: data.columns })]]);
    // Standard output comes last, since what has gone there cannot be taken back. A bar would mingle with it.
    if (out !== undefined) {
      const table = await openTable(source.read(), flags);
      outputs.push([
        out,
        spell(rowTable(table, outcome, flags.perRow ?? false, out === "-" && process.stdout.isTTY ? () => {} : report)),
      ]);
    }
    if (flags.json) outputs.push(["-", [summaryJson(data, result, summary)]]);
    await writeOutputs(outputs);
  });
  for (const line of lines) say(line);
  const files = targets.filter((name) => name !== "-");
  if (files.length) say(`Wrote ${files.join(", ")}`);
}
