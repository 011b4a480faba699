import { Doubles, give, nextRows } from "@principal-curves/core/assembly/host";
import { indices } from "@principal-curves/core/assembly/numbers";
import { sortBy } from "@principal-curves/core/assembly/sort";
import { inlierRange } from "./grid";
import { logClutter } from "./inliers";
import { EStep, Rows, Tube } from "./model";
import { ClutterRate } from "./noise";

/** Maximum fraction of the rows, clutter aside, that may lie beyond an end and so share its position; at least one. */
const MAX_TIED: f64 = 0.0008;
/** Expected number of rows that noise carries beyond a true end, in units of rate·σ: 1 / √(2π). */
const SPILL: f64 = 0.4;
/** Maximum distance by which an end is moved inwards, in σ. */
const MAX_INSET: f64 = 5;
/** The curve ends where its inliers are no longer this many times as dense as the clutter. */
const MIN_CONTRAST: f64 = 2.5;

/** Sorted distances from the outermost inlier of the inliers within `inset` of it. */
function depthsBehind(eStep: EStep, outermost: f64, sign: f64, inset: f64): Doubles {
  const found: f64[] = [];
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let i = 0; i < n; i++) {
      const depth = sign * (outermost - eStep.lambda[i]);
      if (depth <= inset && eStep.member[i] >= 0.5) found.push(depth);
    }
  }
  const depths = StaticArray.fromArray<f64>(found);
  const order = sortBy(indices(depths.length), depths);
  for (let k = 0; k < depths.length; k++) depths[k] = found[order[k]];
  return depths;
}

function findEnd(tube: Tube, rows: Rows, eStep: EStep, outermost: f64, sign: f64): f64 {
  const vertex = sign > 0 ? tube.variance.length - 1 : 0;
  const noise = sqrt(tube.variance[vertex]);
  const inset = min(MAX_INSET * noise, tube.curve.length / 5);
  const depths = depthsBehind(eStep, outermost, sign, inset);
  const clutter = MIN_CONTRAST * new ClutterRate(tube).at(logClutter(tube, rows), outermost);
  let first = 0;
  for (let count = 0; count < depths.length; count++) {
    if (count - clutter * depths[count] < first - clutter * depths[first]) first = count;
  }
  const spilt = SPILL * noise * tube.density[vertex] * rows.n;
  // Also skip the clutter rows expected within one σ of the end.
  const next = first + ((max(1, min(spilt, MAX_TIED * rows.n)) + Math.round(clutter * noise)) as i32);
  // Stop short of the next row, so that it keeps a distinct position.
  const past = next < depths.length ? (depths[next - 1] + depths[next]) / 2 : inset;
  return outermost - sign * (depths[first] + min(1, spilt) * (past - depths[first]));
}

/** Estimates the ends of an open curve: the outermost inliers, less the few that noise carried farthest. */
export function reach(): void {
  const tube = new Tube();
  const rows = new Rows(tube.curve.vertices.dim);
  const eStep = new EStep();
  const range = inlierRange(eStep);
  const spread = range[1] > range[0];
  for (let side = 0; spread && side < 2; side++) {
    range[side] = tube.isLeaf(side) ? findEnd(tube, rows, eStep, range[side], 2 * side - 1) : side * tube.curve.length;
  }
  give("ends", range);
}
