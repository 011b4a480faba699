// Legends for colours and lines.
import { spanOf } from "./axis.js";
import { type Colouring, toCss } from "./colours.js";
import { drawPanel, type Layer } from "./panel.js";
import { CHARACTER_WIDTH, moved, shorten, tag } from "./svg.js";

/** A legend entry: its name, and the markup of its swatch, which is 22 pixels wide and centred on y = 0. */
export interface Entry {
  name: string;
  sample?: string;
}

const [STEP, INDENT, LONGEST] = [17, 27, 130];
const RAMP_WIDTH = 66;

/** The entry of a line. */
export const lineEntry = (name: string, stroke: string, dash = "none"): Entry => ({
  name,
  sample: `<path d="M0,0h22" stroke="${stroke}" stroke-width="2" stroke-dasharray="${dash}"/>`,
});

const widthOf = ({ name, sample }: Entry): number =>
  (sample ? INDENT : 0) + Math.min(LONGEST, Math.ceil(11 * CHARACTER_WIDTH * name.length));

const drawEntry = ({ name, sample = "" }: Entry, x: number, y: number): string =>
  moved(sample + tag(shorten(name, LONGEST + 1, 11), sample ? INDENT : 0, 4), x, y);

/** Legend entries for a heading and the categories, truncated to `most`. */
export function categoryEntries({ name, categories = [] }: Colouring, most: number): Entry[] {
  const shown = categories.length > most ? categories.slice(0, Math.max(0, most - 1)) : categories;
  return [
    { name },
    ...shown.map((own) => ({ name: own.name, sample: `<circle cx="16" r="4.5" fill="${toCss(own.colour)}"/>` })),
    ...(shown.length < categories.length ? [{ name: `and ${categories.length - shown.length} more` }] : []),
  ];
}

/** Lays out legend entries left to right, wrapping at `width`. */
export function drawEntries(entries: readonly Entry[], width: number): { markup: string; height: number } {
  let [markup, x, y] = ["", 0, 8];
  for (const entry of entries) {
    if (x > 0 && x + widthOf(entry) > width) [x, y] = [0, y + STEP];
    markup += drawEntry(entry, x, y);
    x += widthOf(entry) + 12;
  }
  return { markup, height: entries.length ? y + STEP : 0 };
}

/** The width of the legend that {@link drawKey} draws. */
export function keyWidth(colouring: Colouring): number {
  return colouring.categories ? Math.max(60, ...categoryEntries(colouring, 40).map(widthOf)) : RAMP_WIDTH;
}

/**
 * A vertical legend of the rows' colours. A ramp is drawn as bands, since Observable Plot's legend needs a canvas and
 * an SVG gradient needs an id.
 */
export async function drawKey(colouring: Colouring, height: number): Promise<string> {
  const { name, domain, ramp, categories } = colouring;
  if (categories) {
    const entries = categoryEntries(colouring, Math.min(40, Math.floor(height / STEP)));
    return entries.map((entry, k) => drawEntry(entry, 0, 8 + k * STEP)).join("");
  }
  const bands: Layer = (plot) =>
    plot.rect(ramp, {
      // Bands overlap, so that no seams show.
      y1: (_, k) => domain[0] + (k / ramp.length) * spanOf(domain),
      y2: (_, k) => domain[0] + Math.min(1, (k + 3) / ramp.length) * spanOf(domain),
      fill: { value: toCss, scale: null },
    });
  const y = { domain, name: height < 140 ? name.replace(/ \(.*/, "") : name };
  return drawPanel({ width: 12, height, x: { domain: [0, 1] }, y }, [bands], "right");
}
