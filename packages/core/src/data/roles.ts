// Rules for the default columns to fit, and for detecting geographic ones. Shared by the library and the file readers.
import { isOnGlobe } from "../geometry/geo.js";
import { findLonLat, findRaDec, isElevationName, isIdName, isUnambiguousLonLat, isUnnamed } from "./names.js";

/** What a format says that a column is for. */
export interface ColumnRole {
  /** Whether it only names or counts the rows. */
  index?: boolean;
  /** What it holds, if that is no measurement though it may be stored as a number. A `time` may be a duration. */
  role?: "category" | "time";
}

/** What is known of a column from its format and its values. */
export interface ColumnContent extends ColumnRole {
  name: string;
  /** The type of most of its values. `numerals` are numeric strings, in a format that could have stored numbers. */
  holds: "numbers" | "numerals" | "text" | "empty";
  /** Whether the values are strictly increasing non-negative integers. */
  countsUp: boolean;
}

/** Why a column is not fitted by default. */
export type ReasonToLeaveOut = "text" | "empty" | "row index" | "category" | "time" | "not a place";

/** For each column, why it is not fitted by default, or undefined. Numerals are fitted only if no numbers are. */
export function reasonsToLeaveOut(columns: readonly ColumnContent[]): (ReasonToLeaveOut | undefined)[] {
  const reasons = columns.map(({ name, index, role, holds, countsUp }): ReasonToLeaveOut | undefined => {
    if (index) return "row index";
    if (role) return role;
    if (holds === "text" || holds === "empty") return holds;
    return isUnnamed(name) || (countsUp && isIdName(name)) ? "row index" : undefined;
  });
  const hasNumbers = columns.some(({ holds }, j) => holds === "numbers" && !reasons[j]);
  return reasons.map((reason, j) => reason ?? (hasNumbers && columns[j].holds === "numerals" ? "text" : undefined));
}

/** The longitude, latitude and optional elevation among some column names. */
export function geoColumnNames(names: readonly string[]): string[] | undefined {
  const lonLat = findLonLat(names);
  return lonLat && [...lonLat, ...names.filter(isElevationName).slice(0, findRaDec(lonLat) ? 0 : 1)];
}

/** Maximum fraction of out-of-range positions at which the rest still count as degrees, and those as errors. */
const MAX_OUT_OF_RANGE = 0.05;

/** Whether pairs of numbers can be longitudes and latitudes in degrees. Missing ones do not count. */
export function couldBeDegrees(lon: ArrayLike<number>, lat: ArrayLike<number>): boolean {
  let [known, outside] = [0, 0];
  for (let i = 0; i < lon.length; i++) {
    if (Number.isNaN(lon[i] + lat[i])) continue;
    known++;
    if (!isOnGlobe(lon[i], lat[i])) outside++;
  }
  return outside <= MAX_OUT_OF_RANGE * known;
}

/** The fit options that affect the detection of geographic columns. */
export interface GeoDetectionOptions {
  geo?: boolean | "sky";
  periodic?: unknown;
  scale?: unknown;
  monotone?: unknown;
  missing?: string;
}

/**
 * The longitude, latitude and optional elevation columns, if names and values identify them and the options allow
 * `geo`. If the user has `chosen` the columns, all of them must be geographic.
 */
export function impliedGeoColumns(
  names: readonly string[],
  chosen: boolean,
  { geo, scale, monotone, periodic, missing }: GeoDetectionOptions,
  numbersOf: (name: string) => ArrayLike<number>,
): string[] | undefined {
  // `scale`, `monotone`, `periodic` and `missing: "fit"` are incompatible with `geo`.
  if (geo !== undefined || scale || monotone || periodic || missing === "fit") return undefined;
  const places = geoColumnNames(names);
  if (!places || (chosen && places.length < names.length)) return undefined;
  const [lon, lat] = places;
  return [lon, lat].every(isUnambiguousLonLat) && couldBeDegrees(numbersOf(lon), numbersOf(lat)) ? places : undefined;
}
