import type { ColumnTable, GeometryOptions, Polygons } from "@principal-curves/core";
import { MARKERS } from "@principal-curves/core/internal";
import type { NumberStyle } from "./numbers.js";
import type { PlainLines } from "./plain-lines.js";

/** One record of a table. */
export interface Row {
  cells: string[];
  /** The 1-based line on which it starts, or its 1-based position if the table has no lines. */
  line: number;
  /** The unsplit line, if no cell is quoted and `cells` has not been accessed. */
  readonly text?: string;
  /** The block of plain lines that holds this row, if it was read by the fast path, and its index in that block. */
  readonly among?: PlainLines;
  readonly place?: number;
  /** The typed values, if the row was not parsed from text. */
  readonly values?: ArrayLike<unknown>;
  /** The typed value in one column, and that value as text. */
  valueAt?(column: number): unknown;
  cellAt?(column: number): string;
  /** Whether its line begins with a `#` and a space. */
  readonly comment?: boolean;
  /** Whether it is a spreadsheet's final row of totals. It stays in the table, but is not a data point. */
  total?: boolean;
}

/** Options for reading a table, which override what is detected. */
export interface TableOptions extends GeometryOptions {
  /** The decimal mark. The other mark then groups thousands. */
  decimal?: NumberStyle["decimal"];
  /** The line of the header, counted from 1, or 0 if there is none. */
  header?: number;
  /** Whether to hold a table's text in memory, if it is not too long, so that it need not be read twice. */
  keep?: boolean;
  /** The size of the text in bytes, if it is known. It serves only to estimate the number of rows. */
  size?: number;
}

/** Which rows of a table belong to which recorded track. */
export interface TrackLayout {
  /** For each run of rows: its name, its first `line`, and whether it is markers or a planned route (`aside`). */
  starts: { name: string; line: number; aside?: boolean }[];
}

/** The format and structure of a table. */
export interface Layout extends NumberStyle {
  /** " " stands for aligned columns. A table that was not text is written with commas. */
  separator: string;
  newline: string;
  /** Whether output starts with a byte order mark, which Excel needs to recognise UTF-8. */
  byteOrderMark: boolean;
  /** Whether the rows come from values, as in JSON or a track, and not from cells of text. */
  fromValues: boolean;
  /** What the `line` of a row counts. */
  unit: "line" | "row" | "point";
  /** The header as typed; absent if there is none. */
  header?: string[];
  /** A name for each column. One that has none is called `column1`, `column2` and so on. */
  names: string[];
  /** The first line that is not a title. */
  firstLine: number;
  /** Present if the rows are those of recorded tracks. */
  tracks?: TrackLayout;
  /** Present if the rows are the cells that fill a polygon or a mask. */
  area?: { geo: boolean; downward?: boolean; polygons?: Polygons };
  /** The file's column metadata. Present for columnar formats. */
  stored?: Omit<ColumnTable, "read" | "base" | "parts">;
}

/** What the writer needs of a layout. */
export type TextFormat = Pick<Layout, "separator" | "decimal" | "newline"> & { byteOrderMark?: boolean };

/** A table that can be read once, in constant memory unless it was JSON, a track or an area. */
export interface Table {
  layout: Layout;
  /** The rows in order, without the empty ones. Each has one cell per name. */
  batches: AsyncIterable<Row[]>;
  /** An estimate of the number of rows, by which room is reserved for their numbers. */
  expectedRows?: number;
  /** For columnar formats: the underlying columns, and batches whose `cells` hold only the given columns. */
  source?: ColumnTable;
  batchesOf?(columns: readonly number[]): AsyncIterable<Row[]>;
  /** Reopens the table from memory, if `keep` was set, it has been read to its end, and it fitted in the cache. */
  again?(): Table | undefined;
}

/** The batches of a table. A columnar format reads only the given columns or, to count the rows, else its first. */
export function batchesWith({ batches, batchesOf }: Table, columns: readonly number[]): AsyncIterable<Row[]> {
  return batchesOf?.(columns.length ? [...new Set(columns)] : [0]) ?? batches;
}

/** A row's text in one column of its table. */
export function cellOf(row: Row, column: number): string {
  return row.cellAt?.(column) ?? row.cells[column];
}

/** Describes a row's location for messages, such as "line 7". */
export function placeOf({ unit, tracks }: Layout, line: number): string {
  const start = tracks && tracks.starts.length > 1 ? tracks.starts.findLast((track) => track.line <= line) : undefined;
  return start && start.name !== MARKERS ? `point ${line - start.line + 1} of ${start.name}` : `${unit} ${line}`;
}
