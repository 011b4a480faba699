import { type Curve, curveInput, type Points } from "@principal-curves/core";
import { columnsOf, kernel, rowsInput, tubeInput } from "./kernel.js";
import type { Tube } from "./tube.js";
import type { Rows } from "./view.js";

/** Where rows lie about a curve. */
export interface Placement {
  /** Positions run on past open ends, so that the curve can grow. */
  lambda: Float64Array;
  /** The squared distance across the curve. */
  squared: Float64Array;
  segment: Int32Array;
}

/** Where rows lie about a tube, and whether they belong to it. */
export interface Observation extends Placement {
  /** The probability that each row is not clutter. */
  member: Float64Array;
  /** The share of its weight with which each row pulls on the curve. */
  pull: Float64Array;
  logLikelihood: number;
}

/** Whether row `i` more likely belongs to the curve than not. */
export function isMember({ member }: Observation, i: number): boolean {
  return member[i] >= 0.5;
}

/** Projects rows on a curve whose open ends run on. */
export function place(curve: Curve, points: Points): Placement {
  const { n } = points;
  const [lambda, squared, segment] = [new Float64Array(n), new Float64Array(n), new Int32Array(n)];
  kernel("place", [...curveInput(curve), n], { n, read: [points.data], write: [lambda, squared, segment] });
  return { lambda, squared, segment };
}

/** Places the rows, and weighs each one's chance of belonging to the tube against that of being clutter. */
export function observe(tube: Tube, rows: Rows): Observation {
  const { n, data } = rows.points;
  const [lambda, squared, member, pull] = [n, n, n, n].map((size) => new Float64Array(size));
  const seen = { lambda, squared, segment: new Int32Array(n), member, pull, logLikelihood: Number.NaN };
  const inputs = [...tubeInput(tube), ...rowsInput(rows)];
  [[seen.logLikelihood]] = kernel("observe", inputs, { n, read: [data, rows.weights], write: columnsOf(seen) });
  return seen;
}
