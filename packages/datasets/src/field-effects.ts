// Distortions that make a simulated cloud resemble real measurements.

import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { columnMoments, flatPoints, linspace, pointsAlong, type Random, rowOf } from "@principal-curves/core/internal";
import { between, randomInt, randomVector } from "./draws.js";
import type { GeneratedCloud } from "./sample-cloud.js";

/** Applies `f` to each value, with the index of its column. */
export function mapColumns({ data, dim }: Points, f: (x: number, j: number) => number): Points {
  const values = data.map((x, at) => f(x, at % dim));
  return flatPoints(values, dim);
}

/** The cloud with its first column, or every column, rounded to a step of 1 to 3 noise standard deviations. */
export function rounded(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { dim } = cloud.points;
  const [step, columns] = [between(random, 1, 3) * cloud.noise, random.uniform() < 0.5 ? 1 : dim];
  const points = mapColumns(cloud.points, (x, j) => (j < columns ? step * Math.round(x / step) : x));
  return { ...cloud, points, noise: Math.sqrt(cloud.noise ** 2 + (step ** 2 / 12) * (columns / dim)) };
}

/** Adds a tight cluster at one point of the curve, holding 50 to 95% of all the rows. Its rows have position NaN. */
export function withSpot(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { points, truth, noise } = cloud;
  const n = Math.round(points.n / (1 - between(random, 0.5, 0.95)));
  const place = pointsAlong(truth, [truth.length * Math.max(0, between(random, -0.25, 1))]).data;
  const size = between(random, 0.2, 1.2) * noise;
  const data = new Float64Array(n * points.dim).map(
    (_, at) => points.data[at] ?? place[at % points.dim] + size * random.normal(),
  );
  const positions = new Float64Array(n).map((_, i) => cloud.positions[i] ?? Number.NaN);
  return { ...cloud, points: flatPoints(data, points.dim), positions };
}

/**
 * Adds 2 to 6 stops along the curve, each with up to four times its rows. At a stop the rows lie on a few short, very
 * thin spokes, as when a bird commutes from its roost. They have position NaN.
 */
export function withStops(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { points, truth, noise } = cloud;
  const count = randomInt(random, 2, 6);
  const added = Array.from({ length: count }, (_, k) => {
    const centre = pointsAlong(truth, [(truth.length * (k + random.uniform())) / count]).data;
    const spokes = Array.from({ length: randomInt(random, 2, 4) }, () => randomVector(random, points.dim));
    return Array.from({ length: Math.round(between(random, 0.5, 4) * points.n) }, (_, i) => {
      const share = random.uniform();
      return spokes[i % spokes.length].map((x, j) => centre[j] + noise * (share * x + random.normal() / 20));
    });
  });
  const all = flatPoints(Float64Array.from([...points.data].concat(added.flat(2))), points.dim);
  const positions = new Float64Array(all.n).map((_, i) => cloud.positions[i] ?? Number.NaN);
  return { ...cloud, points: all, positions };
}

/** The curve with each column scaled to unit variance over its length. */
export function standardised(curve: Curve): Curve {
  const even = pointsAlong(curve, linspace(0, curve.length, 500));
  const { variances } = columnMoments(even, new Float64Array(even.n).fill(1));
  const vertices = mapColumns(curve.vertices, (x, j) => x / Math.sqrt(variances[j]));
  return createCurve(vertices, curve.closed);
}

/**
 * The cloud with the first column, and a random choice of those after the second, scaled by a factor of 30 to 3,000.
 */
export function inMixedUnits(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { dim } = cloud.points;
  const largest = 30 * 100 ** random.uniform();
  const units = Array.from({ length: dim }, (_, j) => (j === 0 || (j > 1 && random.uniform() < 0.5) ? largest : 1));
  return { ...cloud, points: mapColumns(cloud.points, (x, j) => x * units[j]), units };
}

/** Redraws a planar cloud with uniform noise of the same variance, normal to the curve: a band with square ends. */
export function asBand(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { truth, positions, noise } = cloud;
  const points = pointsAlong(truth, positions);
  const shifted = (sign: number): Float64Array => positions.map((at) => at + 1e-3 * sign * noise);
  const [behind, ahead] = [-1, 1].map((sign) => pointsAlong(truth, shifted(sign)).data);
  for (let i = 0; i < points.n; i++) {
    const [dx, dy] = [0, 1].map((j) => ahead[2 * i + j] - behind[2 * i + j]);
    const across = (Math.sqrt(3) * noise * between(random, -1, 1)) / Math.hypot(dx, dy);
    rowOf(points, i)[0] -= across * dy;
    rowOf(points, i)[1] += across * dx;
  }
  return { ...cloud, points };
}
