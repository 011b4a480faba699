import type { Fit } from "principal-curves";
import { extent } from "principal-curves/toolkit";

const LEVELS = 128;
/** Opaque mid grey, as a pixel. */
export const GREY = 0xff948c88;

/** Pixels of even lightness round the hues, so that they show on light and dark alike: a full turn on a loop. */
function ramp(closed: boolean): Uint32Array {
  const pen = new OffscreenCanvas(LEVELS, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  for (let k = 0; k < LEVELS; k++) {
    pen.fillStyle = `oklch(0.69 0.15 ${300 - ((closed ? 360 : 270) * k) / LEVELS})`;
    pen.fillRect(k, 0, 1, 1);
  }
  return new Uint32Array(pen.getImageData(0, 0, LEVELS, 1).data.buffer);
}

/** A pixel for each row, by its λ. Rows on no curve, and outliers, are grey. */
export function rowColours({ lambda, curves, perRow }: Fit): Uint32Array {
  const colours = ramp(curves.length === 1 && curves[0].closed);
  const [low, high] = extent(lambda);
  const pixels = new Uint32Array(lambda.length);
  for (let i = 0; i < pixels.length; i++) {
    const level = Math.floor(((LEVELS - 1) * (lambda[i] - low)) / (high - low || 1));
    pixels[i] = perRow.outlier?.[i] || Number.isNaN(level) ? GREY : colours[level];
  }
  return pixels;
}
