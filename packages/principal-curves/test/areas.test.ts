import { bootstrap, fit, load, save, summarise, toRows, widthAlong } from "principal-curves";
import { geoJsonOf, readArea } from "principal-curves/io";
import { createRandom } from "principal-curves/toolkit";
import { describe, expect, test } from "vitest";

const range = (n) => [...Array(n).keys()];
const mask = (isIn) => range(200).flatMap((y) => range(200).flatMap((x) => (isIn(x, y) ? [[x, y]] : [])));
const lineOf = (isIn, options) => fit(mask(isIn), { area: true, ...options });
const placesOf = ({ curves }) => curves.flatMap(({ vertices }) => toRows(vertices));
const cross = (x, y) => Math.abs(x - 99) < 10 || Math.abs(y - 99) < 10;
const lasso = (x, y) => Math.abs(Math.hypot(x - 70, y - 99) - 50) < 9 || (x > 120 && Math.abs(y - 99) < 7);
const box = (x, y, w, h) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
  [x, y],
];

describe("the centre line of an area", () => {
  test("runs down the middle of a band from shore to shore, and knows its width", () => {
    const result = lineOf((_, y) => y <= 30);
    expect(result.curves.map(({ length }) => Math.round(length / 4))).toEqual([50]);
    for (const [, y] of placesOf(result)) expect(Math.abs(y - 15)).toBeLessThan(2);
    for (const width of widthAlong(result).atVertices[0]) expect(Math.abs(width - 31)).toBeLessThan(2);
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
    const reversed = fit(mask(cross).reverse(), { area: true });
    expect(reversed.meanSquaredDistance).toBeCloseTo(result.meanSquaredDistance, 6);
    expect(load(save(result)).curves).toHaveLength(4);
  });

  test("follows shape, closed, ends and width", () => {
    expect(summarise(lineOf(lasso), mask(lasso)).shape).toMatchObject({ leaves: 1, cycles: 1 });
    expect(summarise(lineOf(lasso, { shape: "tree" }), mask(lasso)).shape).toMatchObject({ cycles: 0 });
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

  test("keeps its main line to the wide arm, whose width a long thin one does not add to", () => {
    const result = lineOf((x, y) => Math.abs(y - 20) <= 10 || (Math.abs(x - 120) < 3 && y > 20), { shape: "curve" });
    for (const [, y] of placesOf(result)) expect(Math.abs(y - 20)).toBeLessThan(2);
    for (const width of widthAlong(result).atVertices[0]) expect(Math.abs(width - 21)).toBeLessThan(2.5);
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
    expect(() => lineOf(cross, { method: "hs" })).toThrow("area");
    expect(() => bootstrap(mask(cross), { area: true })).toThrow("area");
    expect(() =>
      fit(
        [0, 1, 2, 3.5, 4.5, 5.5].map((x, y) => [x, y]),
        { area: true },
      ),
    ).toThrow("even grid");
  });

  test("of a polygon is in metres, across the date line too", async () => {
    const { points, options } = await readArea({
      type: "MultiPolygon",
      coordinates: [[box(179.5, 60, 0.5, 0.02)], [box(-180, 60, 0.5, 0.02)]],
    });
    const result = fit(points, options);
    expect(result.curves.map(({ length }) => Math.round(length / 2000))).toEqual([28]);
    expect(widthAlong(result).atRows[points.n >> 1] / 2224).toBeCloseTo(1, 1);
    expect(geoJsonOf(result).features[0].geometry.type).toBe("MultiLineString");
  });

  test("passes through a strait that is narrower than a cell", async () => {
    const coordinates = [[box(0, 0, 1000, 200)], [box(1000, 100, 300, 0.01)], [box(1300, 0, 1000, 200)]];
    const { points, options } = await readArea({ type: "MultiPolygon", coordinates });
    expect(fit(points, options).curves.map(({ length }) => Math.round(length / 100))).toEqual([23]);
  });
});

test("a network's GeoJSON has the nodes of each line, and its junctions where the lines end", () => {
  const { features } = geoJsonOf(lineOf(cross));
  const [lines, junction] = [features.slice(0, -1), features.at(-1)];
  expect([lines.length, junction.geometry.type, junction.properties.degree]).toEqual([4, "Point", 4]);
  for (const { properties, geometry } of lines) {
    const side = [properties.from, properties.to].indexOf(junction.properties.node);
    expect([geometry.coordinates[0], geometry.coordinates.at(-1)][side]).toEqual(junction.geometry.coordinates);
  }
});

test("the width of a cloud follows its noise", () => {
  const random = createRandom(2);
  const rows = range(6000).map((i) => [i / 60, (i < 3000 ? 0.5 : 1.5) * random.normal()]);
  const { atRows } = widthAlong(fit(rows, { scale: false }));
  const meanOver = (from) => atRows.subarray(from, from + 2000).reduce((a, b) => a + b) / 2000;
  expect(meanOver(500) / (3.66 * 0.5)).toBeCloseTo(1, 0.7);
  expect(meanOver(3500) / (3.66 * 1.5)).toBeCloseTo(1, 0.7);
});
