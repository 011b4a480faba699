import { body } from "./header.js";
import { isNumber } from "./numbers.js";
import { sampleRows } from "./rows.js";

/** In order of preference, before spaces. */
const SEPARATORS = ["\t", ";", ",", "|"];

/** What one separator makes of the head of a text. */
interface Reading {
  separator: string;
  cells: string[];
  /** The digits in the cells that it cuts out as numbers. */
  digits: number;
  /** The line of the first row of the commonest width, and whether all but comments have that width from there on. */
  firstLine: number;
  even: boolean;
}

function readWith(head: string, separator: string, fromLine = 0): Reading | undefined {
  const rows = head.includes(separator) ? sampleRows(head, separator).filter(({ line }) => line >= fromLine) : [];
  const [first] = body(rows);
  if (!(first?.cells.length > 1)) return undefined;
  const data = rows.filter((row) => !row.comment);
  const cut = data.flatMap((row) => (row.cells.length > 1 ? row.cells : []));
  const digits = cut.filter(isNumber).join("").replace(/\D/g, "").length;
  const even = data.every((row) => row.line < first.line || row.cells.length === first.cells.length);
  return { separator, cells: data.flatMap((row) => row.cells), digits, firstLine: first.line, even };
}

/** Whether spaces account for the rival separator: tabs that only help to align numbers, or decimal commas. */
function explains(spaces: Reading, { separator, cells }: Reading): boolean {
  if (separator !== "\t") return spaces.cells.every((cell) => !cell.includes(separator) || isNumber(cell));
  return cells.some((cell) => !isNumber(cell) && cell.trim().split(/ +/).every(isNumber));
}

/** The separator that leaves the most digits in cells that are numbers. Counting separators would split 1,5;2,5. */
export function findSeparator(head: string): string {
  const readings = SEPARATORS.flatMap((separator) => readWith(head, separator) ?? []);
  const [best] = readings.toSorted((a, b) => b.digits - a.digits);
  if (!best) return readWith(head, " ")?.digits ? " " : ",";
  // Spaces also split titles, labels and dates. Unless they explain the rival, they must win clearly, and cannot if
  // the rival cuts every row alike.
  const spaces = readWith(head, " ", best.even ? best.firstLine : 0);
  if (!spaces) return best.separator;
  const margin = explains(spaces, best) || best.digits === 0 ? 1 : best.even ? Infinity : 2;
  return spaces.digits > best.digits * margin ? " " : best.separator;
}
