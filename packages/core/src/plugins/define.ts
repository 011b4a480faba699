import type { Details } from "../model/types.js";
import type { Dataset } from "./dataset.js";
import type { Fitter } from "./fitter.js";
import type { Format } from "./format.js";
import type { Plot } from "./plot.js";
import { definePlugin, type Plugin, type PluginDefinition } from "./plugin.js";
import type { Schema } from "./schema.js";
import type { Smoother } from "./smoother.js";

/** Makes a smoother plugin. For one that takes a column at a time, `smootherFrom` is simpler. */
export function defineSmoother<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Smoother, S>,
): Plugin<Smoother, S> {
  return definePlugin("smoother", definition);
}

/** Makes a fitter plugin. */
export function defineFitter<
  const S extends Schema = Record<never, never>,
  D extends Details = Details,
  const Name extends string = string,
>(definition: PluginDefinition<Fitter<D>, S> & { name: Name }): Plugin<Fitter<D>, S> & { readonly name: Name } {
  return definePlugin("fitter", definition) as Plugin<Fitter<D>, S> & { name: Name };
}

/** Makes a dataset plugin. */
export function defineDataset<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Dataset, S>,
): Plugin<Dataset, S> {
  return definePlugin("dataset", definition);
}

/** Makes a plot plugin. */
export function definePlot<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Plot, S>,
): Plugin<Plot, S> {
  return definePlugin("plot", definition);
}

/** Makes a plugin for a file format. */
export function defineFormat<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Format, S>,
): Plugin<Format, S> {
  return definePlugin("format", definition);
}
