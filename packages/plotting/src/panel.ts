import type * as Observable from "@observablehq/plot";
import { type Axis, spanOf, type Ticks, ticksOf } from "./axis.js";
import { CHARACTER_WIDTH, INK, type LineStyle, label, type Size } from "./svg.js";

/** A rectangle of pixels and the values that it spans. */
export interface Frame extends Size {
  x: Axis;
  y: Axis;
  /** How far the labels of the lower axis may reach beyond its ends, in pixels. */
  overhang?: number;
}

/** Something drawn in a frame. It is passed Observable Plot, which is loaded only when a panel is drawn. */
export type Layer = (plot: typeof Observable, frame: Frame) => Observable.Markish | Promise<Observable.Markish>;

/** Coordinates in the units of a frame's axes. */
export interface Series {
  x: Float64Array | number[];
  y: Float64Array | number[];
}

const TICK_FONT = 11;
const [X_GAP, Y_GAP] = [80, 60];
/** The room that axes take around a frame. */
export const MARGIN = { left: 76, bottom: 46, top: 12, right: 20 } as const;
export const BARE_MARGIN = { left: 6, bottom: 6, top: 4, right: 6 } as const;

/** Lines through some series, with a halo that sets them off from the rows beneath. */
export function lineLayer(
  lines: readonly Series[],
  strokeWidth: number,
  { colour, dash }: LineStyle = { colour: INK },
  hasHalo = true,
): Layer {
  // NaN breaks a line, so one mark draws them all.
  const joined = (axis: keyof Series): number[] => lines.flatMap((line) => [...line[axis], Number.NaN]);
  const [x, y] = [joined("x"), joined("y")];
  const halo = { stroke: "white", strokeWidth: strokeWidth + Math.min(3, 1.2 * strokeWidth), strokeOpacity: 0.9 };
  return (plot) => [
    hasHalo ? plot.line(x, { x, y, ...halo, strokeLinecap: "butt" }) : null,
    plot.line(x, { x, y, stroke: colour, strokeWidth, strokeDasharray: dash, strokeLinecap: dash ? "butt" : "round" }),
  ];
}

/** Returns a function that converts data coordinates to pixels in a frame. */
export function pixelsIn({ x, y, width, height }: Frame): (across: number, up: number) => [number, number] {
  const shareOf = ({ domain }: Axis, value: number): number => (value - domain[0]) / spanOf(domain);
  return (across, up) => [width * shareOf(x, across), height * (y.downward ? shareOf(y, up) : 1 - shareOf(y, up))];
}

/** The ticks of the lower axis, without the labels that would touch the one before or reach too far. */
function legible(ticks: Ticks, frame: Frame): Ticks {
  const { width, overhang = MARGIN.right + 4 } = frame;
  let free = -overhang;
  const texts = ticks.texts.map((text, k) => {
    const [[at], half] = [pixelsIn(frame)(ticks.values[k], 0), (text.length * TICK_FONT * CHARACTER_WIDTH) / 2];
    if (at - half < free || at + half > width + overhang) return "";
    free = at + half + 6;
    return text;
  });
  return { ...ticks, texts };
}

function axisOptions({ values, texts }: Ticks): Observable.AxisOptions & { tickSize: number } {
  return { ticks: values, tickFormat: (_, k) => texts[k], tickSize: 4, label: null, fontSize: TICK_FONT };
}

/** The markup of a frame whose top left corner is the origin. Its axes lie outside it. */
export async function drawPanel(frame: Frame, layers: Layer[], side: "left" | "right" = "left"): Promise<string> {
  const [plot, { plotDocument }] = await Promise.all([import("@observablehq/plot"), import("#document")]);
  const { width, height, x, y } = frame;
  const marks = await Promise.all(layers.map((layer) => layer(plot, frame)));
  let captions = "";
  if (x.name !== undefined) {
    const ticks = ticksOf(x, width, X_GAP);
    marks.push(plot.axisX(axisOptions(legible(ticks, frame))));
    captions += label(ticks.caption, width / 2, height + 36);
  }
  if (y.name !== undefined) {
    const ticks = ticksOf(y, height, Y_GAP);
    const longest = Math.max(...ticks.texts.map((text) => text.length));
    const reach = Math.min(MARGIN.left - 12, Math.round(19 + longest * TICK_FONT * CHARACTER_WIDTH));
    marks.push(plot.axisY({ ...axisOptions(ticks), anchor: side }));
    captions += label(ticks.caption, side === "left" ? -reach : width + reach + 8, height / 2, { turned: true });
  }
  const svg = plot.plot({
    document: plotDocument(),
    width,
    height,
    margin: 0,
    x: { type: "linear", domain: x.domain, axis: null },
    y: { type: "linear", domain: y.domain, reverse: y.downward, axis: null },
    marks: [...marks, plot.frame({ strokeWidth: 0.75, strokeOpacity: captions || frame.overhang ? 0.6 : 0.25 })],
  });
  svg.querySelector("style")?.remove();
  // Truncate long decimals within tags. They are all coordinates: tick labels lie outside tags, and this markup holds
  // no user text.
  const markup = svg.innerHTML.replace(/<[^>]+>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, "$1"));
  return `<g text-anchor="middle">${markup}</g>${captions}`;
}

/** The schema of a width or a height. */
export const PIXELS = { type: "number", integer: true, min: 100, max: 5000 } as const;
