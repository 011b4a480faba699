import { Curve } from "@principal-curves/core/assembly/curve";
import { Doubles, give } from "@principal-curves/core/assembly/host";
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

/** Position `k` of a sorted list, which goes on round a loop and stops at open ends. */
function positionOf(curve: Curve, positions: Doubles, k: i32): f64 {
  const n = positions.length;
  if (k < 0) return curve.closed ? positions[k + n] - curve.length : positions[0];
  if (k >= n) return curve.closed ? positions[k - n] + curve.length : positions[n - 1];
  return positions[k];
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
  const enough = Math.log(n) + MARGIN;
  const found: f64[] = [];
  for (let k = 0; side > 0 && k < (curve.closed ? n : n - 1); k++) {
    const from = positions[k];
    const before = from - positionOf(curve, positions, k - side);
    const clutter = 1.5 * clutterRate.at(level, from);
    for (let inside = 0; inside <= min(MOST_INSIDE, n >> 2); inside++) {
      const to = positionOf(curve, positions, k + inside + 1);
      const width = to - from;
      const expected = clutter * width;
      if (inside > 3 * expected + 6) break;
      if (inside > expected + 2 * sqrt(expected)) continue;
      const after = positionOf(curve, positions, k + inside + 1 + side) - to;
      const count: f64 = n < FEW ? 2 * side : side;
      const span = n < FEW ? before + after : max(before, after);
      if (inside * span >= count * width) continue;
      const both = (count + inside) / (span + width);
      const evidence = count * Math.log(count / span / both) + (inside ? inside * Math.log(inside / width / both) : 0);
      if (!(evidence > enough)) continue;
      found.push(from);
      found.push(to);
      found.push(evidence);
    }
  }
  give("gaps", StaticArray.fromArray<f64>(found));
}
