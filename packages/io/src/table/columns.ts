import { findLonLat, listNames, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import type { Layout } from "./table.js";

/** Normalises a name for case-insensitive comparison. */
export const fold = (name: string): string => name.trim().normalize().toLowerCase();

/** Cache of the column indices of each name, exact and case-folded, for each list of names. */
const lookups = /* @__PURE__ */ new WeakMap<readonly string[], Map<string, number[]>[]>();

/** Indices of the columns matching `wanted`: by exact name, else ignoring case, else as a 1-based column number. */
export function columnsCalled({ names }: Layout, wanted: string): number[] {
  if (!lookups.has(names)) {
    const maps = [names, names.map(fold)].map((keys) => {
      const indices = new Map<string, number[]>();
      for (const [j, key] of keys.entries()) indices.get(key)?.push(j) ?? indices.set(key, [j]);
      return indices;
    });
    lookups.set(names, maps);
  }
  const [exact, folded] = lookups.get(names) as Map<string, number[]>[];
  const numbered = /^[1-9]\d*$/.test(wanted) && +wanted <= names.length ? [+wanted - 1] : [];
  return exact.get(wanted) ?? folded.get(fold(wanted)) ?? numbered;
}

/** Describes a table's columns, for an error message. */
export function contentsOf({ names, stored }: Layout): string {
  return stored?.contents ?? `the columns are ${listNames(names, 30)}`;
}

/** The index of the column with this name or number. Throws unless exactly one matches. */
export function findColumn(layout: Layout, wanted: string): number {
  const found = columnsCalled(layout, wanted);
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new TableError(`there is no column ${show(wanted)}; ${contentsOf(layout)}`);
  const numbers = found.map((j) => j + 1).join(" and ");
  throw new TableError(`columns ${numbers} are each named ${show(wanted)}; choose one by its number`);
}

/** Resolves a column name, a set such as `X_pca`, or a range such as `PC1:PC15`. A name takes precedence. */
function columnsIn(layout: Layout, wanted: string): number[] {
  if (columnsCalled(layout, wanted).length > 0) return [findColumn(layout, wanted)];
  const set = [...(layout.stored?.sets ?? [])].find(([name]) => fold(name) === fold(wanted));
  if (set) return [...set[1]];
  // The names may hold colons themselves.
  const splits = Array.from(wanted.matchAll(/:/g), ({ index }) => [
    wanted.slice(0, index).trim(),
    wanted.slice(index + 1).trim(),
  ]);
  const known = (ends: string[]): number => ends.filter((end) => columnsCalled(layout, end).length > 0).length;
  const [ends] = splits.filter(known).sort((a, b) => known(b) - known(a));
  const [first, last = first] = (ends ?? [wanted]).map((end) => findColumn(layout, end));
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, k) => first + k * Math.sign(last - first));
}

/** The indices of some columns, each given by its name, its number, a set or a range. */
export function findColumns(layout: Layout, wanted: readonly string[]): number[] {
  return wanted.flatMap((name) => columnsIn(layout, name));
}

/** Indices of longitude and latitude: those the format declares (with any elevation), or else found by name. */
export function ownLonLat(layout: Layout): readonly number[] | undefined {
  const { names, stored } = layout;
  return stored?.geo && stored.coordinates
    ? stored.coordinates
    : findLonLat(names)?.map((name) => findColumn(layout, name));
}

/** The columns to fit under `geo`: longitude, then latitude, whatever the table's order, then any others wanted. */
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
