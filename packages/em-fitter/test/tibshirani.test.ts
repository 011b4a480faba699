import { dot, fit, flatPoints, resampleCurve, sum, toPoints, toRows } from "@principal-curves/core";
import { arc, circle, sampleCloud, spiral, traceCurve } from "@principal-curves/datasets";
import { line } from "@principal-curves/hs-fitter";
import { expect, test } from "vitest";
import { fitSpline } from "../src/curve-step.js";
import { logDensity, tibshirani } from "../src/index.js";
import { expectation, forEachPosterior } from "../src/mixture.js";

const column = (...values) => flatPoints(Float64Array.from(values), 1);
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const half = arc({ degrees: 180, n: 300, noise: 0.1 }).load();

test("the E step for two components", () => {
  const mixture = { means: column(0, 1), masses: Float64Array.of(0.5, 0.5), variances: column(1, 1) };
  const seen = expectation(mixture, { points: column(0), weights: Float64Array.of(1) });
  expect([...seen.masses, seen.logDensity]).toEqual(near([0.622459, 0.377541, -1.138009]));
});

test("stepping over far components changes no density", () => {
  const { points, truth } = spiral({ n: 200, outliers: 0.1 }).load();
  const means = resampleCurve(truth, 300).vertices;
  const mixture = {
    means,
    masses: new Float64Array(300).fill(1 / 300),
    variances: flatPoints(new Float64Array(600).fill(0.002), 2),
  };
  const rows = toRows(points);
  forEachPosterior(mixture, points, (i, { logDensity: got, chances, count }) => {
    const density = sum(
      toRows(means).map(([x, y]) => Math.exp(-((x - rows[i][0]) ** 2 + (y - rows[i][1]) ** 2) / 0.004)),
    );
    expect([got, sum(chances.subarray(0, count))]).toEqual(near([Math.log(density / 300 / (0.004 * Math.PI)), 1], 9));
  });
});

test("the M step is the natural smoothing spline", () => {
  const sites = Float64Array.of(0, 0.5, 1);
  const smooth = (centres) => {
    const seen = { masses: Float64Array.of(1, 1, 1), centres };
    const { basis, coefficients } = fitSpline(
      sites,
      seen,
      column(1, 1, 1),
      { intervals: 8, closed: false },
      { lambda: 1 / 144 },
    );
    return [...basis.combine(coefficients, sites).data];
  };
  expect(smooth(column(0, 1, 0))).toEqual(near([1 / 6, 2 / 3, 1 / 6]));
  expect(smooth(column(1, 2, 3))).toEqual(near([1, 2, 3]));
});

test.each([
  ["shared", false],
  ["column", false],
  ["local", false],
  ["shared", true],
])("with a fixed penalty the objective never falls (%s variance, closed: %s)", (variance, closed) => {
  const { points } = closed ? circle({ n: 300 }).load() : half;
  const { details } = fit(points, {
    closed,
    method: tibshirani({ penalty: 1e-3, variance, tolerance: 0, maxIterations: 80 }),
  });
  const history = details.objectiveHistory;
  expect(history).toHaveLength(79);
  for (let k = 1; k < history.length; k++) expect(history[k]).toBeGreaterThan(history[k - 1] - 1e-7);
  expect(sum(details.mixture.masses)).toBeCloseTo(1, 12);
});

test("it has no outward bias on a thick circle, and finds the noise", () => {
  const { curves, details, converged } = fit(circle({ n: 5000, noise: 0.3 }).load().points, {
    method: tibshirani(),
    closed: true,
  });
  const radii = toRows(resampleCurve(curves[0], 500).vertices).map((row) => Math.hypot(...row));
  expect(Math.abs(sum(radii) / 500 - 1)).toBeLessThan(0.02);
  expect(Math.abs(details.noise - 0.3)).toBeLessThan(0.02);
  expect(converged).toBe(true);
});

test("each row's posterior lies about its projection, as wide as the noise", () => {
  for (const [{ points }, closed] of [
    [half, false],
    [circle({ n: 300 }).load(), true],
  ]) {
    const { lambda, perRow, curves } = fit(points, { method: tibshirani(), closed });
    const gaps = lambda
      .map((at, i) => Math.abs(at - perRow.posteriorMean[i]))
      .map((gap) => Math.min(gap, curves[0].length - gap));
    expect(sum(gaps) / 300).toBeLessThan(0.05);
    expect(Math.abs(sum(perRow.posteriorSpread) / 300 - 0.1)).toBeLessThan(0.03);
  }
});

test("the density of new rows integrates to 1, and that of the fitted rows is the log-likelihood", () => {
  const result = fit(half.points, { method: tibshirani() });
  const grid = Array.from({ length: 6400 }, (_, k) => [(k % 80) / 20 - 2, Math.floor(k / 80) / 20 - 1.5]);
  expect(sum(logDensity(result, grid).map(Math.exp)) / 400).toBeCloseTo(1, 4);
  expect(sum(logDensity(result, half.points))).toBeCloseTo(result.details.logLikelihood, 8);
  expect(() => logDensity(fit(half.points, { method: line() }), grid)).toThrow("needs a mixture");
});

test("variances by column and by place follow the noise", () => {
  const rows = toRows(half.points).map(([x, y], i) => [x, y, 0.01 * Math.sin(7 * i)]);
  const [byColumn] = fit(toPoints(rows), { method: tibshirani({ variance: "column" }) }).details.mixture.variances;
  expect(byColumn[2]).toBeLessThan(byColumn[0] / 50);

  const { points } = sampleCloud(
    traceCurve((u) => [6 * u, 0]),
    { n: 1500, noise: (s) => (s < 0.5 ? 0.1 : 0.3) },
  );
  const { means, masses, variances } = fit(points, { method: tibshirani({ variance: "local" }) }).details.mixture;
  const on = (side) => masses.map((mass, k) => mass * (side * means[k][0] > 0.5));
  const [left, right] = [-1, 1].map(
    (side) =>
      dot(
        on(side),
        variances.map(([variance]) => variance),
      ) / sum(on(side)),
  );
  expect(right / left).toBeGreaterThan(5);
});

test("the floor keeps the likelihood of exact data finite", () => {
  const rows = [
    [0, 0],
    [1, 1],
    [2, 0],
  ];
  expect(fit(rows, { method: tibshirani({ variance: "local" }) }).details.logLikelihood).toBeLessThan(100);
});
