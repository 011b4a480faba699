// The notes that Arrow, pandas and GeoParquet keep in a file's metadata: how they are read, and kept true of a file that is written.
import type { ColumnInfo } from "@principal-curves/core";
import { type PandasNote, readNote } from "@principal-curves/core/toolkit";
import * as arrow from "@uwdata/flechette";
import type { FileMetaData, KeyValue } from "hyparquet";

const ARROW = "ARROW:schema";

/** A file's notes, by their keys. */
export const notesOf = ({ key_value_metadata: notes = [] }: FileMetaData): Map<string, string> =>
  new Map(notes.map(({ key, value = "" }) => [key, value]));

/** The types that Arrow gave the columns, such as categories and durations, which Parquet has none for. A damaged note says nothing. */
export function arrowSchemaOf(notes: ReadonlyMap<string, string>): arrow.Schema | undefined {
  try {
    return notes.has(ARROW)
      ? arrow.tableFromIPC(Uint8Array.from(atob(notes.get(ARROW) as string), (byte) => byte.charCodeAt(0))).schema
      : undefined;
  } catch {
    return undefined;
  }
}

/** The index that pandas describes as a range of numbers and stores in no column, with the name that a column would have. */
export function rangeIndexOf(
  notes: ReadonlyMap<string, string>,
): { name: string; start: number; step: number; isDefault: boolean } | undefined {
  const [range] = readNote<PandasNote>(notes.get("pandas")).index_columns ?? [];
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

function pandasNote(notes: ReadonlyMap<string, string>, columns: readonly ColumnInfo[]): PandasNote {
  const note = readNote<PandasNote>(notes.get("pandas"));
  const range = rangeIndexOf(notes);
  const index = columns.flatMap(({ name, index }) => (index ? [name] : []));
  const described = new Set(note.columns?.map(({ name, field_name = name }) => field_name));
  const added = index
    .filter((name) => !described.has(name))
    .map((name) => ({
      name: /^__index_level_/.test(name) ? null : name,
      field_name: name,
      pandas_type: "object",
      numpy_type: "object",
      metadata: null,
    }));
  // pandas casts the name of every column to the type that is given here, and "lambda" is no number or date.
  const [level, ...more] = note.column_indexes ?? [];
  const isText = more.length === 0 && /^(unicode|string|object)$/.test(level?.pandas_type ?? "");
  return {
    ...note,
    index_columns: range && index.length === 0 ? note.index_columns : index,
    column_indexes: isText ? [level] : [],
    columns: [...(note.columns ?? []), ...added],
  };
}

/** GeoParquet's note without the bounds and the kinds of geometry, which held for one part alone. */
function geoNoteOfParts(text: string): string {
  const note = readNote<{ columns: Record<string, object> }>(text);
  for (const column of Object.values(note.columns ?? {}))
    Object.assign(column, { bbox: undefined, geometry_types: [] });
  return JSON.stringify(note);
}

/**
 * The notes of a file with these `columns`, of which the first `copied` come as they are stored from files with the
 * notes of `origins`. Other notes are dropped, since some, as Spark's, would hide the new columns.
 */
export function notesToWrite(
  columns: readonly ColumnInfo[],
  copied: number,
  origins: readonly FileMetaData[],
): KeyValue[] {
  const old = origins.length > 0 ? notesOf(origins[0]) : new Map<string, string>();
  const notes = new Map([...old].filter(([key]) => ["geo", "PANDAS_ATTRS", "r"].includes(key)));
  if (origins.length > 1 && old.has("geo")) notes.set("geo", geoNoteOfParts(old.get("geo") as string));
  if (old.has("pandas")) notes.set("pandas", JSON.stringify(pandasNote(old, columns)));
  const known = copied > 0 ? arrowSchemaOf(old)?.fields : [];
  // Arrow takes its note only if that lists every column.
  if (known?.length === copied && (copied > 0 || columns.some(({ levels }) => levels))) {
    const fields = [...known, ...columns.slice(copied).map((column) => arrow.field(column.name, arrowTypeOf(column)))];
    for (const [id, { type }] of fields.entries())
      if (type.typeId === arrow.Type.Dictionary && type.id < 0) type.id = fields.length + id;
    const bytes = arrow.tableToIPC(new arrow.Table({ fields, metadata: new Map(notes) }, []), {}) as Uint8Array;
    notes.set(ARROW, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
  }
  return [...notes].map(([key, value]) => ({ key, value }));
}
