import {
  createCurve,
  curveRows,
  fitted,
  fittedRows,
  projectOffsets,
  projectRows,
  signedCurvatureAt,
  stations,
  toPoints,
  toRows,
} from "@principal-curves/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fit, noisyArc } from "./helpers.js";

/** A model that is exactly this polyline. */
const modelOf = (vertices, closed = false) => ({
  curves: [{ ...createCurve(toPoints(vertices), closed), nodes: [0, Number(!closed)] }],
  junctions: [],
  space: { centre: [0, 0], scale: [1, 1] },
});
const ring = (turn) =>
  modelOf(
    Array.from({ length: 360 }, (_, k) => [
      2 * Math.cos((turn * k * Math.PI) / 180),
      2 * Math.sin((turn * k * Math.PI) / 180),
    ]),
    true,
  );

test.each([1, -1])("offset and curvature are positive to the left (turn %i)", (turn) => {
  const { offset, curvature } = projectOffsets(
    ring(turn),
    [
      [1.5, 0.01],
      [0, -3],
      [null, 0],
    ],
    { missing: "skip" },
  );
  expect([...offset]).toEqual([expect.closeTo(0.5 * turn, 3), expect.closeTo(-turn, 3), Number.NaN]);
  expect([...curvature]).toEqual([expect.closeTo(0.5 * turn, 3), expect.closeTo(0.5 * turn, 3), Number.NaN]);
  expect(signedCurvatureAt(ring(turn), 1)).toBeCloseTo(0.5 * turn, 3);
});

test("the left of a thin triangle that runs anticlockwise is just its inside, also beyond its sharp corners", () => {
  const triangle = modelOf(
    [
      [0, 0],
      [10, 0],
      [0, 1],
    ],
    true,
  );
  const coordinate = fc.integer({ min: -500, max: 1500 }).map((k) => k / 100 + 0.003);
  fc.assert(
    fc.property(coordinate, coordinate, (x, far) => {
      const y = far / 4;
      expect(projectOffsets(triangle, [[x, y]]).offset[0] > 0).toBe(x > 0 && y > 0 && x / 10 + y < 1);
    }),
  );
});

test("under geo an offset is in metres, and north is left of east", () => {
  const road = fit(
    [
      [0, 50],
      [0.001, 50],
      [0.002, 50],
    ],
    { geo: true, from: [0, 50] },
  );
  expect(projectOffsets(road, [[0.001, 50.001]]).offset[0]).toBeCloseTo(111.2, 0);
});

test("only a plane has sides", () => {
  const space = fit([
    [0, 0, 0],
    [1, 1, 1],
  ]);
  expect(() => projectOffsets(space, [[0, 0, 1]])).toThrow("needs 2 columns");
  expect(() => signedCurvatureAt(space, 0)).toThrow("needs 2 columns");
  expect(Object.keys(curveRows(space)[0])).toEqual(["x", "y", "z", "lambda", "branch"]);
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
  const data = noisyArc(200).rows.map(([east, north]) => ({ east, north, distance: "far" }));
  const result = fit(data, { start: toRows(ring(1).curves[0].vertices), closed: true });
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
