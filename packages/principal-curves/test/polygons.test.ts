import { fit, geoJsonOf, widthAlong } from "principal-curves";
import { readArea } from "principal-curves/io";
import { describe, expect, test } from "vitest";
import { cross, mask } from "../../area-fitter/test/masks.js";

const box = (x, y, w, h) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
  [x, y],
];

describe("the centre line of an area", () => {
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
  const { features } = geoJsonOf(fit(mask(cross), { area: true }));
  const [lines, junction] = [features.slice(0, -1), features.at(-1)];
  expect([lines.length, junction.geometry.type, junction.properties.degree]).toEqual([4, "Point", 4]);
  for (const { properties, geometry } of lines) {
    const side = [properties.from, properties.to].indexOf(junction.properties.node);
    expect([geometry.coordinates[0], geometry.coordinates.at(-1)][side]).toEqual(junction.geometry.coordinates);
  }
});

test("a method that cannot trace an area refuses one", () => {
  expect(() => fit(mask(cross), { area: true, method: "hs" })).toThrow("area");
});
