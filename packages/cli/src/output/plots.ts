import { extname } from "node:path";
import { InputError, type Plot, type PlotInput } from "@principal-curves/core";

const FORMATS = ["svg", "png", "html"];

/** The format that a plot's file name asks for. */
export function plotFormat(path: string): string {
  const format = extname(path).slice(1).toLowerCase();
  if (!FORMATS.includes(format)) throw new InputError(`--plot ${path}: the name must end in .svg, .png or .html`);
  return format;
}

/** The content of a plot's file. The drawing libraries load only here. */
export async function* drawPlot(
  path: string,
  plots: readonly Plot[],
  input: PlotInput & { title: string },
  summary: string[],
): AsyncGenerator<string | Uint8Array> {
  const format = plotFormat(path);
  if (format === "html") {
    const { toReport } = await import("@principal-curves/plotting");
    const unaligned = summary.map((line) => line.replace(/: +/, ": "));
    return yield await toReport(plots, input, unaligned);
  }
  const svg = await plots[0].draw(input);
  yield format === "svg" ? svg : await (await import("@principal-curves/plotting/png")).toPng(svg);
}
