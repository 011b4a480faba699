import type { Cloud, Points } from "@principal-curves/core";
import { checkSize, rowOf, show } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { dataRows } from "./data-rows.js";
import { findStart, namesOf, type Start } from "./header.js";
import { findNumberStyle } from "./numbers.js";
import { isEmpty } from "./rows.js";
import type { Layout, Row, Table, TableOptions } from "./table.js";

/** Number of rows in a batch. */
export const BATCH = 4096;
/** Number of rows sampled to detect the layout. */
const SAMPLE_ROWS = 1000;

/** A value as the text of a cell. */
export function toCell(value: unknown): string {
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Date) return value.toJSON() ?? "";
  if (value instanceof Uint8Array)
    return `0x${Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  return typeof value === "object"
    ? JSON.stringify(value, (_, part) =>
        typeof part === "bigint" ? (Number.isSafeInteger(Number(part)) ? Number(part) : String(part)) : part,
      )
    : String(value);
}

/** The layout of a table that was not parsed from text, without its column names and row numbering. */
export function valueLayout(
  texts: readonly string[],
  { decimal }: TableOptions,
): Omit<Layout, "unit" | "names" | "firstLine"> {
  return {
    ...findNumberStyle(texts, ",", decimal),
    separator: ",",
    newline: "\n",
    byteOrderMark: false,
    fromValues: true,
  };
}

/** Throws if the `header` option is given for a table whose format names its columns. */
export function checkNoHeader({ header }: TableOptions): void {
  if (header !== undefined)
    throw new TableError("its columns are named by its format, so it takes no header line", { option: "header" });
}

/** A row of typed values. Numbers are used directly, and are formatted as text only when `cells` is requested. */
class ValueRow implements Row {
  private texts?: string[] = undefined;

  constructor(
    readonly values: ArrayLike<unknown>,
    readonly line: number,
  ) {}

  get cells(): string[] {
    this.texts ??= Array.from(this.values, toCell);
    return this.texts;
  }

  valueAt(j: number): unknown {
    return this.values[j];
  }
}

/** Rows of values, which may be read any number of times. */
interface Records extends Pick<Layout, "unit"> {
  /** Absent if the header must be detected from the first rows. */
  header?: string[];
  count: number;
  valuesAt(i: number): ArrayLike<unknown>;
  /** The line number of each record, if the source has lines. */
  lines?: readonly number[];
}

/** Builds a table from records. Unlike a table of text, it can be read repeatedly. */
function valueTable({ header, count, valuesAt, lines, unit }: Records, options: TableOptions = {}): Table {
  const rowsFrom = (first: number, most: number): Row[] =>
    Array.from({ length: Math.min(most, count - first) }, (_, k) => {
      const i = first + k;
      return new ValueRow(valuesAt(i), lines?.[i] ?? i + 1);
    });
  const sample = rowsFrom(0, SAMPLE_ROWS).filter((row) => !isEmpty(row));
  if (header) checkNoHeader(options);
  const start: Start = header ? { header, width: header.length, line: 0 } : findStart(sample, ",", options.header);
  checkSize(count, start.width);
  const texts = sample.flatMap(({ values = [] }) => Array.from(values).filter((value) => typeof value === "string"));
  const layout: Layout = {
    ...valueLayout(texts, options),
    unit,
    header: start.header,
    names: namesOf(start),
    firstLine: start.line,
  };
  function* batches(): Generator<Row[]> {
    for (let first = 0; first < count; first += BATCH) yield rowsFrom(first, BATCH);
  }
  return { layout, batches: { [Symbol.asyncIterator]: () => dataRows(batches(), layout)[Symbol.asyncIterator]() } };
}

/** Points as a table, such as a dataset's. Any `types` go in a last column, called `name`. */
export function pointTable(
  points: Points,
  columns: readonly string[],
  types?: readonly string[],
  name = "type",
): Table {
  const valuesAt = (i: number): ArrayLike<unknown> => (types ? [...rowOf(points, i), types[i]] : rowOf(points, i));
  return valueTable({ header: [...columns, ...(types ? [name] : [])], count: points.n, valuesAt, unit: "row" });
}

/** Records, such as those of JSON, as a table. They are lists, or objects whose keys become the header. */
export function recordTable(
  { records, lines }: { records: readonly unknown[]; lines?: readonly number[] },
  options: TableOptions,
): Table {
  const unit = lines ? "line" : "row";
  const lists = Array.isArray(records[0]);
  const keys = new Set<string>();
  for (const [i, record] of records.entries()) {
    if (typeof record !== "object" || record === null || Array.isArray(record) !== lists) {
      const at = `${unit} ${lines?.[i] ?? i + 1}`;
      throw new TableError(`expected ${lists ? "a list" : "an object"}; got ${show(record)}`, { at });
    }
    if (!lists) for (const key of Object.keys(record)) keys.add(key);
  }
  const header = [...keys];
  const valuesOf = (record: Record<string, unknown>): unknown[] =>
    header.map((key) => (Object.hasOwn(record, key) ? record[key] : null));
  const valuesAt = (i: number): unknown[] =>
    lists ? (records[i] as unknown[]) : valuesOf(records[i] as Record<string, unknown>);
  return valueTable({ header: keys.size ? header : undefined, count: records.length, valuesAt, lines, unit }, options);
}

/** A dataset as a table, with a last column `type` for cells, or `track` for tracks. */
export function cloudTable({ points, columns, states, passes, rowNames, area, geo = false }: Cloud): Table {
  const tracks = passes?.map((pass) => `track ${pass}`);
  const table = pointTable(
    points,
    columns,
    tracks ?? rowNames ?? states?.labels,
    tracks ? "track" : rowNames && "name",
  );
  return area ? { ...table, layout: { ...table.layout, area: { geo } } } : table;
}
