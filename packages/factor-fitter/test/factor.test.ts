import { fit, orderAgreement, toPoints, toRows } from "@principal-curves/core";
import { createRandom, extent, linspace } from "@principal-curves/core/internal";
import { hairpin, spiral } from "@principal-curves/datasets";
import { continuityIndex, parametricMap, polynomialCurve } from "@principal-curves/factor-fitter";
import { expect, test } from "vitest";
import { association, associationOf } from "../dist/association.js";

const parabola = [...linspace(-1, 1, 21)].map((u) => [u, u * u + 0.3 * u]);
const { normal } = createRandom(1);
const scores = linspace(-1, 1, 60);
const twisted = [...scores].map((u) => [2 * u, u * u, u ** 3].map((x) => x + 0.05 * normal()));

test("degree 1 is the principal line, and degree 2 falls steadily to an exact parabola", () => {
  const losses = (degree) => fit(parabola, { method: polynomialCurve({ degree }) }).history.map((mean) => 21 * mean);
  expect(losses(1).at(-1)).toBeCloseTo(2.000093, 6);
  const falling = losses(2);
  expect(falling[0]).toBeCloseTo(0.28793, 5);
  expect(falling).toEqual(falling.toSorted((a, b) => b - a));
  expect(falling.at(-1)).toBeLessThan(1e-12);
});

test.each([
  ["covariances", 0.5],
  ["likelihood", Math.LN2],
])("the criterion %s has its known value and gradient", (criterion, known) => {
  expect(association(criterion, Float64Array.of(1, 0.5, 0.5, 0.5), 2).value).toBeCloseTo(known, 12);
  const f = associationOf(criterion, { points: toPoints(twisted), weights: scores.map(() => 1) }, 2);
  const gradient = new Float64Array(60);
  const before = f(scores, gradient);
  const [low, high] = [-1e-6, 1e-6].map((by) => f(scores.with(9, scores[9] + by), new Float64Array(60)));
  expect((high - low) / 2e-6 / gradient[9]).toBeCloseTo(1, 4);
  const result = fit(twisted, { method: polynomialCurve({ criterion }) });
  expect(result.details.association).toBeLessThan(before / 100);
  expect(orderAgreement(result.lambda, scores)).toBeGreaterThan(0.99);
});

test("the continuity index has its known values, and the map reaches its least", () => {
  const line = [[0], [1], [2]];
  expect(continuityIndex(line, [0, 1, 2])).toBeCloseTo(1, 12);
  expect(continuityIndex(line, [5, -1, 2])).toBeCloseTo(2.25, 12);
  const angles = [...linspace(0, Math.PI, 20)];
  const half = angles.map((a) => [Math.cos(a), Math.sin(a)]);
  expect(continuityIndex(half, angles)).toBeCloseTo(1.00244, 6);
  expect(continuityIndex(half, angles.map(Math.cos))).toBeCloseTo(7.77255, 5);
  expect(continuityIndex(half, parametricMap(half))).toBeCloseTo(1.002426, 6);
  expect(() => parametricMap([...line, [1]])).toThrow("row 3: a parametric map needs distinct rows");
});

test("the second stage of polynomial says whether it converged", () => {
  const rows = [...scores].map((u) => [u, u * u, -u, u ** 3, 2 * u * u].map((x) => x + 0.05 * normal()));
  const converges = (criterion, maxIterations) =>
    fit(rows, { method: polynomialCurve({ criterion, tolerance: 0.01, maxIterations }) }).converged;
  expect([converges("distance", 10), converges("covariances", 10), converges("covariances", 500)]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([spiral, hairpin])("polynomial stays about the data (%#)", (shape) => {
  const { points } = shape().load();
  const reach = (some) => extent(toRows(some).map((row) => Math.hypot(...row)))[1];
  expect(reach(fit(points, { method: polynomialCurve() }).curves[0].vertices)).toBeLessThan(1.4 * reach(points));
});
