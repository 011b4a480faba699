import { Curve } from "@principal-curves/core/assembly/curve";
import { createDoubles, Doubles, give } from "@principal-curves/core/assembly/host";
import { indices, within } from "@principal-curves/core/assembly/numbers";
import { sortBy } from "@principal-curves/core/assembly/sort";
import { Inliers, logClutter } from "./inliers";
import { EStep, Rows, Tube } from "./model";
import { ClutterRate } from "./noise";

/** Number of rows on each side of a gap that estimate the rate. The sparser side is used. */
const SIDE_ROWS = 12;
/** With fewer inliers than this, twice as many rows are used and both sides are pooled. */
const FEW_INLIERS = 150;
/** Maximum number of clutter rows allowed inside one gap. */
const MAX_INSIDE = 30;
/** The largest log-likelihood ratio among n spacings is about log n by chance. A gap must exceed that by this. */
const MARGIN: f64 = 2.5;

/** Minimum length of a gap, in σ. */
const MIN_GAP_SIGMAS: f64 = 1.5;
/** Number of spacings from which `regularityOf` is estimated, and its upper bound. */
const REGULAR_STEPS = 40;
const MAX_REGULARITY: f64 = 1000;
/**
 * A tighter bound for the test of gaps, so that one lost row is not a gap. It is also the most spacings that count
 * towards the likelihood: regular steps should decide between curves only where the rows are too few to.
 */
const TRUSTED_REGULARITY: f64 = 10;

/** Entry `k` of sorted positions, extended periodically on a loop and clamped at open ends. */
function positionOf(curve: Curve, positions: Doubles, k: i32): f64 {
  const n = positions.length;
  if (k < 0) return curve.closed ? positions[k + n] - curve.length : positions[0];
  if (k >= n) return curve.closed ? positions[k - n] + curve.length : positions[n - 1];
  return positions[k];
}

/**
 * Estimates the gamma shape parameter of the spacings, from the relative differences of consecutive ones. It is 1 for a
 * Poisson process, and larger for rows sampled at regular intervals.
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
  return within(0.1 / (usual * usual), 1, MAX_REGULARITY);
}

/**
 * Finds intervals that hold only clutter, by a Poisson likelihood-ratio test. Returns from, to and the log ratio, and
 * the gain in log-likelihood from regular spacing.
 */
export function gaps(): void {
  const tube = new Tube();
  const curve = tube.curve;
  const rows = new Rows(curve.vertices.dim);
  const positions = new Inliers(rows.n, new EStep()).lambda;
  const n = positions.length;
  const side = min(n < FEW_INLIERS ? 2 * SIDE_ROWS : SIDE_ROWS, (n - 1) >> 1);
  const clutterRate = new ClutterRate(tube);
  const level = logClutter(tube, rows);
  const regularity = regularityOf(positions);
  const enough = Math.log(n) + MARGIN;
  const clutterRates = createDoubles(tube.variance.length);
  for (let k = 0; k < clutterRates.length; k++) clutterRates[k] = clutterRate.at(level, curve.positions[k]);
  const found: f64[] = [];
  for (let k = 0; side > 0 && k < (curve.closed ? n : n - 1); k++) {
    const from = positions[k];
    const before = from - positionOf(curve, positions, k - side);
    // Noise would fill a narrower gap, so one can only come from rounding or scan lines.
    const narrowest = MIN_GAP_SIGMAS * sqrt(curve.profileAt(tube.variance, from));
    const clutter = 1.5 * curve.profileAt(clutterRates, from);
    for (let inside = 0; inside <= min(MAX_INSIDE, n >> 2); inside++) {
      const to = positionOf(curve, positions, k + inside + 1);
      const width = to - from;
      const expected = clutter * width;
      if (inside > 3 * expected + 6) break;
      if (width < narrowest || inside > expected + 2 * sqrt(expected)) continue;
      const after = positionOf(curve, positions, k + inside + 1 + side) - to;
      const near = curve.closed ? 2 * side : min(side, k) + min(side, n - 2 - k - inside);
      const count: f64 = n < FEW_INLIERS ? near : side;
      const span = n < FEW_INLIERS ? before + after : max(before, after);
      if (span === 0 || inside * span >= count * width) continue;
      const both = (count + inside) / (span + width);
      const steps = (width * count) / span / (inside + 1);
      const uneven =
        steps > 1 && regularity > 1 ? (min(regularity, TRUSTED_REGULARITY) - 1) * (steps - 1 - Math.log(steps)) : 0;
      const evidence =
        count * Math.log(count / span / both) + (inside ? inside * Math.log(inside / width / both) : 0) + uneven;
      if (!(evidence > enough)) continue;
      found.push(from);
      found.push(to);
      found.push(evidence);
    }
  }
  // The log-likelihood ratio of gamma spacings against a Poisson process, from the difference of their entropies.
  const perSpacing = max(0, Math.log(regularity / (2 * Math.PI)) / 2 + 0.5 + 1 / (3 * regularity));
  give("regularity", [regularity > 1 ? perSpacing * min<f64>(TRUSTED_REGULARITY, n - 1) : 0]);
  give("gaps", StaticArray.fromArray<f64>(found));
}
