import { automatic } from "@principal-curves/auto-fitter";
import { fit, orderAgreement, toRows } from "@principal-curves/core";
import { createRandom, extent } from "@principal-curves/core/internal";
import { arc, circle, judge, sampleCloud, sCurve, traceCurve } from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";
import { auto } from "./auto.js";

const { sin, cos, hypot, PI } = Math;
const range = (n) => Array.from({ length: n }, (_, i) => i);
const polar = (radius, angle) => [radius * cos(angle), radius * sin(angle)];
const radii = ({ curves }) => extent(toRows(curves[0].vertices).map((vertex) => hypot(...vertex)));

describe("resolution", () => {
  test("a column of whole numbers gives the curve of the unrounded rows", () => {
    const cloud = sampleCloud(
      traceCurve((u) => [15 * u, 3 * sin(2 * PI * u)]),
      { n: 2000, noise: 0.4 },
    );
    const result = auto(toRows(cloud.points).map(([x, y]) => [Math.round(x), y]));
    expect(judge({ ...cloud, noise: 0.45 }, result).recovered).toBe(true);
  });

  test("the pixels of a bent band give its middle, out through the middle of each end", () => {
    const pixels = range(3600).map((i) => [(i % 60) + 0.5, Math.floor(i / 60) + 0.5]);
    const result = auto(pixels.filter((pixel) => Math.abs(hypot(...pixel) - 50) < 6));
    const [least, most] = radii(result);
    expect(least).toBeGreaterThan(48.5);
    expect(most).toBeLessThan(51.5);
  });

  test("width averages two banks", () => {
    const banks = range(400).map((i) => polar(i % 2 ? 9 : 11, (PI * i) / 400));
    const [least, most] = radii(auto(banks, { width: 2 }));
    expect(least).toBeGreaterThan(9.3);
    expect(most).toBeLessThan(10.7);
  });
});

describe("a dense spot", () => {
  const { normal } = createRandom(3);
  const spotAt = (centre, n, size) => range(n).map(() => centre.map((x) => x + size * normal()));

  test.each([
    ["an arc", arc, 1],
    ["an arc", arc, 19],
    ["a ring", circle, 5],
  ])("leaves %s whole (%#)", (_, shape, times) => {
    const { points, truth } = shape({ n: 200, noise: 0.02 }).load();
    const rows = toRows(points);
    const [curve] = auto([...rows, ...spotAt(rows[7], 200 * times, 0.015)]).curves;
    expect(curve.closed).toBe(truth.closed);
    expect(curve.length / truth.length).toBeCloseTo(1, 1);
  });

  test("is itself the curve if the other rows are clutter", () => {
    const cloud = arc({ n: 600, noise: 0.03 }).load();
    const { curves } = auto([...toRows(cloud.points), ...spotAt([0, 0], 40, 50)]);
    expect(curves[0].length / cloud.truth.length).toBeCloseTo(1, 1);
  });
});

describe("units", () => {
  const cloud = arc({ n: 400, noise: 0.03 }).load();
  const mixed = toRows(cloud.points).map(([x, y]) => [x, 1000 * y]);

  test("columns in different units are standardised, unless that is forbidden", () => {
    const result = auto(mixed);
    expect(result.lambda).toEqual(auto(mixed, { scale: true }).lambda);
    expect(orderAgreement(result.lambda, cloud.positions)).toBeGreaterThan(0.99);
    expect(auto(mixed, { scale: false }).space.scale).toEqual([1, 1]);
  });

  test.each([0, 40])("a long road that bends by %i m stays in metres", (bend) => {
    const road = sampleCloud(
      traceCurve((u) => [5000 * u, bend * sin(5 * u)]),
      { n: 600, noise: 3 },
    );
    expect(auto(road.points).curves[0].length / road.truth.length).toBeCloseTo(1, 1);
  });

  test("standardising survives a -9999", () => {
    const result = auto([...toRows(cloud.points), [-9999, 0.5]], { scale: true });
    expect(result.space.scale[0]).toBeCloseTo(auto(cloud.points, { scale: true }).space.scale[0], 6);
    expect(orderAgreement(result.lambda.subarray(0, 400), cloud.positions)).toBeGreaterThan(0.99);
    expect(result.perRow.outlier[400]).toBe(1);
  });
});

describe("bends", () => {
  test("a wave of 20 periods keeps them all", () => {
    const cloud = sampleCloud(
      traceCurve((u) => [20 * u, 0.5 * sin(40 * PI * u)]),
      { n: 2000, noise: 0.03 },
    );
    expect(auto(cloud.points).curves[0].length / cloud.truth.length).toBeCloseTo(1, 1);
  });

  test.each([8, 11, 15])("an exact half circle of %i rows is an open arc", (n) => {
    const [curve] = auto(range(n).map((i) => polar(1, (PI * i) / (n - 1)))).curves;
    expect(curve.closed).toBe(false);
    expect(curve.length / PI).toBeCloseTo(1, 1);
  });

  test.each([10, 5000])("an exact circle of %i rows is closed", (n) => {
    const [curve] = auto(range(n).map((i) => polar(1, (2 * PI * i) / n))).curves;
    expect(curve.closed).toBe(true);
    expect(curve.length).toBeCloseTo(2 * PI, 1);
  });

  test("exact rows keep their corners", () => {
    const stairs = range(121).map((i) => [i / 10, Math.abs(((i + 15) % 60) - 30) * 0.137 + i / 997]);
    const { distance, details } = auto(stairs);
    expect(details.outliers).toBe(0);
    expect(extent(distance)[1]).toBeLessThan(0.04);
  });

  test("a ring of many rows is found without the outward bias of their mean", () => {
    const { points } = circle({ n: 50_000, noise: 0.15 }).load();
    // That bias would be 0.011.
    expect(Math.abs(auto(points).curves[0].length / (2 * PI) - 1)).toBeLessThan(0.006);
  });
});

test("skewed noise about a line gives no false curve", () => {
  const { uniform } = createRandom(5);
  const skewed = () => -0.05 * Math.log(uniform());
  const { curves } = auto(range(600).map((i) => [i / 600 + skewed(), i / 1200 + skewed()]));
  const [first, last] = [0, -1].map((k) => toRows(curves[0].vertices).at(k));
  expect(curves[0].length / hypot(first[0] - last[0], first[1] - last[1])).toBeLessThan(1.05);
});

test("the trace lists every candidate, each scored as its likelihood less its prices, and changes nothing", () => {
  const { points } = sCurve({ n: 400 }).load();
  const result = fit(points, { method: automatic({ trace: true }) });
  const { trace } = result.details;
  expect(trace.map(({ move }) => move)).toEqual(expect.arrayContaining(["start", "tune"]));
  for (const { logLikelihood, freedom, ambiguity, ends, touches, gaps, guidance, score } of trace) {
    expect(score).toBeCloseTo(logLikelihood - freedom - ambiguity - ends - touches - gaps - guidance, 8);
  }
  const best = trace.toSorted((a, b) => b.score - a.score)[0];
  expect(best.closed).toBe(result.curves[0].closed);
  expect(best.length / result.curves[0].length).toBeCloseTo(1, 1);
  expect(result.lambda).toEqual(auto(points).lambda);
});

test("a width above the cloud's size, which a wild row lets pass, still gives every row a position", () => {
  const rows = toRows(arc({ n: 2500, dim: 5 }).load().points).with(0, [-9999, 0, 0, 0, 0]);
  expect(auto(rows, { width: 8 }).lambda.every(Number.isFinite)).toBe(true);
});
