import { createCurve, curveDistance, fit, projectPoints, toPoints, widthAlong } from "principal-curves";
import { createRandom, pointsAlong } from "principal-curves/toolkit";
import { expect, test } from "vitest";
import { mask } from "../../area-fitter/test/masks.js";

/** Three fibres cross at one place, a fourth crosses them all, and a fifth ends against that. */
const FIBRES = [
  [
    [10, 100],
    [190, 100],
  ],
  [
    [40, 20],
    [160, 180],
  ],
  [
    [160, 20],
    [40, 180],
  ],
  [
    [10, 160],
    [190, 130],
  ],
  [
    [100, 145],
    [104, 195],
  ],
].map((ends) => createCurve(toPoints(ends)));

function expectFibres(result, width) {
  expect([result.curves.length, result.junctions.length]).toEqual([FIBRES.length, 0]);
  const widths = widthAlong(result).atVertices.map((values) => values.toSorted()[values.length >> 1]);
  for (const fibre of FIBRES) {
    const c = result.curves.findIndex((curve) => curveDistance([curve], fibre) < 1);
    expect(Math.abs(result.curves[c].length - fibre.length)).toBeLessThan(8);
    expect(Math.abs(widths[c] / width - 1)).toBeLessThan(0.25);
  }
}

test("each fibre of a mask is one curve, with its length and width", () => {
  const all = mask(() => true);
  const { distance } = projectPoints(FIBRES, toPoints(all));
  expectFibres(
    fit(
      all.filter((_, i) => distance[i] < 2.5),
      { area: true, shape: "strands" },
    ),
    5,
  );
});

test("so is each fibre of a cloud", () => {
  const random = createRandom(1);
  const rows = FIBRES.flatMap((fibre) =>
    Array.from({ length: 3 * fibre.length }, () =>
      [...pointsAlong(fibre, [random.uniform() * fibre.length]).data].map((x) => x + random.normal()),
    ),
  );
  expectFibres(fit(rows, { shape: "strands" }), 3.7);
});
