import { extent } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { findNumberStyle, isNumberLike, readNumber } from "./numbers.js";
import type { Row } from "./table.js";

const [FIRST_YEAR, LAST_YEAR] = [1800, 2200];
/** Minimum number of data rows needed to compare the first row with them. */
const MIN_ROWS = 2;
/** Length from which a monotone sequence is unlikely to arise by chance. */
const LONG_SERIES = 5;

const stepsOf = (values: number[]): number[] => values.slice(1).map((value, j) => value - values[j]);
const inYears = (value: number): boolean => value >= FIRST_YEAR && value <= LAST_YEAR;

function isMonotone(values: number[]): boolean {
  const steps = stepsOf(values);
  return steps.length > 0 && steps.every((step) => step * steps[0] > 0);
}

function hasEqualSteps(values: number[]): boolean {
  const steps = stepsOf(values);
  return steps.length > 1 && steps.every((step) => Math.abs(step - steps[0]) < 1e-6 * Math.abs(steps[0]));
}

/** Whether a row is the header that pandas gives to unnamed columns: 0, 1, 2, perhaps after an index. */
function isNumbering({ cells }: Row, below: readonly Row[]): boolean | "unsure" {
  const names = cells[0] === "" ? cells.slice(1) : cells;
  if (names.length < 2 || !names.every((name, j) => name === String(j))) return false;
  if (cells[0] === "") return true;
  if (below.length < MIN_ROWS || below.some((row) => row.cells.every((cell) => /^\s*\d+\s*$/.test(cell)))) return false;
  return names.length > 2 || "unsure";
}

/** Whether a row is a monotone sequence, such as years or wavelengths, that is unlike the rows below it. */
function isNamedSeries({ cells }: Row, below: readonly Row[], separator: string): boolean | "unsure" {
  const columns = [...cells.keys()].filter((j) => isNumberLike(cells[j]));
  const style = findNumberStyle(
    below.flatMap((row) => row.cells),
    separator,
  );
  const valuesOf = (row: readonly string[]): number[] => columns.map((j) => readNumber(row[j], style) ?? Number.NaN);
  const [names, rows] = [valuesOf(cells), below.map((row) => valuesOf(row.cells))];
  if (!isMonotone(names) || rows.length < MIN_ROWS) return false;

  const evenlySpaced = hasEqualSteps(names) && !rows.some(hasEqualSteps);
  const long = names.length >= LONG_SERIES;
  if (names.every((name) => Number.isInteger(name) && inYears(name))) {
    if (evenlySpaced || rows.some((row) => row.every(inYears))) return evenlySpaced;
    return cells.length > 2 || "unsure";
  }
  const isFarFromData = names.every((name, j) => {
    const [low, high] = extent(rows.map((row) => row[j]));
    return Math.max(low - name, name - high) > 10 * (high - low);
  });
  if (isFarFromData && (evenlySpaced || long)) return true;
  return (isFarFromData && names.every(Number.isInteger)) || (evenlySpaced && long) ? "unsure" : false;
}

/** Whether a first row of numbers is a header. Throws, asking for the `header` option, if that is ambiguous. */
export function isNumericHeader(row: Row, below: readonly Row[], separator: string): boolean {
  const verdict = isNumbering(row, below) || isNamedSeries(row, below, separator);
  if (verdict !== "unsure") return verdict;
  throw new TableError("these numbers could be a header or a point; say which", {
    at: `line ${row.line}`,
    option: "header",
  });
}
