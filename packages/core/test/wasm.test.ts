// Each WebAssembly routine against the plain loop that it stands for, on enough rows to fill several batches.

import { createCurve, meanSquare, projectPoints, sortOrder, toPoints, toRows } from "@principal-curves/core";
import {
  columnMoments,
  componentScores,
  condenseRows,
  createPoints,
  createRandom,
  createWasm,
  dot,
  farthestRows,
  findFeet,
  flatPoints,
  principalComponents,
  sampleRows,
  selectRows,
  squaredDistance,
  sum,
} from "@principal-curves/core/internal";
import { describe, expect, test } from "vitest";
import binary from "../dist/binaries/rows.js";
import { unskewColumns } from "../dist/geometry/unskew.js";
import { columnBulks } from "../dist/numerics/gross-outliers.js";

const near = (values, digits = 9) => Array.from(values, (value) => expect.closeTo(value, digits));
const wave = (t, dim) => Array.from({ length: dim }, (_, j) => Math.sin((1 + j) * t + j));

describe.each([1, 2, 3, 8])("in %i columns", (dim) => {
  const random = createRandom(dim);
  const rows = Array.from({ length: 20_001 }, () =>
    wave(2 * random.uniform(), dim).map((x) => x + 0.05 * random.normal()),
  );
  const points = toPoints(rows);
  const weights = new Float64Array(points.n).map((_, i) => (i < 17_000 ? 0.001 : 1) * random.uniform());
  const mean = (measure) => dot(rows.map(measure), weights) / sum(weights);
  const curve = createCurve(
    toPoints(Array.from({ length: 40 }, (_, k) => (dim > 1 ? wave(0.1 + k / 22, dim) : [k / 40]))),
  );

  test("moments, covariances and scores", () => {
    const means = rows[0].map((_, j) => mean((row) => row[j]));
    const variances = means.map((middle, j) => mean((row) => (row[j] - middle) ** 2));
    const got = columnMoments(points, weights);
    expect([[...got.means], [...got.variances]]).toEqual([near(means), near(variances)]);
    const components = principalComponents(points, dim, weights);
    const scores = rows.map((row) => toRows(components.axes).map((axis) => dot(axis, row) - dot(axis, means)));
    expect(toRows(componentScores(points, components)).slice(-50)).toEqual(scores.slice(-50).map((row) => near(row)));
    expect([...components.variances]).toEqual(near(means.map((_, k) => mean((_row, i) => scores[i][k] ** 2))));
  });

  test("projection by the map is that by the tree, with ends that run on", () => {
    const all = findFeet(curve, points, 0.1);
    const picks = Array.from({ length: 400 }, (_, k) => 50 * k);
    const alone = picks.map((i) => findFeet(curve, selectRows(points, [i]), 0.1));
    expect(picks.map((i) => all.lambda[i])).toEqual(
      near(
        alone.map(({ lambda }) => lambda[0]),
        12,
      ),
    );
    expect(picks.map((i) => all.distance[i] ** 2)).toEqual(
      near(
        alone.map(({ distance }) => distance[0] ** 2),
        12,
      ),
    );
    expect([Math.min(...all.lambda), Math.max(...all.lambda)].some((at) => at < 0 || at > curve.length)).toBe(true);
  });

  test("condensed rows keep the weight, the mean and the mean position of the rows", () => {
    const condensed = condenseRows(curve, { points, weights }, sampleRows(points, weights, 2000, 1), 0.5);
    const feet = findFeet(curve, points, 0.5);
    expect(condensed.points.n).toBeLessThan(2600);
    expect([sum(condensed.weights), condensed.meanSquaredDistance]).toEqual(
      near([sum(weights), meanSquare(feet.distance, weights)]),
    );
    expect([...columnMoments(condensed.points, condensed.weights).means]).toEqual(
      near(columnMoments(points, weights).means),
    );
    const positions = findFeet(curve, condensed.points, 0.5).lambda;
    expect(dot(positions, condensed.weights) / sum(weights)).toBeCloseTo(dot(feet.lambda, weights) / sum(weights), 3);
  });

  test("each of the farthest rows is the farthest from those before it", () => {
    const found = [...farthestRows(points, 6)];
    for (const [k, row] of found.entries()) {
      const from = k > 0 ? selectRows(points, found.slice(0, k)) : createPoints(1, dim);
      const gaps = rows.map((_, i) =>
        Math.min(...Array.from({ length: from.n }, (_, c) => squaredDistance(points, i, from, c))),
      );
      expect(gaps[row]).toBeCloseTo(Math.max(...gaps), 12);
    }
  });
});

test("a row's end runs straight on, by at most the limit", () => {
  const corner = createCurve(
    toPoints([
      [0, 0],
      [2, 0],
      [2, 2],
    ]),
  );
  const { lambda, distance } = findFeet(
    corner,
    toPoints([
      [-0.5, 0.3],
      [2.4, 6],
      [1, -1],
    ]),
    1,
  );
  expect([[...lambda], [...distance]]).toEqual([near([-0.5, 5, 1]), near([0.3, Math.hypot(0.4, 3), 1])]);
});

test.each([25, 32, 33, 100, 1025])("the sort of %i values keeps ties in their order", (n) => {
  const random = createRandom(n);
  const values = Array.from({ length: n }, (_, i) => (i % 11 ? Math.round(3 * random.normal()) : Infinity));
  expect([...sortOrder(values)]).toEqual([...values.keys()].sort((a, b) => values[a] - values[b] || 0));
});

test("gross outliers are left out of each column's spread, layer by layer, and a long tail is not", () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 20_001 }, () => [random.normal(), Math.exp(random.normal()), 7]);
  const weights = new Float64Array(rows.length).fill(1);
  for (const [k, code] of [1e9, -9999, 999].entries()) rows[6000 * k][0] = code;
  const { lows, highs, spreads } = columnBulks(toPoints(rows), weights);
  const inside = weights.map((_, i) => Number(rows[i][0] >= lows[0] && rows[i][0] <= highs[0]));
  expect(sum(inside)).toBe(rows.length - 3);
  expect([...lows.subarray(1)]).toEqual([-Infinity, -Infinity]);
  const spreadOf = (j, used) => Math.sqrt(columnMoments(toPoints(rows), used).variances[j]);
  expect([...spreads]).toEqual(near([spreadOf(0, inside), spreadOf(1, weights), 0], 6));
});

test("the unskewing transforms are the logarithm and the inverse hyperbolic sine, and keep a missing value", () => {
  const values = [-1e9, -3, 1, 1.5, 40, 1e12, Number.NaN];
  const points = flatPoints(Float64Array.from(values.flatMap((x) => [x, x, x, x])), 4);
  const about = (kind, width) => ({ kind, origin: 1, width });
  unskewColumns([about("log", 2), about("log", -2), about("asinh", 2), null], points);
  const log = (u) => (u > 0 ? Math.log1p(u) : u);
  const wanted = values.map((x) => [
    1 + 2 * log((x - 1) / 2),
    1 - 2 * log((1 - x) / 2),
    1 + 2 * Math.asinh((x - 1) / 2),
    x,
  ]);
  expect(toRows(points)).toEqual([...wanted.slice(0, -1).map((row) => near(row, 12)), wanted.at(-1)]);
});

test("arrays that a routine would misread are refused", () => {
  const points = toPoints([
    [0, 0],
    [1, 1],
    [2, 0],
  ]);
  expect(() => columnMoments(points, Float32Array.of(1, 1, 1))).toThrow("expected a Float64Array");
  expect(() => columnMoments(points, Float64Array.of(1, 1))).toThrow("for each of 3 rows");
  expect(() => projectPoints([createCurve(points)], flatPoints(points.data, 3))).toThrow(
    "expected points of 2 columns",
  );
});

test("a call whose names or kinds differ from the routine's is refused", () => {
  const [origin, weights] = [Float64Array.of(0), Float64Array.of(1, 1)];
  const rows = { n: 2, read: { weights, points: Float64Array.of(1, 3) } };
  const moments = (inputs, results = { variances: "doubles", means: "doubles" }) =>
    createWasm(binary, { moments: results })("moments", inputs, rows);
  expect(moments({ origin })).toEqual({ means: Float64Array.of(2), variances: Float64Array.of(1) });
  expect(() => moments({ centre: origin })).toThrow("moments takes origin as doubles; got none");
  expect(() => moments({ origin: Int32Array.of(0) })).toThrow("takes origin as doubles; got integers");
  expect(() => moments({ origin, scale: 2 })).toThrow("does not take scale");
  expect(() => moments({ origin, weights })).toThrow("is given weights twice");
  expect(() => moments({ origin }, { means: "doubles" })).toThrow("gives variances");
  expect(() => moments({ origin }, { means: "doubles", variances: "doubles", sums: "doubles" })).toThrow(
    "not give sums",
  );
});
