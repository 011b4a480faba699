import type { Fit } from "./model.js";
import { definePlugin, type Plugin, type PluginDefinition, type PluginSpec } from "./plugin.js";
import type { PointsLike } from "./points.js";
import type { Schema } from "./schema.js";

/** What a plot shows. */
export interface PlotInput {
  /** The rows that were fitted, in the user's units. */
  points: PointsLike;
  result: Fit;
  /** A name for each column. */
  columns?: readonly string[];
  title?: string;
}

/** A configured plot. */
export interface Plot extends PluginSpec<"plot"> {
  /** A standalone SVG document. It is asynchronous so that a plot can load its libraries when it is drawn. */
  draw(input: PlotInput): Promise<string>;
}

/** Makes a plot plugin. */
export function definePlot<const S extends Schema = Record<never, never>>(
  definition: PluginDefinition<Plot, S>,
): Plugin<Plot, S> {
  return definePlugin("plot", definition);
}
