import { fit, toPoints, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { circle, tree } from "@principal-curves/datasets";
import { localCurve, orientedPoints } from "@principal-curves/ridge-fitter";
import { expect, test } from "vitest";
import { walkLocally } from "../dist/lpc.js";
import { orientedPoint, slice } from "../dist/oriented-point.js";
import { treeConstant } from "../dist/slab-width.js";

const random = createRandom(5);
const weighted = (rows) => ({ points: toPoints(rows), weights: new Float64Array(rows.length).fill(1) });
const steering = { step: 1, damping: 2, maxSteps: 40 };

test("slices of a Gaussian have the known variances, and its oriented points lie on the long axis", () => {
  const slicer = {
    ...weighted(Array.from({ length: 30000 }, () => [2 * random.normal(), random.normal()])),
    h: 0.2,
    link: 9,
  };
  const variance = (...direction) => slice(slicer, new Float64Array(2), Float64Array.from(direction)).variance;
  expect(variance(1, 0)).toBeCloseTo(1, 1);
  expect(variance(Math.SQRT1_2, Math.SQRT1_2)).toBeCloseTo(1.6, 0.7);
  expect(
    Math.abs(orientedPoint(slicer, Float64Array.of(1, 0.7), Float64Array.of(0.8, 0.6), Math.PI / 8).mean[1]),
  ).toBeLessThan(0.1);
  expect(treeConstant(2)).toBeCloseTo(0.568247, 5);
  expect(treeConstant(3)).toBeCloseTo(0.609247, 5);
});

test("pcop follows a half circle, with the noise as its residual variance", () => {
  const rows = Array.from({ length: 1000 }, () => Math.PI * random.uniform()).map((a) =>
    [Math.cos(a), Math.sin(a)].map((x) => x + 0.05 * random.normal()),
  );
  const { curves, details } = fit(rows, { method: orientedPoints() });
  for (const vertex of toRows(curves[0].vertices).slice(1, -1))
    expect(Math.abs(Math.hypot(...vertex) - 1)).toBeLessThan(0.05);
  expect(details.residualVariance).toBeGreaterThan(0.0015);
  expect(details.residualVariance).toBeLessThan(0.004);
});

test("lpc's centres on a ring have the known radius and spacing", () => {
  const ring = weighted(
    Array.from({ length: 200 }, (_, i) => [Math.cos((Math.PI * i) / 100), Math.sin((Math.PI * i) / 100)]),
  );
  const { centres } = walkLocally(ring, Float64Array.of(1, 0), Float64Array.of(0, 1), 0.1, steering);
  expect(centres).toHaveLength(40);
  expect(Math.hypot(...centres[0])).toBeCloseTo(0.994987, 6);
  expect(Math.hypot(...centres[30])).toBeCloseTo(0.99499, 4);
  expect(Math.hypot(centres[30][0] - centres[29][0], centres[30][1] - centres[29][1])).toBeCloseTo(0.0996, 3);
});

test("lpc keeps to a line", () => {
  const line = weighted(Array.from({ length: 50 }, (_, i) => [3 * i, 4 * i]));
  const { centres } = walkLocally(line, Float64Array.of(0, 0), Float64Array.of(0.6, 0.8), 15, steering);
  expect(centres.length).toBeGreaterThan(10);
  for (const [x, y] of centres) expect(4 * x).toBeCloseTo(3 * y, 8);
});

test.each([localCurve, orientedPoints])("a walk closes a loop (%#)", (method) => {
  const [curve] = fit(circle().load().points, { method: method() }).curves;
  expect(curve.closed).toBe(true);
  expect(curve.length / (2 * Math.PI)).toBeCloseTo(1, 1);
});

test("a walk that leaves branches behind says so, and depth lets it take them", () => {
  const { points } = tree({ leaves: 4 }).load();
  const [plain, branching] = [0, 2].map((depth) => fit(points, { method: localCurve({ depth }) }));
  expect(plain.converged).toBe(false);
  expect(branching.details.coverage).toBeGreaterThan(plain.details.coverage);
});
