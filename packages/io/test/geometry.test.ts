import { toRows } from "@principal-curves/core";
import { fileSource, readData } from "@principal-curves/io";
import { describe, expect, test } from "vitest";
import { dataOf, fileOf, linesOf, openFile } from "../../../test/tables.js";

const feature = (type, coordinates, properties = {}, id) => ({
  type: "Feature",
  id,
  properties,
  geometry: type && { type, coordinates },
});
const collection = (features, name) =>
  JSON.stringify({ type: "FeatureCollection", crs: name && { type: "name", properties: { name } }, features });
const points = (propertiesOf) => [0, 1, 2].map((k) => feature("Point", [10 + k, 60], propertiesOf(k)));
const step = (x, y) => [
  [x, y],
  [x + 1, y],
];

describe("columns are places", () => {
  test.each([
    "lat,lon",
    "Latitude,Longitude",
    "decimalLatitude,decimalLongitude",
    "location-lat,location-long",
    "Lat (deg),Lng (deg)",
    "GPSLatitude,GPSLongitude",
  ])("if they are named %s", async (header) => {
    const { options, points, leftOut } = await dataOf(`${header},speed\n60,10,5.5\n61,11,6.5\n`);
    expect([options.geo, toRows(points)[0], leftOut]).toEqual([
      true,
      [10, 60],
      [{ name: "speed", reason: "not a place" }],
    ]);
  });

  test.each([
    ["their values are out of range", "lat,lon\n6650000,555000\n6650100,555100\n", {}],
    ["they are of something else", "lat_acc,long_acc\n0.1,0.2\n0.3,0.1\n", {}],
    ["that is denied", "lat,lon\n60,10\n61,11\n", { geo: false }],
    ["they are to be scaled", "lat,lon\n60,10\n61,11\n", { scale: true }],
    ["others are chosen with them", "lat,lon,depth\n60,10,1\n61,11,2\n", { columns: ["lat", "lon", "depth"] }],
  ])("but not if %s", async (_, text, roles) => {
    const { options, columns } = await dataOf(text, roles);
    expect([Boolean(options.geo), columns.join()]).toEqual([false, text.split("\n")[0]]);
  });

  test("beside their elevation and the results of an earlier fit", async () => {
    const { columns, smooth, elevation } = await dataOf(
      "alt,lat,lon,fitted_lon,fitted_lat\n5,60,10,10,60\n7,61,11,11,61\n",
    );
    expect([columns, smooth.names[elevation], [...smooth.points.data]]).toEqual([["lon", "lat"], "alt", [5, 7]]);
  });
});

describe("loose points", () => {
  test.each([
    ["no times", () => ({}), false],
    ["a heading", (k) => ({ track: 90 + k }), false],
    ["one date", () => ({ time: "2024-01-01" }), false],
    ["times in no order", (k) => ({ time: `2024-01-0${[2, 1, 3][k]}` }), false],
    ["dates in order", (k) => ({ time: `${k + 13}.1.2024` }), true],
    ["times in order", (k) => ({ time: `2024-01-0${k + 1}`, track: 90 + k }), true],
  ])("with %s", async (_, propertiesOf, isTrack) => {
    const { tracks } = await dataOf(collection(points(propertiesOf)));
    expect(tracks).toEqual(isTrack ? ["in", "in", "in"] : undefined);
  });

  test("may be a sequence, with or without separators of records", async () => {
    const all = points(() => ({}));
    for (const text of [
      all.map((one) => JSON.stringify(one)).join("\n"),
      all.map((one) => `\x1e${JSON.stringify(one, null, 1)}\n`).join(""),
    ])
      expect(toRows((await dataOf(text)).points).flat()).toEqual([10, 60, 11, 60, 12, 60]);
  });

  test("are not fitted as places when their properties are chosen", async () => {
    const { options, columns } = await dataOf(collection(points((k) => ({ a: k, b: 2 * k }))), { columns: ["a", "b"] });
    expect([options.geo, columns]).toEqual([undefined, ["a", "b"]]);
  });
});

test("features keep their IDs, their properties, the values of their positions, and their order", async () => {
  const features = [
    feature("Point", [5, 5], { name: "+/-" }, "marker"),
    feature(
      "LineString",
      step(1, 1),
      { name: "bus", coordinateProperties: { times: ["8:00", "8:01"], heart: [90, 95] } },
      7,
    ),
    feature(null, null, { name: "lost" }),
  ];
  expect(await linesOf(await openFile(collection(features)))).toEqual([
    "track,time,lon,lat,id,name,heart",
    "markers,,5,5,marker,+/-,",
    "in,8:00,1,1,7,bus,90",
    "in,8:01,2,1,7,bus,95",
    "markers,,,,,lost,",
  ]);
});

test("GPX keeps its names and extensions", async () => {
  const waypoint =
    '<wpt lat="1" lon="2"><name>Fish &amp; caf&#233;</name><extensions><x:hr>90</x:hr></extensions></wpt>';
  expect(await linesOf(await openFile(`<gpx>${waypoint}</gpx>`))).toEqual(["lon,lat,name,hr", "2,1,Fish & café,90"]);
  const track = '<trk><name>007</name><trkseg><trkpt lat="1" lon="2"><hdop>1.5</hdop></trkpt></trkseg></trk>';
  expect(await linesOf(await openFile(`<gpx>${track}</gpx>`))).toEqual([
    "track,lon,lat,track_name,hdop",
    "in,2,1,007,1.5",
  ]);
});

describe("a reference system", () => {
  test.each([
    ["urn:ogc:def:crs:EPSG::32632", 555_000, { geo: false, crs: "EPSG:32632" }],
    ["http://www.opengis.net/def/crs/EPSG/0/27700", 5, { geo: false, crs: "EPSG:27700" }],
    ["EPSG:4258", 5, { geo: true, crs: "EPSG:4258" }],
    ["urn:ogc:def:crs:OGC:1.3:CRS84", 5, { geo: true, crs: undefined }],
    [undefined, 555_000, { geo: false, crs: undefined }],
  ])("%s is kept", async (name, x, expected) => {
    const { geo, crs } = (await dataOf(collection([feature("LineString", step(x, 5))], name))).options;
    expect({ geo, crs }).toEqual(expected);
  });

  test("must be the same in all files", async () => {
    const files = ["EPSG:32632", "EPSG:32633"].map((name) =>
      fileOf(collection([feature("LineString", step(5, 5))], name), name),
    );
    await expect(fileSource(files).open().then(readData)).rejects.toThrow("reproject them to one system");
  });
});

describe("vertices", () => {
  test.each([
    ["OBJ", "# cube\nmtllib a.mtl\nv 1 2 3 0.5 0.5 0.5\nvn 0 0 1\nv 4 5 6\nf 1//1 2//1 1//1\n"],
    ["SWC", "# neuron\n1 1 1 2 3 0.5 -1\n2 3 4 5 6 0.4 1\n"],
  ])("are read from %s", async (_, text) => {
    const { columns, points } = await dataOf(text);
    expect([columns.join(), [...points.data]]).toEqual(["x,y,z", [1, 2, 3, 4, 5, 6]]);
  });

  test("a fault is named by its line, and a format that is not read by its name", async () => {
    await expect(fileSource([fileOf("v 1 2 3\nv 4 five 6\n", "a.obj")]).open()).rejects.toThrow('line 2, column "y"');
    await expect(openFile("ply\nformat ascii 1.0\nend_header\n1 2 3\n4 5 6\n")).rejects.toThrow("this is PLY");
  });
});
