import { fileSource } from "@principal-curves/io";
import { parquet } from "@principal-curves/parquet-format";
import { tableFromIPC } from "apache-arrow";
import { parquetMetadata } from "hyparquet";
import { describe, expect, test } from "vitest";
import { dataOf, fileOf, linesOf, openFile, rewritten } from "../../../test/tables.js";

const formats = [parquet()];
const fixture = (name) => new URL(`fixtures/${name}.parquet`, import.meta.url);
const open = (name) => openFile(fixture(name), { formats });
const read = (name, roles) => dataOf(fixture(name), roles, { formats });
const notesOf = (bytes) =>
  Object.fromEntries(
    parquetMetadata(new Uint8Array(bytes).buffer).key_value_metadata.map(({ key, value }) => [key, value]),
  );
const fieldsOf = (bytes) => tableFromIPC(Buffer.from(notesOf(bytes)["ARROW:schema"], "base64")).schema.fields;

test("an index, categories and durations are not fitted, unless they are asked for", async () => {
  const { columns, leftOut } = await read("roles");
  expect([columns.join(), leftOut.map(({ reason }) => reason).join()]).toEqual([
    "x,y",
    "category,category,time,row index",
  ]);
  const { points, options } = await read("roles", { columns: ["cluster", "wait"], time: "wait" });
  expect([...points.data, ...options.time]).toEqual([7, 90.5, 3, -1, 7, 0, 90.5, -1, 0]);
});

test.each([
  ["roles", ["x,y,cluster,stage,wait,numéro", "0.5,1,7,late,PT90.5S,40", "1.5,3,3,early,PT-1S,7"]],
  ["range", ["x,y,k", "0.5,1,10", "1.5,3,12"]],
  ["decimals", ["price,bytes", "10.29,0xff00", "-0.10,text"]],
  ["interval", ["x,y,wait", "0.5,1,PT86400.5S", "1.5,3,PT86400.5S"]],
])("the cells of %s reach text whole", async (name, lines) =>
  expect((await linesOf(await open(name))).slice(0, 3)).toEqual(lines),
);

describe("what is written", () => {
  test.each(["roles", "range", "decimals", "interval"])("has the cells of %s", async (name) => {
    const again = await openFile(await rewritten(await open(name), parquet()), { formats });
    expect((await linesOf(again)).map((line) => line.replace(/,[^,]*$/, ""))).toEqual(await linesOf(await open(name)));
  });

  test("keeps Arrow's types, for every column", async () => {
    const fields = fieldsOf(await rewritten(await open("roles"), parquet()));
    expect(fields.map(({ name }) => name).join()).toBe("x,y,cluster,stage,wait,numéro,lambda");
    expect([fields[3].type.isOrdered, String(fields[4].type)]).toEqual([true, expect.stringMatching(/^Duration/)]);
  });

  test("tells pandas its index, and that the names of its columns are text", async () => {
    const noteOf = async (name) => JSON.parse(notesOf(await rewritten(await open(name), parquet())).pandas);
    expect([(await noteOf("range")).index_columns, (await noteOf("numbered")).column_indexes]).toEqual([["k"], []]);
  });

  test("keeps the levels of a category in their order, and integers without a sign", async () => {
    const columns = [
      { name: "stage", type: "text", role: "category", levels: ["early", "unused", "late"], ordered: true },
      { name: "id", type: "integer", unsigned: true },
    ];
    const values = [
      ["late", null, "early"],
      [2n ** 64n - 1n, 0n, 1n],
    ];
    const chunks = [];
    for await (const chunk of parquet().write({ columns, read: () => [values] })) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    expect(await linesOf(await openFile(bytes, { formats }))).toEqual([
      "stage,id",
      "late,18446744073709551615",
      ",0",
      "early,1",
    ]);
    expect([fieldsOf(bytes)[0].type.isOrdered, /early.*unused.*late/s.test(bytes.toString("latin1"))]).toEqual([
      true,
      true,
    ]);
  });
});

describe("parts", () => {
  const part = (within) => ({
    ...fileOf(new URL(`fixtures/parts/${within.replace("%", "%25")}`, import.meta.url), within),
    within,
  });
  const parts = ["site=a%20b/part-0.parquet", "site=c/part-0.parquet"].map(part);

  test("are one table, with the keys of their folders, and are copied as they are stored", async () => {
    const table = await fileSource(parts, { formats }).open();
    const lines = await linesOf(table);
    expect(lines.map((line) => line.replace(/,2024-03-31T00:00:00/, ""))).toEqual([
      "x,y,day,site",
      "0.5,1,a b",
      "1.5,3,c",
      "2.5,2,c",
    ]);
    expect(fieldsOf(await rewritten(table, parquet())).map(({ type }) => String(type).slice(0, 4))).toEqual([
      "Floa",
      "Floa",
      "Time",
      "Utf8",
      "Floa",
    ]);
  });

  test("must have the same columns", () =>
    expect(fileSource([parts[0], fileOf(fixture("interval"), "other")], { formats }).open()).rejects.toThrow(
      'has the column "day", but other has not',
    ));
});

describe("GeoParquet", () => {
  test.each([
    ["points", "lon,lat", { geo: true }],
    ["geoarrow", "x,y", { geo: false, crs: "EPSG:32632" }],
  ])("is fitted on its %s", async (name, names, expected) => {
    const { columns, points, options } = await read(name);
    expect([columns.join(), [...points.data]]).toEqual([names, [10, 60, Number.NaN, Number.NaN, 11, 61]]);
    expect(options).toMatchObject(expected);
    expect(notesOf(await rewritten(await open(name), parquet())).geo).toContain("primary_column");
  });

  test("gives a line as a track, and a polygon as an area", async () => {
    expect(await linesOf(await open("line"))).toEqual(["track,lon,lat,bus", "in,10,60,a", "in,11,61,a"]);
    expect((await read("polygon")).options).toMatchObject({
      area: { polygons: expect.any(Array) },
      geo: false,
      crs: "EPSG:32632",
    });
  });
});
