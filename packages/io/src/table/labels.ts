import { cellOf, type Row } from "./table.js";

/** A column of text. */
export interface Labels {
  name: string;
  /** For each row, an index into `texts`. */
  codes: number[];
  /** The distinct cells, and the line on which each first stands. */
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
      if (code < MOST_LABELS) this.known.set(text, code);
    }
    codes.push(code);
  }
}

/** Past this many distinct cells a column holds timestamps, which need not be looked up. */
const MOST_LABELS = 1_000_000;
