import { createCurve, defineFitter, fit, toPoints } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { embedFit, lineageTrends } from "@principal-curves/smoothers";
import { expect, test } from "vitest";

const random = createRandom(1);
const ARMS = [
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** A trunk from (−1, 0) to the origin, and two arms that go up and down from there. */
const rows = Array.from({ length: 900 }, (_, i) =>
  ARMS[i % 3].map((x) => (x * Math.floor(i / 3)) / 299 + 0.01 * random.normal()),
);
const labels = rows.map((_, i) => ["trunk", "up", "down"][i % 3]);
const known = defineFitter({
  name: "known",
  description: "",
  schema: {},
  create: () => ({
    supports: ["labels"],
    *run() {
      // The rows' mean is (−1/6, 0).
      const curves = ARMS.map(([x, y]) =>
        createCurve(toPoints([0, 0.25, 0.5, 0.75, 1].map((at) => [1 / 6 + at * x, at * y]))),
      );
      yield { curves, meanSquaredDistance: 0 };
      return { curves, nodes: ARMS.map((_, c) => [0, c + 1]), root: 1, converged: true };
    },
  }),
});
const result = fit(rows, { method: known(), labels, from: "trunk" });

test("trends are ranked, and have the known shape, share and peak on each lineage", () => {
  const genes = rows.map(([x, y], i) => [
    random.normal(),
    y,
    Math.exp(-((x + 0.5) ** 2) / 0.1),
    7,
    i % 5 ? y + 0.33 * random.normal() : Number.NaN,
    Number.NaN,
  ]);
  const trends = lineageTrends(result, rows, genes, {
    names: ["noise", "height", "pulse", "constant", "gappy", "absent"],
    points: 5,
  });
  const of = (column, lineage) => trends.find((trend) => trend.column === column && trend.lineage === lineage);
  expect(trends).toHaveLength(12);
  expect(trends.map(({ explained }) => explained)).toEqual(
    trends.map(({ explained }) => explained).sort((a, b) => b - a),
  );
  expect(of("height", "up").explained).toBeGreaterThan(0.99);
  expect(of("noise", "up").explained).toBeLessThan(0.03);
  // The trunk counts half, so the height's variance is 1/9: as much as that of the noise that was added.
  expect(of("gappy", "down").explained).toBeCloseTo(0.5, 1);
  expect(of("height", "up").peak).toBeCloseTo(2, 1);
  expect(of("pulse", "down").peak).toBeCloseTo(0.5, 1);
  for (const [k, value] of [0, 0, 0, -0.5, -1].entries())
    expect(Math.abs(of("height", "down").smooth[k] - value)).toBeLessThan(0.08);
  expect(of("constant", "up")).toMatchObject({ explained: 0, peak: Number.NaN });
  expect([...of("absent", "up").smooth]).toEqual(Array(5).fill(Number.NaN));
});

test("columns of another length, or too few names, are refused", () => {
  expect(() => lineageTrends(result, rows, [1, 2, 3])).toThrow("to have 900 rows; got 3");
  expect(() => lineageTrends(result, rows, rows, { names: ["x"] })).toThrow("names must be a list of 2");
});

test("in an embedding, the curves of a tree still meet", () => {
  const { curves } = embedFit(
    result,
    rows.map(([x, y]) => [x + 0.1 * random.normal(), y + 0.1 * random.normal()]),
  );
  const fork = curves[0].vertices.data.slice(-2);
  for (const arm of curves.slice(1)) for (const j of [0, 1]) expect(arm.vertices.data[j]).toBeCloseTo(fork[j], 12);
});
