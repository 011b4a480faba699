import { extname } from "node:path";
import { InputError, type Plot, type PlotInput } from "@principal-curves/core";

const FORMATS = ["svg", "png", "html"];

/** The format that a plot's file name asks for. */
export function plotFormat(path: string): string {
  const format = extname(path).slice(1).toLowerCase();
  if (!FORMATS.includes(format)) throw new InputError(`--plot ${path}: the name must end in .svg, .png or .html`);
  return format;
}

/** The plots that the flags ask for. */
export interface Plots {
  /** An HTML page shows all of them; an image shows the first. */
  plots: Plot[];
  /** The same, if the columns prove to be measures. */
  plotsOfMeasures: Plot[];
}

/** What the plots of one fit need besides their input. */
interface Page extends Plots {
  summary: string[];
  /** The name of the input, which is the title by default. */
  name: string;
  pixelRatio?: number;
  /** Reads what each row is called. */
  rowNames(): Promise<PlotInput["rowNames"]>;
}

/** The content of a plot's file. The drawing libraries load only here. */
export async function* drawPlot(path: string, input: PlotInput, page: Page): AsyncGenerator<string | Uint8Array> {
  const { summary, name, pixelRatio } = page;
  const [format, { isOfMeasures }] = [plotFormat(path), await import("@principal-curves/plotting/toolkit")];
  const plots = isOfMeasures(input) ? page.plotsOfMeasures : page.plots;
  if (format === "html") {
    const { toReport } = await import("@principal-curves/plotting");
    const unaligned = summary.map((line) => line.replace(/: +/, ": "));
    const rowNames = isOfMeasures(input) ? await page.rowNames() : undefined;
    return yield await toReport(plots, { ...input, rowNames, title: input.title || name }, unaligned);
  }
  const svg = await plots[0].draw({ ...input, title: input.title ?? name });
  yield format === "svg" ? svg : await (await import("@principal-curves/plotting/png")).toPng(svg, { pixelRatio });
}
