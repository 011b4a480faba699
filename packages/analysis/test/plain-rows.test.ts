import { curveRows, fittedRows, projectRows, stations } from "@principal-curves/analysis";
import { fitted, toRows } from "@principal-curves/core";
import { circle, tree } from "@principal-curves/datasets";
import { expect, test } from "vitest";
import { modelOf } from "../../core/test/helpers.js";
import { fit } from "./fitting.js";

test("on a tree the stations run on through the junctions", () => {
  const result = fit(tree().load().points);
  const found = stations(result, 0.05);
  expect(new Set(found.map(({ branch }) => branch)).size).toBe(result.curves.length);
  for (const { lambda, branch } of found) {
    const { arcLength, length } = result.curves[branch];
    expect([lambda >= arcLength[0] - 1e-9, lambda <= arcLength[0] + length + 1e-9]).toEqual([true, true]);
    expect(lambda / 0.05).toBeCloseTo(Math.round(lambda / 0.05), 9);
  }
});

test("stations are at the multiples of the spacing, and a loop has its first only once", () => {
  const square = [
    [0, 0],
    [3, 0],
    [3, 3],
    [0, 3],
  ];
  const placesOf = (model, spacing) => stations(model, spacing).map(({ x, y, lambda }) => [x, y, lambda]);
  expect(placesOf(modelOf(square), 4.5)).toEqual([
    [0, 0, 0],
    [3, 1.5, 4.5],
    [0, 3, 9],
  ]);
  expect(placesOf(modelOf(square, true), 6)).toEqual([
    [0, 0, 0],
    [3, 3, 6],
  ]);
  expect(
    stations(
      modelOf([
        [0, 0],
        [0.3, 0],
      ]),
      0.1,
    ),
  ).toHaveLength(4);
  for (const spacing of [0, undefined, "1"])
    expect(() => stations(modelOf(square), spacing)).toThrow("spacing must be a number");
  expect(() => stations(modelOf(square), 1e-9)).toThrow("over 5,000,000 stations");
});

test("rows come back as they went in, with their results under names that are free", () => {
  const data = toRows(circle({ n: 200 }).load().points).map(([east, north]) => ({ east, north, distance: "far" }));
  const result = fit(data);
  const [foot] = toRows(fitted(result));
  const [first] = fittedRows(result, data);
  expect(first).toEqual({
    ...data[0],
    ...{
      lambda: result.lambda[0],
      distance_2: result.distance[0],
      branch: 0,
      fitted_east: foot[0],
      fitted_north: foot[1],
    },
    ...{ offset: expect.any(Number), curvature: expect.any(Number) },
  });
  expect(Math.abs(first.offset)).toBe(result.distance[0]);
  expect(data[0]).not.toHaveProperty("lambda");
  expect(projectRows(result, { east: [data[0].east], north: [data[0].north], distance: ["far"] })).toEqual([first]);
  expect(projectRows(result, [foot])[0]).toMatchObject({ east: foot[0], distance: expect.closeTo(0, 9) });
  expect(() => fittedRows(result, data.slice(1))).toThrow("projectRows takes new ones");

  const line = curveRows(result);
  expect(line.at(-1)).toEqual({ ...line[0], lambda: result.curves[0].length });
  expect(Object.keys(line[0])).toEqual(["east", "north", "lambda", "branch", "curvature"]);
});

test("the rows of a curve in three columns have no signed curvature", () => {
  const space = fit([
    [0, 0, 0],
    [1, 1, 1],
  ]);
  expect(Object.keys(curveRows(space)[0])).toEqual(["x", "y", "z", "lambda", "branch"]);
});
