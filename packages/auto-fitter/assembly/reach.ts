import { Doubles, give, nextRows } from "@principal-curves/core/assembly/host";
import { indices, sortBy } from "@principal-curves/core/assembly/numbers";
import { memberRange } from "./grid";
import { logClutter } from "./members";
import { Rows, Seen, Tube } from "./model";
import { ClutterRate } from "./noise";

/** At most this share of the rows, clutter aside, are tied at an end; or else one row. */
const TIED: f64 = 0.0008;
/** Noise carries rows past a true end: as many as lie on this many standard deviations of the curve. */
const SPILL: f64 = 0.4;
/** An end moves in by at most this many standard deviations. */
const MOST_INSET: f64 = 5;
/** The curve ends where its members are no longer this many times as dense as clutter. */
const CONTRAST: f64 = 2.5;

/** How far each member within `inset` of the outermost lies behind it, ascending. */
function depthsBehind(seen: Seen, outermost: f64, sign: f64, inset: f64): Doubles {
  const found: f64[] = [];
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      const depth = sign * (outermost - seen.lambda[i]);
      if (depth <= inset && seen.member[i] >= 0.5) found.push(depth);
    }
  }
  const depths = StaticArray.fromArray<f64>(found);
  const order = sortBy(indices(depths.length), depths);
  for (let k = 0; k < depths.length; k++) depths[k] = found[order[k]];
  return depths;
}

function findEnd(tube: Tube, rows: Rows, seen: Seen, outermost: f64, sign: f64): f64 {
  const vertex = sign > 0 ? tube.variance.length - 1 : 0;
  const noise = sqrt(tube.variance[vertex]);
  const inset = min(MOST_INSET * noise, tube.curve.length / 5);
  const depths = depthsBehind(seen, outermost, sign, inset);
  const clutter = CONTRAST * new ClutterRate(tube).at(logClutter(tube, rows), outermost);
  let first = 0;
  for (let count = 0; count < depths.length; count++) {
    if (count - clutter * depths[count] < first - clutter * depths[first]) first = count;
  }
  const spilt = SPILL * noise * tube.density[vertex] * rows.n;
  // Clutter puts as many rows among the last few as it does anywhere, and those do not count.
  const next = first + ((max(1, min(spilt, TIED * rows.n)) + Math.round(clutter * noise)) as i32);
  // The end stops short of the next row, which keeps a position of its own.
  const past = next < depths.length ? (depths[next - 1] + depths[next]) / 2 : inset;
  return outermost - sign * (depths[first] + min(1, spilt) * (past - depths[first]));
}

/**
 * Gives where an open curve should end: at the outermost members, or just short of the few that noise carried
 * farthest.
 */
export function reach(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const seen = new Seen();
  const range = memberRange(seen);
  const spread = range[1] > range[0];
  for (let side = 0; spread && side < 2; side++) {
    range[side] = tube.isLeaf(side) ? findEnd(tube, rows, seen, range[side], 2 * side - 1) : side * tube.curve.length;
  }
  give("ends", range);
}
