import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import type { Layout } from "./table.js";

const INDEX_NAME = /^(id|idx|index|row|row[ _.]?(id|names?|num|number|no)|obs|no\.?|nr\.?|#|.*[ _.]id|\.\.\.1)$/i;

/** A list of names short enough for one line. */
export function listNames(names: readonly string[], most = 12): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** A name as it is compared when its letter case does not matter. */
export const fold = (name: string): string => name.trim().normalize().toLowerCase();

/** The index of a column, by its exact name, else its name in any letter case, else its number from 1. */
export function findColumn({ names }: Layout, wanted: string): number {
  for (const same of [(name: string) => name === wanted, (name: string) => fold(name) === fold(wanted)]) {
    const found = names.flatMap((name, j) => (same(name) ? [j] : []));
    if (found.length === 1) return found[0];
    if (found.length > 1) {
      const numbers = found.map((j) => j + 1).join(" and ");
      throw new TableError(`columns ${numbers} are each named ${show(wanted)}; choose one by its number`);
    }
  }
  if (/^[1-9]\d*$/.test(wanted) && +wanted <= names.length) return +wanted - 1;
  throw new TableError(`there is no column ${show(wanted)}; the columns are ${listNames(names, 30)}`);
}

/** Whether a column is a row index: the first and unnamed, or named like `id` and counting up. */
export function isIndex({ header, names }: Layout, j: number, countsUp: boolean): boolean {
  if (!header) return false;
  return (
    (j === 0 && header[0].trim() === "") || /^Unnamed: 0/.test(names[j]) || (countsUp && INDEX_NAME.test(names[j]))
  );
}

/** The names of the longitude and the latitude among `names`, if each is there just once. */
function findLonLat(names: readonly string[]): [string, string] | undefined {
  const patterns = [/^(.*[ _.])?(lon|long|lng|longitude)([ _.(].*)?$/i, /^(.*[ _.])?(lat|latitude)([ _.(].*)?$/i];
  const [lon, lat] = patterns.map((pattern) => names.filter((name) => pattern.test(name)));
  return lon.length === 1 && lat.length === 1 ? [lon[0], lat[0]] : undefined;
}

/** The columns that a table itself gives as longitude and latitude. */
export function ownLonLat({ names, tracks }: Layout): [string, string] | undefined {
  return tracks ? ["lon", "lat"] : findLonLat(names);
}

/** Under `geo`, the longitude and the latitude, in that order whatever the table's. */
export function geoColumns(layout: Layout, wanted: readonly string[] | undefined): readonly string[] {
  const names = wanted?.map((name) => layout.names[findColumn(layout, name)]);
  const found = names ? (names.length === 2 && findLonLat(names)) || names : ownLonLat(layout);
  if (found) return found;
  throw new TableError("found no columns named like lon and lat; name the longitude, then the latitude", {
    option: "columns",
  });
}
