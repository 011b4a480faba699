// Selects the columns to fit, and converts them to points.
import { InputError, show } from "../errors.js";
import { checkFlat } from "../fitting/input.js";
import { createPoints, type Points, type PointsLike } from "../geometry/points.js";
import { checkSize } from "../limits.js";
import { findLonLat, listNames } from "./names.js";
import { type ColumnContent, geoColumnNames, reasonsToLeaveOut } from "./roles.js";
import { type DataLike, type DataTable, isPointsLike, tableOf, valuesOf } from "./table.js";
import { type ColumnOption, isBlank, spellsNumber, toNumbers } from "./values.js";

/** The coordinates: names, accessors or lists of values, or for rows of numbers their indices. */
export type Columns = readonly (ColumnOption | number)[];

/** Points, the names of their columns if those are all known, and under `geo` any third column. */
export interface Coordinates {
  rows: PointsLike;
  columns?: string[];
  elevation?: Float64Array;
}

/** Number of non-missing values that are examined to infer a column's type. */
const TYPE_SAMPLE_SIZE = 1000;

/** Whether the data are already points to fit. Under `geo`, a third column (elevation) must be split off first. */
export function needsNoConversion(data: DataLike, columns: Columns | undefined, geo?: boolean): data is PointsLike {
  if (columns !== undefined || !isPointsLike(data)) return false;
  if (!geo) return true;
  return Array.isArray(data)
    ? data[0]?.length > 3 || !data.some((row) => row?.length === 3)
    : (data as Points)?.dim !== 3;
}

/** Converts any input but GeoJSON to a table, after validating flat points. */
export function checkedTable(data: DataLike): DataTable {
  if (isPointsLike(data) && !Array.isArray(data)) checkFlat(data as Points);
  return tableOf(data);
}

function isMostly(values: ArrayLike<unknown>, test: (value: unknown) => boolean): boolean {
  let [margin, seen] = [0, 0];
  for (let i = 0; i < values.length && seen < TYPE_SAMPLE_SIZE; i++) {
    if (isBlank(values[i])) continue;
    seen++;
    margin += test(values[i]) ? 1 : -1;
  }
  return seen > 0 && margin >= 0;
}

function isIncreasingIndex(values: ArrayLike<unknown>): boolean {
  for (let i = 0; i < values.length; i++) {
    if (!Number.isInteger(Number(values[i])) || Number(values[i]) <= Number(values[i - 1] ?? -1)) return false;
  }
  return true;
}

function kindOfValues(values: ArrayLike<unknown>): ColumnContent["holds"] {
  if (isMostly(values, (value) => typeof value === "number" || typeof value === "bigint")) return "numbers";
  return isMostly(values, spellsNumber) ? "numerals" : "text";
}

/** The default columns to fit, excluding those in `taken`. */
function numericColumns({ names, column, roles }: DataTable, taken: readonly unknown[]): string[] {
  const free = names.filter((name) => !taken.includes(name));
  const reasons = reasonsToLeaveOut(
    free.map((name) => {
      const values = column(name) ?? [];
      const holds = kindOfValues(values);
      return { name, ...roles?.get(name), holds, countsUp: holds !== "text" && isIncreasingIndex(values) };
    }),
  );
  return free.filter((_, j) => !reasons[j]);
}

/** The longitude, latitude and optional elevation columns, if the format or the column names identify them. */
export function geoColumns({ names, coordinates, named }: DataTable): string[] | undefined {
  return named ? (coordinates ?? geoColumnNames(names)) : ["0", "1", "2"];
}

/** The columns to fit if none are asked for. Those in `taken` have another role. */
export function defaultColumns(table: DataTable, taken: readonly unknown[], geo?: boolean): string[] {
  const found =
    (geo ? geoColumns(table) : table.coordinates) ?? (table.named ? numericColumns(table, taken) : table.names);
  if (found.length > 0 || table.n === 0) return found;
  throw new InputError(`found no column of numbers to fit; name them in columns, among ${listNames(table.names, 30)}`);
}

/** Reads the given columns as points. A missing value becomes NaN if `skip`, and is otherwise an error. */
export function readCoordinates(
  table: DataTable,
  requested: Columns,
  { geo, skip }: { geo?: boolean; skip: boolean },
): Coordinates {
  if (table.n === 0) return { rows: [] };
  if (!Array.isArray(requested) || requested.length === 0)
    throw new InputError(`columns must be a list of names or functions, such as ["x", "y"]; got ${show(requested)}`);
  const duplicate = requested.find((column, j) => requested.indexOf(column) !== j);
  if (duplicate !== undefined) throw new InputError(`columns: ${show(duplicate)} is given twice`);
  const isNamed = table.named && requested.every((column) => typeof column === "string");
  // Put the longitude first if the names identify it.
  const lonLat = geo && isNamed ? findLonLat(requested.slice(0, 2)) : undefined;
  const chosen: Columns = lonLat ? [...lonLat, ...requested.slice(2)] : requested;
  const dim = geo && chosen.length === 3 ? 2 : chosen.length;
  checkSize(table.n, dim);

  const placeOf = (j: number): { column: number; name?: string } => ({
    column: j,
    name: table.named && typeof chosen[j] === "string" ? chosen[j] : undefined,
  });
  function read(j: number): ArrayLike<number> {
    const values = valuesOf("columns", chosen[j], () => table);
    if (values.length !== table.n)
      throw new InputError(`columns[${j}] must have a value for each of the ${table.n} rows; got ${values.length}`);
    const numbers = toNumbers(values, "expected a number", placeOf(j));
    for (let row = 0; row < table.n; row++) {
      if (Number.isFinite(numbers[row]) || (Number.isNaN(numbers[row]) && (skip || j === dim))) continue;
      const advice = Number.isNaN(numbers[row])
        ? `; missing: "skip" passes over such rows, and "fit" uses their other cells`
        : "";
      throw new InputError(`expected a finite number; got ${show(values[row])}${advice}`, { ...placeOf(j), row });
    }
    return numbers;
  }
  const rows = createPoints(table.n, dim);
  for (let j = 0; j < dim; j++) {
    const numbers = read(j);
    for (let i = 0; i < rows.n; i++) rows.data[i * dim + j] = numbers[i];
  }
  return {
    rows,
    columns: isNamed ? (chosen.slice(0, dim) as string[]) : undefined,
    elevation: dim < chosen.length ? Float64Array.from(read(dim)) : undefined,
  };
}
