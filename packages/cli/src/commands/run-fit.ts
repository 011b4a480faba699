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
  type Data,
  fitData,
  type Listing,
  outcomeOf,
  pictureOf,
  readColour,
  readData,
  rowColumns,
  type Table,
  trendListing,
} from "@principal-curves/io/internal";
import { type WorkerPool, withRegistry } from "@principal-curves/workers";
import { inFile, readingFrom, restate } from "../faults.js";
import { choosePlugins } from "../flags/choose-plugins.js";
import { checkFlags, type FitFlags } from "../flags/fit-flags.js";
import type { GivenFlags } from "../flags/plugin-flags.js";
import { readTrendColumns } from "../input/further.js";
import { readStart } from "../input/model.js";
import { openFiles, openInput, type Source } from "../input/source.js";
import { createFormatter } from "../output/format-lines.js";
import { checkColumnCount, checkTableNames, suffixOf } from "../output/names.js";
import { drawPlot } from "../output/plots.js";
import { reportOf } from "../output/report.js";
import { listingFile, rowsFile } from "../output/tables.js";
import { checkOutputs } from "../output/targets.js";
import { type Content, writeOutputs } from "../output/write.js";
import { say, withProgress } from "../terminal.js";

/** The number of replicates for a bare `--bootstrap`. */
const REPLICATES = 100;

/** Reads the columns that the flags ask for. */
function read(source: Source, flags: FitFlags): Promise<Data> {
  return withProgress("Reading", async (report) => readData(await source.open(report), flags)).catch((error) =>
    Promise.reject(inFile(source.name, error)),
  );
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
    bezier,
    trends,
    plot = [],
    seed,
    ends,
    workers,
    cloudWidth: width,
  } = flags;
  const others = new Map(given);
  // A method may have an option of this name, as `k-segments` does.
  const schema = registry.list("fitter").find(({ name }) => name === flags.method)?.schema;
  if (flags.monotone && schema?.monotone) others.set("monotone", true);
  const { method, plots, cloud, formats, checkFormatFlags } = choosePlugins(registry, flags, others);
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
  const targets = [out, curve, bezier, trends, flags.save, ...plot].filter((name) => name !== undefined);
  checkOutputs(flags.json ? [...targets, "-"] : targets, [
    ...source.files,
    ...(second?.files ?? []),
    ...(begin && "stats" in begin ? [begin.stats] : []),
  ]);

  const data = await read(source, {
    ...flags,
    geo: flags.geo ?? cloud?.geo,
    monotone: flags.monotone || flags.ways !== undefined,
    passes: flags.passes ?? (cloud?.passes && takesPasses(method) ? "track" : undefined),
  });
  const colourName = flags.colour ?? flags.color;
  const colour =
    colourName === undefined
      ? undefined
      : await readColour(source.open, data.layout, colourName).catch((error) =>
          Promise.reject(inFile(source.name, error)),
        );
  const further = trends === undefined ? undefined : await readTrendColumns(source, second, data, flags);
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
    ...(flags.area && { area: true }),
    closed,
    shape: flags.shape,
    width,
    scale,
    monotone: flags.ways ?? (others.has("monotone") ? undefined : flags.monotone),
    ends,
    seed,
    // The command has nothing else to do during one fit, so a worker would only cost time and memory.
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
  const result = await withProgress("Fitting", (report) =>
    fitData(fitting, data, {
      options,
      resampling,
      begin,
      onProgress: ({ progress }) => report(progress),
    }),
  ).catch(restated);

  const outcome = outcomeOf(data, result, flags);
  const { lines, json } = reportOf(outcome, {
    width,
    heldOut,
    scale:
      scale !== undefined ? "asked" : method.choose || method.prefersScaled || data.options.geo ? "chosen" : "left",
    encoding: source.encoding(),
  });
  if (further?.byOrder)
    lines.push(`The rows of ${second?.name} were matched by their order, since not both tables name them.`);
  if (cloud?.credit) lines.push(`Data: ${cloud.credit}`);
  await withProgress("Writing", async (report) => {
    const table = (path: string, listing: Listing): Content => listingFile(path, listing, data.layout, formats);
    const picture = plot.length ? { ...pictureOf(outcome, colour), title: basename(source.name) } : undefined;
    const outputs = picture ? plot.map((name): [string, Content] => [name, drawPlot(name, plots, picture, lines)]) : [];
    if (curve !== undefined) {
      const kind = suffixOf(curve);
      outputs.push([
        curve,
        kind === "gpx" || kind === "geojson" ? [curveMap(outcome, kind)] : table(curve, curveListing(outcome)),
      ]);
    }
    if (bezier !== undefined) {
      const { bezierTolerance: tolerance } = flags;
      outputs.push([
        bezier,
        suffixOf(bezier) === "svg" ? [bezierSvg(outcome, tolerance)] : table(bezier, bezierListing(outcome, tolerance)),
      ]);
    }
    if (further && trends !== undefined)
      outputs.push([trends, table(trends, await trendListing(outcome, further.blocks))]);
    if (flags.save !== undefined)
      outputs.push([flags.save, [save(outcome.parts[0].result, { columns: data.columns })]]);
    if (out !== undefined) {
      // On a terminal, a bar would mingle with the rows.
      const open = async (): Promise<[Table, AddedColumns]> => [
        await source.open(out === "-" && process.stdout.isTTY ? undefined : report),
        rowColumns(outcome),
      ];
      outputs.push([out, readingFrom(source.name, rowsFile(out, source, open, { formats, formatter }))]);
    }
    if (flags.json) outputs.push(["-", [`${JSON.stringify(json())}\n`]]);
    await writeOutputs(outputs);
  });
  for (const line of lines) say(line);
  const files = targets.filter((name) => name !== "-");
  if (files.length) say(`Wrote ${files.join(", ")}`);
}
