import { readdirSync, readFileSync } from "node:fs";
import { readData } from "@principal-curves/io";
import { tiff } from "@principal-curves/tiff-format";
import { expect, test } from "vitest";
import { openFile } from "../../../test/tables.js";

const folder = new URL("fixtures/", import.meta.url);
const bytesOf = (name) => readFileSync(new URL(name, folder));
const read = async (bytes) => readData(await openFile(bytes, { formats: [tiff()] }));
const PIXELS = Array.from({ length: 16 * 5 }, (_, k) => [8 + Math.floor(k / 5) + (k % 5), 2 + Math.floor(k / 5)]);

test.each(readdirSync(folder).filter((name) => name.startsWith("same-")))("%s gives the mask", async (name) => {
  const { points, options } = await read(bytesOf(name));
  expect([[...points.data], options.area]).toEqual([PIXELS.flat(), true]);
});

test("a map gives the places of its pixels, without those that have no data", async () => {
  const { points, options } = await read(bytesOf("map.tif"));
  expect([...points.data]).toEqual(PIXELS.flatMap(([x, y]) => [555_005 + 10 * x, 6_649_995 - 10 * y]));
  expect(options).toMatchObject({ geo: false, crs: "EPSG:32632" });
});

test("a stack, a file that is cut off and one that declares too many pixels are refused", async () => {
  await expect(read(bytesOf("stack.tif"))).rejects.toThrow("a stack of several images");
  await expect(read(bytesOf("same-64-bit.tif").subarray(0, -20))).rejects.toThrow(
    "not a whole TIFF image: it is cut off",
  );
  const huge = bytesOf("same-64-bit.tif");
  // The first two entries of the directory are the width and the height.
  for (const k of [0, 1]) huge.writeUInt32LE(1e6, huge.readUInt32LE(4) + 10 + 12 * k);
  await expect(read(huge)).rejects.toThrow("limited to 100,000,000 pixels");
});
