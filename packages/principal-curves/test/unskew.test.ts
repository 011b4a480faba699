import { createRandom, linspace, toSpace } from "@principal-curves/core/internal";
import fc from "fast-check";
import {
  curveRows,
  fit,
  fitAsync,
  fitted,
  gapminder,
  load,
  pointAt,
  project,
  resampleCurve,
  save,
  tangentAt,
  toRows,
} from "principal-curves";
import { expect, test } from "vitest";

const { points } = gapminder().load();
const METHODS = ["auto", "hs", "line"];
const fits = Object.fromEntries(METHODS.map((method) => [method, fit(points, { method, scale: "unskew" })]));
const apart = (a, b) => Math.hypot(...a.map((x, j) => x - b[j]));

test.each(METHODS)("%s: projection is exact in the space, for rows far beyond the data too", (method) => {
  const result = fits[method];
  const places = linspace(0, result.curves[0].length, 4000);
  const inSpace = (rows) =>
    toRows(toSpace(result.space, { data: Float64Array.from(rows.flat()), n: rows.length, dim: 2 }));
  const curve = inSpace(Array.from(places, (at) => pointAt(result, at)));
  const value = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(value(-1e4, 1e6), value(0, 150), (...row) => {
      const placed = project(result, [row]);
      const [own, foot] = inSpace([row, [...fitted(result, placed).data]]);
      expect(apart(own, foot)).toBeCloseTo(placed.distance[0], 8);
      expect(Math.min(...curve.map((point) => apart(own, point)))).toBeGreaterThan(placed.distance[0] - 1e-9);
    }),
    { numRuns: 40 },
  );
});

test.each(METHODS)("%s: vertices, tangents and edits are in the user's units", (method) => {
  const result = fits[method];
  const [curve] = result.curves;
  const vertices = curveRows(result).map(({ x, y }) => [x, y]);
  expect(Math.max(...project(result, vertices).distance)).toBeLessThan(1e-9);
  // Straight lines between the vertices keep to the curve, even one that is straight in the space.
  const middles = vertices.slice(1).map((vertex, k) => vertex.map((x, j) => (x + vertices[k][j]) / 2));
  expect(Math.max(...project(result, middles).distance)).toBeLessThan(0.01);
  for (const at of [0.13, 0.52, 0.87].map((share) => share * curve.length)) {
    const [here, next] = [at, at + 1e-6].map((own) => pointAt(result, own));
    const step = next.map((x, j) => (x - here[j]) / apart(next, here));
    for (const [j, x] of tangentAt(result, at).entries()) expect(x / step[j]).toBeCloseTo(1, 3);
  }
  expect(resampleCurve(curve, 500).length / curve.length).toBeCloseTo(1, 3);
});

test("a saved model and a worker give the same places", async () => {
  const text = save(fits.auto);
  expect(JSON.parse(text).version).toBe(3);
  expect(project(load(text), points).lambda).toEqual(fits.auto.lambda);
  expect((await fitAsync(points, { scale: "unskew", workers: 1 })).lambda).toEqual(fits.auto.lambda);
  expect(() => load(text.replace('"kind":"log"', '"kind":"root"'))).toThrow(
    'space.unskew[0].kind must be "log" or "asinh"',
  );
});

test("a line in unskewed columns is not called the principal line", () => {
  const { normal } = createRandom(2);
  const rows = Array.from({ length: 300 }, normal).map((z) => [Math.exp(z + 0.3 * normal()), z + 0.3 * normal()]);
  const { note } = fit(rows, {
    scale: "unskew",
    method: { kind: "fitter", name: "auto", options: { search: true } },
  }).details;
  expect(note ?? "").not.toMatch(/principal line/);
});
