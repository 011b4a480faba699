import { orderAgreement, pointAt, project } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { arc, circle } from "@principal-curves/datasets";
import { describe, expect, test } from "vitest";
import { readCase } from "../../../test/cases.js";
import { auto } from "./auto.js";

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const range = (n) => Array.from({ length: n }, (_, i) => i);

test.each([
  ["end-ties", 5.34, 0.05],
  ["spiral", 18.98, 0.05],
  ["outliers", 4.59, 0.1],
  ["wiggles", 16.83, 0.08],
  ["ring", 6.283, 0.03],
  ["duplicates", 4.59, 0.1],
  ["exact-line", 49, 1e-9],
])("the default fit of %s has its true order and a length of %f", (name, length, slack) => {
  const { xy, column } = readCase(name);
  const { curves, lambda } = auto(xy);
  expect(Math.abs(curves[0].length / length - 1)).toBeLessThan(slack);
  const distinct = column("t").map((t, i, all) => (all.indexOf(t) === i ? t : Number.NaN));
  expect(orderAgreement(lambda, distinct, name === "ring")).toBeGreaterThan(0.99);
});

describe("direction and ends", () => {
  test("new points keep their place on a curve measured from a given end", () => {
    const { xy } = readCase("new-points");
    const { lambda } = project(auto(xy.slice(0, -3), { from: [1, 0] }), xy.slice(-3));
    for (const [k, at] of [1.885, 2.356, 2.827].entries()) expect(Math.abs(lambda[k] - at)).toBeLessThan(0.15);
  });

  test("on a loop, from is λ = 0, and time cuts it and turns it", () => {
    const { points, positions } = circle({ noise: 0.05 }).load();
    expect(pointAt(auto(points, { from: [0, -3] }), 0)).toEqual(near([0, -1], 0.7));
    const result = auto(points, { time: positions.map((at) => -Math.floor(at)) });
    expect([result.curves[0].closed, spearman(result.lambda, positions)]).toEqual([true, expect.closeTo(-1, 1)]);
  });

  test("pins say where to open a ring, and one may be left free", () => {
    const { points } = circle({ noise: 0.05 }).load();
    expect(
      auto(points, {
        ends: [
          [0.05, 1],
          [-0.05, 1],
        ],
      }).curves[0].length,
    ).toBeCloseTo(6.2, 0);
    const result = auto(arc({ degrees: 180 }).load().points, { ends: [null, [0.6, 0.8]] });
    expect([pointAt(result, 0), pointAt(result, 9)]).toEqual([near([-1, 0], 0.5), near([0.6, 0.8], 9)]);
  });
});

test("a skipped row keeps its place and changes no other", () => {
  const { xy } = readCase("missing-value");
  const result = auto(xy, { missing: "skip" });
  expect([result.lambda[16], result.distance[16], result.branch[16]]).toEqual([Number.NaN, Number.NaN, -1]);
  expect([...result.lambda].toSpliced(16, 1)).toEqual(near([...auto(xy.toSpliced(16, 1)).lambda], 9));
  expect(() => auto(xy)).toThrow("row 16, column 1");
  expect(() => auto([[Infinity, 0], ...xy], { missing: "skip" })).toThrow("row 0, column 0");
});

describe("geography", () => {
  const DEGREE = 111_195.08;

  test("laps of a route are averaged into a loop of its length, with or without their labels", () => {
    const { rows, column } = readCase("gps-loop");
    for (const passes of [undefined, column("pass")]) {
      const [curve] = auto(rows("lon", "lat"), { geo: true, passes }).curves;
      expect([curve.closed, curve.length / 2731]).toEqual([true, expect.closeTo(1, 1.6)]);
    }
  });

  test("lengths are metres across the date line, round a pole and over a continent", () => {
    const across = auto(
      range(41).map((i) => [((178 + i / 10 + 180) % 360) - 180, 0]),
      { geo: true, from: [178, 0] },
    );
    expect(across.curves[0].length / DEGREE).toBeCloseTo(4, 4);
    expect(pointAt(across, 2.5 * DEGREE)).toEqual(near([-179.5, 0], 3));
    expect(project(across, [[180, 1]]).distance[0] / DEGREE).toBeCloseTo(1, 4);

    const pole = auto(
      range(180).map((i) => [2 * i - 180, 89]),
      { geo: true },
    );
    expect(pole.curves[0].length / (360 * DEGREE * Math.sin(Math.PI / 180))).toBeCloseTo(1, 2);
    const meridian = auto(
      range(71).map((i) => [20, i - 35]),
      { geo: true, from: [20, -35] },
    );
    expect([...meridian.lambda].map((at) => at / DEGREE)).toEqual(near(range(71), 3));
    expect(() =>
      auto(
        [
          [10, 20],
          [30, 120],
        ],
        { geo: true },
      ),
    ).toThrow("row 1, column 1: expected a latitude");
  });

  test("tracks side by side are not chained, nor laps unrolled by their times", () => {
    const lanes = range(200).map((i) => [i < 100 ? i : 199 - i, (i < 100 ? 4 : -4) + 0.1 * Math.sin(i)]);
    expect(auto(lanes).curves.map(({ length }) => Math.round(length))).toEqual([99, 99]);
    expect(auto(lanes, { passes: range(200).map((i) => Number(i < 100)) }).curves[0].length).toBeCloseTo(99, -0.5);

    const laps = range(600).map((i) => [Math.cos, Math.sin].map((f) => (100 + i / 150) * f((Math.PI * i) / 60)));
    const [loop] = auto(laps, { passes: laps.map(() => "run"), time: range(600) }).curves;
    expect([loop.closed, loop.length / (2 * Math.PI)]).toEqual([true, expect.closeTo(102, 0)]);
  });
});
