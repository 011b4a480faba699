import { readFileSync } from "node:fs";
import { toPoints, toRows } from "@principal-curves/core";
import { createRandom, flatPoints, linspace, squaredDistance, sum } from "@principal-curves/core/internal";
import { logDensityAt, manifoldParzen, nonLocalParzen, ridgePoints } from "@principal-curves/ridge-fitter";
import { expect, test } from "vitest";
import { KernelWeights } from "../dist/kernels.js";
import { lossSlopes } from "../dist/non-local.js";
import { derivatives } from "../dist/scms.js";

const ring = Array.from({ length: 200 }, (_, i) => [Math.cos((Math.PI * i) / 100), Math.sin((Math.PI * i) / 100)]);
const round = (rows, noise) => manifoldParzen(rows, { dimension: 0, noise });
const three = manifoldParzen(
  [
    [-1, 0],
    [0, 0],
    [1, 0],
  ],
  { neighbours: 2, noise: 0.1 },
);
const kdr = JSON.parse(readFileSync(new URL("fixtures/kdr.json", import.meta.url), "utf8"));

test.each([
  [0.1, 0.994961926],
  [0.2, 0.979360889],
  [0.3, 0.951460229],
])("the ridge of a ring at h = %f has radius %f", (h, radius) => {
  const { points, onRidge } = ridgePoints(round(ring, h), [[0.7, 0.6]], { tolerance: 1e-10 });
  expect(Math.hypot(...points.data)).toBeCloseTo(radius, 8);
  expect(onRidge[0]).toBe(1);
});

test("the end points of ks::kdr are at rest", () => {
  const { points } = ridgePoints(round(kdr.rows, kdr.h), kdr.ends);
  const still = kdr.ends.filter((_, i) => Math.sqrt(squaredDistance(points, i, toPoints(kdr.ends), i)) < 1e-3 * kdr.h);
  expect(still.length).toBeGreaterThanOrEqual(0.95 * kdr.ends.length);
  expect(still.length).toBeGreaterThan(100);
});

test("one move takes a point to the long axis of a single Gaussian", () => {
  const density = {
    ...round(
      [
        [0, 0],
        [0, 1e-12],
      ],
      1,
    ),
    rank: 1,
    tangents: toPoints([
      [1, 0],
      [1, 0],
    ]),
    stretches: Float64Array.of(3, 3),
  };
  const [x, y] = ridgePoints(density, [[1, 1]], { maxIterations: 1 }).points.data;
  expect(Math.hypot(x - 1, y)).toBeLessThan(1e-9);
});

test("the density never falls along a path, and dimension 0 is mean shift", () => {
  const [density, start] = [round(kdr.rows, 0.2), [0.5, 0.4]];
  const levels = [1, 2, 3, 5, 9].map(
    (maxIterations) => logDensityAt(density, ridgePoints(density, [start], { maxIterations }).points)[0],
  );
  expect(levels).toEqual(levels.toSorted((a, b) => a - b));
  const kernel = kdr.rows.map(([x, y]) => Math.exp(-((x - 0.5) ** 2 + (y - 0.4) ** 2) / 0.08));
  const { data } = ridgePoints(density, [start], { dimension: 0, maxIterations: 1 }).points;
  expect(data[0]).toBeCloseTo(sum(kdr.rows.map(([x], i) => x * kernel[i])) / sum(kernel), 9);
});

test("the gradient and Hessian match finite differences", () => {
  const at = (x, y) => derivatives(new KernelWeights(three), Float64Array.of(x, y));
  const [here, left, right] = [at(0.3, 0.1), at(0.3 - 1e-5, 0.1), at(0.3 + 1e-5, 0.1)];
  expect(here.g[0]).toBeCloseTo((right.logDensity - left.logDensity) / 2e-5, 6);
  expect(here.a[0]).toBeCloseTo((left.g[0] - right.g[0]) / 2e-5, 5);
});

test("manifold Parzen windows have known stretches and density, which integrates to 1", () => {
  expect([...three.stretches].map((value) => +value.toFixed(9))).toEqual([2.5, 1, 2.5]);
  expect(logDensityAt(three, [[0, 0.1]])[0]).toBeCloseTo(-0.426155, 6);
  const grid = [...linspace(-10, 10, 101)].flatMap((x) => [...linspace(-1, 1, 41)].map((y) => [x, y]));
  expect(sum(logDensityAt(three, grid).map(Math.exp)) * 0.2 * 0.05).toBeCloseTo(1, 5);
});

test("on a thin spiral, stretched kernels predict new rows better than round ones", () => {
  const random = createRandom(2);
  const draw = (n) =>
    Array.from({ length: n }, () => 3 + 12 * random.uniform()).map((t) =>
      [Math.sin(t), Math.cos(t)].map((x) => 0.04 * t * x + 0.01 * random.normal()),
    );
  const [training, fresh] = [draw(300), draw(1000)];
  const score = (density) => sum(logDensityAt(density, fresh)) / 1000;
  const plain = score(manifoldParzen(training, { dimension: 0 }));
  expect(score(manifoldParzen(training))).toBeGreaterThan(Math.max(1.3, plain + 0.05));
  expect(score(nonLocalParzen(training))).toBeGreaterThan(plain - 0.2);
});

test("the non-local slopes match finite differences", () => {
  const offsets = flatPoints(Float64Array.of(0.4, -0.2, -0.3, 0.5), 2);
  const outputs = Float64Array.of(0.1, -0.1, 0.7, 0.3, 0.4);
  const loss = ([mx, my, f, g, s]) => {
    const [a, b, c] = [s * s + 0.01 + f * f, f * g, s * s + 0.01 + g * g];
    const det = a * c - b * b;
    return (
      sum(
        toRows(offsets).map(
          ([x, y]) => Math.log(det) + (c * (x - mx) ** 2 - 2 * b * (x - mx) * (y - my) + a * (y - my) ** 2) / det,
        ),
      ) / 2
    );
  };
  for (const [k, slope] of lossSlopes(outputs, 0.01, offsets, [1, 1], [1, 1]).entries()) {
    expect(slope).toBeCloseTo(
      (loss(outputs.with(k, outputs[k] + 1e-6)) - loss(outputs.with(k, outputs[k] - 1e-6))) / 2e-6,
      6,
    );
  }
});
