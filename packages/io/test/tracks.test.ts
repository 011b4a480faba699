import { load } from "@principal-curves/core";
import {
  openTable,
  readPoints,
  readTimes,
  readTracks,
  toGeoJson,
  toGpx,
  writeTable,
} from "@principal-curves/io/internal";
import { expect, test } from "vitest";

const model = load(
  JSON.stringify({
    ...{ format: "principal-curves", version: 1, method: { name: "hs", options: {} }, junctions: [], details: {} },
    space: { centre: [0, 0], scale: [1, 1], geo: { origin: [180, 0], west: -180 } },
    curves: [
      {
        closed: false,
        length: 1,
        arcLength: [0, 1],
        vertices: [
          [179, 0],
          [-179, 2],
        ],
      },
    ],
  }),
);
const places = (tracks) => tracks.map((track) => track.map(({ lon, lat, elevation }) => [lon, lat, elevation]));

test("a curve comes back from GPX, and from GeoJSON cut at the date line", async () => {
  expect(places(await readTracks(toGpx(model, [[5, 7]])))).toEqual([
    [
      [179, 0, 5],
      [-179, 2, 7],
    ],
  ]);
  expect(places(await readTracks(toGeoJson(model, [[5, 7]])))).toEqual([
    [
      [179, 0, 5],
      [180, 1, 6],
    ],
    [
      [-180, 1, 6],
      [-179, 2, 7],
    ],
  ]);
});

async function csvOf(text) {
  let written = "";
  for await (const chunk of writeTable(await openTable(text), { names: [], next: () => [] })) written += chunk;
  return written.trim().split("\n");
}
const point = (tag, lon) => `<${tag} lat="1" lon="${lon}"><time>2024-01-01T00:00:0${lon}Z</time></${tag}>`;

test("segments, tracks and routes stay apart", async () => {
  const segments = [1, 2].map((lon) => `<trkseg>${point("trkpt", lon)}</trkseg>`).join("");
  expect(await csvOf(`<gpx>${point("wpt", 9)}<trk>${segments}</trk><rte>${point("rtept", 3)}</rte></gpx>`)).toEqual([
    "track,time,lon,lat",
    "track 1,2024-01-01T00:00:01Z,1,1",
    "track 2,2024-01-01T00:00:02Z,2,1",
    "track 3,2024-01-01T00:00:03Z,3,1",
  ]);
});

test("waypoints are read where there is nothing else", async () => {
  const text = `\n<?xml version="1.0"?><gpx><trk/>${point("wpt", 4)}${point("wpt", 5)}</gpx>`;
  expect(places(await readTracks(text))[0].map(([lon]) => lon)).toEqual([4, 5]);
});

test("a point's properties are columns that stay text, and a feature with no place keeps its row", async () => {
  const feature = (geometry, properties) => ({ type: "Feature", geometry, properties });
  const features = [
    feature({ type: "Point", coordinates: [1, 2] }, { depth: 0.5, lat: "north", track: "=a" }),
    feature({ type: "Point", coordinates: [] }, { depth: 9 }),
    feature(null, null),
    feature({ type: "Polygon", coordinates: [] }, {}),
    feature({ type: "MultiPoint", coordinates: [[3, 4], []] }, { time: 7 }),
  ];
  const lines = features.map((each) => JSON.stringify(each));
  for (const text of [JSON.stringify({ type: "FeatureCollection", features }), `[${lines}]`, lines.join("\n")]) {
    expect(await csvOf(text)).toEqual([
      "time,lon,lat,depth,lat_2,track",
      ",1,2,0.5,north,'=a",
      ",,,9,,",
      ",,,,,",
      ",,,,,",
      "7,3,4,,,",
    ]);
  }
  expect(await csvOf('[{"type":"Point","x":1}]')).toEqual(["type,x", "Point,1"]);
});

test.each([
  ['<gpx>\n<trk><trkseg>\n<trkpt lat="1" lon="2"/>\n', "line 3: this is not whole GPX: it is cut off"],
  ["\n\n<gpx>\n<trk>\n</rte>\n</gpx>", "line 5: this is not whole GPX"],
  ["<gpx></gpx>", "it is empty"],
  ["", "it is empty"],
  ['<?xml version="1.0"?><kml/>', "XML, but not GPX"],
  [
    '<gpx><trk><trkseg><trkpt lat="north" lon="2"/></trkseg></trk></gpx>',
    "track 1, point 1: expected a longitude and a latitude",
  ],
  ['{"type":"LineString","coordinates":[[500000,4000000]]}', "track 1, point 1"],
  ['{"type":"FeatureCollection","features":[]}', "holds no track"],
])("%s is refused", (text, message) => expect(readTracks(text)).rejects.toThrow(message));

async function times(cells) {
  const table = await readPoints(await openTable(`x;when\n${cells.map((cell, i) => `${i};${cell}`).join("\n")}`), {
    labels: ["When"],
  });
  const [first, ...rest] = readTimes(table.labels[0], table.layout);
  return rest.map((value) => Number((value - first).toFixed(6)));
}

test.each([
  [["2024-02-28", "2024-03-01T12:00:00Z", "NA"]],
  [["2024-02-28 01:00+01:00", "2024/3/1 12:00", ""]],
  [["28.02.2024", "1.3.2024 12:00", "-"]],
  [["28/02/2024", "01/03/2024 12:00", ""]],
  [["2/28/24", "3/1/24 12:00 PM", ""]],
  [["28 Feb 2024", "March 1st, 2024 12:00", ""]],
  [["20240228", "20240301T120000Z", ""]],
  [["20240228T0100+0100", "20240301_120000", ""]],
  [["2024-02-28T000000.0", "2024-03-01 1200", ""]],
  [["E10", "e12.5", ""]],
  [["day -6", "Day −3.5", ""]],
  [["D-1", "D+1.5", ""]],
  [["-1 day", "1,5 days", ""]],
  [["week-1", "week-3.5", ""]],
  [["1", "3,5", ""]],
])("%j are two and a half apart, and one unknown", async (cells) =>
  expect(await times(cells)).toEqual([2.5, Number.NaN]),
);

test("dates that could be read two ways, or not at all, are refused", async () => {
  await expect(times(["01/02/2024", "03/02/2024"])).rejects.toThrow('line 2, column "when": "01/02/2024" is ambiguous');
  await expect(times(["2024-01-01", "2024-02-30"])).rejects.toThrow("line 3");
});
