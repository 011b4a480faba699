import type { FitOptions, Fitter, Missing } from "@principal-curves/core";
import {
  checkNotTransposed,
  columnOf,
  createPoints,
  type GeoDetectionOptions,
  impliedGeoColumns,
  indicesWhere,
  isElevationName,
  MARKERS,
  rowOf,
  trackOptions,
} from "@principal-curves/core/internal";
import { TableError } from "./errors.js";
import { findColumn, findColumns, geoColumns } from "./table/columns.js";
import type { Labels } from "./table/labels.js";
import { isMissing } from "./table/numbers.js";
import { isComplete, type NamedPoints, readIndices, type TablePoints } from "./table/points.js";
import { groupsOf, markerColumns, type StateRoles, stateOptions } from "./table/states.js";
import { type Layout, placeOf, type Table, type TrackLayout } from "./table/table.js";
import { readTimes } from "./table/times.js";

/** The roles of a table's columns. Each is given by name or 1-based number, and a list may hold ranges and sets. */
export interface ColumnRoles extends StateRoles, Pick<GeoDetectionOptions, "scale" | "monotone" | "periodic"> {
  /** The coordinates; by default the numeric columns that have no other role. */
  columns?: readonly string[];
  /**
   * Whether the coordinates are longitude and latitude. By default this comes from the format, or else is detected from
   * their names and values unless `scale`, `monotone` or `periodic` is set. `"sky"` is as for `fit`.
   */
  geo?: boolean | "sky";
  /** Whether the rows are the cells of an area, as those of a polygon or a mask are. */
  area?: boolean;
  weights?: string;
  time?: string;
  /** A column that should increase along the curve. It may be a coordinate as well. */
  rising?: string;
  /** With `"fit"`, a row that lacks some coordinates is fitted on the others. */
  missing?: Missing;
  passes?: string;
  /** The groups, each of which gets its own fit. */
  by?: string;
  /** Columns to smooth along the curve, in addition to any elevation. */
  smooth?: readonly string[];
  /** Columns of the embedding in which the fit is plotted. */
  embedding?: readonly string[];
}

/** The options of `fit` that a table can give. */
export interface TableFitOptions extends Pick<FitOptions, "geo" | "crs" | "area" | "from" | "to" | "missing"> {
  weights?: Float64Array;
  passes?: readonly string[];
  time?: ArrayLike<number>;
  rising?: Float64Array;
  labels?: readonly (string | null)[];
}

/** A table's coordinates, and the data read from its other columns. A missing value is NaN. */
export interface Data extends Omit<TablePoints, "extra" | "labels" | "arePlaces"> {
  /** The fit options from the column roles, for any method. {@link fitOptions} adds those for tracks. */
  options: TableFitOptions;
  /** The track of each row, if the table was made from tracks and no column was named for the passes. */
  tracks?: string[];
  /** The name of the column of groups, and the group of each row. */
  by?: { name: string; values: (string | null)[] };
  /** Which of the columns in `smooth` is the elevation. */
  elevation?: number;
  /** The rows skipped for a missing coordinate or weight, and those fitted despite missing coordinates. */
  incomplete: Int32Array;
  partial: Int32Array;
  smooth?: NamedPoints;
  embedding?: NamedPoints;
}

/** The columns of the table at these indices, with these values, as points. Undefined if there are none. */
function stackColumns({ names }: Layout, indices: number[], columns: Float64Array[]): NamedPoints | undefined {
  if (indices.length === 0) return undefined;
  const points = createPoints(columns[0].length, indices.length);
  for (let j = 0; j < points.dim; j++)
    for (let i = 0; i < points.n; i++) points.data[i * points.dim + j] = columns[j][i];
  return { names: indices.map((j) => names[j]), points };
}

function passesOf({ name, codes, texts }: Labels, { layout, lines }: TablePoints, incomplete: Set<number>): string[] {
  const blank = texts.map(isMissing);
  const row = codes.findIndex((code, i) => blank[code] && !incomplete.has(i));
  if (row >= 0) throw new TableError("the pass is missing", { at: placeOf(layout, lines[row]), column: name });
  const folded = texts.map((text) => text.toLowerCase());
  return codes.map((code) => folded[code]);
}

/** The name of each row's track, and the weights, set to 0 for markers and planned routes. */
function readTracks(
  { starts }: TrackLayout,
  n: number,
  given?: Float64Array,
): { names: string[]; weights?: Float64Array } {
  const names = new Array<string>(n);
  const weights = given ?? (starts.some(({ aside }) => aside) ? new Float64Array(n).fill(1) : undefined);
  for (const [t, { name, line, aside }] of starts.entries()) {
    const [from, to] = [line - 1, (starts[t + 1]?.line ?? Infinity) - 1];
    names.fill(aside ? MARKERS : name, from, to);
    if (aside) weights?.fill(0, from, to);
  }
  return { names, weights };
}

/** The first two of three coordinates. */
function withoutThird(table: TablePoints): TablePoints {
  const { layout, points } = table;
  const indices = table.indices.slice(0, 2);
  const plane = stackColumns(layout, indices, [columnOf(points, 0), columnOf(points, 1)]) as NamedPoints;
  return { ...table, points: plane.points, columns: plane.names, indices };
}

/** Reads a table's points, and the options of `fit` that its other columns give. */
export async function readData(opened: Table, roles: ColumnRoles = {}): Promise<Data> {
  const { layout } = opened;
  const { stored } = layout;
  const asked = roles.columns && findColumns(layout, roles.columns);
  // The format's metadata about its coordinates applies only if those columns are the ones fitted.
  const fitsDeclared = !asked || (stored?.coordinates ?? []).slice(0, 2).every((j) => asked.includes(j));
  const declaredGeo = roles.geo ?? (fitsDeclared ? (stored?.geo ?? layout.area?.geo) : undefined);
  const further = findColumns(layout, roles.smooth ?? []);
  const embedding = findColumns(layout, roles.embedding ?? []);
  const weightColumns = roles.weights === undefined ? [] : [findColumn(layout, roles.weights)];
  const textColumns = [roles.passes, roles.time, roles.labels, roles.by, ...markerColumns(layout, roles)].filter(
    (name) => name !== undefined,
  );
  const read = await readIndices(opened, {
    columns: declaredGeo ? geoColumns(layout, asked) : asked,
    extra: [...further, ...embedding, ...weightColumns],
    shared: roles.rising === undefined ? [] : [findColumn(layout, roles.rising)],
    labels: textColumns.map((name) => findColumn(layout, name)),
    placesAmong: (names, numbersOf) =>
      impliedGeoColumns(names, asked !== undefined, { ...roles, geo: declaredGeo }, numbersOf),
  });
  const geo = read.arePlaces || declaredGeo;

  // Under `geo` a third coordinate is the elevation, which is smoothed and not fitted.
  const height = geo && read.points.dim === 3 ? read.indices[2] : undefined;
  const table = height === undefined ? read : withoutThird(read);
  const { extra, labels, arePlaces: _, ...rest } = table;
  const { points, lines, columns } = table;
  checkNotTransposed(points);
  const smooth = new Map(height === undefined ? [] : [[height, columnOf(read.points, 2)]]);
  for (const [k, j] of further.entries()) smooth.set(j, extra[k]);
  const elevation = height === undefined ? [...smooth.keys()].findIndex((j) => isElevationName(layout.names[j])) : 0;

  const texts = new Map(textColumns.map((name, k) => [name, labels[k]]));
  const [passLabels, times, groups] = [roles.passes, roles.time, roles.by].map((name) =>
    name === undefined ? undefined : texts.get(name),
  );
  const given = weightColumns.length ? extra[further.length + embedding.length] : undefined;
  const tracks = layout.tracks && fitsDeclared ? readTracks(layout.tracks, points.n, given) : undefined;
  const weights = tracks?.weights ?? given;
  const withMissing = indicesWhere(points.n, (i) => !isComplete(points, i) || Number.isNaN(weights?.[i]));
  const isPartial = (i: number): boolean =>
    roles.missing === "fit" && !Number.isNaN(weights?.[i]) && rowOf(points, i).some(Number.isFinite);
  const [partial, incomplete] = [withMissing.filter(isPartial), withMissing.filter((i) => !isPartial(i))];
  const first = incomplete.find((i) => !(table.endsInTotal && i === points.n - 1));
  if (roles.missing === "error" && first !== undefined) {
    const column = columns[rowOf(points, first).findIndex(Number.isNaN)] ?? layout.names[weightColumns[0]];
    throw new TableError("a value is missing", { at: placeOf(layout, lines[first]), column, option: "missing" });
  }
  if (incomplete.length === points.n) {
    const column = columns[rowOf(points, 0).findIndex(Number.isNaN)];
    const place = { at: placeOf(layout, lines[0]), column, option: "columns" as const };
    throw new TableError("a value is missing, as in every other row, so nothing is left to fit", place);
  }
  return {
    ...rest,
    options: {
      geo,
      ...(fitsDeclared && stored?.crs && { crs: stored.crs }),
      area: roles.area === false ? false : (layout.area?.polygons ?? roles.area ?? (layout.area && true)),
      weights,
      passes: passLabels && passesOf(passLabels, table, new Set(incomplete)),
      time: times && readTimes(times, layout),
      ...(roles.rising !== undefined && { rising: extra.at(-1) }),
      ...(roles.missing === "fit" && { missing: roles.missing }),
      ...stateOptions(layout, roles, texts, new Set(incomplete)),
    },
    tracks: passLabels ? undefined : tracks?.names,
    by: groups && { name: groups.name, values: groupsOf(groups) },
    elevation: geo && elevation >= 0 ? elevation : undefined,
    incomplete,
    partial,
    smooth: stackColumns(layout, [...smooth.keys()], [...smooth.values()]),
    embedding: stackColumns(layout, embedding, extra.slice(further.length)),
  };
}

/**
 * The options of `fit` for these data and this method. Tracks become passes if the method can average them, and an area
 * is treated as a point cloud if the method does not support areas. With `warn`, labels, last states and passes are
 * also left out if the method would refuse them, and `warn` gets a sentence for each thing that it is not told.
 */
export function fitOptions(
  data: Pick<Data, "options" | "tracks">,
  method: Fitter,
  warn?: (sentence: string) => void,
): TableFitOptions {
  const options = { ...data.options };
  const { labels, from, to, passes, area } = options;
  if (warn && (labels ?? to) && !method.supports.includes("labels")) {
    const root =
      typeof from === "string" && labels ? { rows: indicesWhere(labels.length, (i) => labels[i] === from) } : from;
    Object.assign(options, { labels: undefined, to: undefined, from: root });
    warn(`It takes no labels or last states${root ? ", so it was told only where to start" : ""}.`);
  }
  const tracks = data.tracks ?? (warn && passes);
  if (tracks) {
    const guide = trackOptions(tracks, method);
    Object.assign(options, { passes: guide.passes, time: options.time ?? guide.time });
    if (!guide.passes) warn?.("It takes no passes, so it saw them as one cloud.");
  }
  if (area && !method.supports.includes("area")) {
    options.area = undefined;
    warn?.("It knows no areas, so it saw the cells as a cloud.");
  }
  return options;
}
