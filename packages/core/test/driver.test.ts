import {
  createRegistry,
  curvatureAt,
  defineFitter,
  fit,
  fitted,
  InputError,
  pointAt,
  project,
  tangentAt,
  toRows,
  withRegistry,
} from "@principal-curves/core";
import { checkSize } from "@principal-curves/core/internal";
import { describe, expect, test } from "vitest";
import { specOf } from "../dist/plugins/spec.js";
import { curveOf, gaussian, keepStart } from "./helpers.js";

const corner = [
  [0, 0],
  [3, 0],
  [3, 4],
];
const model = (start, options = {}) => fit(start, { method: keepStart(), start, ...options });
const ring = (radius, n) =>
  Array.from({ length: n }, (_, k) => [Math.cos, Math.sin].map((f) => radius * f((2 * Math.PI * k) / n)));
const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe("geometry", () => {
  test("points and tangents by arc length", () => {
    const result = model(corner);
    expect([...result.lambda]).toEqual(near([0, 3, 7]));
    expect(pointAt(result, 5)).toEqual(near([3, 2]));
    expect(pointAt(result, 99)).toEqual(near([3, 4]));
    expect(tangentAt(result, 1)).toEqual(near([1, 0]));
    expect(toRows(fitted(result, project(result, [[1, -2]])))).toEqual([near([1, 0])]);
    expect(() => pointAt(result, Number.NaN)).toThrow("lambda must be a finite number; got NaN");
    expect(() => pointAt(result, 0, 1)).toThrow("branch must be");
  });

  test("a loop wraps, and a circle's curvature is one over its radius", () => {
    const result = model(ring(2, 200), { closed: true });
    expect(pointAt(result, -result.curves[0].length / 4)).toEqual(near([0, -2]));
    for (const lambda of [0, 3, 12.56]) expect(curvatureAt(result, lambda)).toBeCloseTo(0.5, 4);
  });

  test("under scale, lengths are in standard deviations and vertices in the user's units", () => {
    const result = model(
      [
        [0, 0],
        [2, 2000],
      ],
      { scale: true },
    );
    expect(result.curves[0].length).toBeCloseTo(Math.sqrt(8), 12);
    expect(pointAt(result, Math.SQRT2)).toEqual(near([1, 1000]));
  });
});

describe("bad input", () => {
  test.each([
    [
      [
        [0, 0],
        [1, Number.NaN],
      ],
      {},
      "row 1, column 1: expected a finite number; got NaN",
    ],
    [
      [
        [-Infinity, 0],
        [1, 1],
      ],
      {},
      "row 0, column 0: expected a finite number; got -Infinity",
    ],
    [
      [
        [0, 0],
        ["1", 1],
      ],
      {},
      'row 1, column 0: expected a finite number; got "1"',
    ],
    [
      [
        [0, 0],
        [1e200, 1],
      ],
      {},
      "row 1, column 0: expected a magnitude of at most",
    ],
    [
      [
        [0, 0],
        [1e-200, 0],
      ],
      {},
      "the points spread by",
    ],
    [[[0, 0], [1]], {}, "row 1: expected 2 values, like the first row; got 1"],
    [[1, 2, 3], {}, "row 0: expected a list of numbers; got 1"],
    [[], {}, "there are no rows"],
    [null, {}, "points must be rows of numbers"],
    [
      [
        [1, 2],
        [1, 2],
      ],
      {},
      "at least 2 distinct points; got 1",
    ],
    [{ data: new Float32Array(5), n: 3, dim: 2 }, {}, "n × dim = 6 values; got 5"],
    [{ data: Float64Array.of(0, 1, 2, Number.NaN), n: 2, dim: 2 }, {}, "row 1, column 1"],
    [corner, { weights: [1, -1, 1] }, "row 1: weights must be finite numbers, 0 or more; got -1"],
    [corner, { weights: [1, 1] }, "weights must be a list of 3 numbers"],
    [corner, { weights: [0, 0, 0] }, "weights are all 0"],
    [corner, { weights: [0, 1, 0] }, "distinct points of positive weight"],
    [corner, { colsed: true }, 'fit has no option "colsed"; its options are'],
    [corner, { closed: "yes" }, 'closed must be true or false; got "yes"'],
    [corner, { method: "hs" }, "names need a registry"],
    [corner, { method: gaussian() }, 'got the smoother "gaussian"'],
    [corner, { start: [[0], [1]] }, "start: expected 2 columns"],
  ])("%#: %j %j", (rows, options, message) => {
    const run = () => fit(rows, { method: keepStart(), ...options });
    expect(run).toThrow(InputError);
    expect(run).toThrow(message);
  });

  test("sizes past the limits are refused", () => {
    expect(() => checkSize(6e7, 2)).toThrow("too many rows: 60,000,000; the limit is 50,000,000");
    expect(() => model({ data: new Float64Array(0), n: 1e7, dim: 1000 })).toThrow("too many cells");
  });

  test("new rows must have the columns of the fit", () => {
    expect(() => project(model(corner), [[1, 2, 3]])).toThrow("expected rows of 2 values, as in the fit; got 3");
  });
});

describe("plugins", () => {
  const fitterWith = (run) => defineFitter({ name: "odd", description: "", create: () => ({ supports: [], run }) })();

  test("an option that the fitter does not support is refused by name", () => {
    expect(() => fit(corner, { method: fitterWith(null), closed: true })).toThrow(
      '"odd" does not support the option closed',
    );
  });

  test("a fitter that throws or returns NaN is named", () => {
    const curve = curveOf(corner);
    curve.vertices.data[1] = Number.NaN;
    const throwing = fitterWith(() => JSON.parse("{"));
    expect(() => fit(corner, { method: throwing })).toThrow('fitter "odd" failed: ');
    expect(() => fit(corner, { method: fitterWith(() => [{ curves: [curve] }].values()) })).toThrow(
      'fitter "odd" returned a curve with NaN',
    );
  });

  test("a registry resolves plain data, lists what it knows and refuses a clash", () => {
    const outer = defineFitter({
      name: "outer",
      description: "",
      schema: {
        smoother: { type: "smoother", description: "" },
        k: { type: "number", min: 1, default: 2, description: "" },
      },
      create: () => keepStart(),
    });
    const registry = createRegistry([outer, gaussian]);
    const spec = structuredClone(specOf(outer({ smoother: gaussian() })));
    expect(spec.options).toEqual({ smoother: { kind: "smoother", name: "gaussian", options: {} }, k: 2 });
    expect(withRegistry(registry).fit(corner, { method: spec, start: corner }).method).toEqual(spec);
    expect(() => registry.get("fitter", "inner")).toThrow('unknown method "inner"; expected one of outer');
    expect(() => outer({ k: 0 })).toThrow("outer: k must be a number, at least 1; got 0");
    expect(() => registry.with([defineFitter({ name: "outer", create() {} })])).toThrow(
      'two fitters are named "outer"',
    );
    expect(registry.with([keepStart]).plugins).toHaveLength(3);
    expect(registry.plugins).toHaveLength(2);
  });
});
