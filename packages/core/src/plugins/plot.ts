import type { Points, PointsLike } from "../geometry/points.js";
import type { Fit } from "../model/types.js";
import type { PluginSpec } from "./spec.js";

/** What colours the rows: a result or a column. Numbers get a ramp, text a palette, and null or NaN grey. */
export type RowColour = "lambda" | "distance" | "branch" | { name: string; values: ArrayLike<number | string | null> };

/** A column against λ: its value in each row, and its smooth along each lineage or curve. */
export interface Trend {
  name: string;
  values: ArrayLike<number>;
  lines: TrendLine[];
}

/** A line against λ, with the lower and the upper edge of its band if it has one. */
interface TrendLine {
  name?: string;
  lambda: ArrayLike<number>;
  values: ArrayLike<number>;
  low?: ArrayLike<number>;
  high?: ArrayLike<number>;
}

/** An axis within a view, in place of those of its frame: where its two ends lie, and its values there. */
interface SlantedAxis {
  name: string;
  domain: [number, number];
  from: readonly number[];
  to: readonly number[];
}

/** What a plot shows. */
export interface PlotInput {
  /** The rows that were fitted, in the user's units. The built-in plots also take the other forms that `fit` does. */
  points: PointsLike;
  /** Their fit. */
  result: Fit;
  /** A name for each column. */
  columns?: readonly string[];
  /** The title. */
  title?: string;
  /** What colours the rows: `"lambda"` (the default), `"distance"`, `"branch"`, or `{ name, values }`. */
  colour?: RowColour;
  /** Further columns, such as genes, to draw against λ in place of the fitted ones. */
  trends?: readonly Trend[];
  /** A name for each curve, in place of its number and its colour. */
  curveNames?: readonly string[];
  /** Whether the second column runs down, as in an image. */
  downward?: boolean;
  /** A custom projection of points to two columns in one unit, and the names of those. */
  view?: { place(points: Points): Points; names: [string, string]; axes?: SlantedAxis[] };
  /** What each row is, for a ranking. By default it is its number, from 1. */
  rowNames?: ArrayLike<string>;
  /** A sentence to stand under the matrix of pairs. */
  note?: string;
}

/** A configured plot. */
export interface Plot extends PluginSpec<"plot"> {
  /** A standalone SVG document. It is asynchronous so that a plot can load its libraries when it is drawn. */
  draw(input: PlotInput): Promise<string>;
  /** What its marks mean, for a caption. */
  explain?(input: PlotInput): string;
}
