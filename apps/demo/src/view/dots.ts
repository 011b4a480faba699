import { type Colouring, GREY } from "@principal-curves/plotting/toolkit";
import type { Points } from "principal-curves";

/** The colour of each row as an opaque pixel; grey without a colouring. */
export function pixelColours(n: number, colouring?: Pick<Colouring, "ofRow">): Uint32Array {
  const pixels = new Uint32Array(n);
  for (let i = 0; i < n; i++) {
    const colour = colouring?.ofRow(i) ?? GREY;
    pixels[i] = 0xff000000 | (colour[2] << 16) | (colour[1] << 8) | colour[0];
  }
  return pixels;
}

/** The rows as an image of a canvas. They are written as pixels, which stays quick for hundreds of thousands. */
export function dotImage(
  { data, n }: Points,
  colours: Uint32Array,
  { width, height }: HTMLCanvasElement,
  isThin: boolean,
): ImageData {
  const image = new ImageData(width, height);
  const [pixels, ratio] = [new Uint32Array(image.data.buffer), devicePixelRatio];
  const radius = ratio * Math.max(isThin && n < 20_000 ? 1.5 : 0.5, Math.min(2.9, width / ratio / 6 / Math.sqrt(n)));
  const reach = Math.floor(radius);
  const disc: number[] = [];
  for (let y = -reach; y <= reach; y++)
    for (let x = -reach; x <= reach; x++) if (Math.hypot(x, y) <= radius) disc.push(y * width + x);
  for (let i = 0; i < n; i++) {
    const x = ratio * data[2 * i];
    const y = ratio * data[2 * i + 1];
    if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
    const at = (y | 0) * width + (x | 0);
    for (let k = 0; k < disc.length; k++) pixels[at + disc[k]] = colours[i];
  }
  return image;
}
