import { createRandom } from "@principal-curves/core/toolkit";
import { line as lineFitter } from "@principal-curves/hs-fitter";
import { expect, test } from "vitest";
import { crossValidate, fit } from "./fitting.js";
import { countries, straight } from "./measures.js";

const { normal, uniform } = createRandom(2);

test("finds a curve where there is one, and none in a line or a blob", () => {
  const bent = crossValidate(countries);
  expect(bent).toMatchObject({ folds: 10, standardised: true, beatsLine: true });
  expect(bent.gain.mean).toBeCloseTo(bent.line.mean - bent.fit.mean, 12);
  expect(bent.fit.mean).toBeLessThan(0.6 * bent.line.mean);
  expect(crossValidate(straight).beatsLine).toBe(false);
  expect(crossValidate(Array.from({ length: 500 }, () => [normal(), normal()])).beatsLine).toBe(false);
});

test("gives the distance and the error that normal noise has, whatever the order of the rows", () => {
  const rows = Array.from({ length: 2000 }, () => [20 * uniform(), normal()]);
  const { fit: own, line, gain } = crossValidate(rows, { method: lineFitter(), folds: 5 });
  expect(line.mean).toBeCloseTo(Math.sqrt(2 / Math.PI), 1);
  expect(line.standardError).toBeCloseTo(Math.sqrt((1 - 2 / Math.PI) / 2000), 2);
  expect([own.mean, gain.mean]).toEqual([expect.closeTo(line.mean, 9), expect.closeTo(0, 9)]);
  expect(crossValidate(rows.toReversed(), { method: lineFitter(), folds: 5 }).line.mean).toBeCloseTo(line.mean, 9);
});

test("holds rows out: a curve through every row is not at distance 0", () => {
  const rows = Array.from({ length: 12 }, (_, i) => [Math.cos(i / 3), Math.sin(i / 3)]);
  expect(crossValidate([...rows, ...rows], { folds: 4 }).fit.mean).toBeGreaterThan(
    5 * Math.sqrt(fit(rows).meanSquaredDistance),
  );
});

test.each([
  [{ folds: 1 }, "folds must be a whole number"],
  [{ folds: 500 }, "one for each of its 500 folds"],
  [{ passes: () => 1 }, "cannot go with passes"],
])("%j is refused", (options, message) => expect(() => crossValidate(countries, options)).toThrow(message));
