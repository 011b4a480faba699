import { basename } from "node:path";
import { type Registry, save } from "@principal-curves/core";
import { takesPasses } from "@principal-curves/core/internal";
import {
  type AddedColumns,
  bezierListing,
  bezierSvg,
  crossValidateData,
  curveListing,
  curveMap,
  fitData,
  type Listing,
  lineageListing,
  nameRows,
  outcomeOf,
  pictureOf,
  readColour,
  readData,
  rowColumns,
  type Table,
} from "@principal-curves/io/internal";
import { type WorkerPool, withRegistry } from "@principal-curves/workers";
import { onFile, readingFrom, restate } from "../faults.js";
import { choosePlugins } from "../flags/choose-plugins.js";
import { checkFlags, type FitFlags } from "../flags/fit-flags.js";
import type { GivenFlags } from "../flags/plugin-flags.js";
import { readTrendColumns } from "../input/further.js";
import { readStart } from "../input/model.js";
import { openFiles, openInput } from "../input/source.js";
import { createFormatter } from "../output/format-lines.js";
import { furtherOutputs } from "../output/further.js";
import { checkColumnCount, checkTableNames, suffixOf } from "../output/names.js";
import { drawPlot } from "../output/plots.js";
import { reportOf, summaryScheduler } from "../output/report.js";
import type { ReportContext } from "../output/summary.js";
import { listingFile, rowsFile } from "../output/tables.js";
import { checkOutputs } from "../output/targets.js";
import { type Content, writeOutputs } from "../output/write.js";
import { say, withProgress } from "../terminal.js";

/** The number of replicates for a bare `--bootstrap`. */
const REPLICATES = 100;

/** Runs `fit`: validates the flags and paths, reads the data, fits, writes the outputs and prints the summary. */
export async function runFit(
  registry: Registry,
  paths: string[],
  flags: FitFlags,
  given: GivenFlags,
  pool?: WorkerPool,
): Promise<void> {
  const {
    curve,
    bezier,
    trends,
    differences,
    lineageCurves,
    plot = [],
    seed,
    ends,
    workers,
    cloudWidth: width,
  } = flags;
  const out = flags.out ?? (flags.json || (trends ?? differences) !== undefined ? undefined : "-");
  const pluginFlags = new Map(given);
  // Pass --monotone to a method that has an option of that name, as `k-segments` does.
  const schema = registry.list("fitter").find(({ name }) => name === flags.method)?.schema;
  if (flags.monotone && schema?.monotone) pluginFlags.set("monotone", true);
  const { method, plots, plotsOfMeasures, cloud, formats, checkFormatFlags } = choosePlugins(
    registry,
    flags,
    pluginFlags,
  );
  checkTableNames(flags, formats);
  checkFlags(flags);
  const formatter = createFormatter(pool, workers);
  const begin = flags.start === undefined ? undefined : await readStart(flags.start, registry);
  const source = openInput(
    paths,
    { ...flags, formats, keep: out !== undefined },
    cloud && { name: flags.dataset as string, cloud },
  );
  const second =
    flags.trendsOf === undefined
      ? undefined
      : openFiles([flags.trendsOf], { decimal: flags.decimal, encoding: flags.encoding, formats });
  const targets = [out, curve, lineageCurves, bezier, trends, differences, flags.save, ...plot].filter(
    (name) => name !== undefined,
  );
  checkOutputs(flags.json ? [...targets, "-"] : targets, [
    ...source.files,
    ...(second?.files ?? []),
    ...(begin && "stats" in begin ? [begin.stats] : []),
  ]);

  const roles = {
    ...flags,
    geo: flags.sky ? ("sky" as const) : (flags.geo ?? cloud?.geo),
    monotone: flags.monotone || flags.ways !== undefined,
    passes: flags.passes ?? (cloud?.passes && takesPasses(method) ? "track" : undefined),
  };
  const reading = withProgress("Reading", async (report) => readData(await source.open(report), roles));
  const data = await onFile(source.name, reading);
  const colourName = flags.colour ?? flags.color ?? (given.has("label-colours") ? flags.labels : undefined);
  const colour =
    colourName === undefined ? undefined : await onFile(source.name, readColour(source.open, data.layout, colourName));
  const further = await readTrendColumns(source, second, data, flags);
  checkFormatFlags([source, second]);
  checkColumnCount(flags, data);
  const isOneCurve =
    method.supports.includes("closed") &&
    !cloud?.branches &&
    !cloud?.area &&
    !flags.to &&
    !flags.labels &&
    (flags.shape ?? "curve") === "curve";
  const closed = flags.open ? false : (flags.closed ?? (isOneCurve ? cloud?.closed : undefined));
  const scale = flags.scale ?? cloud?.scale;
  const options = {
    method,
    closed,
    shape: flags.shape,
    width,
    scale,
    monotone: flags.ways ?? (pluginFlags.has("monotone") ? undefined : flags.monotone),
    periodic: flags.periodic,
    ends,
    seed,
    // Use workers by default only where there are several jobs. For one fit they would only add time and memory.
    workers: workers ?? (flags.bootstrap === undefined && !data.by && !data.options.geo ? 0 : undefined),
  };
  const { bootstrap, level } = flags;
  const resampling =
    bootstrap === undefined ? undefined : { replicates: bootstrap === true ? REPLICATES : bootstrap, level };
  const fitting = withRegistry(registry, pool);
  const restated = (error: unknown): Promise<never> => Promise.reject(restate(error, source.name, data));
  const folds = flags.crossValidate === true ? undefined : flags.crossValidate;
  const heldOut =
    flags.crossValidate === undefined
      ? undefined
      : await withProgress("Cross-validating", async () =>
          crossValidateData(fitting, data, { ...options, folds }),
        ).catch(restated);
  // The summary is made while the rows are written, unless a plot shows it.
  const meanwhile =
    out !== undefined && plot.length === 0 && !data.by ? summaryScheduler(data.points, pool, workers) : undefined;
  const result = await withProgress("Fitting", (report) =>
    fitData(fitting, data, {
      options,
      resampling,
      begin,
      onProgress: ({ progress }) => report(progress),
    }),
  ).catch(restated);

  const outcome = outcomeOf(data, result, {
    ...flags,
    widths: flags.widths ?? (flags.shape === "strands" || undefined),
  });
  const context: ReportContext = {
    width,
    heldOut,
    scale:
      scale !== undefined ? "asked" : method.choose || method.prefersScaled || data.options.geo ? "chosen" : "left",
    encoding: source.detected.encoding,
  };
  const remarks = [
    ...(further.byOrder
      ? [`The rows of ${second?.name} were matched by their order, since not both tables name them.`]
      : []),
    ...(cloud?.credit ? [`Data: ${cloud.credit}`] : []),
  ];
  const { lines } = await withProgress("Writing", async (report) => {
    const { tables, plotted } = await furtherOutputs(outcome, further, flags);
    const added = out === undefined ? undefined : rowColumns(outcome);
    const outputs: [string, Content][] = [];
    const addTable = (path: string, listing: Listing): number =>
      outputs.push([path, listingFile(path, listing, data.layout, formats)]);
    if (curve !== undefined) {
      const kind = suffixOf(curve);
      if (kind === "gpx" || kind === "geojson") outputs.push([curve, [curveMap(outcome, kind)]]);
      else addTable(curve, curveListing(outcome));
    }
    if (bezier !== undefined) {
      if (suffixOf(bezier) === "svg") outputs.push([bezier, [bezierSvg(outcome, flags.bezierTolerance)]]);
      else addTable(bezier, bezierListing(outcome, flags.bezierTolerance));
    }
    if (lineageCurves !== undefined) addTable(lineageCurves, lineageListing(outcome));
    for (const [path, listing] of tables) addTable(path, listing);
    if (flags.save !== undefined) outputs.push([flags.save, [save(result, { columns: data.columns })]]);
    // Only a plot reads the points from here on.
    const reporting = reportOf(outcome, context, meanwhile);
    // It may fail before it is awaited.
    reporting.catch(() => {});
    if (plot.length > 0) {
      const { lines, note } = await reporting;
      const picture = { ...pictureOf(outcome, colour, plotted), title: flags.title, note };
      const rowNames = async (): Promise<readonly string[]> => nameRows(await source.open(), data.lines);
      const [summary, name, { pixelRatio }] = [[...lines, ...remarks], basename(source.name), flags];
      for (const path of plot)
        outputs.push([path, drawPlot(path, picture, { plots, plotsOfMeasures, summary, name, pixelRatio, rowNames })]);
    }
    if (out !== undefined && added) {
      // Show no progress bar while the rows are printed to the same terminal.
      const open = async (): Promise<[Table, AddedColumns]> => [
        await source.open(out === "-" && process.stdout.isTTY ? undefined : report),
        added,
      ];
      outputs.push([out, readingFrom(source.name, rowsFile(out, source, open, { formats, formatter }))]);
    }
    if (flags.json) outputs.push(["-", [`${JSON.stringify((await reporting).json())}\n`]]);
    await writeOutputs(outputs);
    return reporting;
  });
  for (const line of [...lines, ...remarks]) say(line);
  const files = targets.filter((name) => name !== "-");
  if (files.length) say(`Wrote ${files.join(", ")}`);
}
