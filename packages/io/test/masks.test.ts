import { deflateSync } from "node:zlib";
import { toRows } from "@principal-curves/core";
import { fileSource, readArea, readData } from "@principal-curves/io";
import { encode } from "fast-png";
import { describe, expect, test } from "vitest";

describe("a mask", () => {
  const INSIDE = [
    [1, 1],
    [2, 1],
    [3, 2],
  ];
  const isInside = (i) => INSIDE.some(([x, y]) => x + 5 * y === i);
  const png = (outside, inside, more = {}) => {
    const data = (more.depth === 16 ? Uint16Array : Uint8Array).from(
      [...Array(20).keys()].flatMap((i) => (isInside(i) ? inside : outside).map((x) => (x < 0 ? i : x))),
    );
    return encode({ width: 5, height: 4, channels: outside.length, data, ...more });
  };

  test.each([
    ["white on black", png([0], [255])],
    ["black on white", png([255, 255, 255], [0, 0, 0])],
    ["labels", png([0], [-1])],
    ["16 bits", png([0], [1], { depth: 16 })],
    ["black on a clear ground of any colour", png([-1, 0, 0, 0], [0, 0, 0, 255])],
    [
      "1 bit",
      encode({ width: 5, height: 4, channels: 1, depth: 1, data: Uint8Array.of(0, 0b01100000, 0b00010000, 0) }),
    ],
  ])("gives its pixels: %s", async (_, content) => {
    async function* bytes() {
      yield content;
    }
    const { points, options } = await readData(await fileSource([{ name: "mask", bytes }]).open());
    expect([toRows(points), options.area]).toEqual([INSIDE, true]);
  });

  test("is refused if it is blank, cut short or a photograph", async () => {
    await expect(readArea(png([7], [7]))).rejects.toThrow("all of one colour");
    await expect(readArea(png([0], [255]).slice(0, 40))).rejects.toThrow("not a whole PNG");
    await expect(readArea(png([-1], [-1]))).rejects.toThrow("no mask");
  });
});

const [WIDTH, HEIGHT] = [60, 50];
const pixels = (valueAt) => Array.from({ length: WIDTH * HEIGHT }, (_, i) => valueAt(i % WIDTH, Math.floor(i / WIDTH)));
const grey = (valueAt) => encode({ width: WIDTH, height: HEIGHT, channels: 1, data: Uint8Array.from(pixels(valueAt)) });
const countOf = (isInside) => pixels(isInside).filter(Boolean).length;
const sizeOf = async (bytes, options) => (await readArea(bytes, options)).points.n;

test("every object of a mask of many labels is kept, with its label", async () => {
  const label = (x, y) => (x % 10 > 2 && y % 5 > 1 ? 1 + Math.floor(x / 10) + 6 * Math.floor(y / 5) : 0);
  const { points, labels } = await readArea(grey(label));
  expect([points.n, new Set(labels).size]).toEqual([countOf(label), 60]);
  expect(toRows(points).map(([x, y]) => label(x, y))).toEqual(labels);
});

test("soft edges are cut at half their height", async () => {
  const shade = (x, y) => Math.round(255 / (1 + Math.exp((Math.hypot(x - 30, y - 25) - 12) / 0.8)));
  for (const valueAt of [shade, (x, y) => 255 - shade(x, y)])
    expect(await sizeOf(grey(valueAt))).toBe(countOf((x, y) => shade(x, y) > 127));
});

test.each([
  ["a white U cut to its box", (x, y) => x < 9 || x > 50 || y > 40, 255],
  ["a white disc cut to its box", (x, y) => Math.hypot((x - 29.5) / 30, (y - 24.5) / 25) < 1, 255],
  ["a thin black L cut to its box", (x, y) => x < 4 || y > 45, 0],
  ["black lines that run off white paper", (x, y) => x % 20 === 9 || y === 20, 0],
  ["a black blot that nearly fills the paper", (x, y) => x > 1 && x < 58 && y > 1 && y < 48, 0],
])("the area is %s", async (_, isInside, shade) => {
  const bytes = grey((x, y) => (isInside(x, y) ? shade : 255 - shade));
  expect(await sizeOf(bytes)).toBe(countOf(isInside));
  expect(await sizeOf(bytes, { background: shade ? "light" : "dark" })).toBe(WIDTH * HEIGHT - countOf(isInside));
});

/** A PNG of 1-bit pixels with these rows of data. The reader does not look at checksums. */
function rawPng(width, height, interlaced, data) {
  const chunk = (type, body) => [
    Buffer.from(body.length.toString(16).padStart(8, "0"), "hex"),
    Buffer.from(type),
    body,
    Buffer.alloc(4),
  ];
  const header = Buffer.of(0, 0, 0, width, 0, 0, 0, height, 1, 0, 0, 0, Number(interlaced));
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    ...chunk("IHDR", header),
    ...chunk("IDAT", deflateSync(data)),
    ...chunk("IEND", Buffer.of()),
  ]);
}

test("an interlaced image is read", async () => {
  // Of 3 × 3 pixels, the passes hold (0,0); (2,0); (0,2) and (2,2); (1,0); (1,2); and the middle row.
  const data = Buffer.of(0, 0, 0, 0, 0, 0, 0, 0x80, 0, 0, 0, 0x40);
  expect(toRows((await readArea(rawPng(3, 3, true, data))).points).flat()).toEqual([1, 0, 1, 1]);
});

test.each([
  [1e7, "more data than its 8 × 8 pixels"],
  [10, "less data than its 8 × 8 pixels"],
])("data of %i bytes are refused", (size, message) =>
  expect(readArea(rawPng(8, 8, false, Buffer.alloc(size)))).rejects.toThrow(message),
);
