import { type ColumnTable, InputError, type RandomAccess } from "@principal-curves/core";
import { listNames, messageOf, show, showCount } from "@principal-curves/core/toolkit";
import { type AsyncBuffer, type FileMetaData, parquetMetadataAsync, parquetScan, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { asRead, finisherOf, PARSERS, typeOf } from "./types.js";

/** A file that was read, as it is stored. */
export interface Stored {
  bytes: RandomAccess;
  metadata: FileMetaData;
}

/** What each table was read from, so that its columns can be written again without being decoded. */
export const origins: WeakMap<ColumnTable, Stored> = new WeakMap();

/** A row group is decoded in stretches of at most about this many values. */
const MOST_VALUES = 1 << 23;

const bufferOf = ({ size, read }: RandomAccess): AsyncBuffer => ({
  byteLength: size,
  slice: (from, to = size) => read(from, to).buffer as ArrayBuffer,
});

/** What the library says of a fault. Where it merely tripped over it, that would tell the user nothing. */
const detailOf = (error: unknown): string =>
  error instanceof TypeError || error instanceof RangeError ? "" : ` (${messageOf(error)})`;

async function readMetadata(bytes: RandomAccess): Promise<FileMetaData> {
  const ending = String.fromCharCode(...bytes.read(Math.max(0, bytes.size - 4), bytes.size));
  if (ending === "PARE") throw new InputError("this Parquet file is encrypted; save it without encryption");
  if (ending !== "PAR1") {
    const size = showCount(bytes.size);
    throw new InputError(
      `this is not a whole Parquet file: its ${size} bytes do not end in the list of its columns, so it may have been cut off`,
    );
  }
  try {
    const metadata = await parquetMetadataAsync(bufferOf(bytes), { geoparquet: false });
    const rows = metadata.row_groups.reduce((total, group) => total + group.num_rows, 0n);
    if (rows !== metadata.num_rows) throw new Error(`it counts ${metadata.num_rows} rows, and its groups ${rows}`);
    if (parquetSchema(metadata).children.length === 0) throw new Error("it names none");
    return metadata;
  } catch (error) {
    throw new InputError(`this Parquet file is damaged: the list of its columns cannot be read${detailOf(error)}`);
  }
}

/** The columns that pandas says are the index. */
function indexNames({ key_value_metadata: notes = [] }: FileMetaData): string[] {
  const [, list = ""] =
    /"index_columns":\s*\[((?:\s*"[^"]*",?)*)\]/.exec(notes.find(({ key }) => key === "pandas")?.value ?? "") ?? [];
  return Array.from(list.matchAll(/"([^"]*)"/g), ([, name]) => name);
}

/** A Parquet file as a table. Only the columns that are wanted are read, a row group at a time. */
export async function readParquet(bytes: RandomAccess): Promise<ColumnTable> {
  const metadata = await readMetadata(bytes);
  const [fields, indices] = [parquetSchema(metadata).children, indexNames(metadata)];
  const names = fields.map(({ element }) => element.name);
  const twice = names.find((name, j) => names.indexOf(name) !== j);
  if (twice !== undefined) throw new InputError(`two of its columns are named ${show(twice)}; rename one`);
  const flat = new Set(fields.map(({ element }) => element));
  const options = {
    file: bufferOf(bytes),
    // Read again, so that the geometry of GeoParquet is marked to be decoded.
    metadata: await parquetMetadataAsync(bufferOf(bytes)),
    compressors,
    parsers: PARSERS,
  };
  options.metadata.schema = options.metadata.schema.map((element, k) =>
    flat.has(metadata.schema[k]) ? asRead(element) : element,
  );

  async function* read(wanted: readonly number[]): AsyncGenerator<ArrayLike<unknown>[]> {
    const { ranges, readColumn } = await parquetScan({ ...options, columns: wanted.map((j) => names[j]) });
    async function column(j: number, rowStart: number, rowEnd: number): Promise<ArrayLike<unknown>> {
      try {
        const values = await readColumn({ column: names[j], rowStart, rowEnd });
        if (values.length !== rowEnd - rowStart) throw new Error(`it has ${values.length} values`);
        const finish = finisherOf(fields[j].element);
        return finish ? Array.from(values, (value) => (value === null ? null : finish(value as never))) : values;
      } catch (error) {
        if (error instanceof InputError) throw error;
        const rows = `rows ${showCount(rowStart + 1)} to ${showCount(rowEnd)}`;
        throw new InputError(
          `column ${show(names[j])} cannot be read in ${rows}, so the file may be damaged${detailOf(error)}; the columns are ${listNames(names, 30)}`,
        );
      }
    }
    const step = Math.ceil(MOST_VALUES / wanted.length);
    for (const { rowStart, rowEnd } of ranges) {
      for (let from = rowStart; from < rowEnd; from += step) {
        const block: ArrayLike<unknown>[] = [];
        for (const j of wanted) block.push(await column(j, from, Math.min(rowEnd, from + step)));
        yield block;
      }
    }
  }
  const columns = fields.map((field, j) => ({
    name: names[j],
    type: typeOf(field),
    index: indices.includes(names[j]),
  }));
  const table = { columns, count: Number(metadata.num_rows), read };
  origins.set(table, { bytes, metadata });
  return table;
}
