import { columnOf, createRandom, spearman, sum } from "@principal-curves/core/internal";
import {
  arc,
  bootstrap,
  circle,
  fit,
  hairpin,
  judge,
  orderAgreement,
  pointAt,
  project,
  projectPoints,
  registry,
  resampleCurve,
  smoothAlong,
  spiral,
  summarise,
  toPoints,
  toRows,
} from "principal-curves";
import { describe, expect, test } from "vitest";
import { readCase } from "./fixtures.js";

const mean = (values) => sum(values) / values.length;
const heights = ({ curves }) => columnOf(resampleCurve(curves[0], 300).vertices, 1);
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
  const { curves, lambda } = fit(xy);
  expect(Math.abs(curves[0].length / length - 1)).toBeLessThan(slack);
  const distinct = column("t").map((t, i, all) => (all.indexOf(t) === i ? t : Number.NaN));
  expect(orderAgreement(lambda, distinct, name === "ring")).toBeGreaterThan(0.99);
});

describe("direction and ends", () => {
  test("new points keep their place on a curve measured from a given end", () => {
    const { xy } = readCase("new-points");
    const { lambda } = project(fit(xy.slice(0, -3), { from: [1, 0] }), xy.slice(-3));
    for (const [k, at] of [1.885, 2.356, 2.827].entries()) expect(Math.abs(lambda[k] - at)).toBeLessThan(0.15);
  });

  test.each(registry.list("fitter").map(({ name }) => name))("%s obeys from and time", (method) => {
    const { points, positions } = arc({ n: 150, degrees: 100, noise: 0.03 }).load();
    const rows = toRows(points);
    const stages = positions.map((at, i) => (i % 3 ? -Math.round(2 * at) : Number.NaN));
    expect(
      spearman(fit(rows, { method, from: rows[positions.indexOf(Math.min(...positions))] }).lambda, positions),
    ).toBeGreaterThan(0.98);
    expect(spearman(fit(rows, { method, time: stages }).lambda, positions)).toBeLessThan(-0.98);
  });

  test("on a loop, from is λ = 0, and time cuts it and turns it", () => {
    const { points, positions } = circle({ noise: 0.05 }).load();
    expect(pointAt(fit(points, { from: [0, -3] }), 0)).toEqual(near([0, -1], 0.7));
    const result = fit(points, { time: positions.map((at) => -Math.floor(at)) });
    expect([result.curves[0].closed, spearman(result.lambda, positions)]).toEqual([true, expect.closeTo(-1, 1)]);
  });

  test("stages order ten columns, and times lead hs round a spiral", () => {
    const { rows, column } = readCase("pseudotime-10d");
    const result = fit(rows(...range(10).map((j) => `g${j + 1}`)), { time: column("stage") });
    expect(spearman(result.lambda, column("t"))).toBeGreaterThan(0.99);
    const coil = spiral({ n: 800 }).load();
    expect(judge(coil, fit(coil.points, { method: "hs", time: coil.positions })).recovered).toBe(true);
  });

  test.each(["auto", "hs", "em", "polyline"])("%s ends exactly on its pins", (method) => {
    const { xy, column } = readCase("dense-blob");
    const vertices = toRows(
      fit(xy, {
        method,
        weights: column("weight"),
        ends: [
          [6, 0],
          [0, 0],
        ],
      }).curves[0].vertices,
    );
    expect([vertices[0], vertices.at(-1)]).toEqual([near([6, 0], 9), near([0, 0], 9)]);
  });

  test("pins say where to open a ring, and one may be left free", () => {
    const { points } = circle({ noise: 0.05 }).load();
    expect(
      fit(points, {
        ends: [
          [0.05, 1],
          [-0.05, 1],
        ],
      }).curves[0].length,
    ).toBeCloseTo(6.2, 0);
    const result = fit(arc({ degrees: 180 }).load().points, { ends: [null, [0.6, 0.8]] });
    expect([pointAt(result, 0), pointAt(result, 9)]).toEqual([near([-1, 0], 0.5), near([0.6, 0.8], 9)]);
  });

  test.each([
    [{ ends: [[0, 0], null], closed: true }, "a loop has no ends"],
    [{ ends: [[0, 0], null], method: "line" }, "does not support the option ends"],
    [{ from: [1] }, "from: expected 2 columns"],
    [{ time: [1, 1, Number.NaN] }, "at least two different known values"],
    [{ time: [1, "two", 3] }, "row 1: time must be a finite number"],
    [{ passes: [1, 2] }, "passes must be a list of 3 labels"],
    [{ geo: true, scale: true }, "give one"],
  ])("%j is refused", (options, message) => {
    expect(() =>
      fit(
        [
          [0, 0],
          [1, 1],
          [2, 0],
        ],
        options,
      ),
    ).toThrow(message);
  });
});

test("a skipped row keeps its place and changes no other", () => {
  const { xy } = readCase("missing-value");
  const result = fit(xy, { missing: "skip" });
  expect([result.lambda[16], result.distance[16], result.branch[16]]).toEqual([Number.NaN, Number.NaN, -1]);
  expect([...result.lambda].toSpliced(16, 1)).toEqual(near([...fit(xy.toSpliced(16, 1)).lambda], 9));
  expect(() => fit(xy)).toThrow("row 16, column 1");
  expect(() => fit([[Infinity, 0], ...xy], { missing: "skip" })).toThrow("row 0, column 0");
});

describe("geography", () => {
  const DEGREE = 111_195.08;

  test("laps of a route are averaged into a loop of its length, with or without their labels", () => {
    const { rows, column } = readCase("gps-loop");
    for (const passes of [undefined, column("pass")]) {
      const [curve] = fit(rows("lon", "lat"), { geo: true, passes }).curves;
      expect([curve.closed, curve.length / 2731]).toEqual([true, expect.closeTo(1, 1.6)]);
    }
  });

  test("lengths are metres across the date line, round a pole and over a continent", () => {
    const across = fit(
      range(41).map((i) => [((178 + i / 10 + 180) % 360) - 180, 0]),
      { geo: true, from: [178, 0] },
    );
    expect(across.curves[0].length / DEGREE).toBeCloseTo(4, 4);
    expect(pointAt(across, 2.5 * DEGREE)).toEqual(near([-179.5, 0], 3));
    expect(project(across, [[180, 1]]).distance[0] / DEGREE).toBeCloseTo(1, 4);

    const pole = fit(
      range(180).map((i) => [2 * i - 180, 89]),
      { geo: true },
    );
    expect(pole.curves[0].length / (360 * DEGREE * Math.sin(Math.PI / 180))).toBeCloseTo(1, 2);
    const meridian = fit(
      range(71).map((i) => [20, i - 35]),
      { geo: true, from: [20, -35] },
    );
    expect([...meridian.lambda].map((at) => at / DEGREE)).toEqual(near(range(71), 3));
    expect(() =>
      fit(
        [
          [10, 20],
          [30, 120],
        ],
        { geo: true },
      ),
    ).toThrow("row 1, column 1: expected a latitude");
  });

  test.each(["auto", "hs", "em"])("%s counts a densely logged pass like the others", (method) => {
    const { xy, column } = readCase("uneven-passes");
    const result = fit(xy, { method, passes: column("pass") });
    expect(Math.abs(mean(heights(result)))).toBeLessThan(0.5);
    expect(result.curves[0].length / 500).toBeCloseTo(1, 1.2);
  });

  test("tracks side by side are not chained, nor laps unrolled by their times", () => {
    const lanes = range(200).map((i) => [i < 100 ? i : 199 - i, (i < 100 ? 4 : -4) + 0.1 * Math.sin(i)]);
    expect(fit(lanes).curves.map(({ length }) => Math.round(length))).toEqual([99, 99]);
    expect(fit(lanes, { passes: range(200).map((i) => Number(i < 100)) }).curves[0].length).toBeCloseTo(99, -0.5);

    const laps = range(600).map((i) => [Math.cos, Math.sin].map((f) => (100 + i / 150) * f((Math.PI * i) / 60)));
    const [loop] = fit(laps, { passes: laps.map(() => "run"), time: range(600) }).curves;
    expect([loop.closed, loop.length / (2 * Math.PI)]).toEqual([true, expect.closeTo(102, 0)]);
  });
});

test("the bootstrap is seeded, and its band and intervals cover the truth", () => {
  const { points, truth, positions } = arc({ n: 300, noise: 0.08 }).load();
  const options = { replicates: 40, time: positions };
  const result = bootstrap(points, options);
  const { band, lambdaLow, lambdaHigh } = result.uncertainty;
  expect(bootstrap(points, options).uncertainty).toEqual(result.uncertainty);

  const off = projectPoints([truth], toPoints(Array.from(band.lambda, (at) => pointAt(result, at)))).distance;
  expect(mean(off.map((away, k) => Number(away <= band.radius[k])))).toBeGreaterThan(0.7);
  expect(mean(band.radius)).toBeLessThan(0.06);
  const { lambda } = project(
    result,
    Array.from(positions, (at) => pointAt({ ...result, curves: [truth] }, at)),
  );
  expect(mean(lambda.map((at, i) => Number(at >= lambdaLow[i] && at <= lambdaHigh[i])))).toBeCloseTo(0.95, 1);
});

test("a further column is smoothed along the curve, past its missing values", () => {
  const { points, positions } = arc({ n: 400, noise: 0.01 }).load();
  const random = createRandom(1);
  const gene = positions.map((at, i) => (i % 7 ? Math.sin(4 * at) + 0.2 * random.normal() : Number.NaN));
  const { data } = smoothAlong(fit(points), gene).atRows;
  expect(Math.sqrt(mean(data.map((value, i) => (value - Math.sin(4 * positions[i])) ** 2)))).toBeLessThan(0.06);
});

test("the summary names far and ambiguous rows", () => {
  const rows = [...toRows(hairpin({ n: 600, noise: 0.02 }).load().points), [0, 0.005], [0, 3]];
  const summary = summarise(fit(rows), rows);
  expect(summary).toMatchObject({ far: [600, 601], ambiguous: [600], noise: expect.closeTo(0.02, 2) });
  expect(summary.explained).toBeGreaterThan(summary.explainedByLine + 0.05);
});

test("the replicates of a large fit keep its shape among clutter, and their band narrows with the rows", () => {
  const radii = [2500, 10_000].map((n) => {
    const { points, truth } = spiral({ n, outliers: 0.1 }).load();
    const result = bootstrap(points, { replicates: 30 });
    const { lambda, radius } = result.uncertainty.band;
    const { distance } = projectPoints([truth], toPoints(Array.from(lambda, (at) => pointAt(result, at))));
    expect(mean(distance.map((away, k) => Number(away <= radius[k])))).toBeGreaterThan(0.8);
    return radius.toSorted()[100];
  });
  expect(radii[1] / radii[0]).toBeGreaterThan(0.4);
  expect(radii[1] / radii[0]).toBeLessThan(0.75);
});
