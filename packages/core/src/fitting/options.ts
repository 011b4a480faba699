import type { Columns } from "../data/coordinates.js";
import type { ColumnOption } from "../data/values.js";
import { InputError, show } from "../errors.js";
import type { Curve } from "../geometry/curve.js";
import type { PointsLike } from "../geometry/points.js";
import type { Scale } from "../geometry/space.js";
import type { Model } from "../model/types.js";
import { type Capability, type Choice, type Fitter, SHAPES, type Shape } from "../plugins/fitter.js";
import { isPlugin, type PluginInfo } from "../plugins/plugin.js";
import type { Registry } from "../plugins/registry.js";
import { checkNames, validate } from "../plugins/schema.js";
import { isSpec, type PluginSpec } from "../plugins/spec.js";
import { checkMissing, MISSING_OPTION, type Missing } from "./input.js";

/** A known state: a point, the indices of some rows, or one of the `labels`. */
export type StateOption = ArrayLike<number> | { rows: ArrayLike<number> } | string | number;

/** The options of `fit`, `steps` and `fitAsync`. Points among them are in the user's units. */
export interface FitOptions {
  /** A configured fitter or, where there is a registry, a name or plain `{ kind, name, options }`. */
  method?: string | Fitter | PluginSpec<"fitter"> | PluginInfo<"fitter">;
  /**
   * The coordinates, as names or accessors. By default they are the columns of numbers that have no other role, less a
   * row index. Under `geo` they are those named like longitude, latitude and elevation.
   */
  columns?: Columns;
  /** A loop, or an open curve. */
  closed?: boolean;
  /**
   * What to look for: one `"curve"`, open or closed, which is the main path if the data branch; a `"tree"`, in one
   * piece and with no cycle; or any `"network"`. The default method finds out by itself. It is an error if another
   * method gives something else.
   */
  shape?: Shape;
  /**
   * How wide the cloud is across the curve, in the units of λ: a pipe's diameter, or the distance between two banks.
   */
  width?: number;
  /**
   * How to read the columns. With `false` they are coordinates, and keep their units. With `true` they are measures, and
   * are standardised; `"unskew"` first takes the skew out of each. λ and distances are then in standard deviations. If
   * it is not given, the default method decides by the columns' names and values.
   */
  scale?: Scale;
  /**
   * The columns are longitude and latitude in degrees. λ and distances are then metres on the sphere. A third is
   * elevation, which is smoothed along the curve and does not move it. By default it is on if columns are so named
   * and their values are in range, unless `scale`, `monotone` or `missing: "fit"` says that they are measures.
   */
  geo?: boolean;
  /** The reference system of the coordinates, such as "EPSG:32632", to be named in GeoJSON. By default it is that of the input. */
  crs?: string;
  /** The rows are the cells of an even grid that fill an area, as pixels do. The result is its centre line, which stays inside. */
  area?: boolean;
  /** One per row. Only their ratios matter. A row of weight 0 is projected but not fitted. */
  weights?: ColumnOption;
  /**
   * A label per row, for repeated passes over one route, each in recorded order. They count equally and are averaged.
   */
  passes?: ColumnOption;
  /**
   * Where λ is 0. For a point, that is the end nearest to it, or on a loop its projection. `{ rows }`, the indices of
   * the first rows, or their label, asks for a trajectory: a tree of lineages that is rooted where they lie. A method
   * that gives one curve takes the end nearer to them along it, or on a loop their middle.
   */
  from?: StateOption;
  /** A known state for each row, such as a cell type; null, NaN or "" if unknown. They guide the lineages, and name them. */
  labels?: ColumnOption;
  /** The last states. The trajectory has one lineage for each. */
  to?: readonly StateOption[];
  /** A rough time, date or stage per row, NaN if unknown. It guides the start and sets the direction. */
  time?: ColumnOption;
  /** A column, whether it is fitted or not. λ runs the way in which it rises, in every group and piece. */
  rising?: ColumnOption | number;
  /**
   * For a ranking: every column only rises or only falls along the curve. `true` finds the way of each. A list of 1 and
   * −1 sets them, and so does an object by the names of some or all of the columns.
   */
  monotone?: boolean | ArrayLike<number> | Readonly<Record<string, number>>;
  /** The points on which the curve must begin and end. Either may be null. */
  ends?: readonly [ArrayLike<number> | null, ArrayLike<number> | null];
  /** A polyline, or an earlier result, to begin from. The fit keeps its direction. */
  start?: PointsLike | Model;
  /**
   * What a row with NaN or null in it is: an error; skipped, so that it keeps its place with NaN results; or fitted and
   * projected on the cells that it has, so that `fitted` fills in the rest.
   */
  missing?: Missing;
  /** For every random choice. */
  seed?: number;
}

const PLAIN_OPTIONS = {
  closed: { type: "boolean", description: "A loop, or an open curve" },
  shape: { type: "choice", choices: SHAPES, description: "What to look for" },
  width: { type: "number", above: 0, description: "How wide the cloud is across the curve" },
  geo: { type: "boolean", default: false, description: "The columns are longitude and latitude" },
  crs: { type: "text", description: "The reference system of the coordinates" },
  area: { type: "boolean", description: "The rows are the cells that fill an area" },
  missing: MISSING_OPTION,
  seed: { type: "number", integer: true, default: 1, description: "For every random choice" },
} as const;

/** The names in {@link FitOptions}. */
export const OPTION_NAMES: readonly string[] = [
  ...["method", "columns", "weights", "passes", "from", "labels", "to", "time", "ends", "start"],
  ...["scale", "rising", "monotone"],
  ...Object.keys(PLAIN_OPTIONS),
];

/** Options whose names and plain values have been checked, and whose columns have been read. */
export interface CheckedOptions extends FitOptions {
  method: Fitter;
  seed: number;
  /** The names of the columns, if they are known. */
  columns?: string[];
  weights?: ArrayLike<number>;
  time?: ArrayLike<number>;
  rising?: ArrayLike<number>;
  passes?: ArrayLike<string | number>;
  labels?: ArrayLike<string | number | null | undefined>;
  /** Under `geo`, a third column. */
  elevation?: Float64Array;
  /** For the bootstrap: a factor on each row's weight that outlasts the evening out of the passes. */
  passWeights?: Float64Array;
  /** For the bootstrap: whether `start` is the first fit. */
  replicating?: boolean;
  /** For the bootstrap: how the first fit read the columns. */
  choice?: Choice;
  /** For a group: the curve of another, in standard deviations from its mean, whose direction is to be taken if nothing else sets one. */
  peer?: Curve;
}

/** Throws if `rising` or `monotone` comes with an option that it contradicts. */
function checkWays(options: FitOptions): void {
  const { rising, monotone, shape = "curve" } = options;
  const given = (names: readonly (keyof FitOptions)[]): string | undefined =>
    names.find((name) => options[name] !== undefined && options[name] !== false);
  const setsWays = typeof monotone === "object";
  const leader = setsWays ? given(["from", "ends", "rising", "time"]) : rising !== undefined && given(["from", "ends"]);
  if (leader)
    throw new InputError(
      `${setsWays ? "the 1 and −1 of monotone" : "rising"} and ${leader} each set the direction; give one`,
    );
  const rival =
    monotone &&
    (shape === "curve"
      ? given(["closed", "ends", "start", "passes", "area", "width", "labels", "to"])
      : `the shape ${show(shape)}`);
  if (rival) throw new InputError(`monotone draws one open curve of its own, so it cannot go with ${rival}`);
}

/** Throws if `to` comes with an option that settles the ends in another way, or asks for fewer. */
function checkFates(options: FitOptions): void {
  const rival = (["closed", "ends", "start", "passes"] as const).find((name) => options[name]);
  if (rival) throw new InputError(`to cannot go with ${rival}, which also settles where the curve ends`);
  if (Array.isArray(options.to) && options.to.length > 1 && (options.shape === "curve" || options.closed === false)) {
    throw new InputError(`to names ${options.to.length} ends, but one curve is asked for`);
  }
}

/** Checks what can be checked without the data, and turns the method into a fitter. */
export function checkOptions(
  options: FitOptions,
  registry?: Registry,
): FitOptions & Pick<CheckedOptions, "method" | "seed"> {
  checkNames("fit", options, OPTION_NAMES);
  const { closed, shape, width, scale, geo, crs, area, missing, seed } = options;
  const plain = validate("fit", PLAIN_OPTIONS, { closed, shape, width, geo, crs, area, missing, seed });
  if (scale !== undefined && typeof scale !== "boolean" && scale !== "unskew")
    throw new InputError(`fit: scale must be true, false or "unskew"; got ${show(scale)}`);
  if (scale === "unskew" && area) throw new InputError(`area cannot go with scale "unskew", which would bend its grid`);
  checkMissing(missing, { geo, area, passes: options.passes });
  checkWays(options);
  if (scale && geo) throw new InputError("scale and geo each set the units; give one");
  const forOneCurve = (["closed", "start"] as const).find((name) => options[name] !== undefined);
  if (forOneCurve && shape && shape !== "curve") {
    throw new InputError(`${forOneCurve} is for one curve, so it cannot go with the shape ${show(shape)}`);
  }
  const rival =
    area && (["start", "passes", "labels", "to", "weights"] as const).find((name) => options[name] !== undefined);
  if (rival) throw new InputError(`area cannot go with ${rival}: its centre line depends on its outline alone`);
  if (options.to !== undefined) checkFates(options);
  return { ...options, ...plain, method: toFitter(options.method, registry) };
}

/** Throws unless the fitter can honour everything that is asked of it. */
export function checkSupport(fitter: Fitter, asked: Partial<Record<Capability, unknown>>): void {
  for (const [option, value] of Object.entries(asked)) {
    if (value && !fitter.supports.includes(option as Capability)) {
      throw new InputError(`method ${show(fitter.name)} does not support the option ${option}`);
    }
  }
}

/** Whether a method can average passes: by itself, or by starting from their route with weights that even them out. */
export function takesPasses({ supports }: Fitter): boolean {
  return supports.includes("passes") || (supports.includes("start") && supports.includes("weights"));
}

/** The option `method` as a configured fitter. */
export function toFitter(method: unknown, registry?: Registry): Fitter {
  const value = isPlugin(method) ? method() : method;
  const spec = isSpec(value) && value.kind === "fitter" ? (value as PluginSpec<"fitter">) : undefined;
  if (spec && "run" in spec) return spec as Fitter;
  if (registry) {
    if (spec) return registry.resolve(spec);
    const name = value === undefined ? registry.list("fitter")[0]?.name : value;
    if (typeof name === "string") return registry.get("fitter", name)();
  }
  const names = registry ? " or the name of one" : " (names need a registry)";
  const got = isSpec(value) ? `the ${value.kind} ${show(value.name)}` : show(value);
  throw new InputError(`method must be a fitter, such as hastieStuetzle()${names}; got ${got}`);
}
