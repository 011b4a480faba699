import { gzipSync } from "node:zlib";
import { fileSource, placeOf, readData, writeTable } from "@principal-curves/io/internal";
import { expect, test } from "vitest";

const file = (bytes, name = "in") => ({
  name,
  async *bytes() {
    for (let from = 0; from < bytes.length; from += 4096) yield bytes.subarray(from, from + 4096);
  },
});
async function copy(source) {
  await readData(await source.open());
  let text = "";
  for await (const chunk of writeTable(await source.open(), { names: [], next: () => [] })) text += chunk;
  return text;
}

const TEXT = "Ort;T (°C);µm\r\nSüd;1,5;1\r\nNord;2,5;2\r\n";
const utf16 = Buffer.from(`\uFEFF${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT), ""],
  ["marked UTF-8", Buffer.from(`\uFEFF${TEXT}`), "\uFEFF"],
  ["Windows-1252", Buffer.from(TEXT, "latin1"), "\uFEFF"],
  ["UTF-16", utf16, "\uFEFF"],
  ["big-endian UTF-16", Buffer.from(utf16).swap16(), "\uFEFF"],
  ["gzip in two parts", Buffer.concat([TEXT.slice(0, 9), TEXT.slice(9)].map((part) => gzipSync(part))), ""],
])("%s comes back as text that Excel reads", async (_, bytes, mark) => {
  expect(await copy(fileSource([file(bytes)]))).toBe(mark + TEXT);
});

test("the encoding is found however late the first accent comes, or is given", async () => {
  const plain = `name,x,y\n${"a,1,2\n".repeat(50_000)}`;
  const late = Buffer.concat([Buffer.from(plain), Buffer.of(0x80, 0xe9), Buffer.from(",3,4\n")]);
  expect((await copy(fileSource([file(late)]))) === `\uFEFF${plain}€é,3,4\n`).toBe(true);
  expect((await copy(fileSource([file(late)], { encoding: "cp1251" }))).slice(-7)).toBe("Ђй,3,4\n");
  await expect(copy(fileSource([file(late)], { encoding: "utf-8" }))).rejects.toThrow("not in utf-8");
  expect(() => fileSource([file(late)], { encoding: "runes" })).toThrow('no encoding "runes"');
});

test("a cut-off gzip file and a workbook are named as what they are", async () => {
  await expect(copy(fileSource([file(gzipSync(TEXT).subarray(0, 30))]))).rejects.toThrow("not a whole gzip file");
  const zip = Buffer.concat([Buffer.from("PK\x03\x04\x14\0\0\0\x08\0"), gzipSync(TEXT)]);
  await expect(copy(fileSource([file(zip)]))).rejects.toThrow("this is not text");
});

test("several files are tracks, whose rows are named by their points", async () => {
  const gpx = (head) =>
    `${head}<gpx><name>München</name><rte><rtept lat="1" lon="2"/><rtept lat="3" lon="4"/></rte></gpx>`;
  const files = [
    file(Buffer.from(gpx('<?xml version="1.0" encoding="ISO-8859-1"?>'), "latin1"), "trips/a.gpx"),
    file(Buffer.from('{"type":"LineString","coordinates":[[5,6],[7,8]]}'), "trips/b.json"),
  ];
  const { layout, lines, points, tracks } = await readData(await fileSource(files).open());
  expect([[...points.data], tracks]).toEqual([
    [2, 1, 4, 3, 5, 6, 7, 8],
    ["a.gpx", "a.gpx", "b.json", "b.json"],
  ]);
  expect(placeOf(layout, lines[3])).toBe("point 2 of b.json");
  await expect(fileSource([...files, file(Buffer.from(TEXT), "c.csv")]).open()).rejects.toMatchObject({
    file: "c.csv",
  });
});
