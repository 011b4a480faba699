// Conversions of per-row values to lists, numbers and labels.
import { InputError, isList, type Place, show } from "../errors.js";

/** Gives a value of a row, as in d3. */
// biome-ignore lint/suspicious/noExplicitAny: the caller knows the type of its rows, and need not spell it out
export type Accessor = (row: any, index: number) => unknown;

/** A column's name, an accessor, or a value for each row: an array, a typed array, an Arrow vector or the like. */
export type ColumnOption = string | Accessor | ArrayLike<unknown> | Iterable<unknown>;

/** The part of an Arrow vector that is used. */
interface Vector {
  nullCount?: number;
  toArray?(): unknown;
}

/** The values as an indexable list, or undefined if they are not a list. */
export function toList(given: unknown): ArrayLike<unknown> | undefined {
  if (isList(given)) return given;
  if (typeof given !== "object" || given === null) return undefined;
  // An Arrow vector's backing array is usable only if it holds floats and there are no nulls.
  const raw = (given as Vector).nullCount === 0 ? (given as Vector).toArray?.() : undefined;
  if (raw instanceof Float64Array || raw instanceof Float32Array) return raw;
  if (Symbol.iterator in given) return Array.from(given as Iterable<unknown>);
  return Number.isInteger((given as ArrayLike<unknown>).length) ? (given as ArrayLike<unknown>) : undefined;
}

const NUMBER = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i;
const MISSING = /^\s*(na|nan|null)?\s*$/i;
const ISO_DATE = /^\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

/** Whether a value is text that spells a number, as every value of `d3.csv` is. */
export const spellsNumber = (value: unknown): boolean => typeof value === "string" && NUMBER.test(value);

/** Whether a value is missing: null, undefined, NaN, or text such as "" or "NA". */
export function isBlank(value: unknown): boolean {
  return typeof value === "string" ? MISSING.test(value) : value === null || value === undefined || Number.isNaN(value);
}

/** A value as a number, in milliseconds if it is a date; NaN if it is missing, and undefined if it is anything else. */
export function numberOf(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  if (isBlank(value)) return Number.NaN;
  if (typeof value === "bigint" || typeof value === "boolean" || value instanceof Date || spellsNumber(value))
    return Number(value);
  const iso = typeof value === "string" && ISO_DATE.exec(value);
  // A time without a zone is read as UTC, so that the result does not depend on the machine.
  const time = iso ? Date.parse(iso[1] || value.length === 10 ? value : `${value}Z`) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Converts values to numbers. The error for a non-numeric value begins with `expected`. */
export function toNumbers(values: ArrayLike<unknown>, expected: string, place: Place = {}): ArrayLike<number> {
  if (values instanceof Float64Array || values instanceof Float32Array) return values;
  const numbers = new Float64Array(values.length);
  for (let row = 0; row < numbers.length; row++) {
    const number = numberOf(values[row]);
    if (number === undefined) throw new InputError(`${expected}; got ${show(values[row])}`, { ...place, row });
    numbers[row] = number;
  }
  return numbers;
}

/** A value as a label that `===` can compare. Dates, BigInts and booleans become text. */
export function labelOf(value: unknown): unknown {
  if (value instanceof Date) return value.toJSON();
  return typeof value === "bigint" || typeof value === "boolean" ? String(value) : value;
}

/**
 * The distinct values in order of first appearance, and each row's index among them, as in R's `factor`. Values with
 * the same key are one level, and a key of `undefined` gives −1. `check` sees each new level, and may throw.
 */
export function factorise<Value>(
  values: ArrayLike<Value>,
  check: (value: Value, row: number, count: number) => void,
  keyOf: (value: Value) => unknown = (value) => value ?? null,
): { levels: Value[]; codes: Int32Array } {
  const [indices, levels, codes] = [
    new Map<unknown, number>([[undefined, -1]]),
    [] as Value[],
    new Int32Array(values.length),
  ];
  for (let row = 0; row < codes.length; row++) {
    const key = keyOf(values[row]);
    if (!indices.has(key)) {
      check(values[row], row, levels.length + 1);
      indices.set(key, levels.push(values[row]) - 1);
    }
    codes[row] = indices.get(key) as number;
  }
  return { levels, codes };
}
