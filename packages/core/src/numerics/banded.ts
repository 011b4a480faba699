import { flatPoints } from "../geometry/points.js";
import type { WasmInputs } from "../wasm/call.js";
import { rowsWasm } from "../wasm/rows.js";

/**
 * A symmetric positive definite band matrix with half-bandwidth `reach`. A cyclic one, whose band wraps round the
 * corners, is stored in the order 0, n−1, 1, n−2, …, which makes it an ordinary band matrix of twice that bandwidth.
 */
export class BandMatrix {
  /** Row by row: the diagonal entry, then those to its left. After `factor` they are D and L of L·D·Lᵀ. */
  readonly entries: Float64Array;
  private readonly width: number;
  /** The storage position of each index. */
  private readonly place: Int32Array;

  constructor(
    readonly size: number,
    private readonly reach: number,
    private readonly cyclic = false,
  ) {
    this.width = (cyclic ? 2 * reach : reach) + 1;
    this.entries = new Float64Array(size * this.width);
    this.place = new Int32Array(size);
    for (let i = 0; i < size; i++) this.place[i] = cyclic ? Math.min(2 * i, 2 * (size - i) - 1) : i;
  }

  /** A matrix of zeros with the same shape. */
  blank(): BandMatrix {
    return new BandMatrix(this.size, this.reach, this.cyclic);
  }

  private at(i: number, k: number): number {
    const a = this.place[i < this.size ? i : i - this.size];
    const b = this.place[k < this.size ? k : k - this.size];
    return a > b ? a * this.width + a - b : b * this.width + b - a;
  }

  /** The entry at row `i` and column `k`, which must lie within the band. */
  get(i: number, k: number): number {
    return this.entries[this.at(i, k)];
  }

  /** Adds to an entry within the band, and to its mirror image. */
  add(i: number, k: number, value: number): void {
    this.entries[this.at(i, k)] += value;
  }

  /** Adds `weight`·vvᵀ, where v is `values` from index `first` on and zero elsewhere. */
  addOuter(first: number, values: ArrayLike<number>, weight: number): void {
    for (let a = 0; a < values.length; a++) {
      for (let b = 0; b <= a; b++) this.entries[this.at(first + a, first + b)] += weight * values[a] * values[b];
    }
  }

  /** vᵀ·this·v, for v as in `addOuter`. */
  quadraticForm(first: number, values: ArrayLike<number>): number {
    let total = 0;
    for (let a = 0; a < values.length; a++) {
      for (let b = 0; b <= a; b++) {
        total += (a === b ? 1 : 2) * this.entries[this.at(first + a, first + b)] * values[a] * values[b];
      }
    }
    return total;
  }

  /** vᵀ·this·v, for a whole vector. */
  fullQuadraticForm(v: ArrayLike<number>): number {
    let total = 0;
    for (let i = 0; i < this.size; i++) {
      for (let k = i; k <= i + this.reach && (this.cyclic || k < this.size); k++) {
        total += (k === i ? 1 : 2) * this.get(i, k) * v[i] * v[k % this.size];
      }
    }
    return total;
  }

  /** The trace of this matrix times another of its shape. */
  traceWith(other: BandMatrix): number {
    const { entries, width } = this;
    let total = 0;
    for (let row = 0; row < entries.length; row += width) {
      total += entries[row] * other.entries[row];
      for (let k = row + 1; k < row + width; k++) total += 2 * entries[k] * other.entries[k];
    }
    return total;
  }

  /** Makes this matrix `a + scale·b`. */
  setSum(a: BandMatrix, scale: number, b: BandMatrix): this {
    for (let k = 0; k < this.entries.length; k++) this.entries[k] = a.entries[k] + scale * b.entries[k];
    return this;
  }

  private input(): WasmInputs {
    return { entries: this.entries, size: this.size, cyclic: this.cyclic };
  }

  /** L·D·Lᵀ factorisation, in place. A pivot lost to rounding is replaced by a tiny positive one. */
  factor(): this {
    this.entries.set(rowsWasm("factorBand", this.input()).factors);
    return this;
  }

  /** After `factor`: overwrites the right-hand sides `x`, which has `columns` values per row, with the solutions. */
  solve(x: Float64Array, columns = 1): Float64Array {
    x.set(rowsWasm("solveBand", Object.assign(this.input(), { sides: flatPoints(x, columns) })).solution);
    return x;
  }

  /** After `factor`: the entries of the inverse that lie within the band. */
  inverseBand(out: BandMatrix = this.blank()): BandMatrix {
    out.entries.set(rowsWasm("invertBand", this.input()).inverse);
    return out;
  }
}
