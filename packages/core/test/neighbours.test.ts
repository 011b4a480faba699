import { toPoints, toRows } from "@principal-curves/core";
import { ambiguousRows, farthestRows, kMeans, nearestRows, squaredDistance } from "@principal-curves/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { curveOf } from "./helpers.js";

test("the neighbour index agrees with brute force, ties included", () => {
  const row = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 1, maxLength: 120, size: "max" }),
      row,
      fc.integer({ min: 1, max: 9 }),
      (rows, query, k) => {
        const [points, from] = [toPoints(rows), toPoints([query])];
        const found = nearestRows(points, k, from);
        const all = rows.map((_, i) => squaredDistance(points, i, from, 0));
        expect([...found.squared.data]).toEqual(all.toSorted((a, b) => a - b).slice(0, k));
        expect([...found.rowsOf(0)].map((i) => all[i])).toEqual([...found.squared.data]);
      },
    ),
  );
});

test("k-means from the farthest rows finds separate groups", () => {
  const points = toPoints([[-10], [-8], [0], [1], [7]]);
  expect([...farthestRows(points, 3)]).toEqual([0, 4, 2]);
  const { points: centres, mass } = kMeans(
    points,
    Float64Array.of(1, 3, 1, 1, 1),
    toPoints([[-10], [7], [0], [99]]),
    2,
  );
  expect([toRows(centres), [...mass]]).toEqual([
    [[-8.5], [7], [0.5]],
    [4, 1, 2],
  ]);
});

test("a row is ambiguous if another part of the curve is near", () => {
  const u = curveOf([
    [0, 0],
    [9, 0],
    [9, 1],
    [0, 1],
  ]);
  expect([
    ...ambiguousRows(
      u,
      toPoints([
        [2, 0.2],
        [2, 0.3],
        [2, -5],
      ]),
    ),
  ]).toEqual([0, 1, 0]);
});
