// Distortions that make a simulated cloud resemble real measurements.

import { type Curve, createCurve } from "@principal-curves/core";
import { columnMoments, flatPoints, linspace, pointsAlong, type Random, rowOf } from "@principal-curves/core/internal";
import { between } from "./random-paths.js";
import type { GeneratedCloud } from "./sample-cloud.js";

/** The cloud with its first column, or every column, rounded to a step of 1 to 3 noise standard deviations. */
export function rounded(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { data, dim } = cloud.points;
  const [step, columns] = [between(random, 1, 3) * cloud.noise, random.uniform() < 0.5 ? 1 : dim];
  const points = flatPoints(
    data.map((x, at) => (at % dim < columns ? step * Math.round(x / step) : x)),
    dim,
  );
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

/** The curve with each column scaled to unit variance over its length. */
export function standardised(curve: Curve): Curve {
  const { data, dim } = curve.vertices;
  const even = pointsAlong(curve, linspace(0, curve.length, 500));
  const { variances } = columnMoments(even, new Float64Array(even.n).fill(1));
  return createCurve(
    flatPoints(
      data.map((x, at) => x / Math.sqrt(variances[at % dim])),
      dim,
    ),
    curve.closed,
  );
}

/**
 * The cloud with the first column, and a random choice of those after the second, scaled by a factor of 30 to 3,000.
 */
export function inMixedUnits(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { data, dim } = cloud.points;
  const largest = 30 * 100 ** random.uniform();
  const units = Array.from({ length: dim }, (_, j) => (j === 0 || (j > 1 && random.uniform() < 0.5) ? largest : 1));
  return {
    ...cloud,
    points: flatPoints(
      data.map((x, at) => x * units[at % dim]),
      dim,
    ),
    units,
  };
}

/** Redraws a planar cloud with uniform noise of the same variance, normal to the curve: a band with square ends. */
export function asBand(cloud: GeneratedCloud, random: Random): GeneratedCloud {
  const { truth, positions, noise } = cloud;
  const points = pointsAlong(truth, positions);
  const [behind, ahead] = [-1, 1].map(
    (sign) =>
      pointsAlong(
        truth,
        positions.map((at) => at + 1e-3 * sign * noise),
      ).data,
  );
  for (let i = 0; i < points.n; i++) {
    const [dx, dy] = [0, 1].map((j) => ahead[2 * i + j] - behind[2 * i + j]);
    const across = (Math.sqrt(3) * noise * between(random, -1, 1)) / Math.hypot(dx, dy);
    rowOf(points, i)[0] -= across * dy;
    rowOf(points, i)[1] += across * dx;
  }
  return { ...cloud, points };
}
