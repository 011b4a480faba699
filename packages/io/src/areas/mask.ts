// Reads a PNG image as the area that it shows.
import { type Area, LIMITS } from "@principal-curves/core";
import { checkSize, extent, flatPoints, indicesWhere, messageOf, showCount } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";

/** An image of at most so many colours is a mask of labels. One with more has soft edges. */
const MOST_LABELS = 16;
/** In a mask, at most this share of the pixels is of a middling shade. */
const MOST_MIDDLING = 0.25;

/** An image, as the channels of its pixels. A transparent pixel has 0 in all. */
interface Pixels {
  width: number;
  height: number;
  channels: number;
  data: Uint8Array | Uint16Array;
}

async function decodePng(bytes: Uint8Array): Promise<Pixels> {
  const { decode, convertIndexedToRgb } = await import("fast-png");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length >= 24 && view.getUint32(16) * view.getUint32(20) > LIMITS.grid)
    throw new TableError(`an image is limited to ${showCount(LIMITS.grid)} pixels`);
  try {
    const png = decode(bytes);
    // Greys of under 8 bits are packed as the indices of a palette are.
    const palette = png.palette ?? (png.depth < 8 ? Array.from({ length: 16 }, (_, grey) => [grey]) : undefined);
    const data = (
      palette && png.channels === 1 ? convertIndexedToRgb({ ...png, palette }) : png.data
    ) as Pixels["data"];
    const channels = palette && png.channels === 1 ? palette[0].length : png.channels;
    if (channels % 2 === 0)
      for (let k = 0; k < data.length; k += channels) if (data[k + channels - 1] === 0) data.fill(0, k, k + channels);
    return { width: png.width, height: png.height, channels, data };
  } catch (error) {
    throw new TableError(`not a whole PNG image: ${messageOf(error)}`);
  }
}

/** A pixel of the commonest colour on the border. */
function backgroundOf({ width, height, channels, data }: Pixels): Pixels["data"] {
  const colourOf = (i: number): Pixels["data"] => data.subarray(i * channels, (i + 1) * channels);
  const counts = new Map<string, number>();
  let [commonest, most] = [0, 0];
  for (const i of indicesWhere(width * height, (i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2)) {
    const count = (counts.get(colourOf(i).join()) ?? 0) + 1;
    counts.set(colourOf(i).join(), count);
    if (count > most) [commonest, most] = [i, count];
  }
  return colourOf(commonest);
}

/** The pixels that differ from the background, as their column and their row from the top. */
export async function readMask(bytes: Uint8Array): Promise<Area> {
  const image = await decodePng(bytes);
  const { width, height, channels, data } = image;
  const background = backgroundOf(image);
  const contrasts = new Uint16Array(width * height);
  const levels = new Set<number>();
  for (let i = 0; i < contrasts.length; i++) {
    for (let j = 0; j < channels; j++)
      contrasts[i] = Math.max(contrasts[i], Math.abs(data[i * channels + j] - background[j]));
    if (contrasts[i] > 0) levels.add(contrasts[i]);
  }
  if (levels.size === 0) throw new TableError("the image is all of one colour, so it shows no area");
  const cut = levels.size < MOST_LABELS ? 0 : extent([...levels])[1] / 2;
  const middling = contrasts.reduce((count, contrast) => count + Number(Math.abs(contrast - cut) < cut / 2), 0);
  if (middling > MOST_MIDDLING * contrasts.length)
    throw new TableError("the image has many shades, so it is no mask; threshold it first");
  const inside = indicesWhere(contrasts.length, (i) => contrasts[i] > cut);
  checkSize(inside.length, 2);
  const places = new Float64Array(2 * inside.length).map((_, k) =>
    k % 2 ? Math.floor(inside[k >> 1] / width) : inside[k >> 1] % width,
  );
  return { points: flatPoints(places, 2), options: { area: true, geo: false }, downward: true };
}
