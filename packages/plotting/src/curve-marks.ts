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

function drawLandmark(mark: Landmark, [x, y]: number[], { width }: Frame, pen: Pen): string {
  const { discs, textY, isBadge } = glyphOf(mark, y, pen);
  if (isBadge && !pen.writes) return "";
  const colour = isBadge ? pen.colourOf(mark.branch) : INK;
  const circles = discs
    .map(
      (disc) =>
        `<circle cx="${x.toFixed(1)}" cy="${disc.y.toFixed(1)}" r="${disc.radius}" fill="${disc.solid ? colour : "white"}" stroke="${disc.solid ? "none" : colour}" stroke-width="${(0.7 * pen.size).toFixed(1)}"/>`,
    )
    .join("");
  const name = pen.writes && mark.text ? shorten(mark.text, 130, 11) : "";
  const half = 3 + (11 * CHARACTER_WIDTH * name.length) / 2;
  const text = isBadge
    ? `<text x="${x.toFixed(1)}" y="${textY.toFixed(1)}" text-anchor="middle" font-size="10" fill="${colour}">${name}</text>`
    : name && tag(name, Math.max(half, Math.min(width - half, x)), textY, "middle");
  return (mark.kind === "root" ? `<g aria-label="root">${circles}</g>` : circles) + text;
}

/** Draws each landmark at the corresponding point of the series. */
export function drawLandmarks(marks: readonly Landmark[], { x, y }: Series, frame: Frame, pen: Pen): string {
  return marks.map((mark, k) => drawLandmark(mark, pixelsIn(frame)(x[k], y[k]), frame, pen)).join("");
}
