import { TableError } from "../errors.js";
import { isMissing, isNumberLike } from "./numbers.js";
import { isNumericHeader } from "./numeric-header.js";
import type { Row } from "./table.js";

/** Where a table begins. */
export interface Start {
  /** A name for each cell of a row; absent if there is no header. */
  header?: string[];
  width: number;
  /** The first line that is not a title: the header, if there is one. */
  line: number;
}

/** The rows with the commonest cell count. Only non-comment rows holding a number count, unless there are none. */
export function body(rows: readonly Row[]): Row[] {
  const numeric = rows.filter((row) => !row.comment && row.cells.some(isNumberLike));
  const byWidth = new Map<number, Row[]>();
  for (const row of numeric.length ? numeric : rows) {
    const group = byWidth.get(row.cells.length) ?? [];
    group.push(row);
    byWidth.set(row.cells.length, group);
  }
  return [...byWidth.values()].reduce((best, group) => (group.length >= best.length ? group : best), []);
}

const isWord = (cell: string): boolean => !isNumberLike(cell) && !isMissing(cell);
const isDigits = (cell: string): boolean => /^\d+$/.test(cell.trim());
const hasHash = (row: Row): boolean => /^\s*#(?!n\/?a)/i.test(row.cells[0]);
const filledCount = (row: Row): number => row.cells.filter((cell, j) => j === 0 || cell.trim() !== "").length;

/** Returns a predicate for comments near the top of a table. A leading # suffices, unless row labels have one. */
function commentTest(rows: readonly Row[]): (row: Row) => boolean {
  const labelled = rows.slice(1).some(hasHash);
  return (row) => row.comment || (hasHash(row) && !(labelled && rows.includes(row)));
}

/** The header's names, aligned with the cells of the data rows. */
function align(header: Row, rows: readonly Row[]): string[] {
  const below = rows.filter((row) => row !== header);
  const width = below[0]?.cells.length;
  let names = header.cells;
  // NumPy writes its header as a comment.
  if (names[0] === "#" && names.length === width + 1) names = names.slice(1);
  names = names.with(0, names[0].replace(/^# (?=\S+$)/, ""));
  while (names.length > width && names.at(-1)?.trim() === "") names = names.slice(0, -1);
  // R's write.table gives its row names no header cell.
  const labels = below.map((row) => row.cells[0]);
  const rowNames = new Set(labels).size === labels.length && labels.every((cell) => isDigits(cell) || isWord(cell));
  const trailing = below.every((row) => row.cells.at(-1)?.trim() === "");
  return names.length > 1 && names.length === width - 1 && rowNames && !trailing ? ["", ...names] : names;
}

function guessHeader(sample: readonly Row[], rows: readonly Row[], separator: string): Row | undefined {
  const isComment = commentTest(rows);
  const width = rows[0].cells.length;
  const count = (j: number, test: (cell: string) => boolean): number => rows.filter((row) => test(row.cells[j])).length;
  const numeric = rows[0].cells.map((_, j) => count(j, isNumberLike) >= Math.max(1, count(j, isWord)));
  const values = (row: Row): string[] => row.cells.filter((_, j) => numeric[j]);
  const needed = Math.min(2, numeric.filter(Boolean).length);
  const first = sample.findIndex((row) => {
    const numbers = values(row).filter(isNumberLike).length;
    return !isComment(row) && numbers >= needed && numbers > values(row).filter(isWord).length;
  });
  if (first < 0) return sample.find((row) => row.cells.length === width);

  const above = sample.slice(0, first).filter((row, k) => !isComment(row) || k === first - 1);
  const named = above.filter(
    (row) => row.cells.some(isWord) && !values(row).some((x) => isNumberLike(x) && !isDigits(x)),
  );
  const candidates = named.filter((row) => align(row, rows).length === width);
  const below = rows.filter(({ line }) => line > sample[first].line);
  const mayBeNumeric = sample[first].cells.length === width && !candidates.some((row) => filledCount(row) >= width);
  if (mayBeNumeric && isNumericHeader(sample[first], below, separator)) return sample[first];
  if (candidates.length === 0) {
    // Return a header of the wrong width so that it is reported as an error, but skip a sentence as a title.
    return named.findLast((row) => !isComment(row) && (row.cells.length > 1 || !row.cells[0].includes(" ")));
  }
  // On a tie the first candidate wins, so that a bad first row is reported, unless an empty line follows it.
  const rank = (row: Row): number =>
    (row.cells.length === width ? 0 : -1) +
    Math.min(width, filledCount(row)) -
    (values(row).some(isNumberLike) ? 0.5 : 0);
  const precedesBlank = (row: Row): boolean => !sample.some((next) => next.line === row.line + 1);
  const header = candidates.reduce((best, row) =>
    rank(row) > rank(best) - (precedesBlank(best) ? 0.25 : 0) ? row : best,
  );
  const paddedTitle = width > 2 && filledCount(header) === 1;
  return paddedTitle ? undefined : header;
}

/** A name for each column: its cell of the header, or else `column1`, `column2` and so on. */
export function namesOf({ header, width }: Start): string[] {
  return Array.from({ length: width }, (_, j) => header?.[j].trim().replace(/^"(.*)"$/, "$1") || `column${j + 1}`);
}

/** Finds the header below any title. `headerLine` overrides the guess; 0 says that there is no header. */
export function findStart(sample: readonly Row[], separator: string, headerLine?: number): Start {
  if (sample.length === 0) throw new TableError("it is empty");
  const rows = body(sample.filter((row) => row.line > (headerLine ?? 0)));
  const header =
    headerLine === undefined ? guessHeader(sample, rows, separator) : sample.find((row) => row.line === headerLine);
  if (header) {
    const names = align(header, rows);
    return { header: names, width: names.length, line: header.line };
  }
  if (headerLine) throw new TableError("there is no header here", { at: `line ${headerLine}`, option: "header" });
  const isComment = commentTest(rows);
  const isData = (row: Row): boolean => !isComment(row) && (row.cells.some(isNumberLike) || !row.cells.some(isWord));
  const first = headerLine === 0 ? sample[0] : (sample.find(isData) ?? sample[0]);
  return { width: rows[0].cells.length, line: first.line };
}
