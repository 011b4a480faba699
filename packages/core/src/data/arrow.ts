// Column roles from the schema of an Arrow table. Parquet files embed such a schema too.
import type { ColumnRole } from "./roles.js";

/** The part of an Arrow schema that is used, as apache-arrow and flechette both give it. */
export interface ArrowSchema {
  fields: readonly {
    name: string;
    type?: { typeId?: number; scale?: number };
    metadata?: ReadonlyMap<string, string> | null;
  }[];
  metadata?: ReadonlyMap<string, string> | null;
}

/** The metadata that pandas stores under the schema key `pandas`. */
export interface PandasMetadata {
  /** Column names, or the description of a RangeIndex, which is not stored as a column. */
  index_columns?: (string | { kind: string; name: string | null; start: number; step: number; stop: number })[];
  columns?: { name: unknown; field_name?: string; pandas_type?: string; numpy_type?: string }[];
  /** The types of the columns' names. */
  column_indexes?: { pandas_type?: string }[];
}

/** Arrow type ids. `times` are Date, Time, Timestamp, Interval and Duration. */
export const ARROW_TYPES = { dictionary: -1, decimal: 7, times: [8, 9, 10, 11, 18] };

/** Parses a JSON metadata value. Invalid JSON gives an empty object. */
export function parseMetadata<Note>(text = ""): Partial<Note> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** The role of each column that has one, from its Arrow type or the pandas metadata. */
export function rolesIn({ fields, metadata }: ArrowSchema): Map<string, ColumnRole> {
  const roles = new Map<string, ColumnRole>();
  const add = (name: string, role: ColumnRole): unknown => roles.set(name, { ...roles.get(name), ...role });
  for (const { name, type: { typeId = 0 } = {} } of fields) {
    if (typeId === ARROW_TYPES.dictionary) add(name, { role: "category" });
    if (ARROW_TYPES.times.includes(typeId)) add(name, { role: "time" });
  }
  const note = parseMetadata<PandasMetadata>(metadata?.get("pandas"));
  for (const name of note.index_columns ?? []) if (typeof name === "string") add(name, { index: true });
  for (const { name, field_name = String(name), pandas_type, numpy_type = "" } of note.columns ?? []) {
    if (pandas_type === "categorical") add(field_name, { role: "category" });
    if (/^(datetime|timedelta|period)/.test(numpy_type)) add(field_name, { role: "time" });
  }
  return roles;
}
