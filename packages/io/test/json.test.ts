import { columnTypes } from "@principal-curves/io/internal";
import { expect, test } from "vitest";
import { dataOf, linesOf, openFile } from "../../../test/tables.js";

test.each([
  [
    "records",
    [
      { x: 1.5, y: 2, c: "7" },
      { x: 3, y: 4, c: "3" },
      { x: 5, y: 6, c: "3" },
    ],
  ],
  [
    "split",
    {
      columns: ["x", "y"],
      index: [9, 4, 6],
      data: [
        [1.5, 2],
        [3, 4],
        [5, 6],
      ],
    },
  ],
  ["columns", { x: { 4: 1.5, 6: 3, 9: 5 }, y: { 4: 2, 6: 4, 9: 6 } }],
  ["index", { p: { x: 1.5, y: 2 }, q: { x: 3, y: 4 }, r: { x: 5, y: 6 } }],
  [
    "table",
    {
      schema: {
        fields: [{ name: "k" }, { name: "x" }, { name: "y" }, { name: "c", constraints: { enum: [3, 7] } }],
        primaryKey: ["k"],
      },
      data: [
        { k: 9, x: 1.5, y: 2, c: 7 },
        { k: 4, x: 3, y: 4, c: 3 },
        { k: 6, x: 5, y: 6, c: 3 },
      ],
    },
  ],
])("a data frame in the orient %s is fitted without its index and its categories", async (_, value) => {
  const { columns, points } = await dataOf(JSON.stringify(value));
  expect([columns.join(), [...points.data]]).toEqual(["x,y", [1.5, 2, 3, 4, 5, 6]]);
});

test("long integers keep their digits, and strings stay text", async () => {
  const text = '{"id": 9007199254740993,"x":0.30000000000000004,"zip":"12","s":"a:12345678901234567"}\n'.repeat(2);
  expect((await linesOf(await openFile(text)))[1]).toBe("9007199254740993,0.30000000000000004,12,a:12345678901234567");
  expect(await columnTypes(await openFile(text))).toEqual(["integer", "number", "text", "text"]);
});

test("a column of text gets no type that would lose digits", async () => {
  const text = "a,b,c\n9007199254740993,0.12345678901234567891,1\n0.5,1,2.5\n";
  expect(await columnTypes(await openFile(text))).toEqual(["text", "text", "number"]);
});

test("a cell that a spreadsheet could run is escaped, and one of punctuation alone is not", async () => {
  const cells = ["+/+", "-/-", "--", "=", "=1+1", "+A1", "@cmd", "-é"];
  const lines = await linesOf(await openFile(JSON.stringify(cells.map((cell) => ({ x: 1, cell })))));
  expect(lines.slice(1).map((line) => line.slice(2))).toEqual([
    "+/+",
    "-/-",
    "--",
    "=",
    "'=1+1",
    "'+A1",
    "'@cmd",
    "'-é",
  ]);
});

test.each([
  `[{"x":${"[".repeat(1e5)}${"]".repeat(1e5)}}]`,
  '{"type":"GeometryCollection","geometries":['.repeat(1e4) + "]}".repeat(1e4),
])("deep nesting is refused by its limit (%#)", (text) =>
  expect(openFile(text)).rejects.toThrow("nested over 200 deep"),
);
