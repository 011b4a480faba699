// From what a caller gives `fit` to points and options that hold only numbers and labels.
import { checkedTable, defaultColumns, isReady, readCoordinates } from "../data/coordinates.js";
import { type Features, readFeatures } from "../data/features.js";
import { isGeoJson } from "../data/geojson.js";
import { findLonLat } from "../data/names.js";
import { type DataLike, type DataTable, namesOf, valuesOf } from "../data/table.js";
import { type ColumnOption, labelOf, toNumbers } from "../data/values.js";
import type { PointsLike } from "../geometry/points.js";
import type { Fitter } from "../plugins/fitter.js";
import type { Registry } from "../plugins/registry.js";
import { type CheckedOptions, checkOptions, type FitOptions, takesPasses } from "./options.js";

/** A call of `fit`, as plain data but for its method. */
export interface FitRequest {
  rows: PointsLike;
  options: CheckedOptions;
}

/**
 * How tracks guide a method. They are passes, if it can average them. For any other they are one cloud, and the order
 * of the first track sets the direction.
 */
export function trackOptions<Track>(
  tracks: readonly Track[],
  method: Fitter,
): { passes?: readonly Track[]; time?: number[] } {
  if (takesPasses(method)) return { passes: tracks };
  const order = tracks.map((track, i) => (track === tracks[0] ? i : Number.NaN));
  return order.filter((i) => i >= 0).length > 1 ? { time: order } : {};
}

/** The options that GeoJSON implies, unless other columns are fitted than its own. */
function impliedBy({ geo, area, tracks }: Features, { columns }: FitOptions, method: Fitter): FitOptions {
  if (Array.isArray(columns) && !findLonLat(columns.map(String))) return {};
  return {
    geo,
    area: area && method.supports.includes("area") ? area : undefined,
    ...(tracks && trackOptions(tracks, method)),
  };
}

/**
 * Checks the options and reads the data, in any of their forms. `by` is a further option that stands for a column,
 * whose values are given too; missing coordinates are then left to be found later.
 */
export function readRequest(
  data: DataLike,
  given: FitOptions = {},
  registry?: Registry,
  by?: ColumnOption,
): FitRequest & { groups?: ArrayLike<unknown> } {
  let checked = checkOptions(given, registry);
  const features = isGeoJson(data) ? readFeatures(data, given.geo) : undefined;
  if (features) {
    const own = Object.entries(given).filter(([, value]) => value !== undefined);
    const { method } = checked;
    checked = checkOptions({ ...impliedBy(features, given, method), ...Object.fromEntries(own), method });
  }
  let known = features?.table;
  const table = (): DataTable => (known ??= checkedTable(data));

  const { columns, weights, time, passes, labels, rising, ...rest } = checked;
  const numbers = (
    option: string,
    values: ColumnOption | number | undefined,
    expected: string,
  ): ArrayLike<number> | undefined =>
    values === undefined ? undefined : toNumbers(valuesOf(option, values, table), `${option} must be ${expected}`);
  const names = (option: string, values?: ColumnOption): (string | number)[] | undefined =>
    values === undefined ? undefined : (Array.from(valuesOf(option, values, table), labelOf) as (string | number)[]);
  const { geo, missing } = rest;
  const { rows, ...described } =
    !features && isReady(data, columns, geo)
      ? { rows: data, columns: namesOf(data) }
      : readCoordinates(table(), columns ?? defaultColumns(table(), [weights, time, passes, labels, by], geo), {
          geo,
          skip: missing !== "error" || by !== undefined,
        });
  const asked = numbers("weights", weights, "finite numbers, 0 or more");
  // Points beside lines are markers, which are placed but not fitted.
  const loose = features?.loose?.includes(true) ? features.loose : undefined;
  return {
    rows,
    options: {
      ...rest,
      ...described,
      weights: loose ? Array.from(asked ?? loose.map(() => 1), (weight, i) => (loose[i] ? 0 : weight)) : asked,
      time: numbers("time", time, "a finite number or a date, or NaN if unknown"),
      rising: numbers("rising", rising, "a finite number or a date, or NaN if unknown"),
      passes: names("passes", passes),
      labels: names("labels", labels),
    },
    groups: by === undefined ? undefined : valuesOf("by", by, table),
  };
}
