import type { Points } from "@principal-curves/core";
import { checkSize, createPoints, type ReasonToLeaveOut, reasonsToLeaveOut } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { contentsOf, findColumns } from "./columns.js";
import { LabelReader, type Labels } from "./labels.js";
import { parseShort } from "./numbers.js";
import { parseLines } from "./plain-lines.js";
import { RowBuffer } from "./row-buffer.js";
import { asScanned } from "./rows.js";
import { batchesWith, type Layout, type Row, type Table } from "./table.js";
import { declaredContent, Tally } from "./tally.js";

/** Which columns to read. */
export interface ColumnChoice {
  /** The coordinates, by name, by number from 1, or as a range. By default, every numeric column but a row index. */
  columns?: readonly string[];
  /** Further numeric columns, such as weights. They are not among the default coordinates. */
  extra?: readonly string[];
  /** Columns to keep as text, such as dates or the names of passes. They are not among the default coordinates. */
  labels?: readonly string[];
  /** Columns that are neither read nor among the default coordinates. If given, having no coordinates is no error. */
  without?: readonly string[];
}

/** The numbers of a table. A missing value is NaN. */
export interface TablePoints {
  layout: Layout;
  points: Points;
  /** The name of each coordinate. */
  columns: string[];
  /** The index of each in the table. */
  indices: number[];
  /** The values of each extra column. */
  extra: Float64Array[];
  labels: Labels[];
  /** The line of each row. */
  lines: Uint32Array;
  /** Whether the last row is a spreadsheet's total. It is not a data point, so its values are NaN. */
  endsInTotal: boolean;
  /** The columns excluded from the default coordinates, and why. */
  leftOut: { name: string; reason: ReasonToLeaveOut }[];
  /** Whether the coordinates were detected as longitude and latitude. */
  arePlaces: boolean;
}

/** A matrix of additional columns, with their names. */
export interface NamedPoints {
  names: string[];
  points: Points;
  /** For columns of a second table: whether rows were matched by position, because there were no row names. */
  byOrder?: boolean;
}

/** Fills `ends` with the end offset of each cell in `text`. */
function findCellEnds(text: string, separator: string, ends: Int32Array): void {
  for (let j = 0, at = -1; j < ends.length - 1; j++) ends[j] = at = text.indexOf(separator, at + 1);
  ends[ends.length - 1] = text.length;
}

/** Counts the numbers of a batch that are already parsed, and reads the cells that are still NaN. */
function completeBatch(rows: readonly Row[], tallies: readonly Tally[], layout: Layout, values: Float64Array): void {
  if (!tallies.some(({ countsUp }) => countsUp) && !values.includes(Number.NaN)) {
    for (const tally of tallies) tally.numbers += rows.length;
    return;
  }
  for (let i = 0, k = 0; i < rows.length; i++) {
    for (let j = 0; j < tallies.length; j++, k++) {
      if (Number.isNaN(values[k])) values[k] = tallies[j].read(rows[i], layout);
      else tallies[j].count(values[k]);
    }
  }
}

function readBatch(rows: readonly Row[], tallies: readonly Tally[], layout: Layout, points: Points): Points {
  const lines = rows.at(-1)?.total ? undefined : asScanned(rows);
  if (lines) {
    parseLines(
      lines,
      Int32Array.from(tallies, ({ index }) => index),
      layout,
      points,
    );
    completeBatch(rows, tallies, layout, points.data);
    return points;
  }
  const [ends, mark] = [new Int32Array(layout.names.length), layout.decimal.charCodeAt(0)];
  let k = 0;
  for (const row of rows) {
    if (row.total) {
      points.data.fill(Number.NaN, k);
      break;
    }
    const text = layout.ambiguous ? undefined : row.text;
    if (text) findCellEnds(text, layout.separator, ends);
    for (const tally of tallies) {
      const { index } = tally;
      const value = text
        ? parseShort(text, index > 0 ? ends[index - 1] + 1 : 0, ends[index], mark)
        : row.valueAt?.(index);
      points.data[k++] = Number.isFinite(value) ? tally.count(value as number) : tally.read(row, layout);
    }
  }
  return points;
}

/** Whether a row has no missing value. */
export function isComplete({ data, dim }: Points, i: number): boolean {
  for (let k = i * dim; k < (i + 1) * dim; k++) if (Number.isNaN(data[k])) return false;
  return true;
}

/** The numbers in some columns of one batch, for work in constant memory. A missing value is NaN, as are a total's. */
export function pointsOf(rows: readonly Row[], layout: Layout, columns: readonly number[]): Points {
  const tallies = columns.map((j) => new Tally(j, true));
  return readBatch(rows, tallies, layout, createPoints(rows.length, columns.length));
}

/** A `ColumnChoice` given as column indices. */
export type IndexChoice = { [Role in keyof ColumnChoice]?: readonly number[] } & {
  /** Further numeric columns that may be coordinates as well. Their values follow those of `extra`. */
  shared?: readonly number[];
  /** Picks longitude, latitude and any elevation from the coordinates, if they are geographic. */
  placesAmong?(names: string[], numbersOf: (name: string) => Float64Array): string[] | undefined;
};

/** The candidates for the default coordinates, each with any reason to exclude it that the file's metadata gives. */
function candidatesOf(
  layout: Layout,
  taken: ReadonlySet<number>,
  isFitted: boolean,
): Map<number, ReasonToLeaveOut | undefined> {
  const { names, stored } = layout;
  const declared = isFitted ? stored?.coordinates : undefined;
  if (declared?.length === 0)
    throw new TableError(`name the columns to fit; ${contentsOf(layout)}`, { option: "columns" });
  const free = (declared ?? [...names.keys()]).filter((j) => !taken.has(j));
  const reasons = stored ? reasonsToLeaveOut(free.map((j) => declaredContent(layout, j))) : [];
  return new Map(free.map((j, k) => [j, reasons[k]]));
}

/** Reads the numbers of a whole table, and keeps none of its text. */
export async function readPoints(table: Table, choice: ColumnChoice = {}): Promise<TablePoints> {
  const roles = ["extra", "labels", "columns", "without"] as const;
  const entries = roles.map((role) => [role, choice[role] && findColumns(table.layout, choice[role])]);
  return readIndices(table, Object.fromEntries(entries));
}

/** Like `readPoints`, with the columns given by index. */
export async function readIndices(table: Table, choice: IndexChoice): Promise<TablePoints> {
  const { layout } = table;
  const { names } = layout;
  const { columns: chosen, extra: extraOnly = [], shared = [], labels = [], without = [] } = choice;
  const extra = [...extraOnly, ...shared];
  const readers = labels.map((j) => new LabelReader(j, names[j]));
  const twice = chosen?.find((j, k) => chosen.indexOf(j) !== k);
  if (twice !== undefined) throw new TableError("it is chosen twice", { column: names[twice] });
  const reasons = chosen
    ? new Map<number, ReasonToLeaveOut | undefined>(chosen.map((j) => [j, undefined]))
    : candidatesOf(layout, new Set([...extraOnly, ...labels, ...without]), !choice.without);
  const indices = [...reasons.keys()].filter((j) => !reasons.get(j));
  const nothingToFit = (): TableError =>
    new TableError(`found no column of numbers to fit; ${contentsOf(layout)}`, { option: "columns" });
  if (indices.length === 0 && !choice.without) throw nothingToFit();
  checkSize(layout.stored?.count ?? 0, indices.length + extra.length);
  const candidates = indices.map((j) => new Tally(j, chosen !== undefined));
  const tallies = [...candidates, ...extra.map((j) => new Tally(j, true))];

  const expected = layout.stored?.count ?? table.expectedRows;
  const [numbers, lineNumbers] = [new RowBuffer(tallies.length, expected), new RowBuffer(1, expected)];
  let n = 0;
  let endsInTotal = false;
  for await (const rows of batchesWith(table, [...indices, ...extra, ...labels])) {
    n += rows.length;
    endsInTotal = rows.at(-1)?.total ?? false;
    checkSize(n, tallies.length);
    for (const reader of readers) for (const row of rows) reader.read(row);
    readBatch(rows, tallies, layout, numbers.extend(rows.length));
    const lines = lineNumbers.extend(rows.length);
    for (let i = 0; i < rows.length; i++) lines.data[i] = rows[i].line;
  }
  if (n === 0) throw new TableError(layout.stored ? "there are no rows" : "there are no rows below the header");

  const found = chosen ? [] : reasonsToLeaveOut(candidates.map((tally) => tally.content(layout)));
  for (const [k, reason] of found.entries()) reasons.set(indices[k], reason);
  const numeric = [...indices.keys()].filter((k) => !found[k]);
  const indexOfName = (name: string): number => numeric.find((k) => names[indices[k]] === name) as number;
  const geoNames = choice.placesAmong?.(
    numeric.map((k) => names[indices[k]]),
    (name) => numbers.select([indexOfName(name)]).data,
  );
  const kept = geoNames?.map(indexOfName) ?? numeric;
  for (const k of geoNames ? numeric : []) if (!kept.includes(k)) reasons.set(indices[k], "not a place");
  for (const k of kept) candidates[k].check(layout);
  if (kept.length === 0 && !choice.without) throw nothingToFit();
  return {
    layout,
    points: numbers.select(kept),
    endsInTotal,
    columns: kept.map((k) => names[indices[k]]),
    indices: kept.map((k) => indices[k]),
    extra: extra.map((_, k) => numbers.select([candidates.length + k]).data),
    labels: readers.map(({ labels }) => labels),
    lines: new Uint32Array(lineNumbers.select([0]).data),
    leftOut: [...reasons].flatMap(([j, reason]) => (reason ? [{ name: names[j], reason }] : [])),
    arePlaces: geoNames !== undefined,
  };
}
