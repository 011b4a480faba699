import type { Points } from "@principal-curves/core";
import { createPoints, flatPoints } from "@principal-curves/core/internal";

/** The number of values at which slabs stop growing, and the most that are reserved on an estimate. */
const SLAB = { grown: 1 << 22, estimated: 1 << 27 };
/** The first slab holds this many times the expected rows. Pages that are never written take no memory. */
const MARGIN = 1.1;

/** Rows of numbers whose count is not known in advance. They lie in large slabs, which return to the system when freed. */
export class RowBuffer {
  private readonly full: Float64Array[] = [];
  private slab: Float64Array;
  private used = 0;
  private n = 0;

  constructor(
    private readonly dim: number,
    expectedRows = 0,
  ) {
    this.slab = new Float64Array(Math.min(SLAB.estimated, Math.ceil(MARGIN * expectedRows) * dim));
  }

  /** Adds `n` rows, for the caller to fill. */
  extend(n: number): Points {
    const size = n * this.dim;
    if (this.used + size > this.slab.length) {
      this.full.push(this.slab.subarray(0, this.used));
      [this.slab, this.used] = [new Float64Array(Math.max(size, Math.min(SLAB.grown, 4 * this.slab.length))), 0];
    }
    this.n += n;
    this.used += size;
    return { data: this.slab.subarray(this.used - size, this.used), n, dim: this.dim };
  }

  /** Some columns of all the rows. If that is all that is held, and it nearly fills one slab, it is not copied. */
  select(columns: readonly number[]): Points {
    const { n, dim, slab } = this;
    const last = slab.subarray(0, this.used);
    const isAll = dim === columns.length && columns.every((j, position) => j === position);
    if (isAll && dim > 0 && this.full.length === 0 && slab.length < MARGIN ** 2 * last.length)
      return flatPoints(last, dim);
    const points = createPoints(n, columns.length);
    let to = 0;
    for (const data of [...this.full, last]) {
      if (isAll) {
        points.data.set(data, to);
        to += data.length;
      } else {
        for (let from = 0; from < data.length; from += dim) for (const j of columns) points.data[to++] = data[from + j];
      }
    }
    return points;
  }
}
