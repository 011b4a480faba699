// Reads the key-value metadata of Arrow, pandas and GeoParquet, and updates it for a file being written.
import type { ColumnInfo } from "@principal-curves/core";
import { type PandasMetadata, parseMetadata } from "@principal-curves/core/internal";
import * as arrow from "@uwdata/flechette";
import type { FileMetaData, KeyValue } from "hyparquet";

const ARROW = "ARROW:schema";

/** A file's key-value metadata, as a map. */
export const notesOf = ({ key_value_metadata: keyValues = [] }: FileMetaData): Map<string, string> =>
  new Map(keyValues.map(({ key, value = "" }) => [key, value]));

/** The embedded Arrow schema, which has types that Parquet lacks, such as durations. Undefined if absent or damaged. */
export function arrowSchemaOf(keyValues: ReadonlyMap<string, string>): arrow.Schema | undefined {
  try {
    return keyValues.has(ARROW)
      ? arrow.tableFromIPC(Uint8Array.from(atob(keyValues.get(ARROW) as string), (byte) => byte.charCodeAt(0))).schema
      : undefined;
  } catch {
    return undefined;
  }
}

/** pandas' `RangeIndex`, which is stored only in the metadata, with the name that it would have as a column. */
export function rangeIndexOf(
  keyValues: ReadonlyMap<string, string>,
): { name: string; start: number; step: number; isDefault: boolean } | undefined {
  const [range] = parseMetadata<PandasMetadata>(keyValues.get("pandas")).index_columns ?? [];
  if (typeof range !== "object" || range?.kind !== "range") return undefined;
  const { name, start, step } = range;
  return {
    name: String(name ?? "__index_level_0__"),
    start,
    step,
    isDefault: name === null && start === 0 && step === 1,
  };
}

function arrowTypeOf({ type, unsigned, levels, ordered }: ColumnInfo): arrow.DataType {
  if (levels) return arrow.dictionary(arrow.utf8(), arrow.int32(), ordered);
  const integer = unsigned ? arrow.uint64 : arrow.int64;
  return { number: arrow.float64, float: arrow.float32, integer, boolean: arrow.bool, text: arrow.utf8 }[type]();
}

function pandasMetadata(keyValues: ReadonlyMap<string, string>, columns: readonly ColumnInfo[]): PandasMetadata {
  const parsed = parseMetadata<PandasMetadata>(keyValues.get("pandas"));
  const range = rangeIndexOf(keyValues);
  const index = columns.flatMap(({ name, index }) => (index ? [name] : []));
  const described = new Set(parsed.columns?.map(({ name, field_name = name }) => field_name));
  const added = index
    .filter((name) => !described.has(name))
    .map((name) => ({
      name: /^__index_level_/.test(name) ? null : name,
      field_name: name,
      pandas_type: "object",
      numpy_type: "object",
      metadata: null,
    }));
  // pandas casts every column name to this type, so keep it only if it is text: "lambda" is no number or date.
  const [level, ...more] = parsed.column_indexes ?? [];
  const isText = more.length === 0 && /^(unicode|string|object)$/.test(level?.pandas_type ?? "");
  return {
    ...parsed,
    index_columns: range && index.length === 0 ? parsed.index_columns : index,
    column_indexes: isText ? [level] : [],
    columns: [...(parsed.columns ?? []), ...added],
  };
}

/** GeoParquet's metadata without the bounding box and geometry types, which describe only one part of a dataset. */
function geoMetadataOfParts(text: string): string {
  const parsed = parseMetadata<{ columns: Record<string, object> }>(text);
  for (const column of Object.values(parsed.columns ?? {}))
    Object.assign(column, { bbox: undefined, geometry_types: [] });
  return JSON.stringify(parsed);
}

/**
 * The key-value metadata for a file with these `columns`, of which the first `copied` are copied unchanged from the
 * files `origins`. Unknown keys are dropped, since some, such as Spark's, would hide the new columns.
 */
export function notesToWrite(
  columns: readonly ColumnInfo[],
  copied: number,
  origins: readonly { metadata: FileMetaData }[],
): KeyValue[] {
  const old = origins.length > 0 ? notesOf(origins[0].metadata) : new Map<string, string>();
  const keyValues = new Map([...old].filter(([key]) => ["geo", "PANDAS_ATTRS", "r"].includes(key)));
  if (origins.length > 1 && old.has("geo")) keyValues.set("geo", geoMetadataOfParts(old.get("geo") as string));
  if (old.has("pandas")) keyValues.set("pandas", JSON.stringify(pandasMetadata(old, columns)));
  const known = copied > 0 ? arrowSchemaOf(old)?.fields : [];
  // Arrow uses the embedded schema only if it lists every column.
  if (known?.length === copied && (copied > 0 || columns.some(({ levels }) => levels))) {
    const fields = [...known, ...columns.slice(copied).map((column) => arrow.field(column.name, arrowTypeOf(column)))];
    for (const [id, { type }] of fields.entries())
      if (type.typeId === arrow.Type.Dictionary && type.id < 0) type.id = fields.length + id;
    const bytes = arrow.tableToIPC(new arrow.Table({ fields, metadata: new Map(keyValues) }, []), {}) as Uint8Array;
    keyValues.set(ARROW, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
  return [...keyValues].map(([key, value]) => ({ key, value }));
}
