import { type Points, rowOf } from "@principal-curves/core";
import { isNumberLike } from "./numbers.js";
import type { Layout, Table } from "./table.js";

/** What the writer needs of a layout. */
export type Format = Pick<Layout, "separator" | "decimal" | "newline">;

/** Plain comma-separated values. */
export const CSV: Format = Object.freeze({ separator: ",", decimal: ".", newline: "\n" });

/** A cell that a spreadsheet will show as text, not run as a formula. */
export function asText(cell: string): string {
  return /^\s*[=+\-@]/.test(cell) && !isNumberLike(cell) ? `'${cell}` : cell;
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

/** Makes a function that writes one line: cells of text, then numbers at full precision. NaN is left empty. */
export function rowWriter(format: Format): (cells: readonly string[], numbers?: readonly number[]) => string {
  const { separator, decimal, newline } = format;
  const spaced = separator === " ";
  // A spreadsheet set to another separator would cut a cell at it, and could run the piece that follows.
  const needsQuotes = new RegExp(`["\\n${spaced ? "\\s" : separator}]|[,;\\t]\\s*[=+\\-@]${spaced ? "|^$" : ""}`);
  const quote = (cell: string): string =>
    needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""').replaceAll("\n", newline)}"` : cell;
  const spell = (numbers: readonly number[]): string => {
    // One call for the row is faster than String on each number, and spells them the same.
    let text = JSON.stringify(numbers)
      .slice(1, -1)
      .replaceAll("null", spaced ? "NA" : "");
    if (decimal === separator)
      return text
        .split(",")
        .map((x) => quote(x.replace(".", ",")))
        .join(",");
    if (separator !== ",") text = text.replaceAll(",", separator);
    return decimal === "." ? text : text.replaceAll(".", ",");
  };
  return (cells, numbers = []) => {
    const parts = cells.map(quote);
    if (numbers.length > 0) parts.push(spell(numbers));
    return parts.join(separator) + newline;
  };
}

/** Points as a table with a header, a line at a time. */
export function* writePoints(points: Points, names: readonly string[], format: Format = CSV): Generator<string> {
  const write = rowWriter(format);
  yield write(names.map(asText));
  for (let i = 0; i < points.n; i++) yield write([], [...rowOf(points, i)]);
}

/** Columns to add to a table. */
export interface AddedColumns {
  names: readonly string[];
  /** The values of the next row. It is called once per row, in order, and may return the same array each time. */
  next(): readonly number[];
}

/** The rows of a table with their cells as typed and further columns after them, a batch at a time. */
export async function* writeTable({ layout, batches }: Table, added: AddedColumns): AsyncGenerator<string> {
  const write = rowWriter(layout);
  // JSON's strings were not cells before, so they are ours to make safe.
  const typed = (cells: string[]): string[] => (layout.json ? cells.map(asText) : cells);
  yield write([...typed(layout.header ?? layout.names), ...freshNames(layout.names, added.names).map(asText)]);
  for await (const rows of batches) yield rows.map(({ cells }) => write(typed(cells), added.next())).join("");
}
