// The rows in one JSON value, in the layouts that pandas' `to_json` calls its orients.
import type { ColumnRole, FileContent } from "@principal-curves/core";
import { freshNames } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { heldColumns } from "../table/held-columns.js";

type Json = Record<string, unknown>;
type Column = [name: string, values: unknown[], role?: ColumnRole];

const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function tableOf(columns: Column[]): FileContent {
  const names = freshNames(
    [],
    columns.map(([name]) => name),
  );
  const roles = new Map(columns.map(([, , role], j) => [names[j], role ?? {}]));
  return heldColumns({ n: columns[0][1].length, names, roles, column: (name) => columns[names.indexOf(name)][1] });
}

/** Reads the `table` orient, `{ schema, data }`, which follows Frictionless Data's Table Schema. */
function describedRows({ fields, primaryKey = [] }: Json, rows: Json[]): FileContent {
  return tableOf(
    (fields as Json[]).map(({ name, type, constraints }) => [
      String(name),
      rows.map((row) => row?.[String(name)]),
      {
        index: [primaryKey].flat().includes(name),
        role: (constraints as Json)?.enum ? "category" : /date|time|duration/.test(String(type)) ? "time" : undefined,
      },
    ]),
  );
}

/** Reads the `split` orient, `{ columns, index, data }`. */
function splitRows(names: unknown[], index: unknown, rows: unknown[][]): FileContent {
  const columns = names.map((name, j): Column => [String(name), rows.map((row) => row?.[j])]);
  return tableOf(
    Array.isArray(index) && index.length === rows.length ? [...columns, ["index", index, { index: true }]] : columns,
  );
}

/** Reads an object of objects, by column or by row. The level with more keys is taken as the rows. */
function nestedRows(outer: Record<string, Json>): FileContent {
  const [first, second] = [Object.keys(outer), [...new Set(Object.values(outer).flatMap(Object.keys))]];
  const byColumn = first.length <= second.length;
  const [names, index] = byColumn ? [first, second] : [second, first];
  const columns = names.map(
    (name): Column => [name, index.map((row) => (byColumn ? outer[name][row] : outer[row][name]))],
  );
  return tableOf([["index", index, { index: true }], ...columns]);
}

/** The rows in a JSON value: a list of them, the one list that it holds, or a data frame. */
export function jsonRows(value: unknown): FileContent {
  if (Array.isArray(value)) return { records: value };
  const { schema, columns, index, data } = value as Json;
  if (
    Array.isArray(data) &&
    isObject(schema) &&
    Array.isArray(schema.fields) &&
    schema.fields.length > 0 &&
    schema.fields.every(isObject)
  )
    return describedRows(schema, data);
  if (Array.isArray(data) && Array.isArray(columns) && columns.length > 0) return splitRows(columns, index, data);
  const members = Object.values(value as Json);
  const lists = members.filter(Array.isArray);
  if (lists.length === 1) return { records: lists[0] };
  if (members.length > 1 && members.every(isObject)) return nestedRows(value as Record<string, Json>);
  throw new TableError('expected a list of rows, such as [{"x": 1, "y": 2}] or [[1, 2]]');
}
