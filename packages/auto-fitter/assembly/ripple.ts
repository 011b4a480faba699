import { give } from "@principal-curves/core/assembly/host";
import { createPoints, Points, takePoints } from "@principal-curves/core/assembly/points";
import { Members } from "./members";
import { Rows, Seen, Tube } from "./model";

/** Offsets that follow one another are a ripple if they are this well correlated, and well beyond chance. */
const CORRELATED: f64 = 0.25;

/** The sum of the products of the offsets that are `lag` rows apart. */
function productAt(offsets: Points, lag: i32): f64 {
  const data = offsets.data;
  let total: f64 = 0;
  for (let at = lag * offsets.dim; at < data.length; at++) total += data[at] * data[at - lag * offsets.dim];
  return total;
}

/**
 * Noise puts each row off the curve by itself, but a bend that the curve misses puts neighbours off together. This
 * gives the number of rows over which their offsets stay alike, or 0 if they are not. It first takes all the points.
 */
export function ripple(): void {
  const points = takePoints("allPoints");
  const curve = new Tube().curve;
  const members = new Members(new Rows(points.dim).n, new Seen());
  const n = members.rows.length;
  const dim = points.dim;
  const offsets = createPoints(n, dim);
  for (let k = 0; k < n; k++) {
    const segment = curve.segmentAt(members.lambda[k]);
    curve.writePoint(segment, curve.passed(segment, members.lambda[k]), offsets, k);
    for (let j = 0; j < dim; j++) offsets.data[k * dim + j] -= points.data[members.rows[k] * dim + j];
  }
  const next = productAt(offsets, 1);
  let lag = 0;
  if (next > (CORRELATED + 2 / sqrt<f64>(n)) * productAt(offsets, 0)) {
    for (lag = 2; productAt(offsets, lag) > next / 2; ) lag += 1 + (lag >> 2);
  }
  give("span", [lag as f64]);
}
