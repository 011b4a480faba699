import { basename } from "node:path";
import { type Cloud, fitAsync, InputError, type Registry } from "@principal-curves/core";
import { openTable } from "@principal-curves/io";
import { choosePlugins } from "./choose.js";
import { readData, restate } from "./data.js";
import type { FitFlags } from "./fit-command.js";
import { type Content, checkOutputs, writeOutputs } from "./outputs.js";
import { drawPlot } from "./plots.js";
import type { GivenFlags } from "./plugin-flags.js";
import { curveRows, resultRows } from "./result-tables.js";
import { cloudSource, fileSource, type Source } from "./source.js";
import { summarise } from "./summary.js";
import { say, withProgress } from "./terminal.js";

function sourceOf(path: string | undefined, dataset: string | undefined, cloud: Cloud | undefined): Source {
  if (path !== undefined && cloud) throw new InputError("give a table or --dataset, not both");
  if (dataset && cloud) return cloudSource(dataset, cloud);
  if (path === undefined) throw new InputError("name a table to fit, or - for standard input, or --dataset <name>");
  return fileSource(path);
}

/** The work of `fit`: check the flags and the paths, read, fit, write, and say how it went. */
export async function runFit(
  registry: Registry,
  path: string | undefined,
  flags: FitFlags,
  given: GivenFlags,
): Promise<void> {
  const { out = "-", curve, plot = [], seed } = flags;
  const { method, plots, cloud } = choosePlugins(registry, flags, given);
  const source = sourceOf(path, flags.dataset, cloud);
  const tables = curve === undefined ? [out] : [out, curve];
  const notText = tables.find((name) => /\.(json|xlsx?|svg|png|html)$/i.test(name));
  if (notText) throw new InputError(`${notText}: --out and --curve write text tables; use a name such as rows.csv`);
  const paths = [...tables, ...plot];
  checkOutputs(paths, source.stats);

  const data = await readData(source, flags);
  const { points, columns, weights } = data;
  const closed = flags.open
    ? false
    : (flags.closed ?? (method.supports.includes("closed") ? cloud?.closed : undefined));
  const scale = flags.scale ?? cloud?.scale ?? false;
  const result = await withProgress("Fitting", (report) =>
    fitAsync(points, { method, closed, scale, weights, seed, onProgress: (step) => report(step.progress) }),
  ).catch((error) => Promise.reject(restate(error, source, data)));

  const summary = [...summarise(data, result, scale), ...(cloud?.credit ? [`Data: ${cloud.credit}`] : [])];
  const picture = { points, result, columns, title: basename(source.name) };
  await withProgress("Writing", async (report) => {
    const outputs = plot.map((name): [string, Content] => [name, drawPlot(name, plots, picture, summary)]);
    if (curve !== undefined) outputs.push([curve, curveRows(data, result)]);
    // The rows come last, since what has gone to standard output cannot be taken back. A bar would mingle with them.
    const table = await openTable(source.read(), flags);
    outputs.push([out, resultRows(table, data, result, out === "-" && process.stdout.isTTY ? () => {} : report)]);
    await writeOutputs(outputs);
  });
  for (const line of summary) say(line);
  const files = paths.filter((name) => name !== "-");
  if (files.length) say(`Wrote ${files.join(", ")}`);
}
