import {
  type ColumnInfo,
  type ColumnTable,
  type FileContent,
  type GeometryOptions,
  InputError,
  type RandomAccess,
} from "@principal-curves/core";
import { listNames, messageOf, rolesIn, show, showCount } from "@principal-curves/core/internal";
import { Type } from "@uwdata/flechette";
import { type AsyncBuffer, type FileMetaData, parquetMetadataAsync, parquetScan, parquetSchema } from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { findGeometry, readGeometry } from "./geometry.js";
import { arrowSchemaOf, notesOf, rangeIndexOf } from "./notes.js";
import { asRead, finisherOf, isTime, isUnsigned, PARSERS, typeOf } from "./types.js";

/** The bytes and footer metadata of a Parquet file. */
export interface Stored {
  bytes: RandomAccess;
  metadata: FileMetaData;
}

/** The file that each table was read from, so that its column chunks can be copied without decoding. */
export const origins: WeakMap<ColumnTable, Stored> = new WeakMap();

/** Approximate number of values decoded at a time within a row group. */
const BLOCK_VALUES = 1 << 23;

const bufferOf = ({ size, read }: RandomAccess): AsyncBuffer => ({
  byteLength: size,
  slice: (from, to = size) => read(from, to).buffer as ArrayBuffer,
});

/** hyparquet's error message in brackets. Omitted for a TypeError or RangeError, which would mean nothing to users. */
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

/** Adds a column for a pandas `RangeIndex`, unless it is the default index that counts from 0. */
function withRangeIndex(table: ColumnTable, keyValues: ReadonlyMap<string, string>): ColumnTable {
  const range = rangeIndexOf(keyValues);
  const { columns } = table;
  if (!range || columns.some(({ name }) => name === range.name)) return table;
  if (range.isDefault) return { ...table, numbered: true };
  const { name, start, step } = range;
  async function* read(wanted: readonly number[]): AsyncGenerator<ArrayLike<unknown>[]> {
    // At least one column must be read, to count the rows.
    const stored = [...new Set(wanted.map((j) => (j < columns.length ? j : 0)))];
    let done = 0;
    for await (const block of table.read(stored)) {
      const index = new Float64Array(block[0].length).map((_, i) => start + step * (done + i));
      yield wanted.map((j) => (j < columns.length ? block[stored.indexOf(j)] : index));
      done += index.length;
    }
  }
  return { ...table, columns: [...columns, { name, type: "integer", index: true }], read };
}

/** The columns that a file stores. Only those that are wanted are read, a row group at a time. */
async function storedTable({ bytes, metadata }: Stored): Promise<ColumnTable> {
  const fields = parquetSchema(metadata).children;
  const keyValues = notesOf(metadata);
  const arrowFields = arrowSchemaOf(keyValues)?.fields ?? [];
  const roles = rolesIn({ fields: arrowFields, metadata: keyValues });
  const durationUnits = new Map(
    arrowFields.flatMap(({ name, type }) => (type.typeId === Type.Duration ? [[name, type.unit]] : [])),
  );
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
        const finish = finisherOf(fields[j].element, durationUnits.get(names[j]));
        return finish
          ? Array.from(values, (value) => (value === null || value === undefined ? null : finish(value as never)))
          : values;
      } catch (error) {
        if (error instanceof InputError) throw error;
        const rows = `rows ${showCount(rowStart + 1)} to ${showCount(rowEnd)}`;
        throw new InputError(
          `column ${show(names[j])} cannot be read in ${rows}, so the file may be damaged${detailOf(error)}; the columns are ${listNames(names, 30)}`,
        );
      }
    }
    const step = Math.ceil(BLOCK_VALUES / wanted.length);
    for (const { rowStart, rowEnd } of ranges) {
      for (let from = rowStart; from < rowEnd; from += step) {
        const block: ArrayLike<unknown>[] = [];
        for (const j of wanted) block.push(await column(j, from, Math.min(rowEnd, from + step)));
        yield block;
      }
    }
  }
  const columns = fields.map(
    (field, j): ColumnInfo => ({
      name: names[j],
      type: durationUnits.has(names[j]) ? "text" : typeOf(field),
      ...(isUnsigned(field.element) && { unsigned: true }),
      ...(isTime(field.element) && { role: "time" }),
      ...roles.get(names[j]),
    }),
  );
  return { columns, count: Number(metadata.num_rows), read };
}

/** A Parquet file as a table or, if it has lines or polygons, as their features. */
export async function readParquet(bytes: RandomAccess, { geo }: GeometryOptions): Promise<FileContent> {
  const stored = { bytes, metadata: await readMetadata(bytes) };
  const keyValues = notesOf(stored.metadata);
  const table = withRangeIndex(await storedTable(stored), keyValues);
  const geometry = findGeometry(parquetSchema(stored.metadata).children, keyValues);
  const content = geometry ? await readGeometry(table, geometry, geo) : table;
  if ("columns" in content) origins.set(content, stored);
  return content;
}
