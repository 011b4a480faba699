import { isList, PluginError, show } from "../errors.js";
import { createPoints, type Points, selectValues } from "../geometry/points.js";
import { sortOrder, wrap } from "../numerics/statistics.js";
import { defineSmoother } from "./define.js";
import type { Plugin } from "./plugin.js";
import type { Schema, Settings } from "./schema.js";
import { type Abscissae, defaultDf, type Smooth, type Smoother } from "./smoother.js";

/** One column to smooth. */
export interface Column {
  /** Ascending, with ties allowed. */
  t: Float64Array;
  y: Float64Array;
  /** Positive weights. */
  w: Float64Array;
  /** Where the smooth is wanted. */
  at: Float64Array;
  /** The degrees of freedom wanted over the range of `t`: 2 is a straight line. */
  df: number;
}

/** Returns the smooth of `y` at each position in `at`. */
export type ColumnSmoother<S extends Schema> = (column: Column, options: Settings<S>) => ArrayLike<number>;

/** Periodicity is imposed by replicating the data over three periods, and evaluating the middle one. */
const LAPS = [-1, 0, 1];

/** A checksum, to detect a smoother that modifies its input. */
function fingerprint(lists: Float64Array[]): number {
  let total = 0;
  for (const values of lists) for (let k = 0; k < values.length; k++) total += values[k] * (k + 1);
  return total;
}

/** Makes a smoother plugin from a function that smooths one sorted column. Loops are handled for it. */
export function smootherFrom<const S extends Schema = Record<never, never>>(
  name: string,
  smoothColumn: ColumnSmoother<S>,
  schema?: S,
): Plugin<Smoother, S> {
  function prepare({ t, w, period, df }: Abscissae, options: Settings<S>): Smooth {
    const order = sortOrder(t);
    const laps = period === undefined ? [0] : LAPS;
    const rows = new Int32Array(laps.length * t.length).map((_, k) => order[k % t.length]);
    const column = {
      t: selectValues(t, rows).map((x, k) => x + laps[Math.floor(k / t.length)] * (period ?? 0)),
      w: selectValues(w, rows),
      df: (df ?? defaultDf(period !== undefined)) * laps.length,
    };
    return (y: Points, positions: Float64Array): Points => {
      const at = period === undefined ? positions : positions.map((x) => wrap(x, period));
      const out = createPoints(at.length, y.dim);
      for (let j = 0; j < y.dim; j++) {
        const values = new Float64Array(rows.length).map((_, k) => y.data[rows[k] * y.dim + j]);
        const before = fingerprint([column.t, column.w, values, at]);
        const smooth = smoothColumn({ ...column, y: values, at }, options);
        if (!Object.is(before, fingerprint([column.t, column.w, values, at]))) {
          throw new PluginError({ kind: "smoother", name }, "changed its input; copy t, y, w or at before writing");
        }
        if (!isList(smooth) || smooth.length !== at.length) {
          const fault = `must return a list of ${at.length} numbers, one for each of at; got ${show(smooth)}`;
          throw new PluginError({ kind: "smoother", name }, fault);
        }
        for (let k = 0; k < at.length; k++) out.data[k * y.dim + j] = smooth[k];
      }
      return out;
    };
  }

  return defineSmoother({
    name,
    description: `The ${name} smoother`,
    schema,
    create: (options) => ({ linear: false, smoothness: "default", prepare: (input) => prepare(input, options) }),
  });
}
