import { defineSmoother, fit, resampleCurve, toRows } from "@principal-curves/core";
import { createPoints } from "@principal-curves/core/toolkit";
import { circle } from "@principal-curves/datasets";
import { arcMeanRadius, banfieldRaftery, hastieStuetzle, selfConsistentRadius } from "@principal-curves/hs-fitter";
import { expect, test } from "vitest";

const ring = (radius, n = 360) =>
  Array.from({ length: n }, (_, k) => [Math.cos, Math.sin].map((f) => radius * f((2 * Math.PI * k) / n)));
const radii = (curve) => toRows(curve.vertices).map((row) => Math.hypot(...row));
const meanRadius = ({ curves }) => radii(resampleCurve(curves[0], 500)).reduce((a, b) => a + b) / 500;

/** A running mean over a share of a loop. */
const flat = (share) =>
  defineSmoother({
    name: "flat",
    create: () => ({
      smoothness: "fixed",
      prepare:
        ({ t, period }) =>
        (y, at) => {
          const out = createPoints(at.length, 2);
          at.forEach((x, k) => {
            const near = [...t.keys()].filter(
              (i) => Math.abs(((t[i] - x + 1.5 * period) % period) - period / 2) < (share * period) / 2,
            );
            for (const i of near) for (const j of [0, 1]) out.data[2 * k + j] += y.data[2 * i + j] / near.length;
          });
          return out;
        },
    }),
  })();
const once = (method, rows, start) => fit(rows, { method, start, closed: true }).curves[0];

test("one step from a small circle: hs shrinks the data, and banfield-raftery only the step", () => {
  const options = { smoother: flat(73 / 360), maxIterations: 1 };
  for (const radius of radii(once(hastieStuetzle(options), ring(1, 3600), ring(0.8, 3600))))
    expect(radius).toBeCloseTo(0.933733, 3);
  for (const radius of radii(once(banfieldRaftery({ ...options, vertices: 360 }), ring(1), ring(0.8))))
    expect(radius).toBeCloseTo(0.986747, 4);
});

test("rows on the polygon move nothing, wherever its first vertex is", () => {
  const start = [...ring(1, 40).slice(7), ...ring(1, 40).slice(0, 7)];
  for (const radius of radii(once(banfieldRaftery({ vertices: 40 }), ring(1, 40), start)))
    expect(radius).toBeCloseTo(1, 9);
});

test("under a flat window, hs settles at r_θ and banfield-raftery at r*", () => {
  const { points } = circle({ n: 400, noise: 0.1 }).load();
  const radius = (method) =>
    meanRadius(
      fit(points, { method: method({ smoother: flat(0.2), maxIterations: 5 }), start: ring(1), closed: true }),
    );
  const truth = { radius: 1, noise: 0.1 };
  expect(Math.abs(radius(hastieStuetzle) - arcMeanRadius({ ...truth, angle: 0.4 * Math.PI }))).toBeLessThan(0.02);
  expect(Math.abs(radius(banfieldRaftery) - selfConsistentRadius(truth))).toBeLessThan(0.02);
});

test("by default it finds r* on a thick circle", () => {
  const result = fit(circle({ n: 5000, noise: 0.3 }).load().points, { method: banfieldRaftery(), closed: true });
  expect(Math.abs(meanRadius(result) - 1.046)).toBeLessThan(0.02);
});

test("the circle formulas", () => {
  const exact = [0, 0.1, 0.2, 0.4].map((noise) => selfConsistentRadius({ radius: 1, noise }));
  expect(exact).toEqual([1, 1.005013, 1.020214, 1.084481].map((value) => expect.closeTo(value, 6)));
  expect(selfConsistentRadius({ radius: 5, noise: 1 })).toBeCloseTo(5.1011, 4);
  expect(selfConsistentRadius({ radius: 1e-9, noise: 1 })).toBeCloseTo(Math.sqrt(Math.PI / 2), 9);
  expect(selfConsistentRadius({ radius: 2, noise: 0.2, approximate: true })).toBeCloseTo(2.01, 12);
  expect(arcMeanRadius({ radius: 1, noise: 0, angle: Math.PI })).toBeCloseTo(2 / Math.PI, 12);
  expect(() => selfConsistentRadius({ radius: 1 })).toThrow("noise must be a number");
});
