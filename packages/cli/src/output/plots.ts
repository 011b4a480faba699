import { extname } from "node:path";
import { InputError, type Plot, type PlotInput } from "@principal-curves/core";

const FORMATS = ["svg", "png", "html"];

/** The format that a plot's file name asks for. */
export function plotFormat(path: string): string {
  const format = extname(path).slice(1).toLowerCase();
  if (!FORMATS.includes(format)) throw new InputError(`--plot ${path}: the name must end in .svg, .png or .html`);
  return format;
}

/** The content of a plot's file. Its title is by default the `name` of the input. The drawing libraries load only here. */
export async function* drawPlot(
  path: string,
  plots: readonly Plot[],
  input: PlotInput,
  { summary, name, pixelRatio }: { summary: string[]; name: string; pixelRatio?: number },
): AsyncGenerator<string | Uint8Array> {
  const format = plotFormat(path);
  if (format === "html") {
    const { toReport } = await import("@principal-curves/plotting");
    const unaligned = summary.map((line) => line.replace(/: +/, ": "));
    return yield await toReport(plots, { ...input, title: input.title || name }, unaligned);
  }
  const svg = await plots[0].draw({ ...input, title: input.title ?? name });
  yield format === "svg" ? svg : await (await import("@principal-curves/plotting/png")).toPng(svg, { pixelRatio });
}
