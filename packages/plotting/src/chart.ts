import { type Axis, domainOf } from "./axis.js";
import { categoryColour, toCss } from "./colours.js";
import { drawEntries, lineEntry } from "./key.js";
import { drawPanel, type Layer, MARGIN } from "./panel.js";
import { moved, svgDocument } from "./svg.js";

/** One named line of a chart. */
export interface ChartLine {
  name: string;
  x: number[];
  y: number[];
  /** Draws it dashed and dark, as for a theoretical value or a competing method. */
  dashed?: boolean;
  /** Draws it thin and pale, as one of many. Lines with the same name share a legend entry. */
  faint?: boolean;
}

/** A chart of a few lines. */
export interface Chart {
  title?: string;
  x: { name: string; log?: boolean };
  y: { name: string; log?: boolean };
  lines: ChartLine[];
}

const DASHES = ["6 4", "2 3", "10 3 2 3"];
/** Size of the frame in pixels, narrow enough to read on a phone. */
const [WIDTH, HEIGHT] = [330, 270];

/** A line chart with a legend below it, as a standalone SVG document. */
export async function drawChart({ title, x, y, lines }: Chart): Promise<string> {
  const drawn = lines.map((line) => {
    const k = lines.filter((other) => !other.faint && !other.dashed === !line.dashed).indexOf(line);
    const stroke = line.faint ? "#c3c7ce" : line.dashed ? "#4a5059" : toCss(categoryColour(k));
    return {
      ...line,
      x: x.log ? line.x.map(Math.log10) : line.x,
      y: y.log ? line.y.map(Math.log10) : line.y,
      stroke,
      dash: line.dashed ? DASHES[k % DASHES.length] : "none",
    };
  });
  const axis = (which: "x" | "y", { name, log }: Chart["x"]): Axis => ({
    name,
    log,
    domain: domainOf(drawn.map((line) => line[which])),
  });
  const layers = drawn
    .toSorted((a, b) => Number(!a.faint) - Number(!b.faint))
    .map(
      ({ stroke, dash, dashed, faint, ...series }): Layer =>
        (plot) => [
          plot.line(series.x, {
            x: series.x,
            y: series.y,
            stroke,
            strokeWidth: faint ? 1 : 1.8,
            strokeDasharray: dash,
          }),
          faint || (dashed && series.x.length > 1)
            ? null
            : plot.dot(series.x, { x: series.x, y: series.y, fill: stroke, r: 3 }),
        ],
    );
  const width = MARGIN.left + WIDTH + MARGIN.right;
  const entries = new Map(drawn.map(({ name, stroke, dash }) => [name, lineEntry({ name, colour: stroke, dash })]));
  const key = drawEntries([...entries.values()], width - 30);
  const top = MARGIN.top + HEIGHT + MARGIN.bottom;
  const body = await drawPanel({ width: WIDTH, height: HEIGHT, x: axis("x", x), y: axis("y", y) }, layers);
  return svgDocument(
    moved(body, MARGIN.left, MARGIN.top) + moved(key.markup, 20, top + 2),
    { width, height: top + key.height },
    `${y.name} against ${x.name}`,
    title,
  );
}
