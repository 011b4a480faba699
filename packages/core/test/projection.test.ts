import { projectPoints, toPoints, toRows } from "@principal-curves/core";
import { createRandom, pointsAlong, selectRows, squaredDistance } from "@principal-curves/core/toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { curveOf } from "./helpers.js";

function bruteForce(curve, x) {
  const rows = toRows(curve.vertices);
  if (curve.closed) rows.push(rows[0]);
  let best = { distance: Infinity, lambda: 0 };
  for (let k = 0; k + 1 < rows.length; k++) {
    const step = rows[k + 1].map((v, j) => v - rows[k][j]);
    const length = Math.hypot(...step);
    const along = Math.max(0, Math.min(length, step.reduce((s, v, j) => s + v * (x[j] - rows[k][j]), 0) / length));
    const distance = Math.hypot(...x.map((v, j) => v - rows[k][j] - (along / length) * step[j]));
    if (distance <= best.distance) best = { distance, lambda: curve.arcLength[k] + along };
  }
  return best;
}

test("indexed projection equals brute force", () => {
  const shape = fc.record({
    seed: fc.nat(),
    dim: fc.integer({ min: 2, max: 12 }),
    n: fc.integer({ min: 3, max: 150 }),
    closed: fc.boolean(),
    inertia: fc.constantFrom(0, 0.9, 0.99),
    spread: fc.constantFrom(0, 1e-6, 1, 1000),
  });
  fc.assert(
    fc.property(shape, ({ seed, dim, n, closed, inertia, spread }) => {
      const random = createRandom(seed);
      let [place, speed] = [Array(dim).fill(0), Array(dim).fill(0)];
      const walk = Array.from({ length: n }, () => {
        speed = speed.map((v) => inertia * v + random.normal());
        place = place.map((x, j) => x + speed[j]);
        return place;
      });
      const curve = curveOf(walk, closed);
      const feet = toRows(
        pointsAlong(
          curve,
          Array.from({ length: 25 }, () => random.uniform() * curve.length),
        ),
      );
      const rows = feet.map((row) => row.map((x) => x + spread * random.normal()));
      const { lambda, distance } = projectPoints([curve], toPoints(rows));
      rows.forEach((row, i) => {
        const expected = bruteForce(curve, row);
        expect(distance[i]).toBeCloseTo(expected.distance, 9);
        const both = pointsAlong(curve, [lambda[i], expected.lambda]);
        expect(squaredDistance(both, 0, both, 1)).toBeLessThan(1e-14);
      });
    }),
  );
});

test("a tie goes to the largest position", () => {
  const u = curveOf([
    [0, 0],
    [4, 0],
    [4, 2],
    [0, 2],
  ]);
  expect([...projectPoints([u], toPoints([[1, 1]])).lambda]).toEqual([9]);
});

test("a loop has a closing segment, and positions below its length", () => {
  const square = curveOf(
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ],
    true,
  );
  expect([square.vertices.n, square.length]).toEqual([4, 4]);
  expect([
    ...projectPoints(
      [square],
      toPoints([
        [-1, 0.25],
        [-1, -1],
      ]),
    ).lambda,
  ]).toEqual([3.75, 0]);
});

test("each row goes to the nearest of several curves", () => {
  const curves = [
    curveOf([
      [0, 0],
      [1, 0],
    ]),
    curveOf([
      [0, 1],
      [1, 1],
    ]),
    curveOf([[5, 5]]),
  ];
  const { branch, lambda, distance } = projectPoints(
    curves,
    toPoints([
      [0.5, 0.25],
      [0.25, 2],
      [5, 8],
    ]),
  );
  expect([[...branch], [...lambda], [...distance]]).toEqual([
    [0, 1, 2],
    [0.5, 0.25, 0],
    [0.25, 1, 3],
  ]);
});

test("many rows at once, which take the shortcut, land where each does alone", () => {
  const shape = fc.record({
    seed: fc.nat(),
    dim: fc.integer({ min: 2, max: 5 }),
    n: fc.integer({ min: 9, max: 50 }),
    closed: fc.boolean(),
    jitter: fc.constantFrom(0, 0.003, 0.05),
    spread: fc.constantFrom(0.01, 0.2, 1),
  });
  fc.assert(
    fc.property(shape, ({ seed, dim, n, closed, jitter, spread }) => {
      const random = createRandom(seed);
      const waves = Array.from({ length: dim }, () => [Math.ceil(3 * random.uniform()), 7 * random.uniform()]);
      const angles = Array.from({ length: n }, (_, k) => (2 * Math.PI * (k + 0.9 * random.uniform())) / n);
      const vertices = angles.map((angle) =>
        waves.map(([k, phase]) => Math.sin(k * angle + phase) + jitter * random.normal()),
      );
      const curve = curveOf(vertices, closed);
      const points = pointsAlong(
        curve,
        Array.from({ length: 60 * n }, () => random.uniform() * curve.length),
      );
      points.data.set(points.data.map((x) => x + spread * random.normal()));
      const together = projectPoints([curve], points).distance;
      // Too few rows for the shortcut go through the tree.
      const alone = Array.from({ length: points.n / 60 }, (_, k) => {
        const batch = selectRows(
          points,
          Array.from({ length: 60 }, (_, i) => 60 * k + i),
        );
        return [...projectPoints([curve], batch).distance];
      }).flat();
      const worst = together.reduce((most, d, i) => Math.max(most, Math.abs(d - alone[i])), 0);
      expect(worst).toBeLessThan(1e-12);
    }),
    { numRuns: 100 },
  );
});
