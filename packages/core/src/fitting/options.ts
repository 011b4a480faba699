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

// The first sentence about an option is also the help of its flag. After a change, run `npm run reference`.
/** The options of `fit`, `steps` and `fitAsync`. Points among them are in the units of the data. */
export interface FitOptions {
  /**
   * The fitting method. Give a configured method such as `hastieStuetzle()` or, where there is a registry, its name or
   * its plain `{ kind, name, options }`. In `principal-curves` the default is `"auto"`.
   */
  method?: string | Fitter | PluginSpec<"fitter"> | PluginInfo<"fitter">;
  /**
   * The columns to fit. Each is a name, an accessor `(row, index) => value` or, for rows of numbers, an index. By
   * default they are the numeric columns that have no other role, except a row index. Under `geo` they are those named
   * like longitude, latitude and elevation.
   */
  columns?: Columns;
  /**
   * The curve is a closed loop. If this is not given, `auto` finds out, and most other methods fit an open curve. With
   * `false`, it is an error if a method that cannot be told so finds a loop.
   */
  closed?: boolean;
  /**
   * The kind of shape to look for. `"curve"` is one curve, open or closed; if the data branch, it is the path along
   * which most rows lie. `"tree"` is one connected piece with no cycle. `"network"` allows any junctions, cycles and
   * separate pieces. `"strands"` gives separate curves that go straight on where they cross. The default method finds
   * the shape by itself. It is an error if another method finds a different one.
   */
  shape?: Shape;
  /**
   * How wide the cloud is across the curve, in the units of `lambda`. It might be the diameter of a pipe or the
   * distance between two banks. Finer structure is then treated as noise. Only `auto` and `graph` take it, and by
   * default they estimate it.
   */
  width?: number;
  /**
   * Whether to standardise the columns. `false` keeps their units, which suits the axes of one space. `true`
   * standardises them, and `"unskew"` first transforms each towards normality; λ and distances are then in standard
   * deviations. Gross outliers, such as −9999, do not count towards a standard deviation. By default `auto` and
   * `summary` decide from the columns' names and values, and other methods keep the units.
   */
  scale?: Scale;
  /**
   * The columns are longitude, latitude and perhaps elevation, and lengths are metres. Angles are in degrees, and the
   * places may lie anywhere on the globe. Elevation is smoothed along the curve and does not move it. By default this
   * is on if the columns are so named and their values are in range, unless `scale`, `monotone`, `periodic` or
   * `missing: "fit"` is given. With `"sky"`, or in columns named like `ra` and `dec`, they are places on the sky, and
   * lengths are degrees.
   */
  geo?: boolean | "sky";
  /**
   * The periods of the columns that wrap round, such as angles. Give one period for all, a period or null for each
   * column, or an object of periods by column name. Distances are taken the shorter way round. It cannot go with `geo`,
   * `area`, `monotone`, `scale: "unskew"` or `missing: "fit"`.
   */
  periodic?: number | ArrayLike<number | null> | Readonly<Record<string, number>>;
  /** The coordinate reference system to name in GeoJSON output. It is like "EPSG:32632"; by default, the input's. */
  crs?: string;
  /**
   * The rows fill an area, and the result is its centre line. With `true` they are the cells of a regular grid, as
   * pixels are, and a row off the grid is an error. For polygons, GeoJSON input and `readArea` supply the outlines.
   * Only `auto` takes it. The line depends on the outline alone, so it cannot go with `weights`, `start`, `passes`, a
   * smoother or the bootstrap.
   */
  area?: boolean | Polygons;
  /**
   * A weight for each row. Only the ratios matter: at a fixed smoothness, a weight of 2 is the same as giving the row
   * twice. A row of weight 0 is projected but not fitted.
   */
  weights?: ColumnOption;
  /**
   * The trip that each row belongs to, for repeated passes over one route. The rows of a pass are taken in order of
   * `time`, or else as they stand. The result is the route that most passes took or, under `shape: "network"`, a street
   * map. The method must support `start` and `weights`.
   */
  passes?: ColumnOption;
  /**
   * Where `lambda` is 0. For a point, that is the end of the curve nearest to it or, on a loop, its projection. To ask
   * for a tree of lineages, give the root rows instead, as `{ rows }` with their indices or as one of the `labels`. A
   * method that gives one curve then starts from the end nearer to those rows, measured half by length and half by the
   * number of rows between, or on a loop from their middle.
   */
  from?: StateOption;
  /**
   * A known state for each row, such as its cell type, to guide and name the lineages. Use null, NaN or "" where it is
   * unknown. Only `auto` and `lineages` take it.
   */
  labels?: ColumnOption;
  /**
   * The terminal states, each of which ends one lineage. Each is a label, `{ rows }` or a point, and there are no other
   * lineages. By default they are found from the data. Only `auto` and `lineages` take it.
   */
  to?: readonly StateOption[];
  /**
   * A rough time, date or stage for each row, which guides the fit and sets its direction. Use NaN where it is unknown.
   * With `passes` it only orders the rows of each pass.
   */
  time?: ColumnOption;
  /**
   * A column that is to increase with `lambda`. It need not be a fitted column, and it sets the direction in every
   * group and piece. It cannot go with `from` or `ends`.
   */
  rising?: ColumnOption | number;
  /**
   * For a ranking, makes each column only rise or only fall along the curve. A row that is ahead in every column then
   * never has the lower λ. `true` estimates the direction of each column. A list of 1 (increasing) and −1 (decreasing)
   * sets them, and so does an object with some or all of the column names. Only `auto` and `summary` take it, and both
   * then give the summary curve.
   */
  monotone?: boolean | ArrayLike<number> | Readonly<Record<string, number>>;
  /**
   * The points on which the curve must begin and end. Either may be null. The curve is cut or lengthened to them, and
   * bent near its ends to meet them.
   */
  ends?: readonly [ArrayLike<number> | null, ArrayLike<number> | null];
  /**
   * A curve to begin from. Give a polyline or an earlier result. The fit keeps its direction, and the default method
   * refines it without searching.
   */
  start?: PointsLike | Model;
  /**
   * What to do with a row that has a missing value. `"error"`, the library's default, throws. `"skip"` keeps the row in
   * its place, with NaN results. `"fit"` fits and projects it on the cells that it has, takes its distance over those,
   * and lets `fitted` impute the rest; that cannot go with `geo`, `passes` or `area`.
   */
  missing?: Missing;
  /** The seed of every random choice. The default is 1. */
  seed?: number;
}

const PLAIN_OPTIONS = {
  closed: { type: "boolean" },
  shape: { type: "choice", choices: SHAPES },
  width: { type: "number", above: 0 },
  crs: { type: "text" },
  missing: MISSING_OPTION,
  seed: { type: "number", integer: true, default: 1 },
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
