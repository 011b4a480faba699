import type { Points } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";
import { isNumberLike } from "./numbers.js";
import { COMMENT } from "./rows.js";
import type { Layout, Table } from "./table.js";

/** What the writer needs of a layout. */
export type Format = Pick<Layout, "separator" | "decimal" | "newline"> & { byteOrderMark?: boolean };

/** Plain comma-separated values. */
export const CSV: Format = Object.freeze({ separator: ",", decimal: ".", newline: "\n" });

/** How a formula begins. */
const FORMULA = "\\s*[=+\\-@]";
const BEGINS_FORMULA = new RegExp(`^${FORMULA}`);

/** A cell that a spreadsheet will show as text, not run as a formula. */
export function asText(cell: string): string {
  return BEGINS_FORMULA.test(cell) && !isNumberLike(cell) ? `'${cell}` : cell;
}

/** `wanted`, with a number after each name that is already taken in any letter case. */
export function freshNames(taken: readonly string[], wanted: readonly string[]): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return wanted.map((name) => {
    let fresh = name;
    for (let k = 2; used.has(fresh.toLowerCase()); k++) fresh = `${name}_${k}`;
    used.add(fresh.toLowerCase());
    return fresh;
  });
}

/** Makes a function that quotes a cell if it must. */
function quoter({ separator }: Format): (cell: string) => string {
  const spaced = separator === " ";
  // A spreadsheet set to another separator would cut a cell at it, and could run the piece that follows.
  const needsQuotes = new RegExp(
    `["\\r\\n${spaced ? "\\s" : separator}]|[,;\\t]${FORMULA}|${COMMENT.source}${spaced ? "|^$" : ""}`,
  );
  return (cell) => (needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
}

/** Numbers as cells, at full precision. NaN is left empty. */
function formatNumbers(numbers: readonly number[], { separator, decimal }: Format): string {
  // One call for the row is faster than String on each number, and gives the same digits.
  let text = JSON.stringify(numbers).slice(1, -1);
  if (text.includes("n")) text = text.replaceAll("null", separator === " " ? "NA" : "");
  if (decimal === separator) return text.replace(/[^,]*\.[^,]*/g, (number) => `"${number.replace(".", ",")}"`);
  if (separator !== ",") text = text.replaceAll(",", separator);
  return decimal === "." ? text : text.replaceAll(".", ",");
}

/** Makes a function that writes one line: cells of text, then numbers. */
export function rowWriter(format: Format): (cells: readonly string[], numbers?: readonly number[]) => string {
  const quote = quoter(format);
  return (cells, numbers = []) => {
    const parts = cells.map(quote);
    if (numbers.length > 0) parts.push(formatNumbers(numbers, format));
    return parts.join(format.separator) + format.newline;
  };
}

const markOf = ({ byteOrderMark }: Format): string => (byteOrderMark ? "\uFEFF" : "");

/** The separator that a file's name asks for, where the table's own does not suit it. */
export function formatFor(suffix: string, format: Format): Format {
  const { separator, decimal } = format;
  if (suffix === "tsv" || suffix === "tab") return { ...format, separator: "\t" };
  return suffix === "csv" && /\s/.test(separator) ? { ...format, separator: decimal === "," ? ";" : "," } : format;
}

/** Points as a table with a header, a line at a time. */
export function* writePoints(points: Points, names: readonly string[], format: Format = CSV): Generator<string> {
  const write = rowWriter(format);
  yield markOf(format) + write(names.map(asText));
  for (let i = 0; i < points.n; i++) yield write([], [...rowOf(points, i)]);
}

/** A table with a header, whose rows are some cells of text and then numbers, a line at a time. */
export function* writeRecords(
  names: readonly string[],
  rows: Iterable<readonly [cells: readonly string[], numbers: readonly number[]]>,
  format: Format = CSV,
): Generator<string> {
  const write = rowWriter(format);
  yield markOf(format) + write(names.map(asText));
  for (const [cells, numbers] of rows) yield write(cells.map(asText), numbers);
}

/** Columns to add to a table. */
export interface AddedColumns {
  names: readonly string[];
  /** The values of the next row. It is called once per row, in order, and may return the same array each time. */
  next(): readonly number[];
}

/** Some lines of a table, as plain data, whose numbers are yet to be formatted. That is most of the work of writing. */
export interface Lines {
  format: Format;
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
  { layout, batches }: Table,
  added: AddedColumns,
  wanted: Format = layout,
): AsyncGenerator<Lines> {
  const { separator, decimal, newline } = wanted;
  const [format, quote] = [{ separator, decimal, newline }, quoter(wanted)];
  // Values were not cells before, so they are ours to make safe.
  const typed = (cells: string[]): string[] => (layout.fromValues ? cells.map(asText) : cells);
  const names = [...typed(layout.header ?? layout.names), ...freshNames(layout.names, added.names).map(asText)];
  yield { format, leads: [markOf(wanted) + names.map(quote).join(separator)], values: new Float64Array(0) };
  const mayNeedQuotes = new RegExp(`[${",;\t".replace(separator, "")}]${FORMULA}`);
  for await (const rows of batches) {
    const values = new Float64Array(rows.length * added.names.length);
    const leads = rows.map((row, i) => {
      values.set(added.next(), i * added.names.length);
      const text = separator === layout.separator ? row.text : undefined;
      return text && !mayNeedQuotes.test(text) ? text : typed(row.cells).map(quote).join(separator);
    });
    yield { format, leads, values };
  }
}

/** The same as text, a batch at a time. */
export async function* writeTable(table: Table, added: AddedColumns): AsyncGenerator<string> {
  for await (const lines of tableLines(table, added)) yield spellLines(lines);
}
