import { InputError } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { expect, test } from "vitest";
import { fit, keepStart, noisyArc } from "./helpers.js";

const { rows: points } = noisyArc(50);

test("unskewed, each column gets the transform that its skew or its tails call for", () => {
  const { normal } = createRandom(1);
  const rows = Array.from({ length: 1000 }, () => [
    normal(),
    Math.exp(normal()),
    -Math.exp(normal()),
    Math.sinh(1.5 * normal()),
    3,
  ]);
  const { unskew } = fit(rows, { scale: "unskew" }).space;
  expect(unskew.map((own) => own && [own.kind, Math.sign(own.width)])).toEqual([
    null,
    ["log", 1],
    ["log", -1],
    ["asinh", 1],
    null,
  ]);
});

test.each([
  [{ scale: "log" }, 'scale must be true, false or "unskew"; got "log"'],
  [{ scale: "unskew", geo: true }, "scale and geo each set the units"],
])("%j is refused", (options, message) => {
  expect(() => fit(points, options)).toThrow(InputError);
  expect(() => fit(points, options)).toThrow(message);
});

test("with missing cells, a row with no cell, or no weight, is skipped", () => {
  const few = [
    [0, 0],
    [1, null],
    [null, null],
    [2, 2],
    [null, 3],
    [4, 4],
  ];
  const { lambda } = fit(few, { missing: "fit", weights: [1, 1, 1, 1, Number.NaN, 1] });
  expect([...lambda].map(Number.isNaN)).toEqual([false, false, true, false, true, false]);
});

test.each([
  [
    [
      [1, null],
      [2, null],
      [3, null],
    ],
    {},
    "column 1: every value is missing",
  ],
  [
    [
      [1, 2],
      [2, null],
      [3, 4],
    ],
    { geo: true },
    'missing "fit" cannot go with geo',
  ],
])("with missing cells, %j is refused", (given, options, message) =>
  expect(() => fit(given, { ...options, missing: "fit" })).toThrow(message),
);

test.each([
  [{ ends: [[0, 0], null], closed: true }, "a loop has no ends"],
  [{ from: [1] }, "from: expected 2 columns"],
  [{ time: [1, 1, Number.NaN] }, "at least two different known values"],
  [{ time: [1, "two", 3] }, "row 1: time must be a finite number"],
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

test("one row off the grid of an area is named", () => {
  const pixels = Array.from({ length: 200 }, (_, i) => [i % 40, Math.floor(i / 40)]);
  const method = { ...keepStart(), supports: ["area"] };
  for (const x of [20.5, 20.2, -3.5])
    expect(() => fit([[Number.NaN, 0], ...pixels, [x, 2]], { method, area: true, missing: "skip" })).toThrow(
      /^row 201, column 0: area needs/,
    );
});
