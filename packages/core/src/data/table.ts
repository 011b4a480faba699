// A common table interface over the supported input forms.
import { InputError, isList, show } from "../errors.js";
import { columnOf, type Points, type PointsLike, rowOf } from "../geometry/points.js";
import { checkSize } from "../limits.js";
import { ARROW_TYPES, type ArrowSchema, rolesIn } from "./arrow.js";
import { listNames } from "./names.js";
import type { ColumnRole } from "./roles.js";
import { type ColumnOption, toList } from "./values.js";

/** Rows as a caller may hold them: points, a list of objects, an object of columns, an Arrow table, or GeoJSON. */
export type DataLike = PointsLike | object;

/** The rows, by column and by row. */
export interface DataTable {
  n: number;
  /** The columns of lists of numbers are called "0", "1" and so on, and are not `named`. */
  names: string[];
  named: boolean;
  /** The values under a name, if there is such a column. */
  column(name: string): ArrayLike<unknown> | undefined;
  /** What an accessor is given for a row. */
  row(i: number): unknown;
  /** The coordinate columns, if the input form defines them, as GeoJSON does. */
  coordinates?: string[];
  /** Column roles declared by the input form. */
  roles?: ReadonlyMap<string, ColumnRole>;
}

/** The part of an Arrow table that is used. */
interface ArrowTable {
  numRows: number;
  schema: ArrowSchema;
  getChild(name: string): unknown;
}

/** Number of leading objects whose keys give the column names. Keys of later ones can still be requested by name. */
const KEY_SAMPLE_SIZE = 1000;

/** Whether the data are rows of numbers, or the flat form. */
export function isPointsLike(data: unknown): data is PointsLike {
  if (Array.isArray(data)) return typeof data[0] !== "object" || data[0] === null || isList(data[0]);
  return (
    typeof data !== "object" ||
    data === null ||
    ArrayBuffer.isView(data) ||
    ("data" in data && !isList((data as Points).dim) && "dim" in data)
  );
}

/** The names that come with points in the flat form. */
export function namesOf(points: PointsLike): string[] | undefined {
  const { names, dim } = (Array.isArray(points) ? {} : (points ?? {})) as { names?: unknown; dim?: number };
  if (names === undefined) return undefined;
  if (Array.isArray(names) && names.length === dim && names.every((name) => typeof name === "string"))
    return [...names];
  throw new InputError(`names must be a list of ${dim} texts, one per column; got ${show(names)}`);
}

function rowsTable(rows: ArrayLike<unknown>): DataTable {
  const n = rows.length;
  checkSize(n, 1);
  const names = new Set<string>();
  for (let i = 0; i < n; i++) {
    if (typeof rows[i] !== "object" || rows[i] === null)
      throw new InputError(`expected an object or a list; got ${show(rows[i])}`, { row: i });
    if (i < KEY_SAMPLE_SIZE) for (const name of Object.keys(rows[i] as object)) names.add(name);
  }
  function column(name: string): unknown[] | undefined {
    const values = new Array<unknown>(n);
    for (let i = 0; i < n; i++) values[i] = (rows[i] as Record<string, unknown>)[name];
    return n === 0 || names.has(name) || values.some((value) => value !== undefined) ? values : undefined;
  }
  return { n, names: [...names], named: !isList(rows[0]), column, row: (i) => rows[i] };
}

/** A table whose columns are read when they are first asked for. */
export function columnsTable(n: number, names: string[], read: (name: string) => unknown): DataTable {
  checkSize(n, 1);
  const columns = new Map<string, ArrayLike<unknown> | undefined>(names.map((name) => [name, undefined]));
  function column(name: string): ArrayLike<unknown> | undefined {
    if (!columns.has(name)) return undefined;
    const values = columns.get(name) ?? toList(read(name));
    if (values?.length !== n)
      throw new InputError(
        `column ${show(name)} must be a list of ${n} values, like the first; got ${show(values ?? read(name))}`,
      );
    columns.set(name, values);
    return values;
  }
  const row = (i: number): object => Object.fromEntries(names.map((name) => [name, column(name)?.[i]]));
  return { n, names, named: true, column, row };
}

function arrowTable(arrow: ArrowTable): DataTable {
  const { fields } = arrow.schema;
  const names = fields.map(({ name }) => name);
  function read(name: string): unknown {
    const { typeId, scale = 0 } = fields[names.indexOf(name)].type ?? {};
    const vector = arrow.getChild(name);
    if (typeId !== ARROW_TYPES.decimal) return vector;
    // apache-arrow gives a decimal as an object that holds its digits without the point.
    return Array.from(vector as Iterable<unknown>, (value) =>
      value === null || typeof value === "number" ? value : Number(`${value}e${-scale}`),
    );
  }
  return { ...columnsTable(arrow.numRows, names, read), roles: rolesIn(arrow.schema) };
}

/** Any form but GeoJSON as a table. Flat points must have been checked. */
export function tableOf(data: DataLike): DataTable {
  if (Array.isArray(data)) return rowsTable(data);
  if (isPointsLike(data)) {
    const points = data as Points;
    const given = namesOf(data);
    const names = given ?? Array.from({ length: points.dim }, (_, j) => String(j));
    return {
      ...columnsTable(points.n, names, (name) => columnOf(points, names.indexOf(name))),
      named: given !== undefined,
      row: (i) => rowOf(points, i),
    };
  }
  const arrow = data as ArrowTable;
  if (typeof arrow.getChild === "function" && arrow.schema?.fields) return arrowTable(arrow);
  if (Symbol.iterator in data) return rowsTable(Array.from(data as Iterable<unknown>));
  const columns = new Map(Object.entries(data));
  const first = toList(columns.values().next().value);
  if (first) return columnsTable(first.length, [...columns.keys()], (name) => columns.get(name));
  const forms = "rows of numbers, objects, an object of columns, an Arrow table, GeoJSON, or { data, n, dim }";
  const got = "then" in data ? "a promise, which must be awaited" : show(data);
  throw new InputError(`points must be ${forms}; got ${got}`);
}

/** The options that take a column of rows of numbers by its index. */
const INDEXED = ["columns", "rising"];

/** Resolves a column option to a value per row. `table` is called only for a name, an index or an accessor. */
export function valuesOf(option: string, given: ColumnOption | number, table: () => DataTable): ArrayLike<unknown> {
  if (typeof given === "function") {
    const { n, row } = table();
    return Array.from({ length: n }, (_, i) => given(row(i), i));
  }
  if (
    typeof given === "object" ||
    typeof given === "boolean" ||
    (typeof given === "number" && !INDEXED.includes(option))
  ) {
    const list = toList(given);
    if (list) return list;
    throw new InputError(
      `${option} must be a list with a value for each row, a column's name or a function; got ${show(given)}`,
    );
  }
  const { column, names, named } = table();
  const values = column(String(given));
  if (values) return values;
  throw new InputError(
    `${option}: there is no column ${show(given)}; the columns are ${named ? "" : "numbered "}${listNames(names, 30)}`,
  );
}

/** The values of a row under their names. */
export function recordOf({ names, column, row, coordinates }: DataTable, i: number): object {
  return coordinates ? Object.fromEntries(names.map((name) => [name, column(name)?.[i]])) : (row(i) as object);
}
