import type { FitOptions, Fitter, Missing } from "@principal-curves/core";
import {
  checkNotTransposed,
  createPoints,
  indicesWhere,
  isElevationName,
  rowOf,
  trackOptions,
} from "@principal-curves/core/toolkit";
import { TableError } from "./errors.js";
import { findColumn, findColumns, geoColumns } from "./table/columns.js";
import type { Labels } from "./table/labels.js";
import { isMissing } from "./table/numbers.js";
import { isComplete, type NamedPoints, readIndices, type TablePoints } from "./table/points.js";
import { groupsOf, markerColumns, type StateRoles, stateOptions } from "./table/states.js";
import { placeOf, type Table } from "./table/table.js";
import { readTimes } from "./table/times.js";

/** What the columns of a table are for. Each is given by its name or by its number from 1, and a list may hold ranges and sets. */
export interface ColumnRoles extends StateRoles {
  /** The coordinates; by default the numeric columns that have no other role. */
  columns?: readonly string[];
  /** Whether they are longitude and latitude, as a track's are. */
  geo?: boolean;
  /** Whether the rows are the cells of an area, as those of a polygon or a mask are. */
  area?: boolean;
  weights?: string;
  time?: string;
  /** The column that is to rise along the curve. It may be a coordinate as well. */
  rising?: string;
  /** With `"fit"`, a row that lacks some coordinates is fitted on the others. */
  missing?: Missing;
  passes?: string;
  /** The groups, each of which gets its own fit. */
  by?: string;
  /** To smooth along the curve; by default a track's elevation. */
  smooth?: readonly string[];
  /** To draw on. */
  embedding?: readonly string[];
}

/** The options of `fit` that a table can give. */
export interface TableFitOptions extends Pick<FitOptions, "geo" | "area" | "from" | "to" | "missing"> {
  weights?: Float64Array;
  passes?: readonly string[];
  time?: ArrayLike<number>;
  rising?: Float64Array;
  labels?: readonly (string | null)[];
}

/** A table's coordinates, and what its other columns say. A missing value is NaN. */
export interface Data extends Omit<TablePoints, "extra" | "labels"> {
  /** What the roles ask of any method. {@link fitOptions} adds what tracks ask. */
  options: TableFitOptions;
  /** The track of each row, if the table was made from tracks and no column was named for the passes. */
  tracks?: string[];
  /** The name of the column of groups, and the group of each row. */
  by?: { name: string; values: (string | null)[] };
  /** Which of the columns in `smooth` is the elevation. */
  elevation?: number;
  /** The rows that are skipped for a missing coordinate or weight, and those that are fitted though they lack some. */
  incomplete: Int32Array;
  partial: Int32Array;
  smooth?: NamedPoints;
  embedding?: NamedPoints;
}

function sideBySide(names: string[], columns: Float64Array[]): NamedPoints | undefined {
  if (names.length === 0) return undefined;
  const points = createPoints(columns[0].length, columns.length);
  for (const [j, column] of columns.entries())
    for (let i = 0; i < points.n; i++) points.data[i * points.dim + j] = column[i];
  return { names, points };
}

function passesOf({ name, codes, texts }: Labels, { layout, lines }: TablePoints, incomplete: Set<number>): string[] {
  const blank = texts.map(isMissing);
  const row = codes.findIndex((code, i) => blank[code] && !incomplete.has(i));
  if (row >= 0) throw new TableError("the pass is missing", { at: placeOf(layout, lines[row]), column: name });
  const folded = texts.map((text) => text.toLowerCase());
  return codes.map((code) => folded[code]);
}

/** The weights, with 0 for the markers and planned routes beside a track. */
function withoutAside({ layout, lines }: TablePoints, weights?: Float64Array): Float64Array | undefined {
  const starts = layout.tracks?.starts ?? [];
  if (!starts.some(({ aside }) => aside)) return weights;
  const result = weights ?? new Float64Array(lines.length).fill(1);
  for (const [t, { line, aside }] of starts.entries())
    if (aside) result.fill(0, line - 1, (starts[t + 1]?.line ?? Infinity) - 1);
  return result;
}

/** Reads a table's points, and the options of `fit` that its other columns give. */
export async function readData(opened: Table, roles: ColumnRoles = {}): Promise<Data> {
  const { layout } = opened;
  const geo =
    roles.geo ?? (layout.tracks || layout.area?.geo || (layout.stored?.geo && !roles.columns) ? true : undefined);
  const asked = roles.columns && findColumns(layout, roles.columns);
  const chosen = geo ? geoColumns(layout, asked) : asked;
  // Under `geo` a third column is the elevation, which is smoothed and not fitted.
  const heights = geo && chosen?.length === 3 ? chosen.slice(2) : [];
  const further = findColumns(layout, roles.smooth ?? (layout.tracks?.elevation ? ["elevation"] : []));
  const smooth = [...new Set([...heights, ...further])];
  const elevation = heights.length ? 0 : smooth.findIndex((j) => isElevationName(layout.names[j]));
  const embedding = findColumns(layout, roles.embedding ?? []);
  const weighing = roles.weights === undefined ? [] : [findColumn(layout, roles.weights)];
  const passColumn = roles.passes ?? (layout.tracks && "track");
  const asText = [passColumn, roles.time, roles.labels, roles.by, ...markerColumns(layout, roles)].filter(
    (name) => name !== undefined,
  );
  const table = await readIndices(opened, {
    columns: heights.length ? chosen?.slice(0, 2) : chosen,
    extra: [...smooth, ...embedding, ...weighing],
    shared: roles.rising === undefined ? [] : [findColumn(layout, roles.rising)],
    labels: asText.map((name) => findColumn(layout, name)),
  });

  const { extra, labels, ...rest } = table;
  const { points, lines, columns } = table;
  checkNotTransposed(points);
  const texts = new Map(asText.map((name, k) => [name, labels[k]]));
  const [passLabels, times, groups] = [passColumn, roles.time, roles.by].map((name) =>
    name === undefined ? undefined : texts.get(name),
  );
  const weights = withoutAside(table, weighing.length ? extra[smooth.length + embedding.length] : undefined);
  const faulty = indicesWhere(points.n, (i) => !isComplete(points, i) || Number.isNaN(weights?.[i]));
  const isPartial = (i: number): boolean =>
    roles.missing === "fit" && !Number.isNaN(weights?.[i]) && rowOf(points, i).some(Number.isFinite);
  const [partial, incomplete] = [faulty.filter(isPartial), faulty.filter((i) => !isPartial(i))];
  const first = incomplete.find((i) => !(table.endsInTotal && i === points.n - 1));
  if (roles.missing === "error" && first !== undefined) {
    const column = columns[rowOf(points, first).findIndex(Number.isNaN)] ?? layout.names[weighing[0]];
    throw new TableError("a value is missing", { at: placeOf(layout, lines[first]), column, option: "missing" });
  }
  if (incomplete.length === points.n) {
    const column = columns[rowOf(points, 0).findIndex(Number.isNaN)];
    const place = { at: placeOf(layout, lines[0]), column, option: "columns" as const };
    throw new TableError("a value is missing, as in every other row, so nothing is left to fit", place);
  }
  const passes = passLabels && passesOf(passLabels, table, new Set(incomplete));
  const named = (indices: readonly number[]): string[] => indices.map((j) => layout.names[j]);
  return {
    ...rest,
    options: {
      geo,
      area: roles.area ?? (layout.area && true),
      weights,
      passes: roles.passes === undefined ? undefined : passes,
      time: times && readTimes(times, layout),
      ...(roles.rising !== undefined && { rising: extra.at(-1) }),
      ...(roles.missing === "fit" && { missing: roles.missing }),
      ...stateOptions(layout, roles, texts, new Set(incomplete)),
    },
    tracks: roles.passes === undefined ? passes : undefined,
    by: groups && { name: groups.name, values: groupsOf(groups) },
    elevation: geo && elevation >= 0 ? elevation : undefined,
    incomplete,
    partial,
    smooth: sideBySide(named(smooth), extra.slice(0, smooth.length)),
    embedding: sideBySide(named(embedding), extra.slice(smooth.length, smooth.length + embedding.length)),
  };
}

/**
 * The options of `fit` for these data and this method. Tracks are passes if the method can average them, and an area is a
 * cloud of cells for a method that knows no areas.
 */
export function fitOptions({ options, tracks }: Pick<Data, "options" | "tracks">, method: Fitter): TableFitOptions {
  if (!tracks) return options.area && !method.supports.includes("area") ? { ...options, area: undefined } : options;
  const { passes, time } = trackOptions(tracks, method);
  return { ...options, passes, time: options.time ?? time };
}
