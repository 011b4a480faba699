import type { Points } from "@principal-curves/core";
import { freshNames, rowOf } from "@principal-curves/core/internal";
import { formatNumber, type Lines, leadsOf, spellLines } from "./lines.js";
import { isNumberLike } from "./numbers.js";
import { asScanned, COMMENT } from "./rows.js";
import { batchesWith, type Layout, type Row, type Table, type TextFormat } from "./table.js";

/** Plain comma-separated values. */
export const CSV: TextFormat = Object.freeze({ separator: ",", decimal: ".", newline: "\n" });

/** Pattern for the start of a spreadsheet formula. */
const FORMULA = "\\s*[=+\\-@]";
const BEGINS_FORMULA = new RegExp(`^${FORMULA}`);

/** Escapes a cell that a spreadsheet would run as a formula. Punctuation alone, such as `+/-`, is harmless. */
export function asText(cell: string): string {
  return BEGINS_FORMULA.test(cell) && /[\p{L}\p{N}]/u.test(cell) && !isNumberLike(cell) ? `'${cell}` : cell;
}

/** Returns a function that quotes a cell where necessary. */
function quoter({ separator }: TextFormat): (cell: string) => string {
  const spaced = separator === " ";
  // A spreadsheet set to another separator would cut a cell at it, and could run the piece that follows.
  const needsQuotes = new RegExp(
    `["\\r\\n${spaced ? "\\s" : separator}]|[,;\\t]${FORMULA}|${COMMENT.source}${spaced ? "|^$" : ""}`,
  );
  return (cell) => (needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
}

/** Makes a function that writes one line: cells of text, then numbers. */
export function rowWriter(format: TextFormat): (cells: readonly string[], numbers?: readonly number[]) => string {
  const quote = quoter(format);
  return (cells, numbers = []) => {
    const parts = [...cells.map(quote), ...numbers.map((value) => formatNumber(value, format))];
    return parts.join(format.separator) + format.newline;
  };
}

/** The byte order mark, if the format has one. */
export const markOf = ({ byteOrderMark }: TextFormat): string => (byteOrderMark ? "\uFEFF" : "");

/** Adapts the separator to a file suffix: tabs for TSV, and no white space for CSV. */
export function formatFor(suffix: string, format: TextFormat): TextFormat {
  const { separator, decimal } = format;
  if (suffix === "tsv" || suffix === "tab") return { ...format, separator: "\t" };
  return suffix === "csv" && /\s/.test(separator) ? { ...format, separator: decimal === "," ? ";" : "," } : format;
}

/** Points as a table with a header, a line at a time. */
export function* writePoints(points: Points, names: readonly string[], format: TextFormat = CSV): Generator<string> {
  const write = rowWriter(format);
  yield markOf(format) + write(names.map(asText));
  for (let i = 0; i < points.n; i++) yield write([], [...rowOf(points, i)]);
}

/** Columns to add to a table. */
export interface AddedColumns {
  names: readonly string[];
  /** The values of the next row. It is called once per row, in order, and may return the same array each time. */
  next(): readonly number[];
  /** Names of the input columns they derive from. These are copied to the output even if marked optional. */
  from?: readonly string[];
  /**
   * The range of each column, or Infinity. Text output has ten significant digits of the value, or of the range if that
   * is smaller. By default it has full precision.
   */
  ranges?: readonly number[];
}

/** Indices of the input columns that are copied to the output, before the added ones. */
export function copiedColumns({ names, stored }: Layout, { from = [] }: AddedColumns): number[] {
  const used = new Set(from);
  return [...names.keys()].filter((j) => !stored?.columns[j].optional || used.has(names[j]));
}

/** The added values of the next `count` rows. */
export function nextValues(added: AddedColumns, count: number): Points {
  const { length } = added.names;
  const values = new Float64Array(count * length);
  for (let i = 0, k = 0; i < count; i++) {
    const own = added.next();
    for (let j = 0; j < length; j++) values[k++] = own[j];
  }
  return { data: values, n: count, dim: length };
}

/** Yields the header, and then each batch of rows with its original cells followed by the added columns. */
export async function* tableLines(
  table: Table,
  added: AddedColumns,
  wanted: TextFormat = table.layout,
): AsyncGenerator<Lines> {
  const { layout } = table;
  const copied = copiedColumns(layout, added);
  const { separator, decimal, newline } = wanted;
  const [format, quote] = [{ separator, decimal, newline }, quoter(wanted)];
  // Escape formulas only in cells made from typed values. Cells read as text are copied unchanged.
  const escapeFormulas = (cells: string[]): string[] => (layout.fromValues ? cells.map(asText) : cells);
  const [header, own] = [layout.header ?? layout.names, layout.names].map((all) => copied.map((j) => all[j]));
  const names = [...escapeFormulas(header), ...freshNames(own, added.names).map(asText)];
  // Numeric columns need no quoting or escaping, but a feature's coordinates may hold values of any type.
  const mayBeText = copied.map((j) => (layout.stored?.columns[j].type ?? "text") === "text" || layout.unit === "point");
  const escapeCell = (cell: string, k: number): string =>
    mayBeText[k] ? quote(layout.fromValues ? asText(cell) : cell) : cell;
  const none = new Float64Array(0);
  yield { format, leads: leadsOf([markOf(wanted) + names.map(quote).join(separator)]), values: none, ranges: none };
  const ranges = Float64Array.from(added.names, (_, j) => added.ranges?.[j] ?? 0);
  const mayNeedQuotes = new RegExp(`[${",;\t".replace(separator, "")}]${FORMULA}`);
  const sameSeparator = separator === layout.separator;
  function leadOf(row: Row): string {
    const text = sameSeparator ? row.text : undefined;
    return text && !mayNeedQuotes.test(text) ? text : row.cells.map(escapeCell).join(separator);
  }
  for await (const rows of batchesWith(table, copied)) {
    const leads = (sameSeparator && asScanned(rows)) || leadsOf(rows.map(leadOf));
    yield { format, leads, values: nextValues(added, rows.length).data, ranges };
  }
}

/** Like `tableLines`, but yields text. */
export async function* writeTable(table: Table, added: AddedColumns): AsyncGenerator<string> {
  for await (const lines of tableLines(table, added)) yield spellLines(lines);
}
