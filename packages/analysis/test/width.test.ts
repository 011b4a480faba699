import { widthAlong } from "@principal-curves/analysis";
import { load, save } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { expect, test } from "vitest";
import { band, bandWithArm, mask } from "../../area-fitter/test/masks.js";
import { fit } from "./fitting.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);

test("the width of a cloud follows its noise", () => {
  const random = createRandom(2);
  const rows = range(6000).map((i) => [i / 60, (i < 3000 ? 0.5 : 1.5) * random.normal()]);
  const { atRows } = widthAlong(fit(rows, { scale: false }));
  const meanOver = (from) => atRows.subarray(from, from + 2000).reduce((a, b) => a + b) / 2000;
  expect(meanOver(500) / (3.66 * 0.5)).toBeCloseTo(1, 0.7);
  expect(meanOver(3500) / (3.66 * 1.5)).toBeCloseTo(1, 0.7);
});

test("the width of a band is that from shore to shore", () => {
  const result = fit(mask(band), { area: true });
  for (const width of widthAlong(result).atVertices[0]) expect(Math.abs(width - 31)).toBeLessThan(2);
});

test("a long thin arm does not add to the width of the main line", () => {
  const result = fit(mask(bandWithArm), { area: true, shape: "curve" });
  for (const width of widthAlong(result).atVertices[0]) expect(Math.abs(width - 21)).toBeLessThan(2.5);
});

test("a saved model has no rows to measure", () => {
  const model = load(save(fit({ x: [0, 1, 2], y: [0, 1, 2] })));
  expect(() => widthAlong(model)).toThrow("widthAlong needs a fit, with its rows");
});
