import type { Registry } from "@principal-curves/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { pluginHelp } from "./methods-command.js";
import { addPluginFlags, toNumber } from "./plugin-flags.js";

/** The flags of `fit` that no plugin brings. */
export interface FitFlags {
  columns?: string;
  weights?: string;
  decimal?: "." | ",";
  header?: number;
  dataset?: string;
  method?: string;
  smoother?: string;
  closed?: boolean;
  open?: boolean;
  scale?: boolean;
  seed?: number;
  out?: string;
  curve?: string;
  plot?: string[];
  plotKind?: string;
}

function wholeNumber(text: string): number {
  const value = toNumber(text);
  if (!Number.isInteger(value) || value < 0) throw new InvalidArgumentError("Expected a whole number, 0 or more.");
  return value;
}

/** Adds `fit` and returns it. */
export function addFitCommand(program: Command, registry: Registry): Command {
  const names = (kind: "fitter" | "smoother" | "plot"): string =>
    registry
      .list(kind)
      .map(({ name }, k) => (k === 0 ? `${name} (default)` : name))
      .join(", ");
  const command = program
    .command("fit")
    .description("fit a curve, and write each row with its position along it")
    .argument("[table]", "a text table or JSON rows, perhaps .gz; - for standard input")
    .optionsGroup("Input:")
    .option("--columns <a,b,…>", "the columns to fit, by name or number (default: the numeric ones)")
    .option("--weights <column>", "a column with a weight for each row")
    .addOption(new Option("--decimal <mark>", "the decimal mark, where it is ambiguous").choices([".", ","]))
    .option("--header <line>", "the header's line, where it is ambiguous; 0 for none", wholeNumber)
    .option("--dataset <name>", "fit a built-in dataset in place of a table")
    .optionsGroup("Fit:")
    .option("--method <name>", names("fitter"))
    .option("--smoother <name>", names("smoother"))
    .addOption(new Option("--closed", "fit a loop").conflicts("open"))
    .option("--open", "fit a curve with two ends")
    .option("--scale", "standardise each column first; use it when their units differ")
    .option("--seed <n>", "for every random choice", wholeNumber)
    .optionsGroup("Output:")
    .option("--out <file>", "write the rows here (default: standard output)")
    .option("--curve <file>", "write the curve's vertices")
    .option("--plot <file>", "draw to .svg, .png or .html; may be repeated", (path, paths: string[] = []) => [
      ...paths,
      path,
    ])
    .option("--plot-kind <name>", `${names("plot")}; .html holds all by default`)
    .optionsGroup("Options:");
  const given = addPluginFlags(command, registry);
  const defaults = (["fitter", "smoother", "plot"] as const).flatMap((kind) => registry.list(kind).slice(0, 1));
  return command
    .addHelpText("after", () => {
      const heading =
        "\nFlags of the default method, smoother and plot (for others: principal-curves methods <name>)\n";
      return [heading, ...defaults.map((plugin) => pluginHelp(command, plugin))].join("\n");
    })
    .action(async (path: string | undefined, flags: FitFlags) => {
      const { runFit } = await import("./run-fit.js");
      await runFit(registry, path, flags, given);
    });
}
