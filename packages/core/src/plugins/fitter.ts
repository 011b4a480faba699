import type { Polygons } from "../data/polygons.js";
import type { Grid } from "../fitting/grid.js";
import type { Pins } from "../fitting/pinning.js";
import type { Curve } from "../geometry/curve.js";
import type { Edge, Junction } from "../geometry/network.js";
import type { PlacedRow } from "../geometry/partial-projection.js";
import type { Points } from "../geometry/points.js";
import type { Assignment, Projection } from "../geometry/projection.js";
import type { Scale, Space } from "../geometry/space.js";
import type { Details } from "../model/types.js";
import type { WeightedRows } from "../numerics/sampling.js";
import type { PluginSpec } from "./spec.js";

/**
 * The options of `fit` that a fitter may or may not be able to honour. With `"ends"` it allows the driver to cut and
 * bend its curve, or two leaves of its network, to meet them.
 */
export type Capability =
  "closed" | "weights" | "start" | "ends" | "width" | "labels" | "to" | "area" | "monotone" | "passes";

/** One curve, open or closed; a connected graph with no cycle; anything; or separate curves that may cross. */
export const SHAPES = ["curve", "tree", "network", "strands"] as const;
export type Shape = (typeof SHAPES)[number];

/** The option `labels`: for each row an index into the sorted `names`, or −1 if its label is unknown. */
export interface Labels {
  names: string[];
  codes: Int32Array;
}

/** The option `from`, or an entry of `to`. */
export interface State {
  /** What a message calls it. */
  name: string;
  /** Where it lies: the given point, or up to 1,000 of its rows. */
  points: Points;
  /** Its rows. A point has none. */
  rows: Int32Array;
  /** Its index among the labels, if it is one of them. */
  label?: number;
}

/** The option `passes`. */
export interface PassLabels {
  /** The pass of each row, numbered from 0 in order of first appearance. */
  codes: Int32Array;
  /** The option `time`. With passes it only orders the rows within each, and `FitterInput.time` is absent. */
  time?: Float64Array;
  /** In a bootstrap: each row's random factor, shared by its pass. Apply it after equalising the passes' weights. */
  factors?: Float64Array;
}

/** What the user knows of a trajectory. */
export interface States {
  root?: State;
  fates?: State[];
  labels?: Labels;
}

/** What is known of the columns before their scaling is chosen. */
export interface ColumnFacts {
  /** The user's option. If it is given, the rows have been scaled already. */
  scale?: Scale;
  names?: readonly string[];
  /** Each column's mean in the user's units. */
  centre: readonly number[];
  /** A systematic sample of a few thousand rows. */
  few: WeightedRows;
  /** If one column spreads far more than another: their standard deviations, and 1 for a constant column. */
  unevenSpreads?: number[];
}

/** A method's choice of how to scale the columns. */
export interface Choice {
  /** Used as the option `scale`, if the user gave none. */
  scale?: Scale;
  /** Any other finding, for `run` to read. Bootstrap replicates inherit it. */
  verdict?: string;
}

/** What the driver gives a fitter, all in the fitting space. A fitter changes none of it. */
export interface FitterInput {
  /** The rows: finite, centred on their weighted mean, and at least two of them distinct. */
  points: Points;
  /** The rows' weights, which are positive and at most 1. */
  weights: Float64Array;
  /** Whether the user asked for a loop or an open curve; undefined if neither. */
  closed?: boolean;
  /** The curve to begin from. It is closed if the result is to be. */
  start?: Curve;
  /**
   * Where `start` came from: the user's `points`; an earlier `fit`; the driver's rough guess from `time`; or, in a
   * `replicate` of the bootstrap, this method's own fit of the same rows under other weights.
   */
  startOrigin?: "points" | "fit" | "time" | "replicate";
  /** Where the driver will pin the ends. */
  ends?: Pins;
  /** Where the data begin, by the option `from` or else by the earliest times. The driver measures λ from there. */
  from?: Points;
  /** A rough time for each row, NaN if unknown. */
  time?: Float64Array;
  /** What the user asks for. The driver refuses a result of another shape. */
  shape?: Shape;
  /** The root, `labels` and `to`. */
  states?: States;
  /** Whether the user gave root rows, `labels` or `to`, and so takes the data for one connected trajectory. */
  rooted?: boolean;
  /** The width of the data across the curve. Smaller features are noise. */
  width?: number;
  /** Each row's pass. */
  passes?: PassLabels;
  /** Under the option `area`: the fitting space, and the polygons in the user's units unless the rows are a `grid`. */
  area?: { space: Space; polygons?: Polygons };
  /** Under `area: true`: where each row is in the grid. */
  grid?: Grid;
  /** Under the option `monotone`: for each column 1 if increasing, −1 if decreasing, and 0 if it may be either. */
  monotone?: readonly number[];
  /** The scale of the fitting space, with whatever else the method's `choose` gave. */
  choice?: Choice;
  /** The seed of every random choice. */
  seed: number;
}

/**
 * A fitter's curves, in any direction and order. With `nodes` or `junctions` they are a network, even if there is only
 * one: a root may then lie in the middle of a curve.
 */
export interface FitterCurves {
  /** The curves, made with `createCurve`, in any direction and order. */
  curves: Curve[];
  /**
   * For each curve, any whole numbers for the nodes at its start and its end. Curves meet at a node that they share.
   */
  nodes?: readonly (readonly number[])[];
  /** In place of `nodes`, the points at which curves meet. A curve that passes through one is cut there. */
  junctions?: Junction[];
  /** For a tree that was grown from its root: that node. λ is then measured from it, and the result has lineages. */
  root?: number;
  /** A curve whose direction the result is to follow, unless the user set one. */
  direction?: Curve;
}

/** What a fitter yields after each iteration. */
export interface FitterStep extends FitterCurves {
  /** Weighted, over the rows that the iteration used. */
  meanSquaredDistance: number;
  /** The estimated fraction of the work done. */
  progress?: number;
}

/** What a fitter returns. The driver orients the curves and projects the rows on them. */
export interface FitterResult<D extends Details = Details> extends FitterCurves {
  /** Whether the method's own stopping rule was met, as opposed to a limit on iterations. */
  converged: boolean;
  /** For a mixture model with a background component. */
  assignment?: Assignment;
  /** If given, the driver flags and counts the rows farther than this from the curves as outliers. */
  outlierDistance?: number;
  /** Per-row arrays that the method no longer needs. The driver reuses them for the projection, to save memory. */
  spare?: Projection;
  /** What the method chose or learned. Lengths are in the fitting space. */
  details?: D;
  /** Further values for each of the fitter's rows, by name. The name `outlier` is for 1 or 0. */
  perRow?: Record<string, RowOutput>;
  /** For each curve, the width of the data across it as a function of position, in the units of λ. */
  widths?: ((position: number) => number)[];
  /** Changes which curves meet, after the driver has connected them and before it roots them. */
  reconnect?<E extends Edge>(edges: E[]): E[];
  /** Overrides the projection of some rows on the final curves, which are given in the fitting space. */
  place?(curves: Edge[], space: Space): PlacedRow[];
}

/** A value for each row. The driver moves a `"position"` when it orients the curves. */
export interface RowOutput {
  kind: "position" | "length" | "number";
  values: Float64Array;
  /** For positions: the curve that each is on. By default it is the nearest to the row. */
  branch?: Int32Array;
}

/** A running fitter. */
export type FitterRun<D extends Details = Details> = Generator<FitterStep, FitterResult<D>, void>;

/** A configured method. */
export interface Fitter<D extends Details = Details> extends PluginSpec<"fitter"> {
  /**
   * Which of `closed`, `weights`, `start`, `ends`, `width`, `area`, `passes`, `monotone`, `labels` and `to` it honours.
   * The driver refuses the others, and does the pinning for `ends`.
   */
  readonly supports: readonly Capability[];
  /** A generator that yields its state after each iteration, and returns the result. */
  run(input: FitterInput): FitterRun<D>;
  /** Chooses how to scale the columns. It is called once, before `run`. */
  choose?(input: FitterInput, columns: ColumnFacts): Choice;
  /**
   * Whether to standardise the columns. It is called if neither the user nor `choose` set the scale, and one column
   * spreads far more than another. `spreads` are their standard deviations, and 1 for a constant column.
   */
  prefersScaled?(input: FitterInput, spreads: number[]): boolean;
}

/** Whether the user asks for a single curve, by `shape` or implicitly by `closed` or `ends`. */
export function wantsCurve({ shape, closed, ends }: FitterInput): boolean {
  return shape ? shape === "curve" : closed !== undefined || ends !== undefined;
}

/** Whether the rows are passes to be averaged into one curve. A lateral offset then does not make a row an outlier. */
export function averagesPasses({ passes, shape }: FitterInput): boolean {
  return passes !== undefined && shape !== "tree" && shape !== "network";
}
