// Routes, rides along them, and how a fit is compared with its route.
import {
  createCurve,
  defineFitter,
  principalLine,
  projectPoints,
  resampleCurve,
  toPoints,
  toRows,
} from "@principal-curves/core";
import { pointsAlong } from "@principal-curves/core/toolkit";
import { fitPasses } from "@principal-curves/track-fitter";
import { expect } from "vitest";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const through = (corners, closed) => createCurve(toPoints(corners), closed);
const farthest = (from, to) => Math.max(...projectPoints([to], resampleCurve(from, 500).vertices).distance);

/** Gives a function that makes fixes along some corners, in metres. */
export const rider = (random) =>
  function ride(corners, { step = 10, noise = 2, shift = [0, 0] } = {}) {
    const way = through(corners);
    const count = Math.round(way.length / step);
    const exact = toRows(
      pointsAlong(
        way,
        range(count + 1).map((k) => (k * way.length) / count),
      ),
    );
    return exact.map((fix) => fix.map((x, j) => x + shift[j] + noise * random.normal()));
  };

/** A method that returns the mean route as it is given it. */
export const method = defineFitter({
  name: "route",
  description: "",
  create: () => ({
    supports: ["closed", "weights", "start", "passes"],
    run: (input) =>
      fitPasses(input, true, function* ({ points, weights }, route) {
        const curve = route?.curve.length > 0 ? route.curve : principalLine(points, weights);
        yield { curves: [curve], meanSquaredDistance: 0 };
        return { curves: [curve], converged: true };
      }),
  }),
})();

/** The pass of each fix of some rides. */
export const passesOf = (rides) => rides.flatMap((fixes, p) => fixes.map(() => p));

/** The most that λ falls below an earlier value. */
export const fallOf = (lambda) => Math.max(...lambda.map((at, i) => Math.max(...lambda.subarray(0, i + 1)) - at));

export function expectRoute({ curves }, corners, { closed = false, within = 12, slack = 0.03 } = {}) {
  const truth = through(corners, closed);
  expect(curves.map((curve) => curve.closed)).toEqual([closed]);
  expect(Math.max(farthest(curves[0], truth), farthest(truth, curves[0]))).toBeLessThan(within);
  expect(Math.abs(curves[0].length / truth.length - 1)).toBeLessThan(slack);
}

export const STREETS = [
  [0, 0],
  [600, 0],
  [600, 400],
  [1400, 400],
  [1400, -200],
];
export const BLOCK = [
  [0, 0],
  [500, 0],
  [500, 300],
  [0, 300],
];

/** Routes that go over their own ground. */
export const SPUR = [
  [0, 0],
  [500, 0],
  [500, 400],
  [500, 0],
  [1200, 0],
];
export const LOLLIPOP = [[-600, 0], ...BLOCK, [0, 0], [-600, 0]];
