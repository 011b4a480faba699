// Smooths places against their positions on a route, as stiffly in each part as their noise allows.
import { type Curve, createCurve, pointsAlong } from "../geometry/curve.js";
import { createPoints, type Points, rowOf, squaredDistance } from "../geometry/points.js";
import { BandMatrix } from "./banded.js";
import type { WeightedRows } from "./sampling.js";
import { extent, linspace, sum, wrap } from "./statistics.js";

/** Places with their positions on a route. */
export interface Placed extends WeightedRows {
  positions: Float64Array;
}

/** The scales of a smooth: the spacing of its knots, the least bandwidth, the noise of a place, and the longest gap to smooth across. */
export interface Scales {
  spacing: number;
  finest: number;
  noise: number;
  gap: number;
}

/** The bandwidth is doubled up to so many times, while the smooth stays within so many standard errors of each finer one (Lepski). */
const LADDER = { steps: 6, errors: 3 };
/** A smooth averages the places within this many bandwidths either side. */
const SPAN = 1.4;
const SECOND_DIFFERENCE = [1, -2, 1];

/** The least squares of some places about a polyline with even knots. */
class Knots {
  readonly count: number;
  readonly step: number;
  /** The number of places before each knot, and after the last. */
  private readonly passed: Float64Array;
  private readonly data: BandMatrix;
  private readonly sides: Points;
  private readonly density: number;

  constructor(
    { points, weights, positions }: Placed,
    private readonly route: Curve,
    { spacing, gap }: Scales,
  ) {
    const { closed, length } = route;
    const [low, high] = closed ? [0, length] : extent(positions);
    const segments = Math.max(5, Math.ceil((high - low) / spacing));
    [this.count, this.step] = [closed ? segments : segments + 1, (high - low) / segments];
    this.data = new BandMatrix(this.count, 2, closed);
    this.sides = createPoints(this.count, points.dim);
    this.density = sum(weights) / this.count;
    const counts = new Float64Array(this.count);
    for (const [i, at] of positions.entries()) {
      const place = ((closed ? wrap(at, length) : at) - low) / this.step;
      counts[Math.round(place) % this.count]++;
      this.add(Math.min(segments - 1, Math.floor(place)), place, rowOf(points, i), weights[i]);
    }
    this.passed = new Float64Array(this.count + 1);
    for (let k = 0; k < this.count; k++) this.passed[k + 1] = this.passed[k] + counts[k];
    // Across a long gap a spline would swing out, so there it is held to the route as it was.
    const before = pointsAlong(route, linspace(low, high, segments + 1));
    for (let first = 0, next = 0; first < this.count; first = ++next) {
      while (next < this.count && counts[next] === 0) next++;
      if ((next - first) * this.step <= gap) continue;
      for (let k = first; k < next; k++) this.add(Math.min(segments - 1, k), k, rowOf(before, k), this.density / 2);
    }
  }

  private add(k: number, place: number, point: Float64Array, weight: number): void {
    const shares = [k + 1 - place, place - k];
    this.data.addOuter(k, shares, weight);
    for (const [side, share] of shares.entries()) {
      const row = rowOf(this.sides, (k + side) % this.count);
      for (let j = 0; j < row.length; j++) row[j] += weight * share * point[j];
    }
  }

  /** The number of places within some distance of a knot. Near the ends, it does not count round a loop. */
  placesNear(k: number, reach: number): number {
    const knots = Math.round(reach / this.step);
    return this.passed[Math.min(this.count, k + knots + 1)] - this.passed[Math.max(0, k - knots)];
  }

  /** The smooth with a bandwidth at each knot. */
  smooth(bandwidthAt: (k: number) => number): Points {
    const system = this.data.blank().setSum(this.data, 0, this.data);
    for (let k = 0; k < (this.route.closed ? this.count : this.count - 2); k++) {
      system.addOuter(k, SECOND_DIFFERENCE, this.density * (bandwidthAt((k + 1) % this.count) / this.step) ** 4);
    }
    return { ...this.sides, data: system.factor().solve(this.sides.data.slice(), this.sides.dim) };
  }
}

/** The smooth at equal steps over the positions, or once round a loop. */
export function smoothAtKnots(placed: Placed, route: Curve, scales: Scales): Points {
  const knots = new Knots(placed, route, scales);
  const { count, step } = knots;
  const ladder = Array.from({ length: LADDER.steps }, (_, rung) => Math.max(step / 2, scales.finest) * 2 ** rung);
  const smooths = ladder.map((bandwidth) => knots.smooth(() => bandwidth));
  const bandwidths = new Float64Array(count).fill(ladder[ladder.length - 1]);
  for (let k = 0; k < count; k++) {
    const errors = ladder.map(
      (bandwidth) => scales.noise / Math.sqrt(Math.max(1, knots.placesNear(k, SPAN * bandwidth))),
    );
    const strays = (rung: number): boolean =>
      errors.some(
        (error, finer) =>
          finer < rung && squaredDistance(smooths[rung], k, smooths[finer], k) > (LADDER.errors * error) ** 2,
      );
    const rung = ladder.findIndex((_, own) => strays(own)) - 1;
    // The finer bandwidth must hold as far as it reaches.
    for (let reach = rung < 0 ? -1 : Math.ceil(ladder[rung] / step), other = k - reach; other <= k + reach; other++) {
      const at = route.closed ? wrap(other, count) : other;
      if (bandwidths[at] > ladder[rung]) bandwidths[at] = ladder[rung];
    }
  }
  return knots.smooth((k) => bandwidths[k]);
}

/** The curve through places, which is a loop if the route is. It keeps corners, and is straight between them. */
export function smoothPlaces(placed: Placed, route: Curve, scales: Scales): Curve {
  return createCurve(smoothAtKnots(placed, route, scales), route.closed);
}
