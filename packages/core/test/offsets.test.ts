import { projectOffsets, signedCurvatureAt } from "@principal-curves/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fit, modelOf } from "./helpers.js";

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
});
