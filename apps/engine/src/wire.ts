// The forms in which values cross between languages. The README describes them.

interface Span {
  at: number;
  length: number;
}

export interface Factor extends Span {
  type: "factor";
  levels: string[];
  ordered?: boolean;
}

export interface Matrix {
  type: "matrix";
  at: number;
  rows: number;
  columns: number;
  byColumn?: boolean;
  names?: string[];
}

export type Fields = Record<string, Wire>;

export type Wire =
  | null
  | boolean
  | string
  | Wire[]
  | Factor
  | Matrix
  | { type: "number"; at: number }
  | ({ type: "vector"; integer?: boolean } & Span)
  | ({ type: "dates" } & Span)
  | { type: "table"; names: string[]; columns: Wire[] }
  | { type: "object"; fields: Fields }
  | { type: "fit"; saved: string; fields?: Fields };

export const toSnakeCase = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, (c) => `_${c.toLowerCase()}`);
export const toCamelCase = (name: string): string => name.replace(/_([a-z])/g, (_, c) => c.toUpperCase());

/** An object with its keys renamed. */
export function renamed<Value>(object: Record<string, Value>, rename: (key: string) => string): Record<string, Value> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));
}

/** The names of an object's fields, and of the fields of those. */
export function fieldNames(wire: Wire): string[] {
  if (typeof wire !== "object" || wire === null || Array.isArray(wire) || wire.type !== "object") return [];
  return [...Object.keys(wire.fields), ...Object.values(wire.fields).flatMap(fieldNames)];
}
