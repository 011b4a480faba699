import {
  arc,
  bootstrap,
  elevationAt,
  fit,
  fitAsync,
  geoJsonOf,
  load,
  project,
  projectLineages,
  save,
  summarise,
  toRows,
} from "principal-curves";
import { describe, expect, test } from "vitest";

const cloud = arc({ n: 150 }).load();
const rows = toRows(cloud.points);
const objects = rows.map(([x, y], id) => ({ id, name: `row ${id}`, x, y, seen: new Date(id) }));
const point = (coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: coordinates && { type: "Point", coordinates },
});
const collection = (features) => ({ type: "FeatureCollection", features });
const plain = fit(rows);

test("the default fit and its summary are the same for objects as for lists", () => {
  const result = fit(objects);
  expect(result.lambda).toEqual(plain.lambda);
  expect(projectLineages(result, objects)[0].pseudotime).toEqual(plain.lambda);
  expect(summarise(result, objects)).toEqual(summarise(plain, rows));
});

test("accessors serve in a worker and in a bootstrap", async () => {
  const options = { columns: [(row) => row.x, "y"], weights: () => 1 };
  expect((await fitAsync(objects, { ...options, workers: 1 })).lambda).toEqual(plain.lambda);
  expect(bootstrap(objects, { ...options, replicates: 10 }).uncertainty).toEqual(
    bootstrap(rows, { replicates: 10 }).uncertainty,
  );
});

test("weights, passes and labels take names, BigInts and Dates", () => {
  const data = objects.map((row, i) => ({
    ...row,
    w: BigInt(1 + (i % 3)),
    day: new Date(i % 2),
    type: cloud.positions[i] < 0.5 ? 1n : 2n,
  }));
  const columns = ["x", "y"];
  expect(fit(data, { columns, weights: "w" }).lambda).toEqual(
    fit(rows, { weights: data.map(({ w }) => Number(w)) }).lambda,
  );
  expect(fit(data, { columns, passes: "day" }).lambda).toEqual(fit(rows, { passes: rows.map((_, i) => i % 2) }).lambda);
  expect(fit(data, { columns, labels: "type", from: 1 }).lineages.names).toEqual(["2"]);
});

describe("on the globe", () => {
  // A road east along the equator, over a hill of 100 m.
  const road = Array.from({ length: 300 }, (_, i) => [
    i / 3000,
    1e-5 * Math.sin(i * i),
    100 * Math.sin((Math.PI * i) / 299) + Math.sin(7 * i * i),
  ]);
  const flat = road.map(([lon, lat]) => [lon, lat]);
  const places = fit(flat, { geo: true });

  test("a third coordinate is elevation, which is smoothed and does not move the curve", () => {
    const result = fit(road, { geo: true, from: road[0] });
    expect(result.lambda).toEqual(fit(flat, { geo: true, from: flat[0] }).lambda);
    const model = load(save(result));
    for (const share of [0.1, 0.5, 0.8])
      expect(
        Math.abs(elevationAt(model, share * result.curves[0].length) - 100 * Math.sin(Math.PI * share)),
      ).toBeLessThan(1.5);
    expect(geoJsonOf(model).features[0].geometry.coordinates[0]).toHaveLength(3);
    expect(project(model, road).lambda).toEqual(result.lambda);
    expect(fit([flat[0], ...road.slice(1)], { geo: true }).lambda).toEqual(places.lambda);
  });

  test("longitude and latitude are found by name, in any order", () => {
    const fixes = road.map(([lng, lat, alt]) => ({ speed: lng, lat, lng, alt }));
    expect(fit(fixes, { geo: true })).toMatchObject({
      lambda: places.lambda,
      columns: ["lng", "lat"],
      profiles: [expect.anything()],
    });
    expect(fit(fixes, { geo: true, columns: ["lat", "lng"] }).lambda).toEqual(places.lambda);
    expect(project(places, fixes).lambda).toEqual(places.lambda);
  });

  test("GeoJSON points are in degrees, keep their properties, and keep their place if they have none", () => {
    const features = flat.map((place, i) => point(place, { when: new Date(-i).toISOString() }));
    expect(fit(collection(features)).lambda).toEqual(places.lambda);
    for (const time of ["when", (feature) => feature.properties.when])
      expect(fit(features, { time }).lambda.at(-1)).toBeLessThan(50);
    expect(project(places, [point(null), features[5]], { missing: "skip" }).lambda).toEqual(
      Float64Array.of(Number.NaN, places.lambda[5]),
    );
  });

  test("lines are passes, and points beside them are placed but not fitted", () => {
    const lines = [0, 1].map((k) => flat.map(([lon, lat]) => [lon, lat + 1e-4 * k]));
    const route = fit(lines.flat(), { geo: true, passes: lines.flatMap((line, k) => line.map(() => k)) });
    const tracks = { type: "MultiLineString", coordinates: lines };
    expect(fit(tracks).lambda).toEqual(route.lambda);
    const marked = fit(collection([{ type: "Feature", geometry: tracks }, point([0.05, 0.01])]));
    expect(marked.curves[0].length).toBeCloseTo(route.curves[0].length, 3);
    expect(marked.distance.at(-1) / 1106).toBeCloseTo(1, 1);
    expect(fit(tracks, { method: "line" }).lambda[0]).toBeLessThan(1);
  });

  test("a polygon gives its centre line", () => {
    const shore = [
      [0, 0],
      [1000, 0],
      [1000, 100],
      [0, 100],
      [0, 0],
    ];
    const { curves, columns } = fit({ type: "Polygon", coordinates: [shore] });
    expect([curves.length, columns]).toEqual([1, ["x", "y"]]);
    for (const [, y] of toRows(curves[0].vertices)) expect(Math.abs(y - 50)).toBeLessThan(3);
  });
});
