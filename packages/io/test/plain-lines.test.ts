// Tables without quotes, whose numbers are parsed from their bytes.
import { fileSource, openTable, readPoints } from "@principal-curves/io";
import fc from "fast-check";
import { expect, test } from "vitest";

async function read(cells: string[], separator = ",", end = "\n"): Promise<number[]> {
  const text = [["a", "b"], ...cells.map((cell) => [cell, cell])].map((row) => row.join(separator) + end).join("");
  const table = await openTable(text, { decimal: separator === ";" ? "," : ".", header: 1 });
  const { data } = (await readPoints(table, { columns: ["a", "b"] })).points;
  expect(data.filter((_, k) => k % 2 === 0)).toEqual(data.filter((_, k) => k % 2 === 1));
  return [...data.filter((_, k) => k % 2 === 0)];
}

test.each([
  [",", "\n"],
  [";", "\r\n"],
  ["\t", "\n"],
])("with %j and %j, every number is read as the nearest double", async (separator, end) => {
  const digits = (most: number) => fc.stringMatching(new RegExp(`^[0-9]{1,${most}}$`), { size: "medium" });
  const exponent = fc.oneof(fc.constant(""), fc.stringMatching(/^[eE][+-]?[0-2]?[0-9]$/));
  const numbers = fc.tuple(fc.constantFrom("", "-", "+"), digits(6), digits(22), exponent);
  const texts = fc.sample(numbers, { seed: 1, numRuns: 5000 }).map(([sign, a, b, e]) => `${sign}${a}.${b}${e}`);
  for (let k = 1; k < 5000; k++) texts.push(String(Math.tan(k) / 100), Math.tan(k).toExponential(18));
  // Ties between two doubles, and integers at the limit of 64 bits.
  texts.push("9007199254740993", "4503599627370497.5", "9999999999999999999", "18446744073709551617", "-0", ".5", "5.");
  const cells = separator === ";" ? texts.map((text) => text.replace(/\.$/, "").replace(".", ",")) : texts;
  expect(await read(cells, separator, end)).toEqual(texts.map(Number));
});

test.each(["1e", "1e+", "1.2.3", "1-", "--1", "e5", "1x", "1e1000"])("%j is no number", async (cell) => {
  await expect(read(["1", cell, "2"])).rejects.toThrow("line 3");
});

test.each([
  ["as long as", 6, 6],
  ["longer than", 12, 1],
  ["shorter than", 1, 12],
])("a file is read whole if its first lines are %s the others", async (_, first, later) => {
  const n = 30_000;
  const lines = Array.from({ length: n }, (_, i) => `${(i % 7).toFixed(i < 1500 ? first : later)},${i % 5}.5\n`);
  const content = new TextEncoder().encode(`a,b\n${lines.join("")}`);
  const file = {
    name: "table.csv",
    async *bytes() {
      yield content;
    },
    random: () => ({ size: content.length, read: (from: number, to: number) => content.slice(from, to) }),
  };
  const { points } = await readPoints(await fileSource([file]).open());
  expect(points.data).toEqual(Float64Array.from(lines.flatMap((line) => line.split(",").map(Number))));
});
