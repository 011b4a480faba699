import { cellOf, type Row } from "./table.js";

/** A column of text. */
export interface Labels {
  name: string;
  /** For each row, an index into `texts`. */
  codes: number[];
  /** The distinct cell values, and the line on which each first appears. */
  texts: string[];
  lines: number[];
}

/** Gathers one column as text. */
export class LabelReader {
  readonly labels: Labels;
  private readonly known = new Map<string, number>();

  constructor(
    readonly index: number,
    name: string,
  ) {
    this.labels = { name, codes: [], texts: [], lines: [] };
  }

  read(row: Row): void {
    const { line, total } = row;
    const { codes, texts, lines } = this.labels;
    const cell = total ? "" : cellOf(row, this.index).trim();
    let code = this.known.get(cell);
    if (code === undefined) {
      // A slice would keep its whole chunk of the file in memory; this is a copy.
      const text = structuredClone(cell);
      code = texts.push(text) - 1;
      lines.push(line);
      if (code < MAX_LABELS) this.known.set(text, code);
    }
    codes.push(code);
  }
}

/** Most distinct values that are deduplicated. A column with more probably holds timestamps, which rarely repeat. */
const MAX_LABELS = 1_000_000;
