import { showCount } from "@principal-curves/core";
import Papa from "papaparse";
import { TableError } from "./errors.js";

/** One record of a table. */
export interface Row {
  cells: string[];
  /** The line on which it starts or, in JSON, its place in the list. Counted from 1. */
  line: number;
  /** The cells with the separator between them, if none is quoted and nobody has asked for `cells` yet. */
  readonly text?: string;
}

/** A line with no quotes. Most are read and written back without ever being split. */
class PlainRow implements Row {
  private split?: string[] = undefined;

  constructor(
    public text: string | undefined,
    readonly line: number,
    private readonly separator: string,
  ) {}

  get cells(): string[] {
    this.split ??= (this.text as string).split(this.separator);
    this.text = undefined;
    return this.split;
  }
}

/** The most characters in one row. It bounds the memory that an unclosed quote can take. */
export const LONGEST_ROW = 8_000_000;

/** Whether a row holds nothing but separators and spaces. */
export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** The rows that a text completes. */
interface Split {
  rows: Row[];
  /** The start of the next row, and its line. */
  rest: string;
  line: number;
  /** The line of the first row whose quotes do not pair up. */
  badQuote?: number;
}

function splitOnSpaces(line: string): string[] {
  const cells = line.match(/"[^"]*(?:""[^"]*)*"(?!\S)|\S+/g) ?? [];
  return cells.map((cell) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

/** Splits text that begins at `line`. A separator of " " stands for any run of spaces and tabs. */
export function splitRows(text: string, separator: string, line: number, last: boolean): Split {
  if (separator === " " || !text.includes('"')) {
    const lines = text.split("\n");
    const rest = last ? "" : (lines.pop() ?? "");
    const rows = lines.map((each, k) =>
      separator === " " ? { cells: splitOnSpaces(each), line: line + k } : new PlainRow(each, line + k, separator),
    );
    return { rows, rest, line: line + rows.length };
  }
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !last);
  let next = line;
  const rows = data.map((cells) => {
    const row = { cells, line: next++ };
    for (const cell of cells) if (cell.includes("\n")) next += cell.split("\n").length - 1;
    return row;
  });
  return { rows, rest: text.slice(meta.cursor), line: next, badQuote: rows[errors[0]?.row ?? -1]?.line };
}

/** The rows from line `first` on, a batch at a time. Lines above it are not parsed, so a title may hold anything. */
export async function* streamRows(
  text: AsyncIterable<string>,
  separator: string,
  first: number,
): AsyncGenerator<Row[]> {
  let [pending, line, tried] = ["", 1, 0];
  const take = (last: boolean): Row[] => {
    const split = splitRows(pending, separator, line, last);
    if (split.badQuote)
      throw new TableError("a quote is not closed where its cell ends", { at: `line ${split.badQuote}` });
    [pending, line, tried] = [split.rest, split.line, split.rest.length];
    if (tried > LONGEST_ROW) {
      const limit = showCount(LONGEST_ROW);
      throw new TableError(`the row is longer than ${limit} characters, or a quote is not closed`, {
        at: `line ${line}`,
      });
    }
    return split.rows;
  };
  for await (const chunk of text) {
    pending += chunk;
    for (; line < first && pending.includes("\n"); line++) pending = pending.slice(pending.indexOf("\n") + 1);
    // Waiting for an unfinished row to double keeps the work linear.
    if (line >= first && pending.length > 2 * tried) yield take(false);
  }
  if (line >= first) yield take(true);
}
