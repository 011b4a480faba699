import type { Dataset } from "./dataset.js";
import type { Fitter } from "./fitter.js";
import type { Plot } from "./plot.js";
import type { Plugin } from "./plugin.js";
import { definePlugin, type PluginDefinition } from "./plugin.js";
import type { Schema } from "./schema.js";
import type { Smoother } from "./smoother.js";

/** Makes a smoother plugin. For one that takes a column at a time, `smootherFrom` is simpler. */
export function defineSmoother<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Smoother, S>,
): Plugin<Smoother, S> {
  return definePlugin("smoother", definition);
}

/** Makes a fitter plugin. */
export function defineFitter<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Fitter, S>,
): Plugin<Fitter, S> {
  return definePlugin("fitter", definition);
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
