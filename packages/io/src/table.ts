import { checkSize } from "@principal-curves/core";
import { TableError } from "./errors.js";
import { isJson, readJson } from "./json.js";
import { findSeparator, findStart, sampleRows } from "./layout.js";
import { type Decimal, findNumberStyle, type NumberStyle } from "./numbers.js";
import { isEmpty, type Row, streamRows } from "./rows.js";
import { openText, type TextSource } from "./text.js";

/** What to assume where the text cannot tell. */
export interface TableOptions {
  /** The decimal mark. The other mark then groups thousands. */
  decimal?: Decimal;
  /** The line of the header, counted from 1, or 0 if there is none. */
  header?: number;
}

/** How a table is written. */
export interface Layout extends NumberStyle {
  /** " " stands for aligned columns. JSON is written back with commas. */
  separator: string;
  newline: string;
  json: boolean;
  /** The header as typed; absent if there is none. */
  header?: string[];
  /** A name for each column. One that has none is called `column1`, `column2` and so on. */
  names: string[];
  /** The first line that is not a title. */
  firstLine: number;
}

/** A table that can be read once, in constant memory unless it is JSON. */
export interface Table {
  layout: Layout;
  /** The rows in order, without the empty ones. Each has one cell per name. */
  batches: AsyncIterable<Row[]>;
}

/** How to name the place of a row to the user. */
export function placeOf({ json }: Layout, line: number): string {
  return `${json ? "row" : "line"} ${line}`;
}

async function* dataRows(source: AsyncIterable<Row[]> | Row[][], layout: Layout): AsyncGenerator<Row[]> {
  const width = layout.names.length;
  const firstLine = layout.firstLine + (layout.header ? 1 : 0);
  const cell = `[^${layout.separator}]*`;
  const whole = new RegExp(`^(?=.*?[^\\s${layout.separator}])(?:${cell}[${layout.separator}]){${width - 1}}${cell}$`);
  const isData = (row: Row): boolean => {
    const { text, line } = row;
    if (text && line >= firstLine && whole.test(text)) return true;
    const { cells } = row;
    if (line < firstLine || (isEmpty(row) && !(layout.json && cells.length === width))) return false;
    while (cells.length > width && cells[cells.length - 1].trim() === "") cells.pop();
    if (cells.length === width) return true;
    // A comment, or the fence that ends a table pasted from Markdown.
    if (/^(#|```\s*$)/.test(cells[0])) return false;
    const like = layout.header ? "as in the header" : "like the other rows";
    throw new TableError(`expected ${width} cell${width === 1 ? "" : "s"}, ${like}; got ${cells.length}`, {
      at: placeOf(layout, line),
    });
  };
  for await (const rows of source) yield rows.filter(isData);
}

/** Works out how a table is written from its first lines, and streams its rows. */
export async function openTable(source: TextSource, options: TableOptions = {}): Promise<Table> {
  const { head, chunks, newline } = await openText(source);
  if (head.includes("\0")) throw new TableError("this is not UTF-8 text; save it as CSV UTF-8");
  const json = isJson(head) ? await readJson(chunks) : undefined;
  const separator = json ? "," : findSeparator(head);
  const sample = json ? json.rows.slice(0, 1000).filter((row) => !isEmpty(row)) : sampleRows(head, separator);
  const { header, width, line } = json?.header
    ? { header: json.header, width: json.header.length, line: 0 }
    : findStart(sample, options.header);
  checkSize(0, width);

  const cells = sample.flatMap((row) => (row.line > line || (row.line === line && !header) ? row.cells : []));
  const { decimal } = options;
  const style = decimal ? { decimal, grouped: true, ambiguous: false } : findNumberStyle(cells, separator);
  const names = Array.from(
    { length: width },
    (_, j) => header?.[j].trim().replace(/^"(.*)"$/, "$1") || `column${j + 1}`,
  );
  const layout = { ...style, separator, newline, json: json !== undefined, header, names, firstLine: line };
  return { layout, batches: dataRows(json ? [json.rows] : streamRows(chunks, separator, line), layout) };
}
