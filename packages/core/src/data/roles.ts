// Which columns are fitted if none are asked for, and whether they are places. The library and the readers of files share these rules.
import { isOnGlobe } from "../geometry/geo.js";
import { findLonLat, isElevationName, isIdName, isPlainlyPlace, isUnnamed } from "./names.js";

/** What a format says that a column is for. */
export interface ColumnRole {
  /** Whether it only names or counts the rows. */
  index?: boolean;
  /** What it holds, if that is no measurement though it may be stored as a number. A `time` may be a duration. */
  role?: "category" | "time";
}

/** What is known of a column by its format and its values. */
export interface ColumnContent extends ColumnRole {
  name: string;
  /** What most of its values are. `numerals` are text that spells numbers, in a table that could have stored numbers. */
  holds: "numbers" | "numerals" | "text" | "empty";
  /** Whether they are whole numbers that rise from row to row. */
  countsUp: boolean;
}

/** Why a column is not fitted by default. */
export type ReasonToLeaveOut = "text" | "empty" | "row index" | "category" | "time" | "not a place";

/** For each column, why it is not fitted by default, or nothing if it is. Numerals are fitted only if no numbers are. */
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

/** The longitude, the latitude and any elevation among some names. */
export function placeNames(names: readonly string[]): string[] | undefined {
  const lonLat = findLonLat(names);
  return lonLat && [...lonLat, ...names.filter(isElevationName).slice(0, 1)];
}

/** Up to this share of places may be out of range. They are then faults to report, and no sign of other units. */
const MOST_OUT_OF_RANGE = 0.05;

/** Whether pairs of numbers can be longitudes and latitudes in degrees. Missing ones do not count. */
export function couldBeDegrees(lon: ArrayLike<number>, lat: ArrayLike<number>): boolean {
  let [known, outside] = [0, 0];
  for (let i = 0; i < lon.length; i++) {
    if (Number.isNaN(lon[i] + lat[i])) continue;
    known++;
    if (!isOnGlobe(lon[i], lat[i])) outside++;
  }
  return outside <= MOST_OUT_OF_RANGE * known;
}

/** The options of a fit that bear on whether its columns are places. */
export interface PlaceOptions {
  geo?: boolean;
  scale?: unknown;
  monotone?: unknown;
  missing?: string;
}

/**
 * The longitude, the latitude and any elevation among the columns that are to be fitted, if their names and values show
 * that they are places and the options leave that open. If the user has `chosen` the columns, none may be left over.
 */
export function impliedPlaces(
  names: readonly string[],
  chosen: boolean,
  { geo, scale, monotone, missing }: PlaceOptions,
  numbersOf: (name: string) => ArrayLike<number>,
): string[] | undefined {
  // These options are for measures, and cannot go with `geo`.
  if (geo !== undefined || scale || monotone || missing === "fit") return undefined;
  const places = placeNames(names);
  if (!places || (chosen && places.length < names.length)) return undefined;
  const [lon, lat] = places;
  return [lon, lat].every(isPlainlyPlace) && couldBeDegrees(numbersOf(lon), numbersOf(lat)) ? places : undefined;
}
