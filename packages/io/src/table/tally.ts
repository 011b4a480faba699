// Parses the numbers in one column, and counts the kinds of cell that it holds.
import type { ColumnContent } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { isNumberLike, readDuration, readNumber, whyNoNumber } from "./numbers.js";
import { cellOf, type Layout, placeOf, type Row } from "./table.js";

/** What the header and metadata declare about a column. One typed as text may still hold numeric strings. */
export function declaredContent({ header, names, stored }: Layout, j: number): ColumnContent {
  const { type, index, role } = stored?.columns[j] ?? {};
  const holds = type === "boolean" ? "text" : type === "text" ? "numerals" : "numbers";
  // Only a first column without a name is an index.
  return { name: j === 0 && header?.[0].trim() === "" ? "" : names[j], index, role, holds, countsUp: false };
}

/** Parses the cells of one column, and keeps running counts by kind. */
export class Tally {
  numbers = 0;
  words = 0;
  /** Count of numbers stored as strings, in a table of typed values such as JSON. */
  numerals = 0;
  countsUp = true;
  previous = -1;
  /** The first cell that was neither a number nor missing. */
  stray?: Row;

  constructor(
    readonly index: number,
    /** Whether the column was requested explicitly, so that a non-numeric cell is an immediate error. */
    readonly required: boolean,
  ) {}

  read(row: Row, layout: Layout): number {
    const cell = cellOf(row, this.index);
    const value = readNumber(cell, layout) ?? (this.required ? readDuration(cell) : undefined);
    if (typeof row.values?.[this.index] === "string" && !Number.isNaN(value) && isNumberLike(cell)) this.numerals++;
    if (value === undefined) {
      this.stray ??= row;
      if (this.required) this.check(layout);
      if (isNumberLike(cell)) this.numbers++;
      else this.words++;
      return Number.NaN;
    }
    return Number.isNaN(value) ? value : this.count(value);
  }

  count(value: number): number {
    this.numbers++;
    if (!this.countsUp) return value;
    this.countsUp = Number.isInteger(value) && value > this.previous;
    this.previous = value;
    return value;
  }

  check(layout: Layout): void {
    if (!this.stray) return;
    const { cells, line } = this.stray;
    const { reason, option } = whyNoNumber(cellOf(this.stray, this.index), layout);
    const mayBeHeader = !layout.fromValues && (line === layout.firstLine || !cells.some(isNumberLike));
    throw new TableError(reason, {
      at: placeOf(layout, line),
      column: layout.names[this.index],
      option: option ?? (mayBeHeader ? "header" : this.required ? undefined : "columns"),
    });
  }

  /** Classifies the column from the cells read so far. */
  content(layout: Layout): ColumnContent {
    const declared = declaredContent(layout, this.index);
    const { words, numbers, numerals } = this;
    const holds =
      words > numbers ? "text" : numbers === 0 ? "empty" : 2 * numerals > numbers ? "numerals" : declared.holds;
    return { ...declared, holds, countsUp: this.countsUp && !this.stray };
  }
}
