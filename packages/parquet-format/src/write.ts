import type { ColumnInfo, ColumnTable } from "@principal-curves/core";
import type { ColumnChunk, ColumnMetaData, SchemaElement } from "hyparquet";
import { ByteWriter, type ColumnSource, ParquetWriter } from "hyparquet-writer";
import { origins, type Stored } from "./read.js";

/** A row group has about this many values, and at least so many rows. */
const GROUP = { values: 1 << 21, rows: 1024 };

const ELEMENTS: Record<ColumnInfo["type"], Partial<SchemaElement>> = {
  number: { type: "DOUBLE" },
  float: { type: "FLOAT" },
  integer: { type: "INT64" },
  boolean: { type: "BOOLEAN" },
  text: { type: "BYTE_ARRAY", converted_type: "UTF8", logical_type: { type: "STRING" } },
};

/** A value as the writer takes it for a type. */
function storedValue(value: unknown, type: ColumnInfo["type"]): unknown {
  if (value === null || value === undefined || Number.isNaN(value)) return null;
  return type === "integer" ? BigInt(value as number) : value;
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

/** The writer spells the logical type of a whole number in a way that Arrow refuses. The older kind of type says the same. */
function writable(element: SchemaElement): SchemaElement {
  const { logical_type: own } = element;
  if (own?.type !== "INTEGER") return element;
  const converted_type = `${own.isSigned ? "" : "U"}INT_${own.bitWidth}` as SchemaElement["converted_type"];
  return { ...element, logical_type: undefined, converted_type };
}

/** Copies a column of one row group byte for byte, and gives its entry for the new place. Its indexes are left behind. */
function copyChunk({ bytes }: Stored, chunk: ColumnChunk, out: ByteWriter): ColumnChunk {
  const own = chunk.meta_data as ColumnMetaData;
  const { type, encodings, path_in_schema, codec, num_values, total_uncompressed_size, total_compressed_size } = own;
  const start = own.dictionary_page_offset || own.data_page_offset;
  const place = BigInt(out.offset);
  out.appendBytes(bytes.read(Number(start), Number(start + total_compressed_size)));
  return {
    file_offset: place,
    meta_data: {
      ...{ type, encodings, path_in_schema, codec, num_values, total_uncompressed_size, total_compressed_size },
      data_page_offset: place + own.data_page_offset - start,
      dictionary_page_offset: own.dictionary_page_offset ? place : undefined,
    },
  };
}

/** A table as Parquet, a row group at a time. Columns that came from Parquet are copied as they are stored, whatever their type. */
export async function* writeParquet(table: ColumnTable): AsyncGenerator<Uint8Array> {
  const origin = table.base && origins.get(table.base);
  const wanted = [...table.columns.keys()].slice(origin ? table.base?.columns.length : 0);
  const schema: SchemaElement[] = [
    { name: "schema", num_children: table.columns.length },
    ...(origin?.metadata.schema.slice(1).map(writable) ?? []),
    ...wanted.map((j) => ({
      name: table.columns[j].name,
      repetition_type: "OPTIONAL" as const,
      ...ELEMENTS[table.columns[j].type],
    })),
  ];
  // Arrow's note lists the old columns alone. Those of pandas and GeoParquet still hold.
  const kvMetadata = origin?.metadata.key_value_metadata?.filter(({ key }) => key === "pandas" || key === "geo");
  const out = new ByteWriter();
  const writer = new ParquetWriter({ writer: out, schema, kvMetadata, statistics: false });
  function flush(): Uint8Array {
    const written = out.getBytes().slice();
    out.index = 0;
    return written;
  }

  const groups = origin?.metadata.row_groups.filter(({ num_rows }) => num_rows > 0) ?? [];
  const sizes = groups.map(({ num_rows }) => Number(num_rows));
  const usual = Math.max(GROUP.rows, Math.ceil(GROUP.values / wanted.length));
  for await (const columnData of inGroups(table, wanted, () => sizes.shift() ?? usual)) {
    const group = groups.shift();
    const copied = origin && group ? group.columns.map((chunk) => copyChunk(origin, chunk, out)) : [];
    await writer.write({ columnData, rowGroupSize: columnData[0].data.length });
    const written = writer.row_groups[writer.row_groups.length - 1];
    written.columns.unshift(...copied);
    written.total_byte_size += group?.total_byte_size ?? 0n;
    written.total_compressed_size = undefined;
    yield flush();
  }
  await writer.finish();
  yield flush();
}
