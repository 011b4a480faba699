import {
  checkFitter,
  checkSmoother,
  defineFitter,
  defineSmoother,
  principalLine,
  smootherFrom,
} from "@principal-curves/core";
import { expect, test } from "vitest";
import { gaussian, gaussianMean } from "./helpers.js";

const broken = (smooth) => smootherFrom("broken", smooth)();

test("a short smoother keeps the contract", () => {
  expect(() => checkSmoother(gaussian())).not.toThrow();
});

test.each([
  ["follow the weights", broken((c) => gaussianMean({ ...c, w: c.w.map(() => 1) }))],
  ["leave its input unchanged", broken((c) => gaussianMean({ ...c, y: c.y.reverse().toReversed() }))],
  [
    "stay finite on tied abscissae",
    broken((c) => gaussianMean({ ...c, y: c.y.map((y, i) => y + 0 / (c.t[i] - (c.t[i - 1] ?? -1e9))) })),
  ],
  ["follow a smooth signal", broken((c) => gaussianMean({ ...c, df: 8 }))],
  [
    "leave no seam in a loop",
    defineSmoother({
      name: "broken",
      create: () => ({ prepare: ({ t, w, df }) => gaussian().prepare({ t, w, df }) }),
    })(),
  ],
])("checkSmoother finds that a smoother must %s", (promise, smoother) => {
  expect(() => checkSmoother(smoother)).toThrow(`It must ${promise}`);
});

const straight = (supports, change = (input) => input) =>
  defineFitter({
    name: "straight",
    create: () => ({
      supports,
      *run(input) {
        const { points, weights } = change(input);
        const curves = [principalLine(points, weights)];
        yield { curves, meanSquaredDistance: 0 };
        return { curves, converged: true };
      },
    }),
  })();

test("a straight line keeps the fitter's contract", () => {
  expect(() => checkFitter(straight(["weights"]))).not.toThrow();
});

test.each([
  ["follow the weights", straight(["weights"], (input) => ({ ...input, weights: input.weights.map(() => 1) }))],
  ["leave its input unchanged", straight([], (input) => ({ ...input, weights: input.weights.fill(2) }))],
  ["return a loop or an open curve as asked", straight(["closed"])],
  ["begin from the start", straight(["start"])],
  [
    "not depend on the order",
    straight([], (input) => ({ ...input, weights: input.weights.map((_, i) => 1 / (1 + i)) })),
  ],
])("checkFitter finds that a fitter must %s", (promise, fitter) => {
  expect(() => checkFitter(fitter)).toThrow(`It must ${promise}`);
});
