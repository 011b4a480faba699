import { fit, resampleCurve, toPoints, toRows } from "@principal-curves/core";
import { dot, flatPoints, sum } from "@principal-curves/core/internal";
import { arc, circle, judge, sampleCloud, spiral, traceCurve } from "@principal-curves/datasets";
import { logDensity, probabilisticCurve, tibshirani } from "@principal-curves/em-fitter";
import { line } from "@principal-curves/hs-fitter";
import { expect, test } from "vitest";
import { fitSpline } from "../dist/curve-step.js";
import { expectation, posteriors } from "../dist/mixture.js";

const column = (...values) => flatPoints(Float64Array.from(values), 1);
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));
const half = arc({ degrees: 180, n: 300, noise: 0.1 }).load();

test("the E step for two components", () => {
  const mixture = { means: column(0, 1), masses: Float64Array.of(0.5, 0.5), variances: column(1, 1) };
  const seen = expectation(mixture, { points: column(0), weights: Float64Array.of(1) });
  expect([...seen.masses, seen.logDensity]).toEqual(near([0.622459, 0.377541, -1.138009]));
});

test.each([2, 3, 6])("in %i columns the kernel agrees with plain sums over all the components", (dim) => {
  const { points, truth } = spiral({ n: 200, outliers: 0.1, dim }).load();
  const { vertices: means, arcLength } = resampleCurve(truth, 300);
  const masses = arcLength.map((_, k) => (1 + (k % 3)) / 600);
  const variances = flatPoints(
    means.data.map((_, at) => 0.002 * (1 + (at % 5) / 4)),
    dim,
  );
  const mixture = { means, masses, variances };
  const weights = new Float64Array(points.n).map((_, i) => 1 + (i % 4));
  const [rows, centres, spreads] = [points, means, variances].map(toRows);
  const plain = rows.map((row) => {
    const levels = masses.map((mass, k) =>
      row.reduce(
        (level, x, j) =>
          level - (x - centres[k][j]) ** 2 / (2 * spreads[k][j]) - Math.log(2 * Math.PI * spreads[k][j]) / 2,
        Math.log(mass),
      ),
    );
    const top = Math.max(...levels);
    const logDensity = top + Math.log(sum(levels.map((level) => Math.exp(level - top))));
    return { logDensity, chances: levels.map((level) => Math.exp(level - logDensity)) };
  });

  const got = posteriors(mixture, points, arcLength);
  expect([...got.logDensity]).toEqual(
    near(
      plain.map(({ logDensity }) => logDensity),
      9,
    ),
  );
  expect([...got.mean]).toEqual(
    near(
      plain.map(({ chances }) => dot(chances, arcLength)),
      9,
    ),
  );
  const seen = expectation(mixture, { points, weights });
  for (const k of [0, 77, 299]) {
    const shares = weights.map((weight, i) => (weight * plain[i].chances[k]) / sum(weights));
    const last = rows.map((row) => row[dim - 1]);
    const centre = dot(shares, last) / sum(shares);
    const squares = dot(
      shares,
      last.map((x) => (x - centre) ** 2),
    );
    const at = k * dim + dim - 1;
    expect([seen.masses[k], seen.centres.data[at], seen.squares.data[at]]).toEqual(
      near([sum(shares), centre, squares], 9),
    );
  }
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

test.each([
  ["em", tibshirani],
  ["pps", probabilisticCurve],
])("%s follows a spiral, unless it is to begin from a line", (_, plugin) => {
  const cloud = spiral().load();
  const error = (options) => judge(cloud, fit(cloud.points, { method: plugin(options) })).error;
  expect(error({})).toBeLessThan(0.5);
  expect(error({ begin: "line" })).toBeGreaterThan(2);
});
