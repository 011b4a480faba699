// Measures each mask pixel's contrast with the background, and thresholds it to find the foreground.
import type { Raster } from "@principal-curves/core";

type Contrasts = Uint16Array | Float32Array;

/** An image with fewer distinct contrasts than this is treated as a label mask. */
const LABEL_SHADE_LIMIT = 16;
/** Minimum share of background pixels for an image with more shades to count as a label mask (see `areFlat`). */
const MIN_BACKGROUND_SHARE = 0.02;

/** A thresholded image: `count` foreground pixels have a contrast above the threshold `cut`; `middling` are near it. */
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

/** The greatest difference in any channel between each pixel and the `background` pixel. Blank pixels count as 0. */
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

/**
 * Whether pixels with a contrast up to `faint` form flat patches, as labels do, and not gradients, as soft edges do. At
 * least two in three neighbouring pairs must be equal, and there must be enough background.
 */
function areFlat({ width }: Raster, contrasts: Contrasts, faint: number): boolean {
  const neighbours = [1, width - 1, width, width + 1];
  let [flatness, background] = [0, 0];
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] === 0) {
      background++;
      continue;
    }
    for (const step of neighbours) {
      const other = contrasts[i + step];
      if (other > 0 && Math.min(other, contrasts[i]) <= faint) flatness += other === contrasts[i] ? 1 : -2;
    }
  }
  return flatness >= 0 && background >= MIN_BACKGROUND_SHARE * contrasts.length;
}

/** Thresholds the contrasts: at 0 for a label mask, and otherwise at half the greatest contrast. */
export function thresholdContrasts(image: Raster, contrasts: Contrasts): Split {
  const shades = new Set<number>();
  let greatest = 0;
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] === 0 || contrasts[i] === contrasts[i - 1]) continue;
    if (shades.size < LABEL_SHADE_LIMIT) shades.add(contrasts[i]);
    greatest = Math.max(greatest, contrasts[i]);
  }
  const areLabels = !image.lossy && (shades.size < LABEL_SHADE_LIMIT || areFlat(image, contrasts, greatest / 2));
  const threshold = areLabels ? 0 : greatest / 2;
  let [count, middling] = [0, 0];
  for (let i = 0; i < contrasts.length; i++) {
    if (contrasts[i] > threshold) count++;
    if (Math.abs(contrasts[i] - threshold) < threshold / 2) middling++;
  }
  return { contrasts, cut: threshold, count, middling };
}
