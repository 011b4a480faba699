import { createRequire } from "node:module";
import { InputError } from "@principal-curves/core";
import { showCount, validate } from "@principal-curves/core/internal";
import { renderAsync } from "@resvg/resvg-js";
import { statedSize } from "./svg.js";

const SCHEMA = { pixelRatio: { type: "number", min: 0.5, max: 10, default: 2, description: "" } } as const;
/** Most pixels in an image: 400 MB while it is drawn. */
const MAX_PIXELS = 100_000_000;

/**
 * An SVG document as a PNG, set in DejaVu Sans so that it is the same on every machine. Each side has `pixelRatio`
 * times the SVG's pixels; by default twice.
 */
export async function toPng(svg: string, options: { pixelRatio?: number } = {}): Promise<Uint8Array> {
  const { pixelRatio } = validate("toPng", SCHEMA, options);
  const { width, height } = statedSize(svg);
  if (width * height * pixelRatio ** 2 > MAX_PIXELS)
    throw new InputError(
      `a PNG may have ${showCount(MAX_PIXELS)} pixels; lower the width, the height or the pixel ratio`,
    );
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const image = await renderAsync(svg, {
    fitTo: { mode: "zoom", value: pixelRatio },
    font: { fontFiles, loadSystemFonts: false, defaultFontFamily: "DejaVu Sans" },
  });
  return image.asPng();
}
