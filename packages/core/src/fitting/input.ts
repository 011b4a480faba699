import { InputError, isList, show, showCount } from "../errors.js";
import type { PartialRows } from "../geometry/partial-projection.js";
import { createPoints, flatPoints, type Points, type PointsLike, rowOf } from "../geometry/points.js";
import { checkSize, LIMITS } from "../limits.js";
import { extent } from "../numerics/statistics.js";

/** Two or three rows with more values than this are assumed to be transposed columns. */
const MAX_UNTRANSPOSED_DIM = 20;

/** Throws if the points look like `[xs, ys]` or `[xs, ys, zs]`. */
export function checkNotTransposed({ n, dim }: Points): void {
  if (n < 2 || n > 3 || dim <= MAX_UNTRANSPOSED_DIM) return;
  const problem = "which look like columns, such as all the x and then all the y";
  const advice = "transpose them, so that each row is one point";
  throw new InputError(`got ${n} rows of ${showCount(dim)} values, ${problem}; ${advice}`);
}

export const MISSING_OPTION = {
  type: "choice",
  choices: ["error", "skip", "fit"],
  default: "error",
} as const;
export type Missing = (typeof MISSING_OPTION.choices)[number];

/** Throws if `missing: "fit"` is combined with one of `options`, which all need complete rows. */
export function checkMissing(missing: Missing | undefined, options: Record<string, unknown>): void {
  const conflict = missing === "fit" && Object.keys(options).find((name) => options[name]);
  if (conflict) throw new InputError(`missing "fit" cannot go with ${conflict}, where a row needs all its coordinates`);
}

/** Rows in which every value is finite, with placeholders for the missing ones. */
export interface CheckedRows {
  points: Points;
  /** The rows that are to have no results. */
  skipped: number[];
  /** Under `missing: "fit"`, if there are any. */
  partial?: PartialRows;
}

/** A checked, flat copy of the caller's points. Every coordinate is finite. */
export function toPoints(input: PointsLike): Points {
  return readRows(input, "error").points;
}

/** The mask of observed cells in `rows`, given the ascending flat indices of all missing cells. */
function knownCells(rows: number[], missingCells: number[], dim: number): Uint8Array {
  const known = new Uint8Array(rows.length * dim).fill(1);
  for (let k = 0, g = 0; k < rows.length; k++) {
    const first = rows[k] * dim;
    for (; missingCells[g] < first + dim; g++)
      if (missingCells[g] >= first) known[k * dim + missingCells[g] - first] = 0;
  }
  return known;
}

/** Like `toPoints`, but allows missing values. Skipped rows become copies of a usable row, and other gaps 0. */
export function readRows(input: PointsLike, missing: Missing): CheckedRows {
  const [missingCells, incomplete, counts]: number[][] = [[], [], []];
  const onInvalid: OnInvalid = (value, row, column, dim) => {
    if (missing === "error" || !isMissing(value)) throw badCell(value, row, column);
    if (missing === "fit") missingCells.push(row * dim + column);
    if (incomplete[incomplete.length - 1] === row) counts[counts.length - 1]++;
    else counts[incomplete.push(row) - 1] = 1;
  };
  const points = Array.isArray(input) ? fromRows(input, onInvalid) : fromFlat(input as Points, onInvalid);
  const { data, n, dim } = points;
  for (const at of missingCells) data[at] = 0;
  const isPartial = (k: number): boolean => missing === "fit" && counts[k] < dim;
  const [rows, skipped] = [true, false].map((wanted) => incomplete.filter((_, k) => isPartial(k) === wanted));
  const gap = skipped.findIndex((row, k) => row !== k);
  const firstUsable = gap < 0 ? skipped.length : gap;
  const filler = firstUsable < n ? rowOf(points, firstUsable) : new Float64Array(dim);
  for (const row of skipped) rowOf(points, row).set(filler);
  return {
    points,
    skipped,
    partial: rows.length > 0 ? { rows, known: knownCells(rows, missingCells, dim) } : undefined,
  };
}

/** A checked copy of one column of numbers, or of rows of them, in which a missing value is NaN. */
export function readValues(input: PointsLike | ArrayLike<number>): Points {
  const missingCells: [number, number][] = [];
  const onInvalid: OnInvalid = (value, row, column) => {
    if (!isMissing(value)) throw badCell(value, row, column);
    missingCells.push([row, column]);
  };
  const rows = isList(input) && !isList(input[0]) ? Array.from(input as ArrayLike<unknown>, (value) => [value]) : input;
  const points = Array.isArray(rows) ? fromRows(rows, onInvalid) : fromFlat(rows as Points, onInvalid);
  for (const [row, column] of missingCells) points.data[row * points.dim + column] = Number.NaN;
  return points;
}

function isMissing(value: unknown): boolean {
  return value === null || value === undefined || Number.isNaN(value);
}

type OnInvalid = (value: unknown, row: number, column: number, dim: number) => void;

function badCell(value: unknown, row: number, column: number): InputError {
  const expected = Number.isFinite(value) ? `a magnitude of at most ${LIMITS.magnitude}` : "a finite number";
  return new InputError(`expected ${expected}; got ${show(value)}`, { row, column });
}

function fromRows(rows: readonly unknown[], onInvalid: OnInvalid): Points {
  const dim = isList(rows[0]) ? rows[0].length : 0;
  checkSize(rows.length, dim);
  const points = createPoints(rows.length, dim);
  const { data } = points;
  const { magnitude } = LIMITS;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (!isList(row) || dim === 0) throw new InputError(`expected a list of numbers; got ${show(row)}`, { row: i });
    if (row.length !== dim) {
      throw new InputError(`expected ${dim} values, like the first row; got ${row.length}`, { row: i });
    }
    for (let j = 0; j < dim; j++) {
      const value = row[j];
      if (typeof value !== "number" || !(Math.abs(value) <= magnitude)) onInvalid(value, i, j, dim);
      else data[i * dim + j] = value;
    }
  }
  return points;
}

/** Throws unless `input` is a valid `{ data, n, dim }`. */
export function checkFlat(input: Points): void {
  if (!ArrayBuffer.isView(input?.data) || !/^\[object Float(32|64)Array]$/.test({}.toString.call(input.data))) {
    const forms = "rows of numbers, or { data, n, dim } with data a Float64Array or Float32Array";
    throw new InputError(`points must be ${forms}; got ${show(input)}`);
  }
  const { n, dim } = input;
  if (!Number.isInteger(n) || n < 0 || !Number.isInteger(dim) || dim < 1) {
    throw new InputError(`n and dim must be whole numbers, dim at least 1; got ${show(n)} and ${show(dim)}`);
  }
  checkSize(n, dim);
  if (input.data.length !== n * dim) {
    throw new InputError(`data must hold n × dim = ${n * dim} values; got ${input.data.length}`);
  }
}

function fromFlat(input: Points, onInvalid: OnInvalid): Points {
  checkFlat(input);
  const { dim } = input;
  const data = new Float64Array(input.data);
  for (let k = nextInvalid(data, 0); k < data.length; k = nextInvalid(data, k + 1))
    onInvalid(data[k], Math.floor(k / dim), k % dim, dim);
  return flatPoints(data, dim);
}

/** The index of the first NaN or out-of-range value from `start` on, or the length if there is none. */
function nextInvalid(data: Float64Array, start: number): number {
  const { magnitude } = LIMITS;
  let k = start;
  while (k < data.length && Math.abs(data[k]) <= magnitude) k++;
  return k;
}

/** Throws unless an option is a list of `n` values, which the message calls `noun`. */
export function checkPerRow(option: string, given: unknown, n: number, noun: string): void {
  if (!isList(given) || given.length !== n)
    throw new InputError(`${option} must be a list of ${n} ${noun}, one per row; got ${show(given)}`);
}

/**
 * A checked copy of the caller's weights, scaled so that the largest is 1. All are 1 if none are given.
 * Where there is a list of `skipped` rows, they get 0, and a row whose weight is NaN is added to it.
 */
export function toWeights(input: ArrayLike<number> | undefined, n: number, skipped?: number[]): Float64Array {
  const weights = new Float64Array(n).fill(1);
  if (input !== undefined) checkPerRow("weights", input, n, "numbers");
  for (let i = 0; input && i < n; i++) {
    if (skipped && Number.isNaN(input[i])) skipped.push(i);
    else if (Number.isFinite(input[i]) && input[i] >= 0) weights[i] = input[i];
    else throw new InputError(`weights must be finite numbers, 0 or more; got ${show(input[i])}`, { row: i });
  }
  for (const row of skipped ?? []) weights[row] = 0;
  if (input === undefined) return weights;
  const [, largest] = extent(weights);
  if (largest === 0) throw new InputError("weights are all 0; at least two rows need a positive weight");
  return weights.map((weight) => weight / largest);
}
