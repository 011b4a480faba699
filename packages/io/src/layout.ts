import { TableError } from "./errors.js";
import { isMissing, isNumber, isNumberLike } from "./numbers.js";
import { isEmpty, type Row, splitRows } from "./rows.js";

/** In order of preference. */
const SEPARATORS = ["\t", ";", ",", "|", " "];

/** Where a table begins. */
export interface Start {
  /** A name for each cell of a row; absent if there is no header. */
  header?: string[];
  width: number;
  /** The first line that is not a title: the header, if there is one. */
  line: number;
}

/** The rows of the commonest width, among those that hold a number if any do. */
function body(rows: readonly Row[]): Row[] {
  const numeric = rows.filter((row) => row.cells.some(isNumberLike));
  const byWidth = new Map<number, Row[]>();
  for (const row of numeric.length ? numeric : rows) {
    const group = byWidth.get(row.cells.length) ?? [];
    group.push(row);
    byWidth.set(row.cells.length, group);
  }
  return [...byWidth.values()].reduce((best, group) => (group.length >= best.length ? group : best), []);
}

/** The rows of the head of a text that hold anything. */
export function sampleRows(head: string, separator: string): Row[] {
  return splitRows(head, separator, 1, true).rows.filter((row) => !isEmpty(row));
}

/** The separator that leaves the most digits in cells that are numbers. Counting separators would split 1,5;2,5. */
export function findSeparator(head: string): string {
  let best = { separator: ",", digits: 0, even: false };
  for (const separator of SEPARATORS.filter((each) => head.includes(each))) {
    const rows = sampleRows(head, separator);
    if (!(body(rows)[0]?.cells.length > 1)) continue;
    const cells = rows.flatMap((row) => (row.cells.length > 1 ? row.cells : []));
    const digits = cells.filter(isNumber).join("").replace(/\D/g, "").length;
    // Spaces also split labels and dates. Unless they explain the rival separator, they must win clearly, and cannot
    // if the rival cuts every row alike.
    const explained = cells.every((cell) => !cell.includes(best.separator) || isNumber(cell));
    const margin = separator !== " " || explained ? 1 : best.even ? Infinity : 2;
    const even = rows.every((row) => row.cells.length === rows[0].cells.length);
    if (digits > best.digits * margin) best = { separator, digits, even };
    if (best.digits === 0 && separator !== " ") best.separator = separator;
  }
  return best.separator;
}

const isWord = (cell: string): boolean => !isNumberLike(cell) && !isMissing(cell);
const isWhole = (cell: string): boolean => /^\d+$/.test(cell.trim());
const isComment = (row: Row): boolean => /^\s*#(?!n\/?a)/i.test(row.cells[0]);
const filled = (row: Row): number => row.cells.filter((cell, j) => j === 0 || cell.trim() !== "").length;

/** Whether a row is the header that pandas gives to unnamed columns: 0, 1, 2, perhaps after an index. */
function isNumbering({ cells, line }: Row, below: readonly Row[]): boolean {
  const names = cells[0] === "" ? cells.slice(1) : cells;
  if (names.length < 2 || !names.every((name, j) => name === String(j))) return false;
  if (cells[0] === "") return true;
  if (below.length < 2 || below.some((row) => row.cells.every(isWhole))) return false;
  if (names.length > 2) return true;
  throw new TableError("0 and 1 could be a header or a point; say which", { at: `line ${line}`, option: "header" });
}

/** The header's names, set over the cells of the rows. */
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
  const rowNames = new Set(labels).size === labels.length && labels.every((cell) => isWhole(cell) || isWord(cell));
  const trailing = below.every((row) => row.cells.at(-1)?.trim() === "");
  return names.length > 1 && names.length === width - 1 && rowNames && !trailing ? ["", ...names] : names;
}

function guessHeader(sample: readonly Row[], rows: readonly Row[]): Row | undefined {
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
  if (first === 0 && isNumbering(sample[first], sample.slice(first + 1))) return sample[first];

  const above = sample.slice(0, first).filter((row, k) => !isComment(row) || k === first - 1);
  const named = above.filter(
    (row) => row.cells.some(isWord) && !values(row).some((x) => isNumberLike(x) && !isWhole(x)),
  );
  const fitting = named.filter((row) => align(row, rows).length === width);
  if (fitting.length === 0) {
    // A header of the wrong width is a fault to report, where a sentence is a title.
    return named.findLast((row) => !isComment(row) && (row.cells.length > 1 || !row.cells[0].includes(" ")));
  }
  // Of equal candidates the first wins, so that a bad first row is reported, unless an empty line sets it apart.
  const rank = (row: Row): number =>
    (row.cells.length === width ? 0 : -1) + Math.min(width, filled(row)) - (values(row).some(isNumberLike) ? 0.5 : 0);
  const apart = (row: Row): boolean => !sample.some((next) => next.line === row.line + 1);
  const header = fitting.reduce((best, row) => (rank(row) > rank(best) - (apart(best) ? 0.25 : 0) ? row : best));
  const paddedTitle = width > 2 && filled(header) === 1;
  return paddedTitle ? undefined : header;
}

/** Finds the header below any title. `headerLine` overrides the guess; 0 says that there is no header. */
export function findStart(sample: readonly Row[], headerLine?: number): Start {
  if (sample.length === 0) throw new TableError("the table is empty");
  const rows = body(sample.filter((row) => row.line > (headerLine ?? 0)));
  const header = headerLine === undefined ? guessHeader(sample, rows) : sample.find((row) => row.line === headerLine);
  if (header) {
    const names = align(header, rows);
    return { header: names, width: names.length, line: header.line };
  }
  if (headerLine) throw new TableError("there is no header here", { at: `line ${headerLine}`, option: "header" });
  const isData = (row: Row): boolean => !isComment(row) && (row.cells.some(isNumberLike) || !row.cells.some(isWord));
  const first = headerLine === 0 ? sample[0] : (sample.find(isData) ?? sample[0]);
  return { width: rows[0].cells.length, line: first.line };
}
