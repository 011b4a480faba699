import type { PointsLike } from "../geometry/points.js";
import type { Fit } from "../model/types.js";
import type { PluginSpec } from "./spec.js";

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
