import { traceArea } from "@principal-curves/area-fitter";
import { defineFitter, fit, load, save, toRows } from "@principal-curves/core";
import { topologyOf } from "@principal-curves/core/internal";
import { createRandom } from "@principal-curves/core/toolkit";
import { describe, expect, test } from "vitest";
import { band, bandWithArm, cross, mask } from "./masks.js";

const method = defineFitter({
  name: "medial",
  description: "",
  create: () => ({ supports: ["area", "closed", "ends", "width"], run: (input) => traceArea(input, input.grid) }),
})();
const lineOf = (isIn, options) => fit(mask(isIn), { method, area: true, ...options });
const placesOf = ({ curves }) => curves.flatMap(({ vertices }) => toRows(vertices));
const lasso = (x, y) => Math.abs(Math.hypot(x - 70, y - 99) - 50) < 9 || (x > 120 && Math.abs(y - 99) < 7);

describe("the centre line of an area", () => {
  test("runs down the middle of a band from shore to shore, and knows each cell's distance from the shore", () => {
    const result = lineOf(band);
    expect(result.curves.map(({ length }) => Math.round(length / 4))).toEqual([50]);
    for (const [, y] of placesOf(result)) expect(Math.abs(y - 15)).toBeLessThan(2);
    for (const [i, [x, y]] of mask(band).entries())
      if (x === 99) expect(result.perRow.shore[i]).toBeCloseTo(Math.min(y, 30 - y) + 0.5, 6);
  });

  test("stays inside a ragged hairpin, and has no twigs", () => {
    const random = createRandom(1);
    const away = (x, y) => Math.abs((x < 150 ? Math.abs(y - 99) : Math.hypot(x - 150, y - 99)) - 20);
    const result = lineOf((x, y) => away(x, y) < 13 + 3 * random.uniform());
    expect(result.curves).toHaveLength(1);
    for (const [x, y] of placesOf(result)) expect(away(x, y)).toBeLessThan(8);
  });

  test("has one junction at a crossing, whatever the order of the rows, and survives saving", () => {
    const result = lineOf(cross);
    expect(result.junctions.map(({ point, curves }) => [...point.map(Math.round), curves.length])).toEqual([
      [99, 99, 4],
    ]);
    const reversed = fit(mask(cross).reverse(), { method, area: true });
    expect(reversed.meanSquaredDistance).toBeCloseTo(result.meanSquaredDistance, 6);
    expect(load(save(result)).curves).toHaveLength(4);
  });

  test("follows shape, closed, ends and width", () => {
    expect(topologyOf(lineOf(lasso).curves)).toMatchObject({ leaves: 1, cycles: 1 });
    expect(topologyOf(lineOf(lasso, { shape: "tree" }).curves)).toMatchObject({ cycles: 0 });
    const [loop] = lineOf(lasso, { closed: true }).curves;
    expect([loop.closed, Math.abs(loop.length / (100 * Math.PI) - 1) < 0.03]).toEqual([true, true]);
    expect(lineOf(cross, { shape: "curve" }).curves).toHaveLength(1);
    const places = placesOf(
      lineOf(cross, {
        ends: [
          [0, 99],
          [99, 0],
        ],
      }),
    );
    expect([places[0], places.at(-1)].flat().map((x) => Math.abs(Math.round(x)))).toEqual([0, 99, 99, 0]);
    const spur = (x, y) => Math.abs(y - 99) < 5 || (Math.abs(x - 99) < 3 && y > 99 && y < 130);
    expect([lineOf(spur).curves.length, lineOf(spur, { width: 40 }).curves.length]).toEqual([3, 1]);
  });

  test("keeps its main line to the wide arm", () => {
    const result = lineOf(bandWithArm, { shape: "curve" });
    for (const [, y] of placesOf(result)) expect(Math.abs(y - 20)).toBeLessThan(2);
  });

  test("passes both sides of an island, and one side of an islet by the shore", () => {
    const withIsland = (at) => lineOf((x, y) => y < 60 && Math.hypot(x - 99, y - at) > 4).curves.length;
    expect([withIsland(30), withIsland(8)]).toEqual([4, 1]);
  });

  test("gives a round piece a line, and a speck none", () => {
    const { curves } = lineOf(
      (x, y) => Math.hypot(x - 40, y - 40) < 30 || Math.abs(y - 150) < 8 || (x === 150 && y === 20),
    );
    expect(curves.map(({ length }) => Math.round(length / 10)).sort((a, b) => a - b)).toEqual([6, 20]);
  });

  test("of a few cells is their straight line", () => {
    expect(lineOf((x, y) => x < 3 && y < 2, { shape: "curve" }).curves[0].length).toBeCloseTo(2);
  });

  test("refuses what it cannot honour", () => {
    expect(() => lineOf(cross, { closed: true })).toThrow("exactly one hole");
    expect(() =>
      fit(
        [0, 1, 2, 3.5, 4.5, 5.5].map((x, y) => [x, y]),
        { method, area: true },
      ),
    ).toThrow("even grid");
  });
});
