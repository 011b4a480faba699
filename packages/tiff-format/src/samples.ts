// Reads the samples of a TIFF image. geotiff.js finds and decompresses its blocks. They are unpacked here, since
// geotiff.js rejects 1-bit and 64-bit masks, and misreads big-endian horizontal differencing.
import { InputError } from "@principal-curves/core";
import { type GeoTIFFImage, getDecoder, type TypedArray } from "geotiff";

const [SIGNED, FLOAT] = [2, 3];
const [NO_PREDICTOR, HORIZONTAL_DIFFERENCING] = [1, 2];
const FAX = [2, 3, 4];
/** Unsupported compression schemes, by code. */
const UNSUPPORTED: Record<number, string> = {
  6: "old JPEG",
  34712: "JPEG 2000",
  34887: "LERC",
  34925: "LZMA",
  50001: "WebP",
};

/** A strip or a tile: its bytes, its size, where it begins, and the first of the `samples` channels that it holds. */
interface Block {
  bytes: ArrayBufferLike;
  width: number;
  height: number;
  left: number;
  top: number;
  channel: number;
  samples: number;
}

/** Bits per sample, which default to 1. */
export const bitsOf = (image: GeoTIFFImage): number => image.getBitsPerSample() || 1;

/** Returns a function that reads sample `k` of the row at byte offset `row`. */
function sampleReader(
  view: DataView,
  bits: number,
  format: number,
  little: boolean,
): (row: number, k: number) => number {
  if (format === FLOAT && bits === 32) return (row, k) => view.getFloat32(row + 4 * k, little);
  if (format === FLOAT && bits === 64) return (row, k) => view.getFloat64(row + 8 * k, little);
  if (format !== FLOAT) {
    if (bits === 8) return (row, k) => view.getUint8(row + k);
    if (bits === 16) return (row, k) => view.getUint16(row + 2 * k, little);
    if (bits === 32) return (row, k) => view.getUint32(row + 4 * k, little);
    if (bits === 64) return (row, k) => Number(view.getBigInt64(row + 8 * k, little));
    if (8 % bits === 0)
      return (row, k) => (view.getUint8(row + ((k * bits) >> 3)) >> (8 - bits - ((k * bits) & 7))) & (2 ** bits - 1);
  }
  throw new InputError(`its pixels have ${bits} bits; save it with 8 or 16`);
}

/** Allocates the array of samples. An integer array wraps on overflow, as differencing needs, and applies the sign. */
function arrayFor(bits: number, format: number, length: number): TypedArray {
  if (bits === 64) return new Float64Array(length);
  if (format === FLOAT) return new Float32Array(length);
  const kinds = format === SIGNED ? [Int8Array, Int16Array, Int32Array] : [Uint8Array, Uint16Array, Uint32Array];
  return new kinds[bits <= 8 ? 0 : bits === 16 ? 1 : 2](length);
}

/** Decodes a fax-compressed (CCITT) image as one block, with UTIF. */
async function faxBlock(file: ArrayBuffer): Promise<Block> {
  const { default: utif } = await import("utif2");
  const [page] = utif.decode(file);
  utif.decodeImage(file, page);
  return { bytes: page.data.buffer, width: page.width, height: page.height, left: 0, top: 0, channel: 0, samples: 1 };
}

async function* blocksOf(image: GeoTIFFImage, file: ArrayBuffer): AsyncGenerator<Block> {
  const { fileDirectory: tags, planarConfiguration, isTiled } = image;
  const compression = tags.getValue("Compression") ?? 1;
  if (UNSUPPORTED[compression])
    throw new InputError(
      `it is compressed with ${UNSUPPORTED[compression]}; save it with LZW, Deflate or no compression`,
    );
  const [width, height, channels] = [image.getTileWidth(), image.getTileHeight(), image.getSamplesPerPixel()];
  const samples = planarConfiguration === 1 ? channels : 1;
  const [across, down] = [Math.ceil(image.getWidth() / width), Math.ceil(image.getHeight() / height)];
  const [offsets, counts] = await Promise.all(
    (["Offsets", "ByteCounts"] as const).map(async (tag) =>
      Array.from((await tags.loadValue(`${isTiled ? "Tile" : "Strip"}${tag}`)) ?? [], Number),
    ),
  );
  if (counts.length < (across * down * channels) / samples) throw new Error("it lists too few blocks for its pixels");
  if (counts.some((count, k) => offsets[k] + count > file.byteLength)) throw new Error("it is cut off");
  // No compression scheme doubles a block's size, so a longer block is rejected before it is decompressed.
  if (
    counts.some((count) => count > (2 * width * height * samples * bitsOf(image)) / 8 + 4096) &&
    !FAX.includes(compression)
  )
    throw new Error("it holds more data than its pixels");
  if (FAX.includes(compression)) return yield await faxBlock(file);

  const predictor = (await tags.loadValue("Predictor")) ?? NO_PREDICTOR;
  const decoder = await getDecoder(compression, {
    ...{ tileWidth: width, tileHeight: height, planarConfiguration, JPEGTables: await tags.loadValue("JPEGTables") },
    bitsPerSample: tags.getValue("BitsPerSample") ?? [1],
    predictor: predictor === HORIZONTAL_DIFFERENCING ? NO_PREDICTOR : predictor,
  });
  for (const [k, count] of counts.slice(0, (across * down * channels) / samples).entries()) {
    // GDAL leaves out a block that has no data.
    if (count === 0) continue;
    const bytes = await decoder.decode(file.slice(offsets[k], offsets[k] + count));
    const [left, top, channel] = [
      width * (k % across),
      height * (Math.floor(k / across) % down),
      Math.floor(k / (across * down)),
    ];
    yield { bytes, width, height, left, top, channel, samples };
  }
}

/** The channels of each pixel, row by row. */
export async function readSamples(image: GeoTIFFImage, file: ArrayBuffer): Promise<TypedArray> {
  const [width, height, channels] = [image.getWidth(), image.getHeight(), image.getSamplesPerPixel()];
  const [bits, format, predictor] = [
    bitsOf(image),
    image.getSampleFormat(),
    await image.fileDirectory.loadValue("Predictor"),
  ];
  // The floating-point predictor has already put the bytes in the machine's order.
  const little = image.littleEndian || Number(predictor) > HORIZONTAL_DIFFERENCING;
  const data = arrayFor(bits, format, width * height * channels);
  for await (const block of blocksOf(image, file)) {
    const { left, top, channel, samples } = block;
    const read = sampleReader(new DataView(block.bytes), bits, format, little);
    const rowBytes = Math.ceil((block.width * samples * bits) / 8);
    const [columns, rows] = [Math.min(block.width, width - left), Math.min(block.height, height - top)];
    for (let y = 0; y < rows; y++) {
      for (let x = 0, at = ((top + y) * width + left) * channels + channel; x < columns; x++, at += channels) {
        for (let j = 0; j < samples; j++)
          data[at + j] =
            read(y * rowBytes, x * samples + j) +
            (predictor === HORIZONTAL_DIFFERENCING && x > 0 ? data[at + j - channels] : 0);
      }
    }
  }
  return data;
}
