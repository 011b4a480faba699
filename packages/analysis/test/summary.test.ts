import { selfConsistency, summarise } from "@principal-curves/analysis";
import { toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { arc, circle, hairpin, tree } from "@principal-curves/datasets";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { describe, expect, test } from "vitest";
import { fit } from "./fitting.js";
import { countries, straight } from "./measures.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const rows = toRows(arc({ n: 400, noise: 0.03 }).load().points);
const summary = (points, options) => summarise(fit(points, options), points);

describe("the summary", () => {
  test("of a good fit warns of nothing, in clutter or on rounded rows too", () => {
    const rounded = rows.map((row) => row.map((x) => Math.round(12 * x)));
    for (const points of [rows, rounded, arc({ n: 2000, outliers: 0.3 }).load().points]) {
      expect(summary(points)).toMatchObject({ empty: [], linedUp: [], dominant: null });
    }
  });

  test("explains as much with a wild row as without", () => {
    const [plain, wild] = [rows, [...rows, [-9999, 0]]].map((points) => summary(points));
    expect(wild.explained).toBeCloseTo(plain.explained, 3);
    expect(wild.explainedByLine).toBeCloseTo(plain.explainedByLine, 3);
  });

  test("gives the stretch of a line that crosses a ring", () => {
    const { empty } = summary(circle({ n: 500, noise: 0.03 }).load().points, { method: line() });
    expect(empty).toHaveLength(1);
    expect(empty[0].to - empty[0].from).toBeGreaterThan(1.4);
  });

  test("gives the rows of a second strand that the curve leaves out", () => {
    const { normal } = createRandom(2);
    const strand = range(30).map((i) => [i / 30 - 0.5, 6 + 0.005 * normal()]);
    const { linedUp } = summary([...rows, ...strand], {
      start: rows.toSorted((a, b) => a[0] - b[0]).filter((_, i) => i % 40 === 0),
    });
    expect(linedUp).toEqual(range(30).map((i) => 400 + i));
  });

  test("names a column that drowns the others", () => {
    expect(
      summary(
        rows.map(([x, y]) => [x, 1000 * y]),
        { method: hastieStuetzle() },
      ).dominant,
    ).toBe(1);
  });

  test("counts the outliers in explained, and says first that they are many", () => {
    const { points } = circle({ n: 1500, noise: 0.02, outliers: 0.3 }).load();
    const result = fit(points);
    const summary = summarise(result, points);
    const variance =
      toRows(points).reduce(
        (total, row) => total + row.reduce((own, x, j) => own + (x - result.space.centre[j]) ** 2, 0),
        0,
      ) / 1500;
    expect(summary.explained).toBeCloseTo(1 - result.meanSquaredDistance / variance, 9);
    expect(summary.leftOut).toBe(result.details.outliers / 1500);
    expect(Object.entries(summary)[0]).toEqual([
      "cautions",
      [expect.stringMatching(/^The fit leaves out 2\d% of the rows/)],
    ]);
    expect(summary.reading).toBe("as given");
  });

  test("says when the line does as well, and judges a skewed table beside a line that is straight in its units", () => {
    expect(summarise(fit(straight), straight).cautions).toEqual([
      "The fit explains little or no more than a straight line",
    ]);
    const summary = summarise(fit(countries), countries);
    expect(summary).toMatchObject({ cautions: [], reading: "unskewed", leftOut: 0 });
    expect(summary.explainedByLine).toBeCloseTo(
      summarise(fit(countries, { method: line(), scale: true }), countries).explained,
      9,
    );
  });

  test("names the wild rows that it does not count", () => {
    const rows = straight.with(5, { height: -9999, span: 0 });
    expect(summarise(fit(rows), rows)).toMatchObject({ wild: [5], explained: expect.closeTo(0.9, 1) });
  });

  test("names far and ambiguous rows", () => {
    const rows = [...toRows(hairpin({ n: 600, noise: 0.02 }).load().points), [0, 0.005], [0, 3]];
    const summary = summarise(fit(rows), rows);
    expect(summary).toMatchObject({ far: [600, 601], ambiguous: [600], noise: expect.closeTo(0.02, 2) });
    expect(summary.explained).toBeGreaterThan(summary.explainedByLine + 0.05);
  });

  test("counts the parts of a tree", () => {
    const { points } = tree({ leaves: 4, n: 600 }).load();
    const result = fit(points);
    expect(summarise(result, points).shape).toEqual({
      kind: "tree",
      curves: 5,
      leaves: 4,
      junctions: 2,
      pieces: 1,
      cycles: 0,
    });
  });
});

test("the curve of hs is far nearer to self-consistency than the line", () => {
  const { normal } = createRandom(1);
  const rows = range(2000).map((i) => [Math.cos, Math.sin].map((f) => f((2.6 * i) / 2000) + 0.05 * normal()));
  expect(selfConsistency(fit(rows, { method: hastieStuetzle() }), rows).ratio).toBeLessThan(0.35);
  expect(selfConsistency(fit(rows, { method: line() }), rows).ratio).toBeGreaterThan(0.9);
});
