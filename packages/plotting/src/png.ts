import { createRequire } from "node:module";
import { renderAsync } from "@resvg/resvg-js";

/** An SVG document as a PNG of twice its size, set in DejaVu Sans so that it is the same on every machine. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { resolve } = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const image = await renderAsync(svg, {
    fitTo: { mode: "zoom", value: 2 },
    font: { fontFiles, loadSystemFonts: false, defaultFontFamily: "DejaVu Sans" },
  });
  return image.asPng();
}
