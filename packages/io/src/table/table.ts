import type { ColumnTable, GeometryOptions } from "@principal-curves/core";
import { MARKERS } from "@principal-curves/core/toolkit";
import type { NumberStyle } from "./numbers.js";
import type { PlainLines } from "./plain-lines.js";

/** One record of a table. */
export interface Row {
  cells: string[];
  /** The line on which it starts or, where the table has no lines, its place in the list. Counted from 1. */
  line: number;
  /** The cells with the separator between them, if none is quoted and nobody has asked for `cells` yet. */
  readonly text?: string;
  /** The lines that it was scanned among, if all of them are plain, and which of those it is. */
  readonly among?: PlainLines;
  readonly place?: number;
  /** What the cells stand for, if the row was never text. */
  readonly values?: ArrayLike<unknown>;
  /** The same for one column of the table, and that value as text. */
  valueAt?(column: number): unknown;
  cellAt?(column: number): string;
  /** Whether its line begins with a `#` and a space. */
  readonly comment?: boolean;
  /** Whether it is a spreadsheet's total at the foot of the table. It keeps its place, but is no point. */
  total?: boolean;
}

/** What to assume where the text cannot tell. */
export interface TableOptions extends GeometryOptions {
  /** The decimal mark. The other mark then groups thousands. */
  decimal?: NumberStyle["decimal"];
  /** The line of the header, counted from 1, or 0 if there is none. */
  header?: number;
  /** Whether to hold a table's text in memory, if it is not too long, so that it need not be read twice. */
  keep?: boolean;
}

/** Which rows of a table belong to which recorded track. */
export interface TrackLayout {
  /** The name of each run of rows, the `line` of its first, and whether it is markers or a plan beside the recorded tracks. */
  starts: { name: string; line: number; aside?: boolean }[];
}

/** How a table is written. */
export interface Layout extends NumberStyle {
  /** " " stands for aligned columns. A table that was not text is written with commas. */
  separator: string;
  newline: string;
  /** Whether it is written with the mark by which Excel knows UTF-8. */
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
  area?: { geo: boolean; downward?: boolean };
  /** Present if the file stores its columns apart: what its format says of them. */
  stored?: Omit<ColumnTable, "read" | "base" | "parts">;
}

/** What the writer needs of a layout. */
export type TextFormat = Pick<Layout, "separator" | "decimal" | "newline"> & { byteOrderMark?: boolean };

/** A table that can be read once, in constant memory unless it was JSON, a track or an area. */
export interface Table {
  layout: Layout;
  /** The rows in order, without the empty ones. Each has one cell per name. */
  batches: AsyncIterable<Row[]>;
  /** If the columns are stored apart: where they come from, and rows whose `cells` are only some of them. */
  source?: ColumnTable;
  batchesOf?(columns: readonly number[]): AsyncIterable<Row[]>;
  /** The same table from its start, if it was to be kept, has been read to its end, and was not too long. */
  again?(): Table | undefined;
}

/** The rows of a table, of which only some columns are needed. */
export function batchesWith({ batches, batchesOf }: Table, columns: readonly number[]): AsyncIterable<Row[]> {
  return batchesOf?.([...new Set(columns)]) ?? batches;
}

/** A row's text in one column of its table. */
export function cellOf(row: Row, column: number): string {
  return row.cellAt?.(column) ?? row.cells[column];
}

/** How to name the place of a row to the user. */
export function placeOf({ unit, tracks }: Layout, line: number): string {
  const start = tracks && tracks.starts.length > 1 ? tracks.starts.findLast((track) => track.line <= line) : undefined;
  return start && start.name !== MARKERS ? `point ${line - start.line + 1} of ${start.name}` : `${unit} ${line}`;
}
