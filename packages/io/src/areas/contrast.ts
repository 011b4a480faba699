// How far each pixel of a mask is from its background, and how far it must be to belong to the area.
import type { Raster } from "@principal-curves/core";

type Contrasts = Uint16Array | Float32Array;

/** An image with fewer shades than this is a mask of labels. */
const FEW_SHADES = 16;
/** So is one with more, if its background has this share of the pixels, and its faint pixels equal two in three of their neighbours. */
const LEAST_BACKGROUND = 0.02;

/** The pixels of the area are the `count` whose contrast is above the `cut`. `middling` pixels are near that. */
export interface Split {
  contrasts: Contrasts;
  cut: number;
  count: number;
  middling: number;
}

/** Whether a pixel is transparent or has no data. It is then never part of the area. */
export function isBlank({ channels, data, noData }: Raster, i: number): boolean {
  const value = data[i * channels];
  return Number.isNaN(value) || value === noData || (channels % 2 === 0 && data[(i + 1) * channels - 1] === 0);
}

/** The greatest difference in any channel between each pixel and the `background` pixel. A blank one counts as 0 in all. */
export function contrastsWith(image: Raster, background: number): Contrasts {
  const { width, height, channels, data } = image;
  const isSmall = data instanceof Uint8Array || data instanceof Uint16Array;
  const contrasts = new (isSmall ? Uint16Array : Float32Array)(width * height);
  const base = Float64Array.from({ length: channels }, (_, j) =>
    isBlank(image, background) ? 0 : data[background * channels + j],
  );
  for (let i = 0; i < contrasts.length; i++) {
    if (isBlank(image, i)) continue;
    let contrast = 0;
    for (let j = 0; j < channels; j++) contrast = Math.max(contrast, Math.abs(data[i * channels + j] - base[j]));
    contrasts[i] = contrast;
  }
  return contrasts;
}

/** Whether the pixels of at most this contrast lie in patches of one shade, as labels do, and not on slopes, as soft edges do. */
function areFlat({ width }: Raster, contrasts: Contrasts, faint: number): boolean {
  const neighbours = [1, width - 1, width, width + 1];
  let [lead, background] = [0, 0];
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] === 0) {
      background++;
      continue;
    }
    for (const step of neighbours) {
      const other = contrasts[i + step];
      if (other > 0 && Math.min(other, contrasts[i]) <= faint) lead += other === contrasts[i] ? 1 : -2;
    }
  }
  return lead >= 0 && background >= LEAST_BACKGROUND * contrasts.length;
}

/** In a mask of labels any contrast counts. In one with soft edges it must be over half the greatest. */
export function splitAt(image: Raster, contrasts: Contrasts): Split {
  const shades = new Set<number>();
  let greatest = 0;
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] === 0 || contrasts[i] === contrasts[i - 1]) continue;
    if (shades.size < FEW_SHADES) shades.add(contrasts[i]);
    greatest = Math.max(greatest, contrasts[i]);
  }
  const areLabels = !image.lossy && (shades.size < FEW_SHADES || areFlat(image, contrasts, greatest / 2));
  const cut = areLabels ? 0 : greatest / 2;
  let [count, middling] = [0, 0];
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] > cut) count++;
    if (Math.abs(contrasts[i] - cut) < cut / 2) middling++;
  }
  return { contrasts, cut, count, middling };
}
