import type { Curve } from "../geometry/curve.js";
import type { Edge } from "../geometry/network.js";
import type { Points } from "../geometry/points.js";
import type { Scale } from "../geometry/space.js";
import type { PluginSpec } from "./spec.js";

/** Points to try a method on, with whatever is known of the truth. */
export interface Cloud {
  points: Points;
  /** A name for each column. */
  columns: string[];
  /** Each row's true position: arc length on `truth`, or an outside order for a real table. NaN for an outlier. */
  positions?: Float64Array;
  /** The curve that the rows were drawn about. */
  truth?: Curve;
  /** In place of `truth`, the curves of a network. On a tree, a position is the distance from the root. */
  branches?: (Curve | Edge)[];
  /** For cells: each row's type, the first type and the last ones, as the options of `fit` take them. */
  states?: { labels: string[]; from: string; to: string[] };
  /** For a real table: what each row is. */
  rowNames?: string[];
  /** For tracks: the pass that each row is in. */
  passes?: number[];
  /** Whether the columns are longitude and latitude, and whether the rows are the cells that fill an area. */
  geo?: boolean;
  area?: boolean;
  /** The standard deviation of the noise in each coordinate. */
  noise?: number;
  /** The factor by which each column was multiplied, if they differ. `truth` and `noise` are from before that. */
  units?: number[];
  /** Whether the rows lie on a loop. */
  closed: boolean;
  /** The option `scale` that a fit needs: whether the columns have different units, and whether they are skewed. */
  scale: Scale;
  /** The source and licence of a real table. */
  credit?: string;
}

/** A configured dataset. */
export interface Dataset extends PluginSpec<"dataset"> {
  /** The same options always give the same cloud. */
  load(): Cloud;
}
