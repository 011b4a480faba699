import { type Cloud, type Fitter, InputError, type Plot, type PluginInfo, type Registry } from "@principal-curves/core";
import { type Plots, plotFormat } from "../output/plots.js";
import { chooseFormats, type Formats } from "./choose-formats.js";
import type { FitFlags } from "./fit-flags.js";
import { assignFlags, type GivenFlags } from "./plugin-flags.js";

/** The plugins that the flags ask for, configured. */
export interface Choice extends Formats, Plots {
  method: Fitter;
  cloud?: Cloud;
}

/** Turns the flags into plugins. It needs no data, so a wrong flag is found at once. */
export function choosePlugins(registry: Registry, flags: FitFlags, given: GivenFlags): Choice {
  const fitter = registry.get("fitter", flags.method ?? registry.list("fitter")[0]?.name);
  const slot = Object.keys(fitter.schema).find((name) => fitter.schema[name].type === "smoother");
  if (flags.smoother !== undefined && !slot) throw new InputError(`method ${fitter.name} takes no --smoother`);
  const named = flags.smoother === undefined ? undefined : registry.get("smoother", flags.smoother);
  const smoother = slot ? (named ?? registry.list("smoother")[0]) : undefined;

  const formats = (flags.plot ?? []).map(plotFormat);
  if (flags.plotKind && formats.length === 0) throw new InputError("--plot-kind needs --plot <file>");
  // A grouped fit has no single iteration history to plot.
  const suits = ({ name }: { name: string }): boolean => flags.by === undefined || name !== "convergence";
  const kinds = flags.plotKind ? [registry.get("plot", flags.plotKind)] : registry.list("plot").filter(suits);
  if (!kinds.every(suits)) throw new InputError("--plot-kind convergence is for one fit, so it cannot go with --by");
  if (formats.length && !kinds.length) throw new InputError("--plot needs a plot plugin, and none is registered");
  // An image shows the first plot, which must be the one that draws any trends that were asked for.
  if (flags.plotTrends) kinds.sort((a, b) => Number(b.name === "columns") - Number(a.name === "columns"));
  const plots = formats.includes("html") ? kinds : kinds.slice(0, formats.length ? 1 : 0);
  const dataset = flags.dataset === undefined ? undefined : registry.get("dataset", flags.dataset);

  const inUse = [fitter, smoother, ...plots, dataset, ...registry.list("format")].filter(
    (plugin) => plugin !== undefined,
  );
  const optionsOf = assignFlags(given, inUse, registry);
  const options = optionsOf(fitter);
  // The method keeps its default smoother unless the user named one or set a smoother option.
  if (slot && smoother && (named || Object.keys(optionsOf(smoother)).length > 0)) {
    options[slot] = { kind: "smoother", name: smoother.name, options: optionsOf(smoother) };
  }
  const seed = flags.seed !== undefined && dataset?.schema.seed ? { seed: flags.seed } : {};
  const resolve = (plot: PluginInfo, own = optionsOf(plot)): Plot =>
    registry.resolve({ kind: "plot", name: plot.name, options: own });
  // Measures get the matrix of pairs. It comes first, unless a flag asks for something that only the first plot draws.
  const pairs = flags.plotKind || plots.length === 0 ? undefined : kinds.find(({ name }) => name === "pairs");
  const others = plots.filter((plot) => plot !== pairs).map((plot) => resolve(plot));
  const asked = plots.length ? optionsOf(plots[0]) : {};
  const leads = pairs && !flags.plotTrends && Object.keys(asked).every((name) => name in pairs.schema);
  const matrix = pairs ? [resolve(pairs, { ...(leads && asked), ...optionsOf(pairs) })] : [];
  return {
    ...chooseFormats(registry, optionsOf),
    method: registry.resolve({ kind: "fitter", name: fitter.name, options }),
    plots: others,
    plotsOfMeasures: leads ? [...matrix, ...others] : [...others, ...matrix],
    cloud:
      dataset &&
      registry.resolve({ kind: "dataset", name: dataset.name, options: { ...seed, ...optionsOf(dataset) } }).load(),
  };
}
