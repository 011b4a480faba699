// Converts the arguments of `fit` to points, and to options that hold only numbers and labels.
import { type Columns, checkedTable, defaultColumns, needsNoConversion, readCoordinates } from "../data/coordinates.js";
import { type Features, readFeatures } from "../data/features.js";
import { isGeoJson } from "../data/geojson.js";
import { findLonLat, findRaDec } from "../data/names.js";
import { impliedGeoColumns } from "../data/roles.js";
import { type DataLike, type DataTable, namesOf, valuesOf } from "../data/table.js";
import { type ColumnOption, labelOf, numberOf, toNumbers } from "../data/values.js";
import type { PointsLike } from "../geometry/points.js";
import type { Fitter } from "../plugins/fitter.js";
import type { Registry } from "../plugins/registry.js";
import { type CheckedOptions, checkOptions, type FitOptions, takesPasses } from "./options.js";

/** The arguments of `fit`, as plain data except for the method. */
export interface FitRequest {
  rows: PointsLike;
  options: CheckedOptions;
}

/** The track label of waypoints that accompany recorded tracks. They are projected, but not fitted. */
export const MARKERS = "markers";

/**
 * The options that tracks imply. They are `passes` if the method can average those. Otherwise the rows are pooled, and
 * the order of the first track sets the direction.
 */
export function trackOptions<Track>(
  tracks: readonly Track[],
  method: Fitter,
): { passes?: readonly Track[]; time?: number[] } {
  if (takesPasses(method)) return { passes: tracks };
  const first = tracks.find((track) => track !== MARKERS);
  const order = tracks.map((track, i) => (track === first ? i : Number.NaN));
  return order.filter((i) => i >= 0).length > 1 ? { time: order } : {};
}

/** The options that GeoJSON implies, unless the fitted columns omit its coordinates. */
function impliedByGeometry({ table, geo, crs, area, parts }: Features, columns: unknown, method: Fitter): FitOptions {
  if (Array.isArray(columns) && !table.coordinates?.slice(0, 2).every((name) => columns.includes(name))) return {};
  const tracks = parts?.some(({ isPass }) => isPass) && parts.map(({ track }) => track ?? MARKERS);
  return {
    geo,
    crs,
    area: area && method.supports.includes("area") ? area : undefined,
    ...(tracks && trackOptions(tracks, method)),
  };
}

/** The columns to read, if the data need conversion, and whether they are geographic. `taken` are excluded. */
function columnsOf(
  data: DataLike,
  table: () => DataTable,
  options: FitOptions,
  taken: readonly unknown[],
): { columns?: Columns; geo: boolean } {
  const geo = Boolean(options.geo);
  const ready = needsNoConversion(data, options.columns, geo);
  const asked = ready ? namesOf(data) : options.columns;
  if (ready && !asked) return { geo };
  const columns = asked ?? defaultColumns(table(), taken, geo);
  const isNamed = Array.isArray(columns) && columns.every((column) => typeof column === "string");
  const numbers = (name: string): number[] =>
    Array.from(table().column(name) ?? [], (value) => numberOf(value) ?? Number.NaN);
  const places = isNamed && impliedGeoColumns(columns, asked !== undefined, options, numbers);
  if (places) return { columns: places, geo: true };
  const isSwapped = geo && isNamed && findLonLat(columns)?.[0] === columns[1];
  return ready && !isSwapped ? { geo } : { columns, geo };
}

/**
 * Validates the options and reads the data. `by` is the grouping column, whose values are returned as `groups`; with
 * it, missing coordinates are reported later, for each group.
 */
export function readRequest(
  data: DataLike,
  given: FitOptions = {},
  registry?: Registry,
  by?: ColumnOption,
): FitRequest & { groups?: ArrayLike<unknown> } {
  let checked = checkOptions(given, registry);
  const features = isGeoJson(data) ? readFeatures(data, given.geo && true) : undefined;
  let options = given;
  if (features) {
    const explicit = Object.entries(given).filter(([, value]) => value !== undefined);
    const { method } = checked;
    options = { ...impliedByGeometry(features, given.columns, method), ...Object.fromEntries(explicit), method };
    checked = checkOptions(options);
  }
  let known = features?.table;
  const table = (): DataTable => (known ??= checkedTable(data));

  const { columns: _, weights, time, passes, labels, rising, ...rest } = checked;
  const { columns, geo } = columnsOf(data, table, options, [weights, time, passes, labels, by]);
  const numbers = (
    option: string,
    values: ColumnOption | number | undefined,
    expected: string,
  ): ArrayLike<number> | undefined =>
    values === undefined ? undefined : toNumbers(valuesOf(option, values, table), `${option} must be ${expected}`);
  const names = (option: string, values?: ColumnOption): (string | number)[] | undefined =>
    values === undefined ? undefined : (Array.from(valuesOf(option, values, table), labelOf) as (string | number)[]);
  const { rows, ...described } = columns
    ? readCoordinates(table(), columns, { geo, skip: rest.missing !== "error" || by !== undefined })
    : { rows: data as PointsLike, columns: namesOf(data as PointsLike) };
  const asked = numbers("weights", weights, "finite numbers, 0 or more");
  // Waypoints that accompany lines get weight 0.
  const inPass = features?.parts?.map(({ isPass = false }) => isPass) ?? [];
  const hasMarkers = inPass.includes(true) && inPass.includes(false);
  return {
    rows,
    options: {
      ...rest,
      ...described,
      geo: geo && (rest.geo === "sky" || findRaDec(described.columns ?? []) ? "sky" : true),
      weights: hasMarkers ? Array.from(asked ?? inPass.map(() => 1), (weight, i) => (inPass[i] ? weight : 0)) : asked,
      time: numbers("time", time, "a finite number or a date, or NaN if unknown"),
      rising: numbers("rising", rising, "a finite number or a date, or NaN if unknown"),
      passes: names("passes", passes),
      labels: names("labels", labels),
    },
    groups: by === undefined ? undefined : valuesOf("by", by, table),
  };
}
