import { load } from "@principal-curves/core";
import { expect, test } from "vitest";
import { openTable, readPoints, readTimes, readTracks, toGeoJson, toGpx, tracksToTable } from "../src/index.js";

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
      [-180, 1, 6],
      [-179, 2, 7],
    ],
  ]);
});

test("segments join, tracks and routes stay apart, and names stay text", async () => {
  const point = (tag, lon) => `<${tag} lat="1" lon="${lon}"><time>2024-01-01T00:00:0${lon}Z</time></${tag}>`;
  const tracks = await readTracks(
    `<gpx><trk><trkseg>${point("trkpt", 1)}</trkseg><trkseg>${point("trkpt", 2)}</trkseg></trk><rte>${point("rtept", 3)}</rte></gpx>`,
  );
  expect(
    tracksToTable([
      ["=a", tracks[0]],
      ["b", tracks[1]],
    ]),
  ).toBe(
    "track,time,lon,lat\n'=a,2024-01-01T00:00:01Z,1,1\n'=a,2024-01-01T00:00:02Z,2,1\nb,2024-01-01T00:00:03Z,3,1\n",
  );
});

test.each([
  ['<gpx><trk><trkseg><trkpt lat="1" lon="2"/>', "not whole GPX"],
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
  [["E10", "e12.5", ""]],
  [["1", "3,5", ""]],
])("%j are two and a half apart, and one unknown", async (cells) =>
  expect(await times(cells)).toEqual([2.5, Number.NaN]),
);

test("dates that could be read two ways, or not at all, are refused", async () => {
  await expect(times(["01/02/2024", "03/02/2024"])).rejects.toThrow('line 2, column "when": "01/02/2024" is ambiguous');
  await expect(times(["2024-01-01", "2024-02-30"])).rejects.toThrow("line 3");
});
