import { type Axis, domainOf } from "./axis.js";
import { drawPanel, type Layer, MARGIN } from "./panel.js";
import { CHARACTER_WIDTH, escapeText, moved, svgDocument } from "./svg.js";

/** One named line of a chart. */
export interface ChartLine {
  name: string;
  x: number[];
  y: number[];
  /** Draws it dashed, in grey and without dots, as for a theory or a rival. */
  dashed?: boolean;
}

/** A chart of a few lines. */
export interface Chart {
  title?: string;
  x: { name: string; log?: boolean };
  y: { name: string; log?: boolean };
  lines: ChartLine[];
}

const COLOURS = "#4269d0 #e8862a #3ca951 #d63a48 #a463f2 #17a2b8 #9c6b4e #ff8ab7 #b5a400 #1b1e23".split(" ");
const DASHES = ["6 4", "2 3", "10 3 2 3"];
const [WIDTH, HEIGHT, LEGEND_STEP] = [460, 320, 18];

/** A line chart with a legend, as a standalone SVG document. */
export async function drawChart({ title, x, y, lines }: Chart): Promise<string> {
  const scaled = (values: number[], log?: boolean): number[] => (log ? values.map(Math.log10) : values);
  const drawn = lines.map((line) => {
    const k = lines.filter((other) => !other.dashed === !line.dashed).indexOf(line);
    const stroke = line.dashed ? "#70757d" : COLOURS[k % COLOURS.length];
    // Past the last colour, lines begin again with short dashes.
    const dash = line.dashed ? DASHES[k % DASHES.length] : k < COLOURS.length ? "none" : "4 2";
    return { ...line, x: scaled(line.x, x.log), y: scaled(line.y, y.log), stroke, dash };
  });
  const axis = (which: "x" | "y", { name, log }: Chart["x"]): Axis => ({
    name,
    log,
    domain: domainOf(drawn.map((line) => line[which])),
  });
  const layers = drawn.map(
    ({ stroke, dash, dashed, ...series }): Layer =>
      (plot) => [
        plot.line(series.x, { x: series.x, y: series.y, stroke, strokeWidth: 1.6, strokeDasharray: dash }),
        dashed ? null : plot.dot(series.x, { x: series.x, y: series.y, fill: stroke, r: 3 }),
      ],
  );
  const legend = drawn.map(({ name, stroke, dash }, k) => {
    const sample = `<path d="M0,0h24" stroke="${stroke}" stroke-width="2" stroke-dasharray="${dash}"/>`;
    return moved(
      `${sample}<text x="30" y="4" font-size="11">${escapeText(name)}</text>`,
      WIDTH + 16,
      8 + k * LEGEND_STEP,
    );
  });
  const body = await drawPanel({ width: WIDTH, height: HEIGHT, x: axis("x", x), y: axis("y", y) }, layers);
  const legendWidth = 56 + Math.ceil(11 * CHARACTER_WIDTH * Math.max(...lines.map(({ name }) => name.length)));
  const height = MARGIN.top + Math.max(HEIGHT + MARGIN.bottom, lines.length * LEGEND_STEP);
  const size = { width: MARGIN.left + WIDTH + legendWidth, height };
  return svgDocument(
    moved(body + legend.join(""), MARGIN.left, MARGIN.top),
    size,
    `${y.name} against ${x.name}`,
    title,
  );
}
