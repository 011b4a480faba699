// Extracts the foreground pixels of a mask as an area.
import type { Area, GeometryOptions, Raster } from "@principal-curves/core";
import { checkSize, flatPoints, indicesWhere, isInDegrees } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { contrastsWith, isBlank, type Split, thresholdContrasts } from "./contrast.js";

/**
 * Shares that make a light colour the background: `border` of the border, or else `pixels` of the image and
 * `partOfBorder` of the border. Otherwise, as in an image cropped to its shape, the darkest colour is the background.
 */
const LIGHT = { border: 0.95, pixels: 2 / 3, partOfBorder: 0.25 };
/** Largest share of pixels that may be near the threshold in a mask with soft edges. */
const MAX_MIDTONE_SHARE = 0.25;

function borderOf({ width, height }: Raster): number[] {
  const rows = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  const columns = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  return [...new Set([...rows, ...columns].flat())];
}

/** The first pixel that is blank, or else nearest to black. */
function darkestOf(image: Raster): number {
  const { width, height, channels, data } = image;
  let [darkest, least] = [0, Infinity];
  for (let i = 0; i < width * height && least > 0; i++) {
    let size = 0;
    for (let j = 0; j < channels; j++) size += Math.abs(data[i * channels + j]);
    if (isBlank(image, i)) return i;
    if (size < least) [darkest, least] = [i, size];
  }
  return darkest;
}

/** One of these pixels that has the commonest colour among them. */
function commonestOf({ channels, data }: Raster, pixels: readonly number[]): number | undefined {
  const counts = new Map<string, number>();
  let [commonest, most]: [number | undefined, number] = [undefined, 0];
  for (const i of pixels) {
    const key = Array.from({ length: channels }, (_, j) => data[i * channels + j]).join();
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > most) [commonest, most] = [i, count];
  }
  return commonest;
}

/** Splits the pixels into foreground and background, detecting the background unless it is given. */
function splitOf(image: Raster, background: GeometryOptions["background"]): Split {
  const dark = thresholdContrasts(image, contrastsWith(image, darkestOf(image)));
  if (background === "dark") return dark;
  const border = borderOf(image);
  const lighter = border.filter((i) => dark.contrasts[i] > dark.cut);
  if (!background && lighter.length < LIGHT.partOfBorder * border.length) return dark;
  const lightPixel = commonestOf(image, lighter) ?? dark.contrasts.findIndex((contrast) => contrast > dark.cut);
  const light = thresholdContrasts(image, contrastsWith(image, Math.max(0, lightPixel)));
  if (background) return light;
  const ofBorder = border.filter((i) => light.contrasts[i] <= light.cut).length / border.length;
  const ofPixels = 1 - light.count / light.contrasts.length;
  const isLightBackground = ofBorder >= LIGHT.border || (ofPixels >= LIGHT.pixels && ofBorder >= LIGHT.partOfBorder);
  return isLightBackground && light.count > 0 ? light : dark;
}

/** The label of each foreground pixel (its value, or its colour as `#rrggbb`), or undefined if all are the same. */
function labelsOf(image: Raster, inside: Int32Array): Area["labels"] {
  const { channels, data, entries } = image;
  const labels = Array.from(inside, (i) => {
    if (entries || channels < 3) return entries?.[i] ?? data[i * channels];
    return `#${(2 ** 24 + 2 ** 16 * data[i * channels] + 256 * data[i * channels + 1] + data[i * channels + 2]).toString(16).slice(1)}`;
  });
  return labels.some((label) => label !== labels[0]) ? labels : undefined;
}

/** The foreground pixels, as column and row from the top, or as map coordinates if the image is georeferenced. */
export function maskArea(image: Raster, { background, geo: asked }: GeometryOptions): Area {
  const { contrasts, cut, count, middling } = splitOf(image, background);
  if (count === 0) throw new TableError("the image is all of one colour, so it shows no area");
  if (middling > MAX_MIDTONE_SHARE * contrasts.length)
    throw new TableError("the image has many shades, so it is no mask; threshold it first");
  checkSize(count, 2);
  const inside = indicesWhere(contrasts.length, (i) => contrasts[i] > cut);
  const { width, map } = image;
  const { origin, steps, crs } = map ?? { origin: [0, 0], steps: [1, 1] };
  const coordinates = new Float64Array(2 * count).map(
    (_, k) => origin[k % 2] + steps[k % 2] * (k % 2 ? Math.floor(inside[k >> 1] / width) : inside[k >> 1] % width),
  );
  const geo = asked ?? (crs?.geographic === true && isInDegrees([origin]));
  return {
    points: flatPoints(coordinates, 2),
    options: { area: true, geo, ...(crs?.name && { crs: crs.name }) },
    downward: !map,
    labels: cut === 0 ? labelsOf(image, inside) : undefined,
  };
}
