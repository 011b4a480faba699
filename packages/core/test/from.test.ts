import { fit } from "@principal-curves/core";
import { expect, test } from "vitest";
import { keepStart } from "./helpers.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const along = (start, rows, options) => fit(rows, { method: keepStart(), start, ...options }).lambda;

test("marked rows choose the end that is nearer along the curve, not in a straight line", () => {
  // A hook, whose last end comes back beside the marked rows.
  const hook = [
    [0, 0],
    [10, 0],
    [10, 1],
    [3, 1],
  ];
  const rows = [...range(11).map((x) => [x, 0]), ...range(8).map((x) => [10 - x, 1])];
  for (const start of [hook, hook.toReversed()]) {
    expect(along(start, rows, { from: { rows: [2, 3, 4] } })[3]).toBeCloseTo(3, 9);
    expect(along(start, rows, { from: [3, 0] })[3]).toBeCloseTo(15, 9);
  }
});

test("neither a thin tail nor a dense spot turns the marked rows into the last", () => {
  const line = [
    [10, 0],
    [0, 0],
  ];
  const tailed = [[0, 0], ...range(50).map((i) => [6 + (4 * i) / 49, 0])];
  expect(along(line, tailed, { from: { rows: [1, 2, 3] } })[0]).toBe(0);
  const resting = [...range(90).map((i) => [i / 100, 0]), ...range(10).map((i) => [i + 1, 0])];
  expect(along(line, resting, { from: { rows: [70, 71] } })[0]).toBe(0);
});

test("on a loop, λ is 0 in the middle of the marked rows, across the seam too", () => {
  const ring = range(40).map((k) => [Math.cos, Math.sin].map((f) => f((Math.PI * k) / 20)));
  const lambda = along(ring, ring, { closed: true, from: { rows: [38, 39, 1, 2, 3] } });
  expect(Math.min(lambda[0], lambda[2])).toBeCloseTo(2 * Math.sin(Math.PI / 40), 9);
});

test.each([
  [{ rows: [] }, "a list of row indices"],
  [{ rows: [4] }, "from 0 to 3; got 4"],
  [{ rows: [true, false, false, false] }, "got true"],
  [{ rows: [1, 0, 0, 0] }, "a 0 or a 1 for every row"],
  [{ rows: [0, 1, 2] }, "every row"],
  [{ rows: [3] }, "only rows that have a missing value"],
  [{ rows: [0], column: 1 }, 'no option "column"'],
])("from: %j is refused", (from, message) => {
  const rows = [
    [0, 0],
    [1, 1],
    [2, 2],
    [3, null],
  ];
  expect(() => along(rows.slice(0, 2), rows, { from, missing: "skip" })).toThrow(message);
});

test("columns given as rows are refused", () => {
  const xs = range(200);
  expect(() => fit([xs, xs.map(Math.sin)], { method: keepStart() })).toThrow(
    "2 rows of 200 values, which look like columns",
  );
});
