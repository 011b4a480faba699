import { automatic } from "@principal-curves/auto-fitter";
import { checkFitter, curveDistance, fit, orderAgreement, smootherFrom, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import {
  arc,
  circle,
  figureEight,
  hairpin,
  judge,
  randomCurve,
  sampleCloud,
  spiral,
  traceCurve,
  trefoil,
  wave,
} from "@principal-curves/datasets";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { kernel, lowess, spline } from "@principal-curves/smoothers";
import { describe, expect, test } from "vitest";
import { auto } from "./auto.js";

const { sin, cos, PI } = Math;
const polar = (radius, angle) => [radius * cos(angle), radius * sin(angle)];
const about = (path, sampling, closed = false) => sampleCloud(traceCurve(path, closed), sampling);

const clouds = {
  "a hairpin": hairpin().load(),
  "a spiral": spiral({ n: 1000, turns: 3 }).load(),
  "a knot": trefoil({ n: 800 }).load(),
  "a figure of eight": figureEight({ n: 800 }).load(),
  "a ring in 20 columns": circle({ dim: 20 }).load(),
  "an arc that all but closes": arc({ degrees: 330, n: 800, noise: 0.04 }).load(),
  "a wave among a third of clutter": wave({ n: 1200, outliers: 0.33 }).load(),
  "a shallow crossing": about((u) => [2 * sin(2 * PI * u), 0.3 * sin(4 * PI * u)], { n: 1200, noise: 0.02 }, true),
  "a sparse tail that curves": about((u) => polar(0.3 + u, 3 * PI * u), {
    n: 1500,
    noise: 0.04,
    density: (s) => (s < 0.6 ? 1 : 0.08),
  }),
  "a thin winding stretch and a wide straight one": about((u) => [10 * u, u < 0.4 ? 0.5 * sin(20 * PI * u) : 0], {
    n: 2000,
    noise: (s) => (s < 0.65 ? 0.03 : 0.25),
  }),
};

describe("with no options", () => {
  test.each(Object.keys(clouds))("it recovers %s", (name) => {
    expect(judge(clouds[name], auto(clouds[name].points))).toMatchObject({ recovered: true });
  });

  test("50 rows of 30 columns are ordered no worse than by hs", () => {
    for (const seed of [1, 2, 3, 4]) {
      const { points, positions } = randomCurve({ kind: "wide", seed }).load();
      const order = (result) => orderAgreement(result.lambda, positions);
      expect(order(auto(points))).toBeGreaterThan(order(fit(points, { method: hastieStuetzle() })) - 0.002);
    }
  });

  test.each(["normal", "uniform"])("a round %s cloud gets the principal line, and a note", (draw) => {
    const random = createRandom(4);
    const rows = Array.from({ length: 600 }, () => [random[draw](), random[draw]()]);
    const result = auto(rows);
    expect(result.details).toMatchObject({ straight: true, note: expect.stringContaining("principal line") });
    expect(result.lambda).toEqual(fit(rows, { method: line() }).lambda);
  });

  test("it says what it chose, and marks the outliers", () => {
    const rows = [...toRows(arc({ n: 400, noise: 0.05 }).load().points), [0, 9], [0.1, 9], [-4, -3]];
    const { details, perRow, converged } = auto(rows);
    expect(details).toMatchObject({ closed: false, outliers: 3, straight: false, noise: expect.closeTo(0.05, 2) });
    expect(details.df).toBeGreaterThan(3);
    expect([converged, ...perRow.outlier.subarray(-4)]).toEqual([true, 0, 1, 1, 1]);
  });

  test.each([500, 30_000])("few of %i rows share an end", (n) => {
    const { lambda, curves } = auto(arc({ n }).load().points);
    expect(lambda.filter((at) => at === 0 || at === curves[0].length).length).toBeLessThanOrEqual(
      Math.max(6, 0.002 * n),
    );
  });
});

describe("invariance", () => {
  const rows = toRows(spiral({ n: 600 }).load().points);
  const expectSame = (got, expected) => expect([...got]).toEqual(Array.from(expected, (x) => expect.closeTo(x, 5)));

  test("units, offsets and row order change nothing", () => {
    const moved = rows.map((row) => row.map((x) => 1e-6 * (x + 300))).toReversed();
    expectSame(
      auto(moved)
        .lambda.map((x) => x * 1e6)
        .toReversed(),
      auto(rows).lambda,
    );
  });

  test.each([1, 2, 3])("turning by %i radians and mirroring change no distance", (angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const turned = rows.map(([x, y, ...rest]) => [cos * x + sin * y, sin * x - cos * y, ...rest]);
    expectSame(auto(turned).distance, auto(rows).distance);
  });

  test("repeating every row is no further evidence", () => {
    expectSame(auto([...rows, ...rows, ...rows]).lambda.subarray(0, rows.length), auto(rows).lambda);
  });

  test("past the sample's size, row order moves the curve by far less than the noise", () => {
    const many = toRows(wave({ n: 20_000, noise: 0.05 }).load().points);
    expect(curveDistance(auto(many).curves[0], auto(many.toReversed()).curves[0])).toBeLessThan(0.005);
  });
});

describe("options", () => {
  test("closed is obeyed either way", () => {
    expect(auto(circle().load().points, { closed: false }).curves[0].closed).toBe(false);
    expect(auto(arc({ degrees: 300 }).load().points, { closed: true }).curves[0].closed).toBe(true);
    expect(
      auto(
        [
          [0, 0],
          [1, 0],
          [0, 1],
        ],
        { closed: true },
      ).curves[0].closed,
    ).toBe(true);
  });

  test("a start decides how a crossing is joined", () => {
    const { points } = figureEight({ n: 800 }).load();
    const peanut = Array.from({ length: 40 }, (_, k) => (2 * PI * (k + 0.5)) / 40).map((a) => [
      cos(a),
      sin(a) * (0.1 + Math.abs(cos(a))),
    ]);
    const turned = auto(points, { start: peanut, closed: true });
    expect(curveDistance(turned.curves[0], auto(points).curves[0])).toBeLessThan(0.03);
    expect(orderAgreement(turned.lambda, auto(points).lambda, true)).toBeLessThan(0.8);
  });

  const mine = smootherFrom("mine", ({ t, y, w, at, df }) =>
    Array.from(at, (x) => {
      const k = t.map((ti, i) => w[i] * Math.exp(-0.5 * ((2.5 * df * (ti - x)) / (t.at(-1) - t[0])) ** 2));
      return k.reduce((sum, ki, i) => sum + ki * y[i], 0) / k.reduce((sum, ki) => sum + ki);
    }),
  );
  test.each([spline(), lowess(), kernel(), mine()])("it tunes $name, open and closed", (smoother) => {
    for (const cloud of [spiral({ n: 700 }).load(), circle().load()]) {
      expect(judge(cloud, fit(cloud.points, { method: automatic({ smoother }) }))).toMatchObject({ recovered: true });
    }
  });

  test("a smoothness that the user fixed is kept", () => {
    const { curves } = fit(arc().load().points, { method: automatic({ smoother: spline({ df: 2 }) }) });
    const [first, ...rest] = toRows(curves[0].vertices);
    expect(Math.hypot(...rest.at(-1).map((x, j) => x - first[j]))).toBeCloseTo(curves[0].length, 9);
    expect(() => checkFitter(automatic({ smoother: lowess() }))).not.toThrow();
  });
});

test("with far more columns than rows, the curve does not thread the noise", () => {
  const random = createRandom(1);
  const rows = Array.from({ length: 40 }, (_, i) =>
    Array.from({ length: 3000 }, (_, j) => Math.sin(i / 15 + j) + 0.03 * random.normal()),
  );
  const { details } = fit(rows, { method: automatic() });
  expect(details.df).toBeLessThan(15);
  expect(details.noise).toBeGreaterThan(0.025);
});
