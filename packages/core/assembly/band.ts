import { createDoubles, Doubles, give, takeDoubles, takeFlag, takeInteger } from "./host";
import { addRow, Points, takePoints } from "./points";

/**
 * A symmetric positive definite band matrix, laid out as `BandMatrix` in `src/numerics/banded.ts` describes. A cyclic
 * one is stored in the order 0, n−1, 1, n−2, ….
 */
export class Band {
  private readonly width: i32;

  constructor(
    /** Row by row: the diagonal entry, then those to its left. After `factor` they are D and L of L·D·Lᵀ. */
    readonly entries: Doubles,
    private readonly size: i32,
    private readonly cyclic: bool,
  ) {
    this.width = entries.length / size;
  }

  private place(i: i32): i32 {
    return this.cyclic ? min(2 * i, 2 * (this.size - i) - 1) : i;
  }

  /** Where in `entries` row `i` meets column `k`. */
  at(i: i32, k: i32): i32 {
    const a = this.place(i);
    const b = this.place(k);
    return max(a, b) * this.width + abs(a - b);
  }

  /** L·D·Lᵀ factorisation, in place. A pivot lost to rounding is replaced by a tiny positive one. */
  factor(): void {
    const entries = this.entries;
    const width = this.width;
    for (let i = 0; i < this.size; i++) {
      const first = max(0, i - width + 1);
      const least = entries[i * width] * f64.EPSILON;
      for (let j = first; j <= i; j++) {
        let value = entries[i * width + i - j];
        for (let k = first; k < j; k++) {
          value -= entries[i * width + i - k] * entries[j * width + j - k] * entries[k * width];
        }
        entries[i * width + i - j] = j < i ? value / entries[j * width] : max(value, least);
      }
    }
  }

  /** Subtracts `factor` times the row stored at `from` from the row stored at `to`. */
  private eliminate(x: Points, to: i32, from: i32, factor: f64): void {
    const target = inline.always(this.index(to));
    const source = inline.always(this.index(from));
    inline.always(addRow(x, target, -factor, x, source));
  }

  /** The inverse of `place`: the index at a storage position. */
  private index(place: i32): i32 {
    return this.cyclic ? select<i32>(this.size - 1 - (place >> 1), place >> 1, place & 1) : place;
  }

  /** After `factor`: overwrites the right-hand sides in the columns of `x` with the solutions. */
  solve(x: Points): void {
    const entries = this.entries;
    const width = this.width;
    for (let i = 1; i < this.size; i++) {
      for (let k = max(0, i - width + 1); k < i; k++)
        inline.always(this.eliminate(x, i, k, entries[i * width + i - k]));
    }
    for (let i = this.size - 1; i >= 0; i--) {
      const pivot = entries[i * width];
      for (let j = 0, row = this.index(i) * x.dim; j < x.dim; j++) x.data[row + j] /= pivot;
      for (let k = min(this.size - 1, i + width - 1); k > i; k--) {
        inline.always(this.eliminate(x, i, k, entries[k * width + k - i]));
      }
    }
  }

  /** After `factor`: writes the entries of the inverse that lie within the band, by Takahashi's recurrence. */
  invert(inverse: Doubles): void {
    const entries = this.entries;
    const width = this.width;
    for (let i = this.size - 1; i >= 0; i--) {
      const last = min(this.size - 1, i + width - 1);
      for (let j = last; j >= i; j--) {
        let value = j === i ? 1 / entries[i * width] : 0;
        for (let k = i + 1; k <= last; k++)
          value -= entries[k * width + k - i] * inverse[max(k, j) * width + abs(k - j)];
        inverse[j * width + j - i] = value;
      }
    }
  }
}

/** A matrix of zeros with half-bandwidth `reach`. */
export function createBand(size: i32, reach: i32, cyclic: bool): Band {
  return new Band(createDoubles(size * ((cyclic ? 2 * reach : reach) + 1)), size, cyclic);
}

function takeBand(): Band {
  return new Band(takeDoubles("entries"), takeInteger("size"), takeFlag("cyclic"));
}

export function factorBand(): void {
  const band = takeBand();
  band.factor();
  give("factors", band.entries);
}

export function solveBand(): void {
  const sides = takePoints("sides");
  takeBand().solve(sides);
  give("solution", sides.data);
}

export function invertBand(): void {
  const band = takeBand();
  const inverse = createDoubles(band.entries.length);
  band.invert(inverse);
  give("inverse", inverse);
}
