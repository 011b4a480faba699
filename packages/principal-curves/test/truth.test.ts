import { createRandom, extent } from "@principal-curves/core/internal";
import { arc, circle, fit, hairpin, judge, spiral, summarise, toRows } from "principal-curves";
import { describe, expect, test } from "vitest";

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
    const { empty } = summary(circle({ n: 500, noise: 0.03 }).load().points, { method: "line" });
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
        { method: "hs" },
      ).dominant,
    ).toBe(1);
  });
});

test.each(["em", "pps"])("%s follows a spiral, unless it is to begin from a line", (name) => {
  const cloud = spiral().load();
  const error = (options) => judge(cloud, fit(cloud.points, { method: { kind: "fitter", name, options } })).error;
  expect(error({})).toBeLessThan(0.5);
  expect(error({ begin: "line" })).toBeGreaterThan(2);
});

test.each([spiral, hairpin])("polynomial stays about the data (%#)", (shape) => {
  const { points } = shape().load();
  const reach = (some) => extent(toRows(some).map((row) => Math.hypot(...row)))[1];
  expect(reach(fit(points, { method: "polynomial" }).curves[0].vertices)).toBeLessThan(1.4 * reach(points));
});

test("width and shape are refused where they cannot be honoured", () => {
  expect(() => fit(rows, { method: "hs", width: 1 })).toThrow("does not support the option width");
  expect(() => fit(rows, { width: 0 })).toThrow("width");
  expect(() => fit(rows, { width: 50 })).toThrow("the whole cloud is only");
  expect(() => fit(rows, { shape: "blob" })).toThrow("shape");
  const two = [...rows, ...rows.map(([x, y]) => [x, y + 5])];
  expect(() => fit(two, { method: "clusters", shape: "curve" })).toThrow(
    'shape is "curve", but method "clusters" found',
  );
  expect(fit(rows, { shape: "curve" }).lambda).toEqual(fit(rows).lambda);
});
