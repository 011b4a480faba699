import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, Doubles, give } from "@principal-curves/core/assembly/host";
import { indices, sortBy, within } from "@principal-curves/core/assembly/numbers";
import { logClutter, Members } from "./members";
import { Rows, Seen, Tube } from "./model";
import { ClutterRate } from "./noise";

/** The rate beside a gap is that of this many rows, on the sparser side. */
const BESIDE = 12;
/** With fewer rows than this a gap needs all the evidence there is: twice as many, on both sides. */
const FEW = 150;
/** The most clutter rows that are looked for inside one gap. */
const MOST_INSIDE = 30;
/** Among n gaps, chance gives evidence of about log n. A real one has this much more. */
const MARGIN: f64 = 2.5;

/** A gap is at least this many standard deviations of the noise long. */
const NARROWEST: f64 = 1.5;
/** How regular the rows are is judged on this many steps, and makes a gap at most this many times as telling. */
const REGULAR_STEPS = 40;
const MOST_REGULAR: f64 = 10;

/** Position `k` of a sorted list, which goes on round a loop and stops at open ends. */
function positionOf(curve: Curve, positions: Doubles, k: i32): f64 {
  const n = positions.length;
  if (k < 0) return curve.closed ? positions[k + n] - curve.length : positions[0];
  if (k >= n) return curve.closed ? positions[k - n] + curve.length : positions[n - 1];
  return positions[k];
}

/**
 * The shape of the gamma distribution of the steps between positions: 1 if rows fall at random, when two steps in a
 * row typically differ by half their sum, and more if they were taken at regular intervals.
 */
function regularityOf(positions: Doubles): f64 {
  const contrasts = createDoubles(min(REGULAR_STEPS, max(0, positions.length - 2)));
  if (contrasts.length < 3) return 1;
  for (let k = 0, every = (positions.length - 2) / contrasts.length; k < contrasts.length; k++) {
    const before = positions[k * every + 1] - positions[k * every];
    const after = positions[k * every + 2] - positions[k * every + 1];
    contrasts[k] = before + after > 0 ? abs(before - after) / (before + after) : 1;
  }
  const usual = contrasts[sortBy(indices(contrasts.length), contrasts)[(3 * contrasts.length) >> 2]];
  return within(0.1 / (usual * usual), 1, MOST_REGULAR);
}

/** Gives each stretch with no rows but clutter that chance does not explain: from, to, and the evidence. */
export function gaps(): void {
  const tube = new Tube();
  const curve = tube.curve;
  const rows = new Rows(curve.vertices.dim);
  const positions = new Members(rows.n, new Seen()).lambda;
  const n = positions.length;
  const side = min(n < FEW ? 2 * BESIDE : BESIDE, (n - 1) >> 1);
  const clutterRate = new ClutterRate(tube);
  const level = logClutter(tube, rows);
  const regularity = regularityOf(positions);
  const enough = Math.log(n) + MARGIN;
  const found: f64[] = [];
  for (let k = 0; side > 0 && k < (curve.closed ? n : n - 1); k++) {
    const from = positions[k];
    const before = from - positionOf(curve, positions, k - side);
    // Noise would fill a narrower gap, so that can only be a step between rounded values or scans.
    const narrowest = NARROWEST * sqrt(curve.profileAt(tube.variance, from));
    const clutter = 1.5 * clutterRate.at(level, from);
    for (let inside = 0; inside <= min(MOST_INSIDE, n >> 2); inside++) {
      const to = positionOf(curve, positions, k + inside + 1);
      const width = to - from;
      const expected = clutter * width;
      if (inside > 3 * expected + 6) break;
      if (width < narrowest || inside > expected + 2 * sqrt(expected)) continue;
      const after = positionOf(curve, positions, k + inside + 1 + side) - to;
      const near = curve.closed ? 2 * side : min(side, k) + min(side, n - 2 - k - inside);
      const count: f64 = n < FEW ? near : side;
      const span = n < FEW ? before + after : max(before, after);
      if (inside * span >= count * width) continue;
      const both = (count + inside) / (span + width);
      const steps = (width * count) / span / (inside + 1);
      const uneven = steps > 1 && regularity > 1 ? (regularity - 1) * (steps - 1 - Math.log(steps)) : 0;
      const evidence =
        count * Math.log(count / span / both) + (inside ? inside * Math.log(inside / width / both) : 0) + uneven;
      if (!(evidence > enough)) continue;
      found.push(from);
      found.push(to);
      found.push(evidence);
    }
  }
  give("gaps", StaticArray.fromArray<f64>(found));
}
