// The parts of a dataset, such as a folder of Parquet files, as one table.
import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import { messageOf, show, sum } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";

/** One of the files, and the path whose folders may name its partition. */
export interface TablePart {
  name: string;
  path: string;
  table: ColumnTable;
}

/** The values that folders such as `year=2024` stand for, as Hive, Spark and pandas write them. */
function partitionOf(path: string): Map<string, string | null> {
  const unescaped = (text: string): string =>
    new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get("v") ?? text;
  return new Map(
    Array.from(path.matchAll(/([^/\\=]+)=([^/\\]*)[/\\]/g), ([, key, value]) => [
      unescaped(key),
      value === "__HIVE_DEFAULT_PARTITION__" ? null : unescaped(value),
    ]),
  );
}

/** The column description whose type can hold this column's values from every part. */
function widest(all: readonly ColumnInfo[]): ColumnInfo {
  const types = new Set(all.map(({ type }) => type));
  if (types.size === 1) return all[0];
  // A part in which a column is all missing may have stored it as text, so text does not win.
  const isNumeric = types.has("number") || types.has("float") || types.has("integer");
  return { ...all[0], type: isNumeric ? "number" : "text" };
}

/** Concatenates the parts, matching columns by name and adding a categorical column for each partition key. */
export function joinParts(parts: readonly TablePart[]): ColumnTable {
  const [first] = parts;
  const indicesByName = parts.map(({ table }) => new Map(table.columns.map(({ name }, j) => [name, j])));
  const isInAll = (name: string): boolean => indicesByName.every((own) => own.has(name));
  for (const { name, table } of parts) {
    // An index may be absent from some parts, since pandas does not store a default range index.
    const unshared = [...first.table.columns, ...table.columns].find(
      (column) => !column.index && !isInAll(column.name),
    );
    if (unshared) {
      const [has, lacks] = [true, false].map(
        (wanted) => parts[indicesByName.findIndex((own) => own.has(unshared.name) === wanted)].name,
      );
      throw new TableError(`${has} has the column ${show(unshared.name)}, but ${lacks} has not`);
    }
    if (table.crs !== first.table.crs)
      throw new TableError(`${name} is in another reference system than ${first.name}; reproject them to one`);
  }
  const shared = first.table.columns.map(({ name }) => name).filter(isInAll);
  const partitions = parts.map(({ path }) => partitionOf(path));
  const keys = [...new Set(partitions.flatMap((own) => [...own.keys()]))].filter((key) => !shared.includes(key));
  const counts = parts.map(({ table }) => table.count);

  async function* read(wanted: readonly number[]): AsyncGenerator<ArrayLike<unknown>[]> {
    const stored = wanted.filter((j) => j < shared.length);
    for (const [p, { name, table }] of parts.entries()) {
      try {
        // At least one column must be read, to count the rows.
        const own = (stored.length ? stored : [0]).map((j) => indicesByName[p].get(shared[j]) as number);
        for await (const block of table.read(own)) {
          let next = 0;
          yield wanted.map((j) =>
            j < shared.length
              ? block[next++]
              : new Array(block[0].length).fill(partitions[p].get(keys[j - shared.length])),
          );
        }
      } catch (error) {
        throw Object.assign(new TableError(messageOf(error)), { file: name });
      }
    }
  }
  return {
    columns: [
      ...shared.map((name) => widest(parts.map(({ table }, p) => table.columns[indicesByName[p].get(name) as number]))),
      ...keys.map((name): ColumnInfo => ({ name, type: "text", role: "category" })),
    ],
    count: counts.includes(undefined) ? undefined : sum(counts as number[]),
    coordinates: first.table.coordinates?.map((j) => shared.indexOf(first.table.columns[j].name)),
    geo: first.table.geo,
    crs: first.table.crs,
    parts: parts.map(({ table }) => table),
    read,
  };
}
