// Reads some columns of a dense or a sparse matrix, without holding the rest.
import { type ColumnInfo, InputError } from "@principal-curves/core";
import { Dataset, type Group } from "h5wasm";
import { typeOfValues } from "./frame.js";
import { attributeOf, datasetIn, readValues } from "./hdf5.js";

type Numbers = Float32Array | Float64Array;

/** The values of a column and, if it is sparse, their row indices. */
interface StoredColumn {
  values: Numbers;
  rows?: Int32Array;
}

/** Number of values read from the file at a time. */
const CHUNK_VALUES = 1 << 21;
/**
 * Bytes of columns to read ahead when they are requested in order. A row-major matrix must be scanned in full for any
 * column, so this saves passes.
 */
const READ_AHEAD_BYTES = 250e6;

function readNumbers(dataset: Dataset, ranges?: [number, number][]): ArrayLike<number> {
  const values = readValues(dataset, ranges);
  if (!(values instanceof BigInt64Array || values instanceof BigUint64Array)) return values as ArrayLike<number>;
  const numbers = new Float64Array(values.length);
  for (let k = 0; k < numbers.length; k++) numbers[k] = Number(values[k]);
  return numbers;
}

/** A matrix in an HDF5 file. The file is reopened for each read, so it is passed to `columns`. */
export class Matrix {
  readonly path: string;
  readonly shape: number[];
  readonly type: ColumnInfo["type"];
  private readonly layout: "dense" | "csr" | "csc";
  private readonly Values: Float32ArrayConstructor | Float64ArrayConstructor;
  private held = new Map<number, StoredColumn>();
  /** For a CSR matrix: the number of stored values in each column. */
  private counts?: Int32Array;
  private lastRead = Number.NaN;

  private constructor(stored: Dataset | Group, layout: Matrix["layout"]) {
    const isDense = stored instanceof Dataset;
    [this.path, this.layout] = [stored.path, layout];
    this.shape =
      (isDense
        ? stored.shape
        : ((attributeOf(stored, "shape") ?? attributeOf(stored, "h5sparse_shape")) as number[])) ?? [];
    const type = typeOfValues(isDense ? stored : datasetIn(stored, "data"));
    this.type = type === "boolean" ? "integer" : type;
    this.Values = type === "float" ? Float32Array : Float64Array;
  }

  /** The matrix of numbers that is stored here, if it is one. */
  static at(stored?: Dataset | Group): Matrix | undefined {
    if (!stored) return undefined;
    const encoding = String(attributeOf(stored, "encoding-type") ?? attributeOf(stored, "h5sparse_format"));
    const layout =
      stored instanceof Dataset ? "dense" : (["csr", "csc"] as const).find((name) => encoding.startsWith(name));
    const matrix = layout && new Matrix(stored, layout);
    return matrix?.shape.length === 2 && matrix.type !== "text" ? matrix : undefined;
  }

  /** The `wanted` columns, as dense arrays. */
  columns(root: Group, wanted: readonly number[]): Numbers[] {
    if (!wanted.every((j) => this.held.has(j))) {
      const stored = root.get(this.path) as Dataset & Group;
      const columns =
        wanted[0] === this.lastRead + 1 && this.layout !== "csc" ? this.withThoseAhead(stored, wanted) : wanted;
      this.held = new Map();
      const read = this[this.layout](stored, columns);
      this.held = new Map(columns.map((j, k) => [j, read[k]]));
    }
    this.lastRead = wanted[wanted.length - 1];
    return wanted.map((j) => {
      const { values, rows } = this.held.get(j) as StoredColumn;
      if (!rows) return values;
      const column = new this.Values(this.shape[0]);
      // An entry that is stored twice counts as the sum.
      for (let k = 0; k < rows.length; k++) column[rows[k]] += values[k];
      return column;
    });
  }

  private withThoseAhead(stored: Group, wanted: readonly number[]): number[] {
    const [columns, size] = [new Set(wanted), this.Values.BYTES_PER_ELEMENT];
    const counts = this.layout === "csr" ? this.countsOf(stored) : undefined;
    for (let j = wanted[0], bytes = 0; j < this.shape[1] && bytes < READ_AHEAD_BYTES; j++) {
      bytes += counts ? counts[j] * (size + 4) : this.shape[0] * size;
      columns.add(j);
    }
    return [...columns];
  }

  private dense(stored: Dataset, wanted: readonly number[]): StoredColumn[] {
    const [n] = this.shape;
    const first = wanted.reduce((a, b) => Math.min(a, b));
    const width = wanted.reduce((a, b) => Math.max(a, b)) + 1 - first;
    const columns = wanted.map(() => new this.Values(n));
    for (let from = 0, step = Math.ceil(CHUNK_VALUES / width); from < n; from += step) {
      const to = Math.min(n, from + step);
      const piece = readNumbers(stored, [
        [from, to],
        [first, first + width],
      ]);
      for (const [k, column] of columns.entries())
        for (let i = from, at = wanted[k] - first; i < to; i++, at += width) column[i] = piece[at];
    }
    return columns.map((values) => ({ values }));
  }

  private damaged(part: string): InputError {
    return new InputError(`${this.path} is damaged: its ${part} do not fit its ${this.shape.join(" × ")} values`);
  }

  /** Reads and validates `indptr`: the offset of each row (CSR) or column (CSC) among the values. */
  private startsOf(stored: Group, count: number): ArrayLike<number> {
    const starts = readNumbers(datasetIn(stored, "indptr"));
    const [size = 0, indexCount] = ["data", "indices"].map((name) => datasetIn(stored, name).shape?.[0]);
    let isValid = starts.length === count + 1 && starts[0] === 0 && starts[count] <= size && size === indexCount;
    for (let k = 0; k < count; k++) isValid &&= starts[k] <= starts[k + 1];
    if (!isValid) throw this.damaged("pointers");
    return starts;
  }

  private indicesOf(stored: Group, range: [number, number], limit: number): ArrayLike<number> {
    const indices = readNumbers(datasetIn(stored, "indices"), [range]);
    for (let k = 0; k < indices.length; k++)
      if (!(indices[k] >= 0 && indices[k] < limit)) throw this.damaged("indices");
    return indices;
  }

  private csc(stored: Group, wanted: readonly number[]): StoredColumn[] {
    const starts = this.startsOf(stored, this.shape[1]);
    return wanted.map((j) => ({
      values: new this.Values(readNumbers(datasetIn(stored, "data"), [[starts[j], starts[j + 1]]])),
      rows: new Int32Array(this.indicesOf(stored, [starts[j], starts[j + 1]], this.shape[0])),
    }));
  }

  private countsOf(stored: Group): Int32Array {
    if (this.counts) return this.counts;
    const [n, width] = this.shape;
    const [counts, size] = [new Int32Array(width), this.startsOf(stored, n)[n]];
    for (let from = 0; from < size; from += CHUNK_VALUES) {
      const indices = this.indicesOf(stored, [from, Math.min(size, from + CHUNK_VALUES)], width);
      for (let k = 0; k < indices.length; k++) counts[indices[k]]++;
    }
    this.counts = counts;
    return counts;
  }

  private csr(stored: Group, wanted: readonly number[]): StoredColumn[] {
    const [n, width] = this.shape;
    const [starts, counts] = [this.startsOf(stored, n), this.countsOf(stored)];
    // The wanted columns are stored consecutively, and `next` holds the index for each one's next value.
    const next = new Int32Array(width).fill(-1);
    let total = 0;
    for (const j of wanted) [next[j], total] = [total, total + counts[j]];
    const [values, rows] = [new this.Values(total), new Int32Array(total)];
    for (let from = 0, row = 0; from < starts[n]; from += CHUNK_VALUES) {
      const range: [number, number] = [from, Math.min(starts[n], from + CHUNK_VALUES)];
      const [indices, data] = [this.indicesOf(stored, range, width), readNumbers(datasetIn(stored, "data"), [range])];
      for (let k = 0; k < indices.length; k++) {
        const at = next[indices[k]];
        if (at < 0) continue;
        while (starts[row + 1] <= from + k) row++;
        values[at] = data[k];
        rows[at] = row;
        next[indices[k]]++;
      }
    }
    return wanted.map((j) => ({
      values: values.subarray(next[j] - counts[j], next[j]),
      rows: rows.subarray(next[j] - counts[j], next[j]),
    }));
  }
}
