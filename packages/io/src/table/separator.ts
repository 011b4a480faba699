import { body } from "./header.js";
import { isNumber } from "./numbers.js";
import { sampleRows } from "./rows.js";

/** Candidate separators in order of preference. Spaces are considered last. */
const SEPARATORS = ["\t", ";", ",", "|"];

/** The result of splitting the head of a text with one candidate separator. */
interface SeparatorTrial {
  separator: string;
  cells: string[];
  /** Total number of digits in the cells that parse as numbers. */
  digits: number;
  /** The line of the first row of the commonest width, and whether all but comments have that width from there on. */
  firstLine: number;
  even: boolean;
}

function trySeparator(head: string, separator: string, fromLine = 0): SeparatorTrial | undefined {
  const rows = head.includes(separator) ? sampleRows(head, separator).filter(({ line }) => line >= fromLine) : [];
  const [first] = body(rows);
  if (!(first?.cells.length > 1)) return undefined;
  const data = rows.filter((row) => !row.comment);
  const splitCells = data.flatMap((row) => (row.cells.length > 1 ? row.cells : []));
  const digits = splitCells.filter(isNumber).join("").replace(/\D/g, "").length;
  const even = data.every((row) => row.line < first.line || row.cells.length === first.cells.length);
  return { separator, cells: data.flatMap((row) => row.cells), digits, firstLine: first.line, even };
}

/** Whether the rival separator is incidental to space-separated text: tabs that align numbers, or decimal commas. */
function isRivalIncidental(spaces: SeparatorTrial, { separator, cells }: SeparatorTrial): boolean {
  if (separator !== "\t") return spaces.cells.every((cell) => !cell.includes(separator) || isNumber(cell));
  return cells.some((cell) => !isNumber(cell) && cell.trim().split(/ +/).every(isNumber));
}

/** Detects the separator as the one leaving most digits in numeric cells. The commonest would missplit 1,5;2,5. */
export function findSeparator(head: string): string {
  const trials = SEPARATORS.flatMap((separator) => trySeparator(head, separator) ?? []);
  const [best] = trials.toSorted((a, b) => b.digits - a.digits);
  if (!best) return trySeparator(head, " ")?.digits ? " " : ",";
  // Spaces also occur in titles, labels and dates. Unless the best separator is incidental, spaces must yield over
  // twice its digits, and never win if it gives every row the same width.
  const spaces = trySeparator(head, " ", best.even ? best.firstLine : 0);
  if (!spaces) return best.separator;
  const margin = isRivalIncidental(spaces, best) || best.digits === 0 ? 1 : best.even ? Infinity : 2;
  return spaces.digits > best.digits * margin ? " " : best.separator;
}
