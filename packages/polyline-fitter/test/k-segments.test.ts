import { createCurve, fit, toPoints, toRows } from "@principal-curves/core";
import { arc, spiral } from "@principal-curves/datasets";
import { kSegments } from "@principal-curves/polyline-fitter";
import { routePieces } from "@principal-curves/skeleton/internal";
import { expect, test } from "vitest";
import { linkCost } from "../dist/link.js";
import { bestInsertion, hardRound, lossOf, segmentOf, squaresFrom } from "../dist/segments.js";

const evenly = (points) => ({ points, weights: new Float64Array(points.n).fill(1) });

test("a segment reaches 1.5 standard deviations", () => {
  const rows = evenly(toPoints([-2, -1, 0, 1, 2].map((x) => [x, 0])));
  expect(toRows(segmentOf(rows).vertices).flat()).toEqual([-2.12132, 0, 2.12132, 0].map((x) => expect.closeTo(x, 5)));
});

test("a link costs its length and its turning", () => {
  const segments = [
    [
      [0, 0],
      [1, 0],
    ],
    [
      [2, 1],
      [2, 2],
    ],
  ].map((ends) => createCurve(toPoints(ends)));
  expect(linkCost(segments, 3)(1, 2)).toBeCloseTo(Math.SQRT2 + 1.5 * Math.PI, 12);
});

test("monotone rounds never raise the loss, and no reversal improves the path", () => {
  const rows = evenly(spiral({ n: 300 }).load().points);
  let segments = [segmentOf(rows)];
  while (segments.length < 8) {
    segments.push(bestInsertion(segments, rows, squaresFrom(rows.points, rows)));
    for (let round = 0; round < 4; round++) {
      const before = lossOf(segments, rows);
      segments = hardRound(segments, rows, true);
      expect(lossOf(segments, rows)).toBeLessThanOrEqual(before + 1e-12);
    }
  }
  const cost = linkCost(segments, 0.2);
  const total = (route) => route.slice(1).reduce((sum, end, k) => sum + cost(route[k] ^ 1, end), 0);
  const route = routePieces(8, cost, false);
  for (let i = 0; i < 8; i++) {
    for (let j = i + 1; j <= 8; j++) {
      const turned = route.toSpliced(
        i,
        j - i,
        ...route
          .slice(i, j)
          .map((end) => end ^ 1)
          .reverse(),
      );
      expect(total(turned)).toBeGreaterThan(total(route) - 1e-9);
    }
  }
});

test.each([{}, { soft: true }, { noise: 0.05, maxSegments: 8 }])("it follows a half circle with %j", (options) => {
  const { curves, meanSquaredDistance } = fit(arc({ degrees: 180, n: 300 }).load().points, {
    method: kSegments(options),
  });
  expect(meanSquaredDistance).toBeLessThan(0.005);
  expect(Math.abs(curves[0].length - 3.4)).toBeLessThan(0.5);
});
