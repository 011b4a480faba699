import { createCurve, fit, resampleCurve, toPoints, toRows } from "@principal-curves/core";
import { createRandom, principalComponents, sum, totalTurn } from "@principal-curves/core/internal";
import { arc, circle, flower } from "@principal-curves/datasets";
import { polygonalLine } from "@principal-curves/polyline-fitter";
import { penaltyWeight, segmentLimit, Terms } from "@principal-curves/skeleton/internal";
import { describe, expect, test } from "vitest";
import { Bound, lengthOf, turnOf } from "../dist/bounds.js";
import { objectiveOf } from "../dist/optimise.js";
import { partition } from "../dist/partition.js";
import { splitBusiest } from "../dist/polygonal-line.js";

const curveOf = (rows, closed) => createCurve(toPoints(rows), closed);
const half = arc({ degrees: 180, n: 500 }).load().points;
const rows = { points: half, weights: new Float64Array(500).map((_, i) => 1 + (i % 3)) };
const run = (points, options, more) => fit(points, { method: polygonalLine(options), ...more });

test("the angle penalty is 0 when straight, 1 at a right angle and 2 when doubled back", () => {
  const penalty = (x, y) =>
    1 + new Terms(Float64Array.of(-1, 0, 0, 0, x, y), new Float64Array(6), 2).cosine(0, 1, 2, 1);
  expect([penalty(3, 0), penalty(0, 2), penalty(-2, 0)]).toEqual([0, 1, 2]);
});

test.each([false, true])("the gradient matches central differences, bounds included (closed: %s)", (closed) => {
  const random = createRandom(1);
  const curve = curveOf(
    [
      [-1, 0.1],
      [-0.6, 0.7],
      [0, 0.8],
      [0.3, 1.1],
      [0.9, 0.2],
    ],
    closed,
  );
  const bounds = [new Bound(lengthOf, 1, 1.3), new Bound(turnOf, 0.5, 1)];
  const f = objectiveOf(curve, partition(curve, rows), { rows, size: { n: 500, radius: 1.3 }, penalty: 5, bounds });
  const x = curve.vertices.data.map((value) => value + 0.01 * random.normal());
  const gradient = new Float64Array(10);
  f(x, gradient);
  const at = (k, step) => f(x.with(k, x[k] + step), new Float64Array(10));
  for (let k = 0; k < 10; k++) expect(gradient[k]).toBeCloseTo((at(k, 1e-6) - at(k, -1e-6)) / 2e-6, 6);
});

test("splitting a segment changes no distance", () => {
  const curve = curveOf([
    [-1, 0],
    [0, 1],
    [1, 0],
  ]);
  const sets = partition(curve, rows);
  const split = splitBusiest(curve, sets);
  expect([split.vertices.n, partition(split, rows).meanSquaredDistance]).toEqual([
    4,
    expect.closeTo(sets.meanSquaredDistance, 14),
  ]);
});

test("the penalty weight and the stopping bound", () => {
  const size = { n: 1000, radius: 1.3 };
  expect([penaltyWeight(0.13, size, 10, 0.01), segmentLimit(0.3, size, 0.01)]).toEqual([
    expect.closeTo(0.01, 12),
    expect.closeTo(39, 9),
  ]);
});

test.each([
  [0.05, 0.049, 1.001, 73],
  [0.1, 0.099, 1.003, 41],
  [0.15, 0.147, 1.012, 31],
  [0.2, 0.193, 1.019, 26],
  [0.3, 0.282, 1.059, 22],
  [0.4, 0.363, 1.107, 21],
])(
  "on a circle with noise %f, the mean of ten fits has rms %f, radius %f and %i segments",
  (noise, rms, radius, segments) => {
    const fits = Array.from({ length: 10 }, (_, k) =>
      run(circle({ n: 1000, noise, seed: k + 1 }).load().points, {}, { closed: true }),
    );
    const mean = (measure) => sum(fits.map(measure)) / fits.length;
    const radiusOf = ({ curves }) =>
      sum(toRows(resampleCurve(curves[0], 300).vertices).map((row) => Math.hypot(...row))) / 300;
    // The spread between samples grows with the noise.
    expect(Math.abs(mean((result) => Math.sqrt(result.meanSquaredDistance)) - rms)).toBeLessThan(0.001 + 0.02 * noise);
    expect(Math.abs(mean(radiusOf) - radius)).toBeLessThan(0.002 + 0.03 * noise);
    expect(Math.abs(mean((result) => result.details.segments) - segments)).toBeLessThan(2);
  },
);

describe("bounded length", () => {
  test("holds exactly, and is used", () => {
    const { length } = run(half, { maxLength: 2 }).curves[0];
    expect(length).toBeGreaterThan(1.96);
    expect(length).toBeLessThanOrEqual(2);
    expect(run(circle().load().points, { maxLength: 4 }, { closed: true }).curves[0].length).toBeLessThanOrEqual(4);
  });

  test("on a unit segment gives the centred piece, at a distance of (1 − L)³/12", () => {
    const even = Array.from({ length: 400 }, (_, i) => [(i + 0.5) / 400, 0]);
    expect(run(even, { maxLength: 0.4, penalty: 0 }).meanSquaredDistance).toBeCloseTo(0.6 ** 3 / 12, 5);
  });
});

describe("bounded turn", () => {
  test("turns add up whatever their side", () => {
    expect(
      totalTurn(
        curveOf([
          [0, 0],
          [1, 0],
          [1, 1],
          [2, 1],
        ]),
      ),
    ).toBeCloseTo(Math.PI, 12);
    expect(
      totalTurn(
        curveOf(
          [
            [0, 0],
            [3, 0],
            [1, 1],
          ],
          true,
        ),
      ),
    ).toBeCloseTo(2 * Math.PI, 12);
  });

  test("holds exactly, whatever the units", () => {
    const [plain, large] = [1, 1000].map((unit) =>
      run(
        toRows(half).map((row) => row.map((x) => x * unit)),
        { maxTurn: 1 },
      ),
    );
    for (const { curves } of [plain, large]) expect(totalTurn(curves[0])).toBeLessThanOrEqual(1);
    expect(totalTurn(plain.curves[0])).toBeGreaterThan(0.98);
    // Under a tight bound the descent magnifies rounding, to about 1% of the result.
    expect(Math.abs(large.meanSquaredDistance / plain.meanSquaredDistance / 1e6 - 1)).toBeLessThan(0.02);
    expect(totalTurn(run(flower().load().points, { maxTurn: 7 }, { closed: true }).curves[0])).toBeLessThanOrEqual(7);
    expect(() => run(half, { maxTurn: 6 }, { closed: true })).toThrow("a loop turns by at least 2π");
  });

  test("of 0 gives the principal line", () => {
    expect(run(half, { maxTurn: 0 }).meanSquaredDistance).toBeCloseTo(principalComponents(half, 2).variances[1], 4);
  });

  test("fits an exact corner only if it may turn enough", () => {
    const corner = Array.from({ length: 101 }, (_, i) => [Math.max(0, i / 50 - 1), Math.max(0, 1 - i / 50)]);
    expect(run(corner, { maxTurn: 1.6, penalty: 0 }).meanSquaredDistance).toBeLessThan(1e-6);
    expect(run(corner, { maxTurn: 1.2, penalty: 0 }).meanSquaredDistance).toBeGreaterThan(1e-3);
  });
});
