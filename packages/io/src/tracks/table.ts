import type { Fix, Track } from "@principal-curves/core";
import { freshNames } from "@principal-curves/core/toolkit";
import { valuesUnder, valueTable } from "../table/from-values.js";
import type { Table, TableOptions } from "../table/table.js";

/** A track, and the name that its rows carry. */
export type NamedTrack = readonly [name: string, track: Track];

/**
 * Tracks as one table: `track`, then `time` if any fix has one, `lon`, `lat`, `elevation` if any has one, and the
 * properties of points. A property named `track` or `time` fills that column.
 */
export function trackTable(tracks: readonly NamedTrack[], options: TableOptions = {}): Table {
  const fixes = tracks.flatMap(([, track]) => track);
  const labels = tracks.flatMap(([name, track]) => track.map(() => name));
  const timed = fixes.some(({ time }) => time !== undefined);
  const elevation = fixes.some((fix) => !Number.isNaN(fix.elevation));
  const own: [string, (fix: Fix, i: number) => unknown][] = [
    ["track", (fix, i) => fix.properties?.track ?? labels[i]],
    ["time", (fix) => fix.time],
    ["lon", (fix) => fix.lon],
    ["lat", (fix) => fix.lat],
    ["elevation", (fix) => fix.elevation],
  ];
  const columns = own.filter(([name]) => (name !== "time" || timed) && (name !== "elevation" || elevation));
  const names = columns.map(([name]) => name);

  const found = new Set<string>();
  for (const { properties = {} } of fixes) for (const key of Object.keys(properties)) found.add(key);
  const keys = [...found].filter((key) => key !== "track" && !(key === "time" && timed));
  const header = [...names, ...keys.map((key) => (names.includes(key) ? freshNames([...found], [key])[0] : key))];

  let line = 1;
  const starts = tracks.map(([name, { length, 0: first }]) => {
    line += length;
    return { name, line: line - length, aside: first.aside };
  });
  const valuesAt = (i: number): unknown[] => [
    ...columns.map(([, read]) => read(fixes[i], i)),
    ...valuesUnder(fixes[i].properties, keys),
  ];
  return valueTable({ header, count: fixes.length, valuesAt, unit: "point", tracks: { starts, elevation } }, options);
}
