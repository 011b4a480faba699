import { fit, toPoints, toRows } from "@principal-curves/core";
import { createRandom, spearman, sum } from "@principal-curves/core/internal";
import { probabilisticCurve, probabilisticSurface } from "@principal-curves/em-fitter";
import { expect, test } from "vitest";
import { forEachOriented } from "../dist/oriented-mixture.js";

const { uniform, normal } = createRandom(7);
const half = Array.from({ length: 500 }, () => Math.PI * uniform()).map((a) => [
  Math.cos(a) + 0.1 * normal(),
  Math.sin(a) + 0.1 * normal(),
]);

test.each([
  [0.5, -3.027369],
  [1, -Math.log(2 * Math.PI) - 1],
])("a node with α = %f has the known density", (alpha, known) => {
  const seen = [];
  const mixture = {
    means: toPoints([[0, 0]]),
    tangents: [toPoints([[1, 0]])],
    alphas: Float64Array.of(alpha),
    variance: 1,
  };
  forEachOriented(mixture, toPoints([[1, 1]]), (_i, _chances, logDensity) => seen.push(logDensity));
  expect(seen[0]).toBeCloseTo(known, 6);
});

test("with α = 1 the penalised likelihood never falls", () => {
  const history = fit(half, { method: probabilisticCurve({ alpha: 1 }) }).details.objectiveHistory;
  expect(history.length).toBeGreaterThan(5);
  expect(history).toEqual(history.toSorted((a, b) => a - b));
});

test("the error grows with α, which must be below the number of columns", () => {
  const errors = [0.3, 1, 1.5].map((alpha) =>
    fit(half, { method: probabilisticCurve({ alpha, tolerance: 0, maxIterations: 100 }) }).history.at(-1),
  );
  expect([0.007, ...errors, 0.016]).toEqual([0.007, ...errors, 0.016].toSorted((a, b) => a - b));
  expect(() => fit(half, { method: probabilisticCurve({ alpha: 2 }) })).toThrow("alpha must be below 2");
});

test("a surface follows a saddle, and its first coordinate runs along the long side", () => {
  const rows = Array.from({ length: 500 }, () => [4 * uniform() - 2, 2 * uniform() - 1]).map(([x, y]) => [
    x + 50,
    y,
    (x * y) / 3 + 0.03 * normal(),
  ]);
  const { fitted, latent } = probabilisticSurface(rows);
  expect(sum(toRows(fitted).map(([x, y, z]) => Math.abs(z - ((x - 50) * y) / 3))) / 500).toBeLessThan(0.02);
  expect(
    Math.abs(
      spearman(
        toRows(latent).map(([z]) => z),
        rows.map(([x]) => x),
      ),
    ),
  ).toBeGreaterThan(0.97);
  expect(() => probabilisticSurface(half)).toThrow("at least 3 columns");
});
