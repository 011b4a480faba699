import { InputError, type PluginInfo, type Registry } from "@principal-curves/core";
import { show } from "@principal-curves/core/toolkit";
import { plugins as textFormats } from "@principal-curves/io";
import { type Command, Help } from "commander";
import { describeFlags } from "../flags/plugin-flags.js";

const HEADINGS = {
  fitter: "Methods (--method; the first is the default)",
  smoother: "Smoothers (--smoother; the first is the default)",
  plot: "Plots (--plot-kind)",
  dataset: "Datasets (--dataset)",
  format: "File formats (found from the content)",
} as const;

function section(heading: string, items: readonly [string, string][]): string {
  const help = new Help();
  help.prepareContext({ helpWidth: process.stdout.columns || 100 });
  const width = Math.max(...items.map(([term]) => term.length));
  return [heading, ...items.map(([term, text]) => help.formatItem(term, width, text, help)), ""].join("\n");
}

/** A plugin's description, and the flags that it adds to `fit`. */
export function pluginHelp(fit: Command, plugin: PluginInfo): string {
  return section(`${plugin.name}: ${plugin.description}`, describeFlags(fit, plugin));
}

function overview(all: readonly PluginInfo[]): string[] {
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const plugins = all.filter((plugin) => plugin.kind === kind);
    const items = plugins.map(({ name, description }): [string, string] => [name, description]);
    return items.length ? [section(`${heading}:`, items)] : [];
  });
  return [...sections, "For the flags of one: principal-curves methods <name>\n"];
}

/** Adds `methods`, which lists the plugins, or the flags that one of them adds to `fit`. */
export function addMethodsCommand(program: Command, fit: Command, registry: Registry): void {
  program
    .command("methods")
    .description("list the methods, smoothers, plots, datasets and file formats, or the flags of one")
    .argument("[name]", "the one whose flags to show")
    .action((name?: string) => {
      const all = [...new Set([...textFormats, ...registry.plugins])];
      const named = all.filter((plugin) => plugin.name === name);
      if (name && named.length === 0) throw new InputError(`nothing is named ${show(name)}; methods alone lists all`);
      const sections = name ? named.map((plugin) => pluginHelp(fit, plugin)) : overview(all);
      process.stdout.write(sections.join("\n"));
    });
}
