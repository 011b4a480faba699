import { indicesWhere, selectValues } from "@principal-curves/core";
import { memberRange } from "./grid.js";
import { clutterRate, isMember, logClutter } from "./members.js";
import type { State } from "./relax.js";
import type { Rows } from "./view.js";

/** About this many rows, clutter aside, share an end. */
const MOST_TIES = 2;
/** Noise carries rows past a true end: as many as lie on this many standard deviations of the curve. */
const SPILL = 0.4;
/** An end moves in by at most this many standard deviations to shed clutter, and half that to shed spilt rows. */
const MOST_INSET = 5;
/** The curve ends where its members are no longer this many times as dense as clutter. */
const CONTRAST = 2.5;

/** Where an open curve should end: at the outermost members, or just short of the few that noise carried farthest. */
export function findEnds(state: State, rows: Rows): [number, number] {
  const { tube, seen } = state;
  const { curve, variance, density } = tube;
  const range = memberRange(seen);
  const level = logClutter(state, rows);
  const [low, high] = [-1, 1].map((sign, side) => {
    const k = side * (variance.length - 1);
    const noise = Math.sqrt(variance[k]);
    const inset = Math.min(MOST_INSET * noise, curve.length / 5);
    const outermost = sign * range[side];
    const near = indicesWhere(
      seen.lambda.length,
      (i) => sign * seen.lambda[i] >= outermost - inset && isMember(seen, i),
    );
    const depths = selectValues(seen.lambda, near)
      .map((x) => outermost - sign * x)
      .sort();

    const clutter = CONTRAST * clutterRate(state)(level, range[side]);
    let first = 0;
    for (const [count, depth] of depths.entries()) {
      if (count - clutter * depth < first - clutter * depths[first]) first = count;
    }
    const past = (count: number): number => Math.min(inset / 2, (depths[count] ?? inset) - depths[first]);
    const spill = SPILL * noise * density[k] * seen.lambda.length;
    const shed = (Math.min(1, spill) * (past(first + MOST_TIES - 1) + past(first + MOST_TIES))) / 2;
    return sign * (outermost - depths[first] - shed);
  });
  return high > low ? [low, high] : [0, curve.length];
}
