// The library and the command agree on which columns are fitted, and on whether they are places.

import { cpSync, writeFileSync } from "node:fs";
import { geoJsonOf } from "@principal-curves/analysis";
import { load, project, save } from "@principal-curves/core";
import {
  Decimal,
  Dictionary,
  DurationSecond,
  Int8,
  Int32,
  makeData,
  makeVector,
  Table,
  TimestampMillisecond,
  vectorFromArray,
} from "apache-arrow";
import { expect, test } from "vitest";
import { asWritten, fit, scratchCommand } from "./command.js";

const { cwd, run, rows, read, write } = scratchCommand();
const arc = Array.from({ length: 60 }, (_, i) => [Math.cos((Math.PI * i) / 59), Math.sin((Math.PI * i) / 59)]);
const places = arc.map(([x, y], i) => ({ lat: 60 + y / 111.195, lon: 10 + x / 55.597, speed: (i * 7) % 5 }));
const lengthOf = ({ curves }) => curves[0].length;
write("places.csv", `lat,lon,speed\n${places.map((row) => Object.values(row).join()).join("\n")}`);

test("latitude and longitude are places in every form, and in the command", async () => {
  const result = fit(places);
  expect([result.columns, lengthOf(result)]).toEqual([["lon", "lat"], expect.closeTo(3142, -1)]);
  const flat = {
    data: Float64Array.from(places.flatMap(({ lat, lon }) => [lat, lon])),
    n: 60,
    dim: 2,
    names: ["lat", "lon"],
  };
  for (const other of [fit(flat), fit(flat, { geo: true }), fit(places, { columns: ["lat", "lon"] })])
    expect(other.lambda).toEqual(result.lambda);
  expect(project(result, flat).lambda[30]).toBeCloseTo(result.lambda[30], 6);
  expect((await rows("fit", "places.csv")).map(({ lambda }) => +lambda)).toEqual(asWritten(result.lambda));
});

test.each([
  [{ geo: false }, "--no-geo"],
  [{ scale: true }, "--scale"],
  [{ monotone: true }, "--monotone"],
])("they are plain numbers under %o", async (options, flag) => {
  const { columns, space } = fit(places, options);
  expect([columns.join(), space.geo]).toEqual(["lat,lon,speed", undefined]);
  expect(JSON.parse((await run(["fit", "places.csv", "--json", flag])).stdout).columns).toEqual(columns);
});

test("a point that is given with its latitude first is refused", () => {
  expect(() => fit(places, { from: [60, 10.02] })).toThrow(
    "from: 60, 10.02 is far from the rows; give the longitude first",
  );
  expect(fit(places, { from: [10.02, 60] }).lambda[0]).toBeCloseTo(0, 3);
});

test("an Arrow table is fitted without its times and categories, and with its decimals", () => {
  const cents = Uint32Array.from(arc.flatMap(([, y]) => [Math.round(100 * y), 0, 0, 0]));
  const table = new Table({
    x: vectorFromArray(arc.map(([x]) => x)),
    y: makeVector(makeData({ type: new Decimal(2, 9), length: 60, data: cents })),
    seen: vectorFromArray(
      arc.map((_, i) => 1e12 + i),
      new TimestampMillisecond(),
    ),
    wait: makeVector(
      makeData({ type: new DurationSecond(), length: 60, data: new BigInt64Array(60).map((_, i) => BigInt(i % 7)) }),
    ),
    cluster: vectorFromArray(
      arc.map((_, i) => i % 3),
      new Dictionary(new Int32(), new Int8()),
    ),
  });
  const result = fit(table, { time: "seen" });
  expect([result.columns, lengthOf(result), result.lambda[0]]).toEqual([["x", "y"], expect.closeTo(Math.PI, 1), 0]);
});

test("a reference system goes from GeoJSON through a saved model to GeoJSON, and other rows must be in it", async () => {
  const inSystem = (code) => ({
    type: "MultiPoint",
    crs: { type: "name", properties: { name: `urn:ogc:def:crs:EPSG::${code}` } },
    coordinates: arc.map(([x, y]) => [555_000 + 1000 * x, 6_650_000 + 1000 * y]),
  });
  const [own, other] = [inSystem(32632), inSystem(32633)];
  const model = load(save(fit(own)));
  expect(geoJsonOf(model).crs).toEqual(own.crs);
  expect(() => project(model, other)).toThrow('the rows are in "EPSG:32633", and the model in "EPSG:32632"');
  write("own.geojson", JSON.stringify(own));
  write("other.geojson", JSON.stringify(other));
  await rows("fit", "own.geojson", "--curve", "stations.geojson", "--stations", "500", "--save", "model.json");
  expect(JSON.parse(read("stations.geojson")).crs).toEqual(own.crs);
  expect(await rows("project", "model.json", "own.geojson")).toHaveLength(60);
  expect((await run(["project", "model.json", "other.geojson"])).stderr).toContain("reproject them first");
});

test("a folder is read as its parts, and --no-closed asks for an open curve", async () => {
  cpSync("packages/parquet-format/test/fixtures/parts", `${cwd}/parts`, { recursive: true });
  writeFileSync(`${cwd}/parts/_SUCCESS`, "");
  expect((await rows("fit", "parts")).map(({ site }) => site)).toEqual(["a b", "c", "c"]);
  expect(JSON.parse((await run(["fit", "--dataset", "circle", "--no-closed", "--json"])).stdout).curves).toMatchObject([
    { closed: false },
  ]);
});
