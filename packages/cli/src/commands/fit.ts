import type { Registry } from "@principal-curves/core";
import { SHAPES } from "@principal-curves/core/internal";
import type { WorkerPool } from "@principal-curves/workers";
import { type Command, Option } from "commander";
import {
  addTableFlags,
  anyNumber,
  morePointsOrNames,
  nameList,
  periods,
  pointOrName,
  positiveNumber,
  twoPoints,
  ways,
  wholeNumber,
  workersOption,
} from "../flags/arguments.js";
import type { FitFlags } from "../flags/fit-flags.js";
import { HELP } from "../flags/option-help.js";
import { addPluginFlags } from "../flags/plugin-flags.js";
import { pluginHelp } from "./methods.js";

/** Adds the command `fit` to the program, and returns it. */
export function addFitCommand(program: Command, registry: Registry, pool?: WorkerPool): Command {
  const names = (kind: "fitter" | "smoother" | "plot"): string =>
    registry
      .list(kind)
      .map(({ name }, k) => (k === 0 ? `${name} (default)` : name))
      .join(", ");
  const command = program
    .command("fit")
    .description("fit a curve or a network, and write each row with its position along it")
    .argument(
      "[files...]",
      "a table (text, JSON, Parquet or a folder of it, .h5ad), GPX or GeoJSON, a PNG or TIFF mask, OBJ or SWC; - for standard input",
    )
    .optionsGroup("Input:");
  addTableFlags(command, HELP.columns, "the numeric ones")
    .option("--weights <column>", HELP.weights)
    .option("--time <column>", HELP.time)
    .option("--labels <column>", HELP.labels)
    .option("--passes <column>", HELP.passes)
    .option("--by <column>", HELP.by)
    .option("--geo", HELP.geo)
    .option("--no-geo", "the columns are plain numbers, though their names or values suggest degrees")
    .option("--sky", "the columns are right ascension and declination, or like them; lengths are degrees")
    .option("--periodic <a=360,…>", `${HELP.periodic}; a number alone is for all`, periods)
    .option("--area", HELP.area)
    .option("--outline", "fit the line round a polygon, and not the area that it fills")
    .addOption(
      new Option(
        "--background <shade>",
        "which part of a mask is not the area (default: found from the image)",
      ).choices(["dark", "light"]),
    )
    .option("--dataset <name>", "fit a built-in dataset in place of a table")
    .optionsGroup("Fit:")
    .option("--method <name>", `${HELP.method}: ${names("fitter")}`)
    .option("--smoother <name>", `the smoother, for a method that takes one: ${names("smoother")}`)
    .option("--closed", HELP.closed)
    .option("--open", "fit a curve with two ends")
    .option("--no-closed", "the same as --open")
    .addOption(new Option("--shape <name>", `${HELP.shape}; by default, whichever the data show`).choices(SHAPES))
    .option("--cloud-width <w>", HELP.width, anyNumber)
    .option("--scale [unskew]", `${HELP.scale}; unskew first takes out their skew (default: by their names and values)`)
    .option("--no-scale", "the columns are coordinates: keep their units")
    .option("--rising <column>", HELP.rising)
    .option("--monotone", HELP.monotone)
    .option("--ways <a=1,b=-1>", "as --monotone, where these columns are to rise (1) or fall (-1)", ways)
    .option(
      "--from <x,y,…>",
      `${HELP.from}: a point, a label, column=value, or a column that marks the first rows`,
      pointOrName,
    )
    .option("--to <a,b,…>", `${HELP.to}; given like --from, and may be repeated`, morePointsOrNames)
    .option("--ends <x,y:x,y>", `${HELP.ends}; either may be left out`, twoPoints)
    .option("--start <name>", `${HELP.start}: the fit of another method, such as auto, or a saved model`)
    .option("--bootstrap [n]", "add a band and an interval for each lambda, from n refits (default 100)", wholeNumber)
    .option("--level <p>", "the coverage that --bootstrap and the bands of trends aim at (default 0.95)", anyNumber)
    .option(
      "--cross-validate [folds]",
      "compare the fit with a straight line on held-out rows (default 10 folds)",
      wholeNumber,
    )
    .option("--seed <n>", HELP.seed, wholeNumber)
    .addOption(workersOption())
    .optionsGroup("Output:")
    .option("--out <file>", "write the rows here, as text or .parquet (default: standard output)")
    .option("--per-row", "add what the method says of each row, such as outlier")
    .option("--widths", "add the width across the curve to the rows and the curve, as is done for an area")
    .option("--offsets", "in a plane, add each row's offset and the curvature, both positive to the left")
    .option("--smooth <a,b,…>", "smooth further columns along the curve, and plot them against lambda", nameList)
    .option(
      "--trends <file>",
      "write a ranked table of how each further column changes along each lineage, with bands, in place of the rows",
    )
    .option(
      "--differences <file>",
      "write a ranked table of how each further column differs between two lineages, in place of the rows",
    )
    .option("--between <a,b>", "the two lineages that --differences compares, if there are more", nameList)
    .option("--trends-df <n>", "the degrees of freedom of the trends, more for sharper changes (default 6)", anyNumber)
    .option(
      "--trends-of <file>",
      "a table of the further columns, such as genes, either way round (default: the input's other numbers)",
    )
    .option("--curve <file>", "write the curve's vertices, as a table, .gpx or .geojson")
    .option(
      "--lineage-curves <file>",
      "write each lineage as a line through the --embedding, or else the fitted columns",
    )
    .option("--stations <spacing>", "give --curve as the places at each multiple of this length", positiveNumber)
    .option("--bezier <file>", "write the curve as cubic Bézier pieces, in a table or .svg")
    .option(
      "--bezier-tolerance <d>",
      "how far the Bézier pieces may stray (default: a thousandth of the length)",
      positiveNumber,
    )
    .option("--save <file>", "save the model, for the command project")
    .option("--json", "print the summary as JSON, in place of the rows")
    .option("--plot <file>", "draw to .svg, .png or .html; may be repeated", (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .option(
      "--plot-kind <name>",
      `the kind of plot: ${names("plot")}; measures get pairs by default, and .html holds all`,
    )
    .option(
      "--plot-trends <a,b,…>",
      "draw the trends of these further columns along each lineage, with their bands",
      nameList,
    )
    .option("--title <text>", "the plot's title; \"\" for none (default: the input's name)")
    .option("--pixel-ratio <n>", "a PNG has this many times the plot's width and height (default 2)", anyNumber)
    .option("--colour <column>", "colour the rows by this column, or by branch or distance (default: lambda)")
    .addOption(new Option("--color <column>").conflicts("colour").hideHelp())
    .option("--embedding <a,b>", "draw on these columns, such as a UMAP, in place of those fitted", nameList)
    .optionsGroup("Options:");
  const given = addPluginFlags(command, registry);
  const defaults = (["fitter", "smoother", "plot"] as const).flatMap((kind) => registry.list(kind).slice(0, 1));
  const formats = registry.list("format").filter(({ schema }) => Object.keys(schema).length > 0);
  return command
    .addHelpText("after", () => {
      const heading =
        "\nFlags of the default method, smoother and plot, and of formats (for others: principal-curves methods <name>)\n";
      return [heading, ...[...defaults, ...formats].map((plugin) => pluginHelp(command, plugin))].join("\n");
    })
    .action(async (paths: string[], flags: Omit<FitFlags, "scale"> & { scale?: boolean | string }) => {
      const { runFit } = await import("./run-fit.js");
      // --scale takes an optional value, so it may have consumed a file name: any value but "unskew".
      const { scale } = flags;
      if (typeof scale !== "string" || scale === "unskew")
        await runFit(registry, paths, { ...flags, scale }, given, pool);
      else await runFit(registry, [scale, ...paths], { ...flags, scale: true }, given, pool);
    });
}
