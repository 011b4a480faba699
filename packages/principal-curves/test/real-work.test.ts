import { columnOf, createRandom, spearman, sum } from "@principal-curves/core/internal";
import { arc, fit, judge, registry, resampleCurve, smoothAlong, spiral, toRows } from "principal-curves";
import { describe, expect, test } from "vitest";
import { readCase } from "../../../test/cases.js";

const mean = (values) => sum(values) / values.length;
const heights = ({ curves }) => columnOf(resampleCurve(curves[0], 300).vertices, 1);
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const range = (n) => Array.from({ length: n }, (_, i) => i);

describe("direction and ends", () => {
  test.each(registry.list("fitter").map(({ name }) => name))("%s obeys from and time", (method) => {
    const { points, positions } = arc({ n: 150, degrees: 100, noise: 0.03 }).load();
    const rows = toRows(points);
    const stages = positions.map((at, i) => (i % 3 ? -Math.round(2 * at) : Number.NaN));
    expect(
      spearman(fit(rows, { method, from: rows[positions.indexOf(Math.min(...positions))] }).lambda, positions),
    ).toBeGreaterThan(0.98);
    expect(spearman(fit(rows, { method, time: stages }).lambda, positions)).toBeLessThan(-0.98);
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
});

test.each(["auto", "hs", "em"])("%s counts a densely logged pass like the others", (method) => {
  const { xy, column } = readCase("uneven-passes");
  const result = fit(xy, { method, passes: column("pass") });
  expect(Math.abs(mean(heights(result)))).toBeLessThan(0.5);
  expect(result.curves[0].length / 500).toBeCloseTo(1, 1.2);
});

test("a further column is smoothed along the curve, past its missing values", () => {
  const { points, positions } = arc({ n: 400, noise: 0.01 }).load();
  const random = createRandom(1);
  const gene = positions.map((at, i) => (i % 7 ? Math.sin(4 * at) + 0.2 * random.normal() : Number.NaN));
  const { data } = smoothAlong(fit(points), gene).atRows;
  expect(Math.sqrt(mean(data.map((value, i) => (value - Math.sin(4 * positions[i])) ** 2)))).toBeLessThan(0.06);
});

test.each([
  [{ ends: [[0, 0], null], method: "line" }, "does not support the option ends"],
  [{ passes: [1, 2] }, "passes must be a list of 3 labels"],
])("%j is refused", (options, message) => {
  expect(() => fit({ x: [0, 1, 2], y: [0, 1, 0] }, options)).toThrow(message);
});

test("width and shape are refused where they cannot be honoured", () => {
  const rows = toRows(arc({ n: 400, noise: 0.03 }).load().points);
  expect(() => fit(rows, { method: "hs", width: 1 })).toThrow("does not support the option width");
  expect(() => fit(rows, { width: 0 })).toThrow("width");
  expect(() => fit(rows, { width: 50 })).toThrow("the whole cloud is only");
  expect(() => fit(rows, { shape: "blob" })).toThrow("shape");
  const two = [...rows, ...rows.map(([x, y]) => [x, y + 5])];
  expect(() => fit(two, { method: "clusters", shape: "curve" })).toThrow(
    'shape is "curve", but method "clusters" found',
  );
  expect(fit(rows, { shape: "curve" }).lambda).toEqual(fit(rows).lambda);
});
