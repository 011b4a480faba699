import { toRows } from "@principal-curves/core";
import { openTable, readArea, readData, readTracks } from "@principal-curves/io";
import { describe, expect, test } from "vitest";

const box = (x, y, w, h) => [
  [x, y],
  [x + w, y],
  [x + w, y + h],
  [x, y + h],
  [x, y],
];
const polygon = (...coordinates) => ({ type: "Polygon", coordinates });
const collection = (...geometries) => JSON.stringify({ type: "GeometryCollection", geometries });
const dataOf = async (text, options) => readData(await openTable(text, options));
const line = {
  type: "LineString",
  coordinates: [
    [1, 1],
    [2, 2],
  ],
};

describe("a polygon", () => {
  test("is filled evenly, but for its holes", async () => {
    const { points, options } = await readArea(polygon(box(500, 0, 400, 100), box(550, 25, 100, 50)));
    const rows = toRows(points);
    expect(options).toMatchObject({ area: { owners: new Int32Array(rows.length) }, geo: false });
    expect(
      rows.filter(
        ([x, y]) => x < 500 || x > 900 || y < 0 || y > 100 || (Math.abs(x - 600) < 50 && Math.abs(y - 50) < 25),
      ),
    ).toEqual([]);
    expect(rows.filter(([x]) => x < 700).length / rows.length).toBeCloseTo(3 / 7, 2);
  });

  test("is in degrees if it can be, unless that is denied", async () => {
    const text = JSON.stringify(polygon(box(0, 0, 4, 1)));
    expect(await dataOf(text)).toMatchObject({ columns: ["lon", "lat"], options: { geo: true } });
    expect((await dataOf(text, { geo: false })).columns).toEqual(["x", "y"]);
  });

  test("gives its outline when asked", async () => {
    const text = JSON.stringify({ type: "MultiPolygon", coordinates: [[box(0, 0, 4, 1)], [box(5, 0, 4, 1)]] });
    expect(new Set((await dataOf(text, { outline: true })).tracks).size).toBe(2);
    expect((await readTracks(text)).map(({ length }) => length)).toEqual([5, 5]);
  });

  test.each([
    [
      collection(
        polygon([
          [0, 0],
          [1, 1],
          [2, 2],
        ]),
      ),
      {},
      "enclose no area",
    ],
    [
      collection(
        polygon([
          [0, 0],
          [1, "a"],
          [2, 0],
        ]),
      ),
      {},
      "polygon 1, ring 1, point 2",
    ],
    [collection(polygon(box(0, 0, 1, 1)), line), {}, "both polygons"],
    [collection(line), { outline: true }, "no polygon"],
    ["x,y\n1,2\n", { outline: true }, "no polygon"],
  ])("is refused with the cause: %#", async (text, options, message) => {
    await expect(dataOf(text, options)).rejects.toThrow(message);
  });
});

test("markers and a planned route beside a track get no weight", async () => {
  const marked = await dataOf(collection(line, { type: "Point", coordinates: [5, 5] }));
  expect([...marked.options.weights]).toEqual([1, 1, 0]);
  const two = (tag) => `<${tag} lon="1" lat="1"/><${tag} lon="2" lat="2"/>`;
  const planned = await dataOf(
    `<gpx><rte>${two("rtept")}</rte><trk><trkseg>${two("trkpt")}</trkseg><trkseg>${two("trkpt")}</trkseg></trk></gpx>`,
  );
  expect([...planned.options.weights]).toEqual([1, 1, 1, 1, 0, 0]);
  expect(new Set(planned.tracks).size).toBe(3);
});
