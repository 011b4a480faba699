// A penalised linear spline (second-difference penalty) with a local bandwidth chosen by Lepski's method.
import { type Curve, pointsAlong } from "../geometry/curve.js";
import { createPoints, type Points, rowOf, squaredDistance } from "../geometry/points.js";
import { BandMatrix } from "./banded.js";
import type { WeightedRows } from "./sampling.js";
import { extent, linspace, sum, wrap } from "./statistics.js";

/** Weighted points, each with its position λ on a curve. */
export interface Observations extends WeightedRows {
  positions: Float64Array;
}

/** The knot spacing, the smallest bandwidth, the noise standard deviation, and the longest gap to interpolate. */
export interface SmoothingScales {
  spacing: number;
  minBandwidth: number;
  noise: number;
  maxGap: number;
}

/** Number of doubling bandwidths. The largest within `errors` standard errors of all smaller ones is chosen. */
const LEPSKI = { steps: 6, errors: 3 };
/** The equivalent kernel averages the observations within about this many bandwidths on each side. */
const SPAN = 1.4;
const SECOND_DIFFERENCE = [1, -2, 1];

/** The normal equations of a linear spline with equally spaced knots. */
class PenalisedSpline {
  readonly count: number;
  readonly step: number;
  /** The number of observations before each knot, and in all. */
  private readonly cumulativeCounts: Float64Array;
  private readonly data: BandMatrix;
  private readonly rightSides: Points;
  private readonly density: number;

  constructor(
    { points, weights, positions }: Observations,
    private readonly curve: Curve,
    { spacing, maxGap }: SmoothingScales,
  ) {
    const { closed, length } = curve;
    const [low, high] = closed ? [0, length] : extent(positions);
    const segments = Math.max(5, Math.ceil((high - low) / spacing));
    [this.count, this.step] = [closed ? segments : segments + 1, (high - low) / segments];
    this.data = new BandMatrix(this.count, 2, closed);
    this.rightSides = createPoints(this.count, points.dim);
    this.density = sum(weights) / this.count;
    const counts = new Float64Array(this.count);
    for (const [i, at] of positions.entries()) {
      const place = ((closed ? wrap(at, length) : at) - low) / this.step;
      counts[Math.round(place) % this.count]++;
      this.add(Math.min(segments - 1, Math.floor(place)), place, rowOf(points, i), weights[i]);
    }
    this.cumulativeCounts = new Float64Array(this.count + 1);
    for (let k = 0; k < this.count; k++) this.cumulativeCounts[k + 1] = this.cumulativeCounts[k] + counts[k];
    // The spline could overshoot in a long gap, so add pseudo-observations there on the current curve.
    const before = pointsAlong(curve, linspace(low, high, segments + 1));
    for (let first = 0, next = 0; first < this.count; first = ++next) {
      while (next < this.count && counts[next] === 0) next++;
      if ((next - first) * this.step <= maxGap) continue;
      for (let k = first; k < next; k++) this.add(Math.min(segments - 1, k), k, rowOf(before, k), this.density / 2);
    }
  }

  private add(k: number, place: number, point: Float64Array, weight: number): void {
    const basis = [k + 1 - place, place - k];
    this.data.addOuter(k, basis, weight);
    for (const [side, value] of basis.entries()) {
      const row = rowOf(this.rightSides, (k + side) % this.count);
      for (let j = 0; j < row.length; j++) row[j] += weight * value * point[j];
    }
  }

  /** The number of observations within `reach` of knot `k`. It does not wrap round a loop. */
  countNear(k: number, reach: number): number {
    const [knots, counts] = [Math.round(reach / this.step), this.cumulativeCounts];
    return counts[Math.min(this.count, k + knots + 1)] - counts[Math.max(0, k - knots)];
  }

  /** The fitted values at the knots. A bandwidth h gives the penalty density·(h / step)⁴ on the second difference. */
  smooth(bandwidthAt: (k: number) => number): Points {
    const system = this.data.blank().setSum(this.data, 0, this.data);
    for (let k = 0; k < (this.curve.closed ? this.count : this.count - 2); k++) {
      system.addOuter(k, SECOND_DIFFERENCE, this.density * (bandwidthAt((k + 1) % this.count) / this.step) ** 4);
    }
    return { ...this.rightSides, data: system.factor().solve(this.rightSides.data.slice(), this.rightSides.dim) };
  }
}

/** The smooth at equal steps over the range of the positions, or round a loop. It keeps corners sharp. */
export function smoothAtKnots(observations: Observations, curve: Curve, scales: SmoothingScales): Points {
  const spline = new PenalisedSpline(observations, curve, scales);
  const { count, step } = spline;
  const smallest = Math.max(step / 2, scales.minBandwidth);
  const candidates = Array.from({ length: LEPSKI.steps }, (_, level) => smallest * 2 ** level);
  const smooths = candidates.map((bandwidth) => spline.smooth(() => bandwidth));
  const bandwidths = new Float64Array(count).fill(candidates[candidates.length - 1]);
  for (let k = 0; k < count; k++) {
    const errors = candidates.map(
      (bandwidth) => scales.noise / Math.sqrt(Math.max(1, spline.countNear(k, SPAN * bandwidth))),
    );
    const isRejected = (level: number): boolean =>
      errors.some(
        (error, finer) =>
          finer < level && squaredDistance(smooths[level], k, smooths[finer], k) > (LEPSKI.errors * error) ** 2,
      );
    const level = candidates.findIndex((_, candidate) => isRejected(candidate)) - 1;
    if (level < 0) continue;
    // Use this bandwidth, or a smaller one, at every knot within one bandwidth of `k`.
    const reach = Math.ceil(candidates[level] / step);
    for (let other = k - reach; other <= k + reach; other++) {
      const at = curve.closed ? wrap(other, count) : other;
      if (bandwidths[at] > candidates[level]) bandwidths[at] = candidates[level];
    }
  }
  return spline.smooth((k) => bandwidths[k]);
}
