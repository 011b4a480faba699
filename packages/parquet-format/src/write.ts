import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import { type ColumnChunk, parquetSchema, type SchemaElement } from "hyparquet";
import { ByteWriter, type ColumnSource, ParquetWriter } from "hyparquet-writer";
import { categoryChunk, copyChunk } from "./chunks.js";
import { notesToWrite } from "./notes.js";
import { origins, type Stored } from "./read.js";

/** Target number of values in a row group, and its minimum number of rows. */
const ROW_GROUP = { values: 1 << 21, rows: 1024 };

const ELEMENTS: Record<ColumnInfo["type"], Partial<SchemaElement>> = {
  number: { type: "DOUBLE" },
  float: { type: "FLOAT" },
  integer: { type: "INT64" },
  boolean: { type: "BOOLEAN" },
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
};

function elementOf({ name, type, unsigned }: ColumnInfo): SchemaElement {
  const sign = type === "integer" && unsigned ? { converted_type: "UINT_64" as const } : {};
  return { name, repetition_type: "OPTIONAL", ...ELEMENTS[type], ...sign };
}

/** A value as the writer takes it for a type. */
function storedValue(value: unknown, type: ColumnInfo["type"]): unknown {
  if (value === null || value === undefined || Number.isNaN(value)) return null;
  return type === "integer" ? BigInt(value as number) : type === "number" ? Number(value) : value;
}

/** The values of some columns, in groups of the sizes that `nextSize` gives in turn. Only the last may be shorter. */
async function* inGroups(table: ColumnTable, wanted: number[], nextSize: () => number): AsyncGenerator<ColumnSource[]> {
  let [size, filled] = [nextSize(), 0];
  const blank = (): unknown[][] => wanted.map(() => []);
  let lists = blank();
  // Measured numbers seldom repeat, so a dictionary and compression would cost time and save nothing.
  const take = (): ColumnSource[] =>
    wanted.map((j, k) => ({
      name: table.columns[j].name,
      data: lists[k],
      ...(table.columns[j].type === "number" && { encoding: "PLAIN", codec: "UNCOMPRESSED" }),
    }));
  for await (const block of table.read(wanted)) {
    for (let from = 0; from < block[0].length; ) {
      const to = Math.min(block[0].length, from + size - filled);
      for (const [k, list] of lists.entries()) {
        const { type } = table.columns[wanted[k]];
        for (let i = from; i < to; i++) list.push(storedValue(block[k][i], type));
      }
      [filled, from] = [filled + to - from, to];
      if (filled < size) continue;
      yield take();
      [size, filled, lists] = [nextSize(), 0, blank()];
    }
  }
  if (filled > 0) yield take();
}

/**
 * Replaces an integer's logical type, which hyparquet-writer encodes in a way that Arrow rejects, with the equivalent
 * converted type.
 */
function writable(element: SchemaElement): SchemaElement {
  const { logical_type: logical } = element;
  if (logical?.type !== "INTEGER") return element;
  const converted_type = `${logical.isSigned ? "" : "U"}INT_${logical.bitWidth}` as SchemaElement["converted_type"];
  return { ...element, logical_type: undefined, converted_type };
}

/** The files that a table's first columns were read from, if all are Parquet with the same schema. */
function originsOf({ base, columns }: ColumnTable): Stored[] {
  const all = (base?.parts ?? (base ? [base] : [])).map((part) => origins.get(part));
  if (all.length === 0 || !all.every((origin) => origin !== undefined)) return [];
  const [schema, ...others] = all.map(({ metadata }) => JSON.stringify(metadata.schema.slice(1)));
  const areKept = parquetSchema(all[0].metadata).children.every(({ element }, j) => element.name === columns[j].name);
  return areKept && others.every((other) => other === schema) ? all : [];
}

/** Writes Parquet, a row group at a time. Columns read from Parquet are copied unchanged, whatever their type. */
export async function* writeParquet(table: ColumnTable): AsyncGenerator<Uint8Array> {
  const { columns } = table;
  const sources = originsOf(table);
  const copied = sources.length > 0 ? parquetSchema(sources[0].metadata).children.length : 0;
  const wanted = [...columns.keys()].slice(copied);
  const root = { name: "schema", num_children: columns.length };
  const elements = wanted.map((j) => elementOf(columns[j]));
  const out = new ByteWriter();
  const writer = new ParquetWriter({
    writer: out,
    schema: [root, ...(sources[0]?.metadata.schema.slice(1).map(writable) ?? []), ...elements],
    kvMetadata: notesToWrite(columns, copied, sources),
    statistics: false,
  });
  function flush(): Uint8Array {
    const written = out.getBytes().slice();
    out.index = 0;
    return written;
  }

  const groups = sources.flatMap((source) =>
    source.metadata.row_groups.filter(({ num_rows }) => num_rows > 0).map((group) => ({ source, group })),
  );
  const sizes = groups.map(({ group }) => Number(group.num_rows));
  const defaultSize = Math.max(ROW_GROUP.rows, Math.ceil(ROW_GROUP.values / wanted.length));
  for await (const columnData of inGroups(table, wanted, () => sizes.shift() ?? defaultSize)) {
    const old = groups.shift();
    const kept = old?.group.columns.map((chunk) => copyChunk(old.source, chunk, out)) ?? [];
    const categories = wanted.map((j, k) => {
      const { levels } = columns[j];
      return levels && categoryChunk([root, elements[k]], levels, columnData[k].data as unknown[], out);
    });
    await writer.write({
      columnData: columnData.filter((_, k) => !categories[k]),
      rowGroupSize: columnData[0].data.length,
    });
    const written = writer.row_groups[writer.row_groups.length - 1];
    const others = written.columns.values();
    written.columns = [...kept, ...categories.map((chunk) => chunk ?? (others.next().value as ColumnChunk))];
    written.total_byte_size += old?.group.total_byte_size ?? 0n;
    written.total_compressed_size = undefined;
    yield flush();
  }
  await writer.finish();
  yield flush();
}
