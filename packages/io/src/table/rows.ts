import { showCount } from "@principal-curves/core/internal";
import Papa from "papaparse";
import { TableError } from "../errors.js";
import { TEXT_LIMITS } from "../text/limits.js";
import { LINE_END } from "../text/open.js";
import { type Grammar, lineOf, type PlainLines, scanLines } from "./plain-lines.js";
import type { Row } from "./table.js";

/** Matches the start of a comment. Without the space it may be a label, such as `#1` or `#ff0000`. */
export const COMMENT = /^\s*#+\s/;

/** A line with no quotes. Most are read and written back without ever being split. */
class UnquotedRow implements Row {
  private split?: string[] = undefined;
  readonly comment: boolean;

  constructor(
    public text: string | undefined,
    readonly line: number,
    private readonly separator: string,
    hashes: boolean,
  ) {
    this.comment = hashes && COMMENT.test(text as string);
  }

  get cells(): string[] {
    this.split ??= (this.text as string).split(this.separator);
    this.text = undefined;
    return this.split;
  }
}

/** A row within a block of `PlainLines`. It is decoded to text only on demand. */
class ScannedRow implements Row {
  private split?: string[] = undefined;

  constructor(
    readonly among: PlainLines,
    readonly place: number,
    readonly line: number,
    private readonly separator: string,
  ) {}

  get text(): string {
    return lineOf(this.among, this.place);
  }

  get cells(): string[] {
    this.split ??= this.text.split(this.separator);
    return this.split;
  }
}

function scannedRows(lines: PlainLines, first: number, separator: string): Row[] {
  const rows: Row[] = [];
  for (let k = 0; 2 * k < lines.spans.length; k++) rows.push(new ScannedRow(lines, k, first + k, separator));
  return rows;
}

/** The bytes of some rows, if they are a run of plain lines. */
export function asScanned(rows: readonly Row[]): Omit<PlainLines, "length"> | undefined {
  const { among, place = 0 } = rows[0] ?? {};
  if (!among || !rows.every((row, k) => row.among === among && row.place === place + k)) return undefined;
  return { bytes: among.bytes, spans: among.spans.subarray(2 * place, 2 * (place + rows.length)) };
}

/** Whether a row holds nothing but separators and spaces. */
export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell.trim() === "");
}

/** The complete rows parsed from a piece of text. */
interface Split {
  rows: Row[];
  /** The text of the unfinished last row, and its line number. */
  rest: string;
  line: number;
  /** The line of the first row whose quotes do not pair up. */
  badQuote?: number;
}

function splitOnSpaces(line: string): string[] {
  const cells = line.match(/"[^"]*(?:""[^"]*)*"(?!\S)|\S+/g) ?? [];
  return cells.map((cell) => (/^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell));
}

function splitLines(text: string, separator: string, first: number, last: boolean): Split {
  const lines = text.split(text.includes("\r") ? LINE_END : "\n");
  const rest = last ? "" : (lines.pop() ?? "");
  const hashes = text.includes("#");
  const rows = lines.map((each, k) =>
    separator === " "
      ? { cells: splitOnSpaces(each), line: first + k, comment: hashes && COMMENT.test(each) }
      : new UnquotedRow(each, first + k, separator, hashes),
  );
  return { rows, rest, line: first + lines.length };
}

/**
 * Splits text containing quotes. Papa Parse accepts only one kind of line ending, so all are normalised to "\n", and
 * those within cells are then restored.
 */
function splitQuoted(text: string, separator: string, first: number, last: boolean): Split {
  // Line k is at 2k, and its end at 2k + 1.
  const parts = text.split(new RegExp(`(${LINE_END.source})`));
  const parser = new Papa.Parser({ delimiter: separator, newline: "\n" });
  const { data, errors }: Papa.ParseResult<string[]> = parser.parse(text.replace(/\r\n?/g, "\n"), 0, !last);
  let k = 0;
  const rows = data.map((cells) => {
    const row = { cells, line: first + k, comment: COMMENT.test(parts[2 * k]) };
    for (let j = 0; j < cells.length; j++) {
      if (cells[j].includes("\n")) cells[j] = cells[j].replaceAll("\n", () => parts[2 * k++ + 1]);
    }
    k++;
    return row;
  });
  return { rows, rest: parts.slice(2 * k).join(""), line: first + k, badQuote: rows[errors[0]?.row ?? -1]?.line };
}

/** Splits text that begins at `line`. A separator of " " stands for any run of spaces and tabs. */
function splitRows(text: string, separator: string, line: number, last: boolean): Split {
  return (separator === " " || !text.includes('"') ? splitLines : splitQuoted)(text, separator, line, last);
}

/** The non-empty rows in the head of a text. */
export function sampleRows(head: string, separator: string): Row[] {
  return splitRows(head, separator, 1, true).rows.filter((row) => row.text !== "" && !isEmpty(row));
}

/** A batch of rows, its length in characters, and a function that rebuilds the rows while retaining only the text. */
export interface Batch {
  rows: Row[];
  length: number;
  again(): Row[];
}

function rescan(lines: PlainLines, first: number, separator: string): Batch["again"] {
  return () => scannedRows(lines, first, separator);
}

function resplit(text: string, separator: string, first: number, last: boolean): Batch["again"] {
  return () => splitRows(text, separator, first, last).rows;
}

/** The rows from line `first` on, a batch at a time. Lines above it are not parsed, so a title may hold anything. */
export async function* streamRows(text: AsyncIterable<string>, grammar: Grammar, first: number): AsyncGenerator<Batch> {
  const { separator } = grammar;
  let [pending, line, unfinishedLength] = ["", 1, 0];
  const take = (last: boolean): Batch => {
    const [whole, top] = [pending, line];
    const plain = last ? undefined : scanLines(whole, grammar);
    const split: Split = plain
      ? {
          rows: scannedRows(plain, top, separator),
          rest: whole.slice(plain.length),
          line: top + plain.spans.length / 2,
        }
      : splitRows(whole, separator, top, last);
    if (split.badQuote)
      throw new TableError("a quote is not closed where its cell ends", { at: `line ${split.badQuote}` });
    [pending, line, unfinishedLength] = [split.rest, split.line, split.rest.length];
    if (unfinishedLength > TEXT_LIMITS.row) {
      const limit = showCount(TEXT_LIMITS.row);
      throw new TableError(`the row is longer than ${limit} characters, or a quote is not closed`, {
        at: `line ${line}`,
      });
    }
    const again = plain ? rescan(plain, top, separator) : resplit(whole, separator, top, last);
    return { rows: split.rows, length: whole.length, again };
  };
  for await (const chunk of text) {
    pending += chunk;
    for (; line < first; line++) {
      const end = LINE_END.exec(pending);
      if (!end) break;
      pending = pending.slice(end.index + end[0].length);
    }
    // Parse an unfinished row again only once it has doubled in length, which keeps the total work linear.
    if (line >= first && pending.length > 2 * unfinishedLength) yield take(false);
  }
  if (line >= first) yield take(true);
}
