// Legends for colours and lines.
import { type Axis, spanOf } from "./axis.js";
import { type Colouring, toCss } from "./colours.js";
import type { LineStyles } from "./line-styles.js";
import { drawPanel, type Layer } from "./panel.js";
import { CHARACTER_WIDTH, moved, shorten, tag } from "./svg.js";

/** A legend entry: its name, and the markup of its swatch, which is 22 pixels wide and centred on y = 0. */
export interface Entry {
  name: string;
  sample?: string;
}

const [STEP, INDENT, LONGEST] = [17, 27, 200];
/** The room that a ramp and its axis take: upright, and lying. Then its thickness, and its greatest length when lying. */
const RAMP = { width: 66, height: 58, thickness: 12, length: 240 };
/** The space about a key at the side of a plot. */
const GAP = 14;
/** Most entries in one list. */
const MAX_ENTRIES = 41;

/** Where a key may stand. */
export const KEY_PLACES = ["right", "left", "top", "bottom", "none"] as const;

/** A key, and the room that it takes on each side of a plot. */
export interface Key extends Record<"left" | "right" | "top" | "bottom", number> {
  /** Its markup in a figure of this height. At a side, it runs down beside the frames, from `top` for `length`. */
  draw(height: number, top: number, length: number): Promise<string>;
}

/** What a key lists: some lines, and the colours of the rows. */
export interface Keyed extends Pick<LineStyles, "named"> {
  colouring?: Colouring;
}

/** The entry of a line. */
export const lineEntry = ({ name, colour, dash = "none" }: LineStyles["named"][number]): Entry => ({
  name,
  sample: `<path d="M0,0h22" stroke="${colour}" stroke-width="2.5" stroke-dasharray="${dash}"/>`,
});

const widthOf = ({ name, sample }: Entry): number =>
  (sample ? INDENT : 0) + Math.min(LONGEST, Math.ceil(11 * CHARACTER_WIDTH * name.length));

const drawEntry = ({ name, sample = "" }: Entry, x: number, y: number): string =>
  moved(sample + tag(shorten(name, LONGEST + 1, 11), sample ? INDENT : 0, 4), x, y);

/** Legend entries for a heading and the categories. A ramp has none. */
function categoryEntries({ name, categories }: Colouring): Entry[] {
  const dots = categories?.map((own) => ({
    name: own.name,
    sample: `<circle cx="16" r="4.5" fill="${toCss(own.colour)}"/>`,
  }));
  return dots ? [{ name }, ...dots] : [];
}

/** At most `most` entries. If some are left out, the last one counts them. */
function truncated(entries: readonly Entry[], most: number): readonly Entry[] {
  const kept = Math.max(1, most - 1);
  return entries.length <= kept + 1
    ? entries
    : [...entries.slice(0, kept), { name: `and ${entries.length - kept} more` }];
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

/** A ramp, drawn as bands, since Observable Plot's legend needs a canvas and an SVG gradient needs an id. */
function drawRamp({ name, domain, ramp }: Colouring, along: "x" | "y", length: number): Promise<string> {
  const bands: Layer = (plot) =>
    plot.rect(ramp, {
      // Bands overlap, so that no seams show.
      [`${along}1`]: (_: unknown, k: number) => domain[0] + (k / ramp.length) * spanOf(domain),
      [`${along}2`]: (_: unknown, k: number) => domain[0] + Math.min(1, (k + 3) / ramp.length) * spanOf(domain),
      fill: { value: toCss, scale: null },
    });
  const axis: Axis = { domain, name: length < 140 ? name.replace(/ \(.*/, "") : name };
  const blank: Axis = { domain: [0, 1] };
  return along === "x"
    ? drawPanel({ width: length, height: RAMP.thickness, x: axis, y: blank }, [bands])
    : drawPanel({ width: RAMP.thickness, height: length, x: blank, y: axis }, [bands], "right");
}

/**
 * Lays out the key of some lines and of the rows' colours, in a figure of this width. Above or below the plot it starts
 * at `indent`.
 */
export function keyOf(
  place: (typeof KEY_PLACES)[number],
  { named, colouring }: Keyed,
  width: number,
  indent: number,
): Key {
  const lines = named.map(lineEntry);
  const none: Key = { left: 0, right: 0, top: 0, bottom: 0, draw: async () => "" };
  const ramp = colouring?.categories ? undefined : colouring;
  const lists = [lines, colouring ? categoryEntries(colouring) : []];
  if (place === "none" || (!colouring && lines.length === 0)) return none;

  if (place === "top" || place === "bottom") {
    const rows = lists.map((list) => drawEntries(truncated(list, MAX_ENTRIES), width - indent));
    const listed = rows[0].height + rows[1].height;
    const room = listed + (ramp ? RAMP.height : 0) + 4;
    const draw: Key["draw"] = async (height) => {
      const length = Math.min(RAMP.length, width - indent - 20);
      const bar = ramp ? moved(await drawRamp(ramp, "x", length), 0, listed + 2) : "";
      const markup = rows[0].markup + moved(rows[1].markup, 0, rows[0].height) + bar;
      return moved(markup, indent, place === "top" ? 4 : height - room);
    };
    return { ...none, [place]: room, draw };
  }

  const own = Math.max(ramp ? RAMP.width : 60, ...lists.flatMap((list) => truncated(list, MAX_ENTRIES).map(widthOf)));
  const draw: Key["draw"] = async (_, top, length) => {
    const slots = Math.floor(length / STEP);
    // The lines get half of the height at most, unless the rows' colours need less.
    const first = truncated(lines, Math.max(Math.floor(slots / 2), slots - (ramp ? 5 : lists[1].length + 1)));
    const entries = [...first, ...(first.length && colouring ? [{ name: "" }] : [])];
    entries.push(...truncated(lists[1], Math.min(MAX_ENTRIES, slots - entries.length)));
    const listed = entries.length * STEP;
    const bar = ramp ? moved(await drawRamp(ramp, "y", Math.max(20, length - listed)), 0, listed) : "";
    const markup = entries.map((entry, k) => (entry.name || entry.sample ? drawEntry(entry, 0, 8 + k * STEP) : ""));
    return moved(markup.join("") + bar, place === "left" ? GAP / 2 : width - own - GAP / 2, top);
  };
  return { ...none, [place]: own + GAP, draw };
}
