import { flatPoints } from "@principal-curves/core/toolkit";
import { arrowsAlong, glyphOf, type MarkStyle } from "./glyphs.js";
import type { Landmark } from "./landmarks.js";
import { type Frame, type Layer, pixelsIn, type Series } from "./panel.js";
import { CHARACTER_WIDTH, INK, shorten, tag } from "./svg.js";

/** Dots with a rim, for the points of a line. */
export function knotLayer({ x, y }: Series, r: number, fill: string, stroke: string): Layer {
  return (plot) => plot.dot(x, { x, y, r, fill, stroke, strokeWidth: 1.25 });
}

/** Thin lines from each point of one series to the corresponding point of another. */
export function linkLayer(from: Series, to: Series): Layer {
  const style = { stroke: "#8a8f98", strokeWidth: 0.6, strokeOpacity: 0.7 };
  return (plot) => plot.link(from.x, { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...style });
}

/** The style of the marks in one plot. */
export interface Pen extends MarkStyle {
  colourOf(branch: number): string;
  /** Whether text labels are drawn. */
  writes: boolean;
}

/** The arrowheads along one of a number of `curves`. */
export function drawArrows(line: Series, frame: Frame, fill: string, pen: Pen, curves: number): string {
  const pixels = flatPoints(Float64Array.from(Array.from(line.x, (x, k) => pixelsIn(frame)(x, line.y[k])).flat()), 2);
  const arrows = arrowsAlong(pixels, pen, curves).map(({ path, x, y, angle, scale }) => {
    const degrees = ((angle * 180) / Math.PI).toFixed(0);
    return `<path d="${path}" transform="translate(${x.toFixed(1)},${y.toFixed(1)}) rotate(${degrees}) scale(${scale.toFixed(1)})"/>`;
  });
  return arrows.length ? `<g fill="${fill}" stroke="white" stroke-width="0.1">${arrows.join("")}</g>` : "";
}

/** A name's middle, baseline and half width, in pixels. */
interface Name {
  x: number;
  y: number;
  half: number;
}

const LINE_HEIGHT = 13;
/** The lines by which a name may move down, or up if negative, to clear the others; in order of preference. */
const SHIFTS = [0, 2.2, -1, 3.2, -2, 4.2];

/** Moves a name to the first place within the frame that is clear of those `taken`, and adds it to them. */
function placeName(wanted: Name, taken: Name[], { width, height }: Frame): Name {
  const { half } = wanted;
  const x = Math.max(half, Math.min(width - half, wanted.x));
  const isClear = (y: number): boolean =>
    y > 10 &&
    y < height &&
    !taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < LINE_HEIGHT - 1);
  const name = { x, y: SHIFTS.map((lines) => wanted.y + lines * LINE_HEIGHT).find(isClear) ?? wanted.y, half };
  taken.push(name);
  return name;
}

/** Draws a landmark at a pixel. Its name stands below it if a curve `descends` to it, so as not to hide that. */
function drawLandmark(
  mark: Landmark,
  [x, y]: number[],
  descends: boolean,
  frame: Frame,
  pen: Pen,
  taken: Name[],
): string {
  const { discs, textY, isBadge } = glyphOf(mark, y, pen);
  if (isBadge && !pen.writes) return "";
  const colour = isBadge ? pen.colourOf(mark.branch) : INK;
  const circles = discs
    .map(
      (disc) =>
        `<circle cx="${x.toFixed(1)}" cy="${disc.y.toFixed(1)}" r="${disc.radius}" fill="${disc.solid ? colour : "white"}" stroke="${disc.solid ? "none" : colour}" stroke-width="${(0.7 * pen.size).toFixed(1)}"/>`,
    )
    .join("");
  const name = pen.writes && mark.text ? shorten(mark.text, 200, 11) : "";
  if (isBadge)
    return `${circles}<text x="${x.toFixed(1)}" y="${textY.toFixed(1)}" text-anchor="middle" font-size="10" fill="${colour}">${name}</text>`;
  const half = 3 + (11 * CHARACTER_WIDTH * name.length) / 2;
  const place = name
    ? placeName({ x, y: descends ? Math.min(frame.height - 4, y + 15) : textY, half }, taken, frame)
    : undefined;
  const text = place ? tag(name, place.x, place.y, "middle") : "";
  return (mark.kind === "root" ? `<g aria-label="root">${circles}</g>` : circles) + text;
}

/** Draws each landmark at the corresponding point of the series. `paths` are the curves. */
export function drawLandmarks(
  marks: readonly Landmark[],
  { x, y }: Series,
  paths: readonly Series[],
  frame: Frame,
  pen: Pen,
): string {
  const taken: Name[] = [];
  const toPixels = pixelsIn(frame);
  function descends({ kind, branch }: Landmark): boolean {
    if (kind !== "fate") return false;
    const [[x0, y0], [x1, y1]] = [-2, -1].map((k) => toPixels(paths[branch].x.at(k) ?? 0, paths[branch].y.at(k) ?? 0));
    return y1 - y0 > Math.abs(x1 - x0) / 4;
  }
  return marks.map((mark, k) => drawLandmark(mark, toPixels(x[k], y[k]), descends(mark), frame, pen, taken)).join("");
}
