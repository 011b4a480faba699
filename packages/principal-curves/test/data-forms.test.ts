import {
  Float16,
  Table,
  TimestampMillisecond,
  tableFromArrays,
  tableFromIPC,
  tableToIPC,
  vectorFromArray,
} from "apache-arrow";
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
const [x, y] = [0, 1].map((j) => rows.map((row) => row[j]));
const objects = rows.map(([x, y], id) => ({ id, name: `row ${id}`, x, y, seen: new Date(id) }));
const point = (coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: coordinates && { type: "Point", coordinates },
});
const collection = (features) => ({ type: "FeatureCollection", features });
const plain = fit(rows);

describe("the same rows give the same λ", () => {
  const arrow = tableFromArrays({ x: Float64Array.from(x), y: Float64Array.from(y) });
  test.each([
    ["objects, by their numeric columns", objects, {}],
    ["objects, by name", objects, { columns: ["x", "y"] }],
    ["objects, by accessor", objects, { columns: [(row) => row.x, (_, i) => y[i]] }],
    ["objects of text, as from d3.csv", rows.map(([x, y]) => ({ x: String(x), y: String(y) })), {}],
    ["a Set of objects", new Set(objects), {}],
    ["some columns of lists", rows.map((row) => ["a", ...row]), { columns: [1, 2] }],
    ["an object of columns", { x, y: Float64Array.from(y), name: objects.map(({ name }) => name) }, {}],
    ["an Arrow table", tableFromIPC(tableToIPC(arrow)), {}],
    ["an Arrow table in two batches", arrow.slice(0, 70).concat(arrow.slice(70)), { columns: ["x", "y"] }],
    ["GeoJSON points in a plane", collection(rows.map((row) => point(row))), { geo: false }],
  ])("as %s", (_, data, options) => {
    const result = fit(data, options);
    expect(result.lambda).toEqual(plain.lambda);
    const columns = result.columns ? undefined : options.columns;
    expect(project(result, data, { columns }).lambda).toEqual(plain.lambda);
  });

  test("in a worker and in a bootstrap", async () => {
    const options = { columns: [(row) => row.x, "y"], weights: () => 1 };
    expect((await fitAsync(objects, { ...options, workers: 1 })).lambda).toEqual(plain.lambda);
    expect(bootstrap(objects, { ...options, replicates: 10 }).uncertainty).toEqual(
      bootstrap(rows, { replicates: 10 }).uncertainty,
    );
  });
});

test("a model knows its columns by name, also once saved", () => {
  const result = fit(objects);
  expect(result.columns).toEqual(["x", "y"]);
  expect(project(load(save(result)), { other: x, y, x }).lambda).toEqual(plain.lambda);
  expect(projectLineages(result, objects)[0].pseudotime).toEqual(plain.lambda);
  expect(summarise(result, objects)).toEqual(summarise(plain, rows));
  expect(project(result, []).lambda).toHaveLength(0);
  expect(project(result, new Table({ x: vectorFromArray([0.5], new Float16()), y: vectorFromArray([1n]) }))).toEqual(
    project(plain, [[0.5, 1]]),
  );
});

describe("options that stand for a column", () => {
  const time = Array.from(cloud.positions, (at) => Math.round(1e6 * (9 - at)));
  const timed = fit(rows, { time });
  test.each([
    ["Dates", time.map((at) => new Date(at))],
    ["ISO dates", time.map((at) => new Date(at).toISOString())],
    ["BigInts", BigInt64Array.from(time, BigInt)],
    [
      "an Arrow vector",
      vectorFromArray(
        time.map((at) => new Date(at)),
        new TimestampMillisecond(),
      ),
    ],
    ["an array-like", { ...time, length: time.length }],
    ["a name", "time"],
    ["an accessor", (row) => row.time],
  ])("time takes %s", (_, given) => {
    expect(fit({ x, y, time }, { time: given, ...(given !== "time" && { columns: ["x", "y"] }) }).lambda).toEqual(
      timed.lambda,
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
    expect(fit(data, { columns, passes: "day" }).lambda).toEqual(
      fit(rows, { passes: rows.map((_, i) => i % 2) }).lambda,
    );
    expect(fit(data, { columns, labels: "type", from: 1 }).lineages.names).toEqual(["2"]);
  });
});

test("a null in an Arrow vector is a missing value, and not the 0 that is stored", () => {
  const table = new Table({ x: vectorFromArray([null, ...x]), y: vectorFromArray([0, ...y]) });
  expect(() => fit(table)).toThrow('row 0, column "x": expected a finite number; got null');
  const { lambda } = fit(table, { missing: "skip" });
  expect([...lambda]).toEqual([Number.NaN, ...Array.from(plain.lambda, (at) => expect.closeTo(at, 6))]);
});

test.each([
  [objects, { columns: ["x", "z"] }, 'columns: there is no column "z"; the columns are id, name, x, y, seen'],
  [objects, { weights: "w" }, 'weights: there is no column "w"'],
  [objects, { columns: "x" }, "columns must be a list"],
  [objects, { columns: ["x", "x"] }, '"x" is given twice'],
  [objects, { columns: ["x", "name"] }, 'row 0, column "name": expected a number; got "row 0"'],
  [objects, { time: "name" }, "row 0: time must be a finite number or a date"],
  [[...objects, null], {}, "row 150: expected an object"],
  [[{ name: "a" }], {}, "found no column of numbers"],
  [{ x, y: y.slice(1) }, {}, 'column "y" must be a list of 150 values'],
  [rows, { weights: "w" }, "the columns are numbered 0, 1"],
  [Promise.resolve(rows), {}, "a promise, which must be awaited"],
  [collection([]), {}, "there are no rows"],
])("bad data get a message that names the place (%#)", (data, options, message) => {
  expect(() => fit(data, options)).toThrow(message);
});

test("a model without names asks for the columns of objects", () => {
  expect(() => project(plain, objects)).toThrow("give the option columns");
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
