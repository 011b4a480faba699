import { fileSource, openTable, readPoints, writeTable } from "@principal-curves/io";
import fc from "fast-check";
import { expect, test } from "vitest";

const RUNS = { seed: 7, numRuns: 200 };

async function written(table, added) {
  let text = "";
  for await (const chunk of writeTable(table, added)) text += chunk;
  return text;
}

async function spelled(values, range, text = "a,b\n1.5,2\n") {
  const added = { names: values.map((_, j) => `v${j}`), next: () => values, ranges: values.map(() => range) };
  const table = await openTable(text);
  return (await written(table, added)).split("\n")[1].split(table.layout.separator).slice(2);
}

test("a result has ten digits, and no needless zeros", async () => {
  const values = [
    Math.PI,
    -Math.PI * 1e4,
    Math.PI / 1e4,
    0.25,
    100,
    -0,
    9.99999999999,
    Math.PI * 1e-20,
    Math.PI * 1e12,
  ];
  expect(await spelled([...values, Number.NaN], Infinity)).toEqual([
    ...["3.141592654", "-31415.92654", "0.0003141592654", "0.25", "100", "0", "10", "3.141592654e-20"],
    ...["3141592654000", ""],
  ]);
  expect(await spelled([-0.125, 1.5e-20], Infinity, "a;b\n1,5;2\n")).toEqual(["-0,125", "1,5e-20"]);
});

test("a column that varies little beside its size keeps the digits of its range", async () => {
  expect(await spelled([5_000_000 + Math.PI], 2000)).toEqual(["5000003.141593"]);
  expect(await spelled([1.7e12 + 0.25], 50)).toEqual(["1700000000000.25"]);
  expect(await spelled([Math.PI], 0)).toEqual([String(Math.PI)]);
});

test("what is written is within half of its last digit", async () => {
  const size = fc.tuple(fc.integer({ min: -1e15, max: 1e15 }), fc.integer({ min: -30, max: 0 }));
  const value = size.map(([digits, power]) => digits * 10 ** power);
  await fc.assert(
    fc.asyncProperty(fc.array(value, { minLength: 1 }), fc.constantFrom(Infinity, 3, 1e-3), async (values, range) => {
      for (const [j, cell] of (await spelled(values, range)).entries()) {
        const own = Math.abs(values[j]);
        expect(Math.abs(Number(cell) - values[j])).toBeLessThanOrEqual(5.1e-10 * Math.min(own, range) + 3e-16 * own);
      }
    }),
    RUNS,
  );
});

test("plain lines read and write as the same lines do beside a comment, which keeps them from being scanned", async () => {
  const number = fc.oneof(
    fc.double({ noNaN: true, min: -1e30, max: 1e30 }).map(String),
    fc.integer().map((whole) => (whole / 1e4).toFixed(4)),
    fc.constantFrom("", "NA", " 2 ", "-", ".5", "5.", "+1", "1E3", "-0"),
  );
  const label = fc.constantFrom("cell", "é", "2020-01-01", "1e", "a;=b", "=1+1", "x y");
  const lines = fc.array(fc.tuple(label, number, number), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(lines, fc.constantFrom("\n", "\r\n"), async (rows, end) => {
      const text = ["id,x,y", "a,0.5,1.5", ...rows, ""].join(end);
      const [plain, checked] = await Promise.all(
        [text, `${text}# note${end}`].map(async (own) => [
          await readPoints(await openTable(own), { columns: ["x", "y"] }),
          await written(await openTable(own), { names: ["z"], next: () => [1] }),
        ]),
      );
      expect(plain).toEqual(checked);
    }),
    RUNS,
  );
});

test("a table that is kept is read from its file once, and gives the same rows again", async () => {
  const rows = Array.from({ length: 30_000 }, (_, i) => (i === 9000 ? '"9000",1' : `${i / 8},${i % 7}`));
  const bytes = new TextEncoder().encode(["x,y", ...rows, "Total,3"].join("\n"));
  let readings = 0;
  const file = {
    name: "long.csv",
    async *bytes() {
      readings++;
      yield bytes;
    },
  };
  const source = fileSource([file], { keep: true });
  const first = await readPoints(await source.open());
  expect([first.points.n, first.endsInTotal, first.points.data[2 * 29_999]]).toEqual([30_001, true, 29_999 / 8]);
  expect(await readPoints(await source.open())).toEqual(first);
  const added = { names: ["z"], next: () => [0.5] };
  const again = await written(await source.open(), added);
  expect(readings).toBe(1);
  expect(again).toBe(await written(await fileSource([file]).open(), added));
});
