import type { Tube } from "./tube.js";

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

/** A tube, and the rows as it sees them. */
export interface State {
  tube: Tube;
  seen: Observation;
}
