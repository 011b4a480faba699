import type { Points } from "@principal-curves/core";
import { freshNames, rowOf } from "@principal-curves/core/toolkit";
import { type Lines, leadsOf, spellLines, spellNumber } from "./lines.js";
import { isNumberLike } from "./numbers.js";
import { COMMENT } from "./rows.js";
import { batchesWith, type Layout, type Row, type Table, type TextFormat } from "./table.js";

/** Plain comma-separated values. */
export const CSV: TextFormat = Object.freeze({ separator: ",", decimal: ".", newline: "\n" });

/** How a formula begins. */
const FORMULA = "\\s*[=+\\-@]";
const BEGINS_FORMULA = new RegExp(`^${FORMULA}`);

/** A cell that a spreadsheet will show as text, not run as a formula. Punctuation alone, such as `+/-`, can call nothing. */
export function asText(cell: string): string {
  return BEGINS_FORMULA.test(cell) && /[\p{L}\p{N}]/u.test(cell) && !isNumberLike(cell) ? `'${cell}` : cell;
}

/** Makes a function that quotes a cell if it must. */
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
    const parts = [...cells.map(quote), ...numbers.map((value) => spellNumber(value, format))];
    return parts.join(format.separator) + format.newline;
  };
}

/** The mark by which Excel knows UTF-8, if it is wanted. */
export const markOf = ({ byteOrderMark }: TextFormat): string => (byteOrderMark ? "\uFEFF" : "");

/** The separator that a file's name asks for, where the table's own does not suit it. */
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
  /** The names of the columns that they were made from. Those are copied even if the table holds them as optional. */
  from?: readonly string[];
  /**
   * How far the values of each may differ, or Infinity. Text then has ten digits of a value, or of that range if it is
   * smaller. By default it has all.
   */
  ranges?: readonly number[];
}

/** The columns of a table that stand before the added ones. */
export function copiedColumns({ names, stored }: Layout, { from = [] }: AddedColumns): number[] {
  const used = new Set(from);
  return [...names.keys()].filter((j) => !stored?.columns[j].optional || used.has(names[j]));
}

function nextValues(added: AddedColumns, count: number): Float64Array {
  const { length } = added.names;
  const values = new Float64Array(count * length);
  for (let i = 0, k = 0; i < count; i++) {
    const own = added.next();
    for (let j = 0; j < length; j++) values[k++] = own[j];
  }
  return values;
}

/** The bytes of some rows, if they are a run of plain lines. */
function asScanned(rows: readonly Row[]): Lines["leads"] | undefined {
  const { among, place = 0 } = rows[0] ?? {};
  if (!among || !rows.every((row, k) => row.among === among && row.place === place + k)) return undefined;
  return { bytes: among.bytes, spans: among.spans.subarray(2 * place, 2 * (place + rows.length)) };
}

/** The header, and then the rows of a table with their cells as typed and further columns after them. */
export async function* tableLines(
  table: Table,
  added: AddedColumns,
  wanted: TextFormat = table.layout,
): AsyncGenerator<Lines> {
  const { layout } = table;
  const copied = copiedColumns(layout, added);
  const { separator, decimal, newline } = wanted;
  const [format, quote] = [{ separator, decimal, newline }, quoter(wanted)];
  // Values were not cells before, so they are ours to make safe.
  const typed = (cells: string[]): string[] => (layout.fromValues ? cells.map(asText) : cells);
  const [header, own] = [layout.header ?? layout.names, layout.names].map((all) => copied.map((j) => all[j]));
  const names = [...typed(header), ...freshNames(own, added.names).map(asText)];
  // A stored number is spelled with digits alone, but the coordinates of a feature may turn out to be anything.
  const mayBeText = copied.map((j) => (layout.stored?.columns[j].type ?? "text") === "text" || layout.unit === "point");
  const spell = (cell: string, k: number): string =>
    mayBeText[k] ? quote(layout.fromValues ? asText(cell) : cell) : cell;
  const none = new Float64Array(0);
  yield { format, leads: leadsOf([markOf(wanted) + names.map(quote).join(separator)]), values: none, ranges: none };
  const ranges = Float64Array.from(added.names, (_, j) => added.ranges?.[j] ?? 0);
  const mayNeedQuotes = new RegExp(`[${",;\t".replace(separator, "")}]${FORMULA}`);
  const isAlike = separator === layout.separator;
  function leadOf(row: Row): string {
    const text = isAlike ? row.text : undefined;
    return text && !mayNeedQuotes.test(text) ? text : row.cells.map(spell).join(separator);
  }
  for await (const rows of batchesWith(table, copied)) {
    const leads = (isAlike && asScanned(rows)) || leadsOf(rows.map(leadOf));
    yield { format, leads, values: nextValues(added, rows.length), ranges };
  }
}

/** The same as text, a batch at a time. */
export async function* writeTable(table: Table, added: AddedColumns): AsyncGenerator<string> {
  for await (const lines of tableLines(table, added)) yield spellLines(lines);
}
