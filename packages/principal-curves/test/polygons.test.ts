import { fit, fitGroups, geoJsonOf, load, loadGroups, project, save, widthAlong } from "principal-curves";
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

describe("polygons anywhere on the globe", () => {
  const METRES_PER_DEGREE = 111_195;
  const feature = (id, name, ...rings) => ({
    type: "Feature",
    id,
    properties: { name, length: id },
    geometry: { type: "MultiPolygon", coordinates: rings.map((ring) => [ring]) },
  });
  const middleWidths = (result) => widthAlong(result).atVertices.map((widths) => widths[widths.length >> 1]);

  test("a long band and a far pond each have their true width", () => {
    const result = fit([feature(1, "band", box(-60, 50, 100, 1)), feature(2, "pond", box(120, -30, 0.004, 0.0002))]);
    const widths = middleWidths(result).sort((a, b) => b - a);
    expect([widths[0], widths[1] / 0.0002].map((width) => width / METRES_PER_DEGREE)).toEqual([
      expect.closeTo(1, 1),
      expect.closeTo(1, 1),
    ]);
  });

  test("a sharp tip has no spur", () => {
    expect(
      fit(
        feature(1, "spike", [
          [0, 0],
          [1, 0.04],
          [1, -0.04],
          [0, 0],
        ]),
      ).curves,
    ).toHaveLength(1);
  });

  test("each feature gets a line in its largest part, from left to right, with its id and properties", () => {
    const features = [
      feature(7, "a", box(0, 0, 1, 0.1), box(0, 1, 2, 0.2)),
      feature(8, "b", box(50, 0, 1, 0.1).reverse()),
    ];
    const groups = fitGroups(features, { by: "name" });
    const lines = geoJsonOf(groups).features;
    expect(lines).toMatchObject([
      { id: 7, properties: { name: "a", length: expect.closeTo(2 * METRES_PER_DEGREE, -4) } },
      { id: 8, properties: { name: "b" } },
    ]);
    const ends = lines.map(({ geometry: { coordinates } }) => [coordinates[0], coordinates.at(-1)].flat());
    expect(ends).toEqual(
      [
        [0, 1.1, 2, 1.1],
        [50, 0.05, 51, 0.05],
      ].map((row) => row.map((x) => expect.closeTo(x, 1))),
    );

    const saved = loadGroups(save(groups));
    expect([saved.by, saved.groups.map(({ key }) => key)]).toEqual(["name", ["a", "b"]]);
    expect(project(saved.groups[1].fit, [[50.5, 0.05]]).lambda[0] / METRES_PER_DEGREE).toBeCloseTo(0.5, 1);
    expect(() => load(save(groups))).toThrow("loadGroups");
  });
});
