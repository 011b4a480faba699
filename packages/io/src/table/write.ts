import type { Points } from "@principal-curves/core";
import { freshNames, rowOf } from "@principal-curves/core/toolkit";
import { isNumberLike } from "./numbers.js";
import { COMMENT } from "./rows.js";
import { batchesWith, type Layout, type Table } from "./table.js";

/** What the writer needs of a layout. */
export type TextFormat = Pick<Layout, "separator" | "decimal" | "newline"> & { byteOrderMark?: boolean };

/** Plain comma-separated values. */
export const CSV: TextFormat = Object.freeze({ separator: ",", decimal: ".", newline: "\n" });

/** How a formula begins. */
const FORMULA = "\\s*[=+\\-@]";
const BEGINS_FORMULA = new RegExp(`^${FORMULA}`);

/** A cell that a spreadsheet will show as text, not run as a formula. */
export function asText(cell: string): string {
  return BEGINS_FORMULA.test(cell) && !isNumberLike(cell) ? `'${cell}` : cell;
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

/** Numbers as cells, at full precision. NaN is left empty. */
function formatNumbers(numbers: readonly number[], { separator, decimal }: TextFormat): string {
  // One call for the row is faster than String on each number, and gives the same digits.
  let text = JSON.stringify(numbers).slice(1, -1);
  if (text.includes("n")) text = text.replaceAll("null", separator === " " ? "NA" : "");
  if (decimal === separator) return text.replace(/[^,]*\.[^,]*/g, (number) => `"${number.replace(".", ",")}"`);
  if (separator !== ",") text = text.replaceAll(",", separator);
  return decimal === "." ? text : text.replaceAll(".", ",");
}

/** Makes a function that writes one line: cells of text, then numbers. */
export function rowWriter(format: TextFormat): (cells: readonly string[], numbers?: readonly number[]) => string {
  const quote = quoter(format);
  return (cells, numbers = []) => {
    const parts = cells.map(quote);
    if (numbers.length > 0) parts.push(formatNumbers(numbers, format));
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
}

/** The columns of a table that stand before the added ones. */
export function copiedColumns({ names, stored }: Layout, { from = [] }: AddedColumns): number[] {
  const used = new Set(from);
  return [...names.keys()].filter((j) => !stored?.columns[j].optional || used.has(names[j]));
}

/** Some lines of a table, as plain data, whose numbers are yet to be formatted. That is most of the work of writing. */
export interface Lines {
  format: TextFormat;
  /** How each line begins, and equally many numbers to follow each. */
  leads: string[];
  values: Float64Array;
}

/** The text of the lines. */
export function spellLines({ format, leads, values }: Lines): string {
  const numbers = new Array<number>(leads.length && values.length / leads.length).fill(0);
  let text = "";
  for (let i = 0, k = 0; i < leads.length; i++) {
    for (let j = 0; j < numbers.length; j++) numbers[j] = values[k++];
    text +=
      (numbers.length > 0 ? leads[i] + format.separator + formatNumbers(numbers, format) : leads[i]) + format.newline;
  }
  return text;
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
  const mayBeText = copied.map((j) => (layout.stored?.columns[j].type ?? "text") === "text");
  const spell = (cell: string, k: number): string =>
    mayBeText[k] ? quote(layout.fromValues ? asText(cell) : cell) : cell;
  yield { format, leads: [markOf(wanted) + names.map(quote).join(separator)], values: new Float64Array(0) };
  const mayNeedQuotes = new RegExp(`[${",;\t".replace(separator, "")}]${FORMULA}`);
  for await (const rows of batchesWith(table, copied)) {
    const values = new Float64Array(rows.length * added.names.length);
    const leads = rows.map((row, i) => {
      values.set(added.next(), i * added.names.length);
      const text = separator === layout.separator ? row.text : undefined;
      return text && !mayNeedQuotes.test(text) ? text : row.cells.map(spell).join(separator);
    });
    yield { format, leads, values };
  }
}

/** The same as text, a batch at a time. */
export async function* writeTable(table: Table, added: AddedColumns): AsyncGenerator<string> {
  for await (const lines of tableLines(table, added)) yield spellLines(lines);
}
