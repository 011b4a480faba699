// The pixels of a PNG image.
import { LIMITS, type Raster } from "@principal-curves/core";
import { messageOf, showCount, sum } from "@principal-curves/core/internal";
import type PNG from "png-js";
import { inflate } from "#inflate";
import { TableError } from "../errors.js";

/** The passes of an interlaced image: the first column and row of each, and its steps across and down. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
/** Compressed bytes inflated at a time. Each can expand about a thousandfold. */
const PIECE = 1 << 14;
const PALETTE = 3;

/** Throws unless the data inflate to the size that the header declares. It stops early, and keeps no output. */
async function checkDataSize({ width, height, pixelBitlength, interlaceMethod, imgData }: PNG): Promise<void> {
  const expected = sum(
    (interlaceMethod ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, across, down]) => {
      const [columns, rows] = [Math.ceil((width - left) / across), Math.ceil((height - top) / down)];
      return columns > 0 ? rows * (1 + Math.ceil((columns * pixelBitlength) / 8)) : 0;
    }),
  );
  async function* pieces(): AsyncGenerator<Uint8Array> {
    for (let from = 0; from < imgData.length; from += PIECE) yield imgData.subarray(from, from + PIECE);
  }
  let size = 0;
  for await (const { length } of inflate(pieces(), "deflate")) {
    size += length;
    if (size > expected) break;
  }
  if (size !== expected)
    throw new Error(`it holds ${size > expected ? "more" : "less"} data than its ${width} × ${height} pixels`);
}

function rasterOf(png: PNG): Raster {
  const { width, height, bits, colorType, pixelBitlength, transparency } = png;
  const bytes = png.decodePixelsSync();
  const channels = pixelBitlength / bits;
  // Keep all 16 bits, which labels may need. Conversion to RGBA would keep only 8.
  if (bits === 16) {
    const data = new Uint16Array(bytes.length / 2).map((_, k) => 256 * bytes[2 * k] + bytes[2 * k + 1]);
    return { width, height, channels, data, noData: transparency.grayscale };
  }
  if (bits === 8 && colorType !== PALETTE && !transparency.rgb)
    return { width, height, channels, data: bytes, noData: transparency.grayscale };
  const data = new Uint8Array(4 * width * height);
  const entries = colorType === PALETTE ? png.unpackPaletteIndices(bytes) : undefined;
  png.copyToImageData(data, bytes);
  return { width, height, channels: 4, data, entries };
}

/** Decodes a PNG image. Its library loads when it is first needed. */
export async function readPng(bytes: Uint8Array): Promise<Raster> {
  const { default: Png } = await import("png-js");
  try {
    const png = new Png(bytes);
    if (png.width * png.height > LIMITS.grid)
      throw new TableError(`an image is limited to ${showCount(LIMITS.grid)} pixels`);
    await checkDataSize(png);
    return rasterOf(png);
  } catch (error) {
    throw error instanceof TableError ? error : new TableError(`not a whole PNG image: ${messageOf(error)}`);
  }
}
