import type { Columns } from "../data/coordinates.js";
import type { Polygons } from "../data/polygons.js";
import type { ColumnOption } from "../data/values.js";
import { InputError, isList, show } from "../errors.js";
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
   * piece and with no cycle; any `"network"`; or `"strands"`, separate curves that go straight on where they
   * cross. The default method finds out by itself. It is an error if another method gives something else.
   */
  shape?: Shape;
  /**
   * How wide the cloud is across the curve, in the units of λ: a pipe's diameter, or the distance between two banks.
   */
  width?: number;
  /**
   * How to scale the columns. `false` keeps their units, as for the axes of one space. `true` standardises them, and
   * `"unskew"` first transforms each towards normality; λ and distances are then in standard deviations. If it is not
   * given, the default method decides from the columns' names and values.
   */
  scale?: Scale;
  /**
   * The columns are longitude and latitude in degrees. λ and distances are then metres on the sphere. A third is
   * elevation, which is smoothed along the curve and does not move it. By default it is on if columns are so named and
   * their values are in range, unless `scale`, `monotone`, `periodic` or `missing: "fit"` is given. With `"sky"`, or in
   * columns named like `ra` and `dec`, they are places on the sky, and lengths are degrees.
   */
  geo?: boolean | "sky";
  /**
   * The columns that wrap round, such as angles: a period or null for each column, an object of periods keyed by column
   * name, or one period for all. Distances are taken the shorter way round.
   */
  periodic?: number | ArrayLike<number | null> | Readonly<Record<string, number>>;
  /** The coordinate reference system to name in GeoJSON output, such as "EPSG:32632". By default, the input's. */
  crs?: string;
  /**
   * The rows fill an area, and the result is its centre line. With `true` they are the cells of a regular grid, as
   * pixels are. For polygons it is their outlines, which GeoJSON and `readArea` supply.
   */
  area?: boolean | Polygons;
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
  /** A known state per row, such as a cell type; null, NaN or "" if unknown. They guide and name the lineages. */
  labels?: ColumnOption;
  /** The terminal states. The trajectory has one lineage for each. */
  to?: readonly StateOption[];
  /** A rough time, date or stage per row, NaN if unknown. It guides the start and sets the direction. */
  time?: ColumnOption;
  /** A column, fitted or not, that increases with λ. It sets the direction in every group and component. */
  rising?: ColumnOption | number;
  /**
   * For a ranking: every column is monotone along the curve. `true` estimates the direction of each. A list of 1
   * (increasing) and −1 (decreasing) sets them, and so does an object keyed by some or all of the column names.
   */
  monotone?: boolean | ArrayLike<number> | Readonly<Record<string, number>>;
  /** The points on which the curve must begin and end. Either may be null. */
  ends?: readonly [ArrayLike<number> | null, ArrayLike<number> | null];
  /** A polyline, or an earlier result, to begin from. The fit keeps its direction. */
  start?: PointsLike | Model;
  /**
   * What to do with a row that holds NaN or null: throw; skip it, so that its results are NaN; or fit and project it on
   * its observed cells, so that `fitted` imputes the rest.
   */
  missing?: Missing;
  /** For every random choice. */
  seed?: number;
}

const PLAIN_OPTIONS = {
  closed: { type: "boolean", description: "A loop, or an open curve" },
  shape: { type: "choice", choices: SHAPES, description: "What to look for" },
  width: { type: "number", above: 0, description: "How wide the cloud is across the curve" },
  crs: { type: "text", description: "The reference system of the coordinates" },
  missing: MISSING_OPTION,
  seed: { type: "number", integer: true, default: 1, description: "For every random choice" },
} as const;

/** The names in {@link FitOptions}. */
export const OPTION_NAMES: readonly string[] = [
  ...["method", "columns", "weights", "passes", "from", "labels", "to", "time", "ends", "start"],
  ...["scale", "geo", "periodic", "area", "rising", "monotone"],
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
  /** For the bootstrap: a factor on each row's weight, applied after the passes have been given equal weight. */
  passWeights?: Float64Array;
  /** For the bootstrap: whether `start` is the original fit. */
  replicating?: boolean;
  /** For the bootstrap: the original fit's choice of scaling. */
  choice?: Choice;
  /** For a group: another group's curve, in z-scores, whose direction is the fallback. */
  peer?: Curve;
}

/** Throws if `rising` or `monotone` comes with an option that it contradicts. */
function checkDirection(options: FitOptions): void {
  const { rising, monotone, shape = "curve" } = options;
  const given = (names: readonly (keyof FitOptions)[]): string | undefined =>
    names.find((name) => options[name] !== undefined && options[name] !== false);
  const hasSigns = typeof monotone === "object";
  const otherDirection = hasSigns
    ? given(["from", "ends", "rising", "time"])
    : rising !== undefined && given(["from", "ends"]);
  if (otherDirection)
    throw new InputError(
      `${hasSigns ? "the 1 and −1 of monotone" : "rising"} and ${otherDirection} each set the direction; give one`,
    );
  const conflict =
    monotone &&
    (shape === "curve"
      ? given(["closed", "ends", "start", "passes", "area", "width", "labels", "to"])
      : `the shape ${show(shape)}`);
  if (conflict) throw new InputError(`monotone draws one open curve of its own, so it cannot go with ${conflict}`);
}

/** Throws if `to` comes with another option that determines the ends, or that allows fewer of them. */
function checkTerminalStates(options: FitOptions): void {
  const conflict = (["closed", "ends", "start", "passes"] as const).find((name) => options[name]);
  if (conflict) throw new InputError(`to cannot go with ${conflict}, which also settles where the curve ends`);
  if (Array.isArray(options.to) && options.to.length > 1 && (options.shape === "curve" || options.closed === false)) {
    throw new InputError(`to names ${options.to.length} ends, but one curve is asked for`);
  }
}

/** Throws if `periodic` comes with an option that needs columns with two ends, or that wraps them itself. */
function checkPeriodic({ geo, area, monotone, scale }: FitOptions): void {
  const conflict = Object.entries({ geo, area, monotone, 'scale "unskew"': scale === "unskew" }).find(([, is]) => is);
  if (conflict) throw new InputError(`periodic cannot go with ${conflict[0]}`);
}

/** Checks what can be checked without the data, and turns the method into a fitter. */
export function checkOptions(
  options: FitOptions,
  registry?: Registry,
): FitOptions & Pick<CheckedOptions, "method" | "seed"> {
  checkNames("fit", options, OPTION_NAMES);
  const { closed, shape, width, scale, geo = false, periodic, crs, area, missing, seed } = options;
  const plain = validate("fit", PLAIN_OPTIONS, { closed, shape, width, crs, missing, seed });
  if (scale !== undefined && typeof scale !== "boolean" && scale !== "unskew")
    throw new InputError(`fit: scale must be true, false or "unskew"; got ${show(scale)}`);
  if (typeof geo !== "boolean" && geo !== "sky")
    throw new InputError(`fit: geo must be true or false, or "sky"; got ${show(geo)}`);
  if (area !== undefined && typeof area !== "boolean" && !(Array.isArray(area?.polygons) && isList(area.owners)))
    throw new InputError(`fit: area must be true or false, or the polygons that readArea gives; got ${show(area)}`);
  if (periodic !== undefined) checkPeriodic(options);
  if (scale === "unskew" && area) throw new InputError(`area cannot go with scale "unskew", which would bend its grid`);
  checkMissing(missing, { geo, periodic, area, passes: options.passes });
  checkDirection(options);
  if (scale && geo) throw new InputError("scale and geo each set the units; give one");
  const forOneCurve = (["closed", "start"] as const).find((name) => options[name] !== undefined);
  if (forOneCurve && shape && shape !== "curve") {
    throw new InputError(`${forOneCurve} is for one curve, so it cannot go with the shape ${show(shape)}`);
  }
  const conflict =
    area && (["start", "passes", "labels", "to", "weights"] as const).find((name) => options[name] !== undefined);
  if (conflict) throw new InputError(`area cannot go with ${conflict}: its centre line depends on its outline alone`);
  const forJoined = shape === "strands" && (["ends", "passes", "labels", "to"] as const).find((name) => options[name]);
  if (forJoined) throw new InputError(`the shape "strands" gives separate curves, so it cannot go with ${forJoined}`);
  if (options.to !== undefined) checkTerminalStates(options);
  return { ...options, ...plain, geo, method: toFitter(options.method, registry) };
}

/** Throws unless the fitter can honour everything that is asked of it. */
export function checkSupport(fitter: Fitter, asked: Partial<Record<Capability, unknown>>): void {
  for (const [option, value] of Object.entries(asked)) {
    if (value && !fitter.supports.includes(option as Capability)) {
      throw new InputError(`method ${show(fitter.name)} does not support the option ${option}`);
    }
  }
}

/** Whether a method can average passes: natively, or from a `start` and `weights` that `withPasses` supplies. */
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
