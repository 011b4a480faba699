import { findLonLat, listNames, show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import type { Layout } from "./table.js";

/** A name as it is compared when its letter case does not matter. */
export const fold = (name: string): string => name.trim().normalize().toLowerCase();

/** For each list of names, the places of each name: as it stands, and folded. */
const lookups = /* @__PURE__ */ new WeakMap<readonly string[], Map<string, number[]>[]>();

/** The columns that have this exact name, else this name in any letter case, else this number from 1. */
export function columnsCalled({ names }: Layout, wanted: string): number[] {
  if (!lookups.has(names)) {
    const maps = [names, names.map(fold)].map((keys) => {
      const places = new Map<string, number[]>();
      for (const [j, key] of keys.entries()) places.get(key)?.push(j) ?? places.set(key, [j]);
      return places;
    });
    lookups.set(names, maps);
  }
  const [exact, folded] = lookups.get(names) as Map<string, number[]>[];
  const numbered = /^[1-9]\d*$/.test(wanted) && +wanted <= names.length ? [+wanted - 1] : [];
  return exact.get(wanted) ?? folded.get(fold(wanted)) ?? numbered;
}

/** What a table holds, for an error. */
export function contentsOf({ names, stored }: Layout): string {
  return stored?.contents ?? `the columns are ${listNames(names, 30)}`;
}

/** The index of the one column that is so called. */
export function findColumn(layout: Layout, wanted: string): number {
  const found = columnsCalled(layout, wanted);
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new TableError(`there is no column ${show(wanted)}; ${contentsOf(layout)}`);
  const numbers = found.map((j) => j + 1).join(" and ");
  throw new TableError(`columns ${numbers} are each named ${show(wanted)}; choose one by its number`);
}

/** The columns of a name, of a set such as `X_pca`, or of a range such as `PC1:PC15`. A name comes first. */
function columnsIn(layout: Layout, wanted: string): number[] {
  if (columnsCalled(layout, wanted).length > 0) return [findColumn(layout, wanted)];
  const set = [...(layout.stored?.sets ?? [])].find(([name]) => fold(name) === fold(wanted));
  if (set) return [...set[1]];
  // The names may hold colons themselves.
  const cuts = Array.from(wanted.matchAll(/:/g), ({ index }) => [
    wanted.slice(0, index).trim(),
    wanted.slice(index + 1).trim(),
  ]);
  const known = (ends: string[]): number => ends.filter((end) => columnsCalled(layout, end).length > 0).length;
  const [ends] = cuts.filter(known).sort((a, b) => known(b) - known(a));
  const [first, last = first] = (ends ?? [wanted]).map((end) => findColumn(layout, end));
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, k) => first + k * Math.sign(last - first));
}

/** The indices of some columns, each given by its name, its number, a set or a range. */
export function findColumns(layout: Layout, wanted: readonly string[]): number[] {
  return wanted.flatMap((name) => columnsIn(layout, name));
}

/** The columns that a table itself gives as longitude and latitude, and any that its format gives as elevation. */
export function ownLonLat(layout: Layout): readonly number[] | undefined {
  const { names, stored } = layout;
  return stored?.geo && stored.coordinates
    ? stored.coordinates
    : findLonLat(names)?.map((name) => findColumn(layout, name));
}

/** Under `geo`: the longitude and the latitude, in that order whatever the table's, and then any other that is wanted. */
export function geoColumns(layout: Layout, wanted: readonly number[] | undefined): readonly number[] {
  const names = wanted?.slice(0, 2).map((j) => layout.names[j]) ?? [];
  const isSwapped = findLonLat(names)?.[0] === names[1];
  const found =
    wanted && wanted.length > 1 && isSwapped
      ? [wanted[1], wanted[0], ...wanted.slice(2)]
      : (wanted ?? ownLonLat(layout) ?? layout.stored?.coordinates);
  if (found) return found;
  throw new TableError("found no columns named like lon and lat; name the longitude, then the latitude", {
    option: "columns",
  });
}
