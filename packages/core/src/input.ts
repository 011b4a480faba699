import { InputError, isList, show } from "./errors.js";
import { createPoints, flatPoints, type Points, type PointsLike } from "./points.js";
import { extent } from "./statistics.js";

/** The largest input that is accepted. */
export const LIMITS: Readonly<{ rows: number; columns: number; cells: number; magnitude: number }> = Object.freeze({
  rows: 50_000_000,
  columns: 50_000,
  /** Rows times columns: 8 GB as doubles. */
  cells: 1_000_000_000,
  /** Fourth powers of coordinates must not overflow, nor those of their spread vanish. */
  magnitude: 1e60,
});

/** Throws if a table of this size is past {@link LIMITS}. */
export function checkSize(n: number, dim: number): void {
  const sizes = { rows: n, columns: dim, cells: n * dim };
  for (const what of ["rows", "columns", "cells"] as const) {
    if (sizes[what] > LIMITS[what]) {
      const [size, limit] = [sizes[what], LIMITS[what]].map((count) => count.toLocaleString("en"));
      throw new InputError(`too many ${what}: ${size}; the limit is ${limit}`);
    }
  }
}

/** A checked, flat copy of the caller's points. Every coordinate is finite. */
export function toPoints(input: PointsLike): Points {
  return Array.isArray(input) ? fromRows(input) : fromFlat(input as Points);
}

function badCell(value: unknown, row: number, column: number): InputError {
  const expected = Number.isFinite(value) ? `a magnitude of at most ${LIMITS.magnitude}` : "a finite number";
  return new InputError(`expected ${expected}; got ${show(value)}`, { row, column });
}

function fromRows(rows: readonly unknown[]): Points {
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
      if (typeof value !== "number" || !(Math.abs(value) <= magnitude)) throw badCell(value, i, j);
      data[i * dim + j] = value;
    }
  }
  return points;
}

function fromFlat(input: Points): Points {
  if (!ArrayBuffer.isView(input?.data) || !/^\[object Float(32|64)Array]$/.test({}.toString.call(input.data))) {
    throw new InputError(
      `points must be rows of numbers, or { data, n, dim } with data a Float64Array or Float32Array; got ${show(input)}`,
    );
  }
  const { n, dim } = input;
  if (!Number.isInteger(n) || n < 0 || !Number.isInteger(dim) || dim < 1) {
    throw new InputError(`n and dim must be whole numbers, dim at least 1; got ${show(n)} and ${show(dim)}`);
  }
  checkSize(n, dim);
  if (input.data.length !== n * dim) {
    throw new InputError(`data must hold n × dim = ${n * dim} values; got ${input.data.length}`);
  }
  const data = new Float64Array(input.data);
  const { magnitude } = LIMITS;
  for (let k = 0; k < data.length; k++) {
    if (!(Math.abs(data[k]) <= magnitude)) throw badCell(data[k], Math.floor(k / dim), k % dim);
  }
  return flatPoints(data, dim);
}

/** A checked copy of the caller's weights, scaled so that the largest is 1. All are 1 if none are given. */
export function toWeights(input: ArrayLike<number> | undefined, n: number): Float64Array {
  const weights = new Float64Array(n).fill(1);
  if (input === undefined) return weights;
  if (!isList(input) || input.length !== n) {
    throw new InputError(`weights must be a list of ${n} numbers, one per row; got ${show(input)}`);
  }
  for (let i = 0; i < n; i++) {
    if (!Number.isFinite(input[i]) || input[i] < 0) {
      throw new InputError(`weights must be finite numbers, 0 or more; got ${show(input[i])}`, { row: i });
    }
    weights[i] = input[i];
  }
  const [, largest] = extent(weights);
  if (largest === 0) throw new InputError("weights are all 0; at least two rows need a positive weight");
  return weights.map((weight) => weight / largest);
}
