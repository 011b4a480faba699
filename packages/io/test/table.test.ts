import { InputError, toRows } from "@principal-curves/core";
import { openTable, pointsOf, readPoints, writePoints, writeTable } from "@principal-curves/io";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const read = async (text, options = {}) => readPoints(await openTable(text, options), options);
const rowsOf = async (text, options?) => toRows((await read(text, options)).points);
const CLEAN = [
  [1.5, 2],
  [-3, 4.25],
  [5, 6],
];

const FORMS = {
  commas: "x,y\n1.5,2\n-3,4.25\n5,6\n",
  "semicolons and decimal commas": "x;y\n1,5;2\n-3;4,25\n5;6",
  "quoted decimal commas": 'x,y\n"1,5",2\n-3,"4,25"\n5,6',
  tabs: "x\ty\n1.5\t2\n-3\t4.25\n5\t6",
  "aligned spaces": "   x     y\n 1.5     2\n  -3  4.25\n   5     6\n",
  "spaces and decimal commas": "x y\n1,5 2,0\n-3,0 4,25\n5,0 6,0\n",
  "spaces after commas": "x, y\n1.5, 2\n−3, 4.25\n+5, 6e0",
  "a byte order mark, CRLF and quotes": '\uFEFF"x","y"\r\n"1.5","2"\r\n-3,4.25\r\n5,6\r\n',
  "a title and empty rows": 'Run 7, the "good" one\n\nx,y\n\n1.5,2\n,\n-3,4.25\n5,6\n\n',
  "a padded title": "Survey;\nx;y\n1,5;2\n-3;4,25\n5;6",
  "a Markdown fence": "```csv\nx,y\n1.5,2\n-3,4.25\n5,6\n```\n",
  comments: "# made today\n# x y\n1.5 2\n-3 4.25\n5 6\n# the end of it",
  "trailing separators": "x,y\n1.5,2,\n-3,4.25,\n5,6,",
  "pandas' index": ",x,y\n0,1.5,2\n1,-3,4.25\n2,5,6",
  "R's row names": '"x" "y"\n"1" 1.5 2\n"2" -3 4.25\n"3" 5 6',
  "an id and a label": 'ID,x,y,label\n1,1.5,2,"a,\nb"\n2,-3,4.25,c\n3,5,6,7',
  "JSON objects": '[{"x":1.5,"y":2},{"y":4.25,"x":-3},{"x":5,"y":"6"}]',
  "JSON lines": '{"x":1.5,"y":2}\n{"x":-3,"y":4.25}\n{"x":5,"y":6}\n',
  "JSON lines of lists": '["x","y"]\r\n[1.5,2]\r\n\r\n[-3,4.25]\r\n[5,6]',
  "JSON in a fence, under a comment": '```json\n// run 7\n[{"x":1.5,"y":2},{"x":-3,"y":4.25},{"x":5,"y":6}]\n```',
  "a comment as wide as the table": "x,y\n1.5,2\n# paused, then resumed\n-3,4.25\n  ## 90,-50\n5,6",
  "a comment among quotes": 'x,y,tag\n# 9,9,"z"\n1.5,2,"a"\n-3,4.25,"# b"\n5,6,c',
  "labels that begin with #": 'tag,x,y\n#1,1.5,2\n#ff0000,-3,4.25\n"# 3",5,6',
  "a title of as many words as there are columns": "May 2000\n\nx\ty\n1.5\t2\n-3\t4.25\n5\t6",
  "tabs, and labels that hold numbers": "tag\tx\ty\nplot 1001\t1.5\t2\nplot 1002\t-3\t4.25\nplot 1003\t5\t6",
  "tabs and spaces together": "x\ty\n1.5\t2\n-3   4.25\n5\t6",
  "a title in brackets": "[2024]\nx,y\n1.5,2\n-3,4.25\n5,6",
  "old Mac line ends": 'x,y,tag\r1.5,2,"a"\r-3,4.25,b\r5,6,c\r',
  "thousands of blank lines first": `${"\n".repeat(3000)}x,y\n1.5,2\n-3,4.25\n5,6`,
  "JSON lists": '[["x","y"],[1.5,2],[-3,4.25],[5,6]]',
};

describe("reading", () => {
  test.each(Object.entries(FORMS))("%s", async (_, text) => {
    for (const source of [text, [...text]]) {
      const { points, columns } = await read(source);
      expect([columns, toRows(points)]).toEqual([["x", "y"], CLEAN]);
    }
  });

  test("a table with no header, or a header of numbers, keeps every row", async () => {
    for (const top of ["", "My own data\n"]) expect(await rowsOf(`${top}1.5,2\n-3,4.25\n5,6`)).toEqual(CLEAN);
    expect(await rowsOf("400,500\n1.5,2\n-3,4.25\n5,6", { header: 1 })).toEqual(CLEAN);
  });

  test.each([
    ["name,2019,2020,2021\na,1.5,2,3\nb,4,5,7", ["2019", "2020", "2021"]],
    ["Rainfall;;\nname;2020;1990\na;812;790\nb;655;701", ["2020", "1990"]],
    ["2019,2020,2021\n2005,1990,2030\n1980,2044,2001", ["2019", "2020", "2021"]],
    ["site,lat,2001,2005,2012\na,51.5,1,2,3\nb,48.1,4,5,7", ["lat", "2001", "2005", "2012"]],
    ["400.5,402.5,404.5\n0.1,0.2,0.4\n0.2,0.1,0.3", ["400.5", "402.5", "404.5"]],
  ])("the first row of %j is a header", async (text, names) => {
    const { columns, points } = await read(text);
    expect([columns, points.n]).toEqual([names, 2]);
  });

  test.each([
    "1990,1995\n2001,2004\n2010,2019",
    "1,2,3\n2,3.1,4.2\n3,4.1,5.3",
    "1850,1900\n1851.2,1903.4\n9000,7000",
    "0,0\n13.41,52.51\n13.42,52.52",
    "#1,1,2\n#2,2,4\n#3,3,5",
  ])("the first row of %j is a point", async (text) => expect(await rowsOf(text)).toHaveLength(3));

  test.each(["", "\n", "\n\n,,\n# the end\n"])("a total before %j keeps its place but is no point", async (end) => {
    for (const top of ["n,x,y\na,1,2\nb,3,4\nTotal,4,6", "x,y\n1,2\n3,4\nSum:,6"]) {
      expect((await rowsOf([...(top + end)]))[2]).toEqual([Number.NaN, Number.NaN]);
    }
  });

  test("no row but the last is a total, wherever a batch ends", async () => {
    const text = `n,x\n${"sum,1\nmean,2\n".repeat(30_000)}Total,3`;
    const { layout, batches } = await openTable(text);
    const values = [];
    for await (const rows of batches) values.push(...pointsOf(rows, layout, [1]).data);
    expect([values.length, values.findIndex(Number.isNaN)]).toEqual([60_001, 60_000]);
  });

  test("JSON's numbers are read as they are, and Python's NaN is missing", async () => {
    const text = '[{"x": 1.234, "y": NaN, "tag": "NaN \\" NaN"}, {"x": 2, "y": 3, "tag": "b"}]';
    const { points, labels } = await read(text, { decimal: ",", labels: ["tag"] });
    expect([[...points.data], labels[0].texts[0]]).toEqual([[1.234, Number.NaN, 2, 3], 'NaN " NaN']);
  });

  test.each(["\n", ",\n", `${"\n".repeat(9999)}1,2\n`])(
    "endless lines with no data meet a limit: %#",
    async (piece) => {
      function* endless() {
        yield "x,y\n1,2\n";
        for (;;) yield piece.repeat(100_000 / piece.length + 1);
      }
      await expect(read(endless())).rejects.toThrow(/too many (blank|empty) lines/);
    },
  );

  test("columns are found in any letter case, or by number", async () => {
    expect((await read("A,B,C\n1,2,3", { columns: ["c", "1"] })).columns).toEqual(["C", "A"]);
  });

  test.each(["", "NA", "n/a", "NaN", "#N/A", "null", "-"])(
    "%j is a missing value, in the first row too",
    async (na) => {
      expect((await rowsOf(`x,y\n${na},2\n3,4`))[0]).toEqual([Number.NaN, 2]);
    },
  );

  test("thousands are read where the table or the caller shows the decimal mark", async () => {
    expect((await rowsOf("x;y\n1.234,5;2.000\n1 000;2"))[0]).toEqual([1234.5, 2000]);
    expect(await rowsOf("x\ty\n1,234\t2", { decimal: "." })).toEqual([[1234, 2]]);
  });

  test.each([
    ["x,y\n1,2\n3,oops\n5,6", 'line 3, column "y": expected a number; got "oops"'],
    ["x,y\nbad,bad\n3,4\n5,6", 'line 2, column "x"'],
    ["oops,2.5\n3,4\n5,6", 'line 1, column "column1"'],
    ['x,y,z\n1,2,"a\nb"\n3,Inf,c', 'line 4, column "y": expected a plain, finite number'],
    ["x,y\n1,2\n3\n5,6", "line 3: expected 2 cells"],
    ["x,y,z\n1,2\n3,4", "line 2: expected 3 cells"],
    ['x,y\n1,2\n3,"4\n5,6', "line 3: a quote is not closed"],
    ["x\ty\n1,234\t2", "could be 1.234 or 1234"],
    ["x;y\n1.234;2", "could be 1.234 or 1234"],
    ["0,1\n0.5,2\n1.5,3", "a header or a point"],
    ["2019,2020\n0.5,2\n1.5,3", "a header or a point"],
    ["x,y,z\n[1,2,3]\n[4,5,6]", 'line 2, column "x"'],
    ["[1,2]\n\n[3,4,5]\n[6,7]", "line 3: expected 2 cells"],
    ['[{"x":1},{"x":-Infinity}]', 'row 2, column "x": expected a plain, finite number'],
    ["x,y\n", "no rows"],
    ["\n \n", "empty"],
    ['[{"x":1},', "not valid JSON"],
    [`${"1,".repeat(50_000)}1`, "too many columns"],
  ])("fault %#", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test("rows arrive before the source ends, and keep their lines across chunks", async () => {
    function* endless() {
      yield "x,y,label\r\n";
      for (let i = 0; ; i++) yield `${i},1,"a\r\nb"\r\n`;
    }
    const { layout, batches } = await openTable(endless());
    for await (const rows of batches) {
      const { data } = pointsOf(rows, layout, [0]);
      expect(rows.map((row) => row.line)).toEqual(Array.from(data, (i) => 2 + 2 * i));
      if (data[0] > 1000) break;
    }
  });

  test("any text gives numbers or our own error, however it is cut into chunks", async () => {
    const pieces = [...',;\t "\n\r.-[]{}:#\uFEFF', "1", "23", "4,567", "x", "NA", "e9", "null"];
    const junk = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((list) => list.join(""));
    const damaged = fc
      .tuple(fc.constantFrom(...Object.values(FORMS)), fc.nat(50), fc.nat(9), fc.constantFrom("", ...pieces))
      .map(([text, at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut));
    const outcome = (source) =>
      rowsOf(source).catch((error) => (error instanceof InputError ? error.message : Promise.reject(error)));
    await fc.assert(
      fc.asyncProperty(fc.oneof(junk, damaged), async (text) => {
        expect(await outcome([...text])).toEqual(await outcome(text));
      }),
      { numRuns: 2000 },
    );
  });
});

describe("writing", () => {
  test("numbers come back exactly, in every format", async () => {
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer().map((k) => k / 1e4),
    );
    await fc.assert(
      fc.asyncProperty(
        number,
        fc.constantFrom(",", ";", "\t", " "),
        fc.constantFrom(".", ","),
        async (x, separator, decimal) => {
          const points = { data: Float64Array.of(x + 0, 0.5), n: 1, dim: 2 };
          const text = writePoints(points, ["a", "b c"], { separator, decimal, newline: "\n" });
          expect((await read(text)).points).toEqual(points);
        },
      ),
    );
  });

  test("cells stay as typed, and a taken name is not used again", async () => {
    const table = await openTable('Lambda;note\r\n1,50;"a;b"\r\n');
    let text = "";
    for await (const chunk of writeTable(table, { names: ["lambda"], next: () => [0.25] })) text += chunk;
    expect(text).toBe('Lambda;note;lambda_2\r\n1,50;"a;b";0,25\r\n');
  });

  test.each(["\n", "\r\n"])("in lines that end in %j, the mark and the line ends within cells stay", async (end) => {
    const lines = ['\uFEFF"a\nb",x', '"c\r\nd",1', '"e\nf\rg",2', '"# h",3'];
    const text = lines.join(end) + end;
    for (const source of [text, [...text]]) {
      let written = "";
      for await (const chunk of writeTable(await openTable(source), { names: ["y"], next: () => [7] }))
        written += chunk;
      expect(written).toBe(lines.map((line, k) => `${line},${k ? 7 : "y"}${end}`).join(""));
    }
  });

  test("no added cell is a formula", () => {
    expect([...writePoints({ data: Float64Array.of(-1), n: 1, dim: 1 }, ["=A1"])]).toEqual(["'=A1\n", "-1\n"]);
    expect([...writePoints({ data: Float64Array.of(), n: 0, dim: 1 }, ["a;=A1"])]).toEqual(['"a;=A1"\n']);
  });
});
