import { flatPoints } from "@principal-curves/core/toolkit";
import { arrowsAlong, glyphOf, type MarkStyle } from "./glyphs.js";
import type { Landmark } from "./landmarks.js";
import { drawNames, type NamedPoint } from "./names.js";
import { type Frame, type Layer, pixelsIn, type Series } from "./panel.js";
import { INK } from "./svg.js";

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

/** The discs of a landmark, with its number if that stands inside them. */
function drawGlyph(mark: Landmark, [x, y]: number[], pen: Pen): string {
  const { discs, textY, isBadge } = glyphOf(mark, y, pen);
  if (isBadge && !pen.writes) return "";
  const colour = isBadge ? pen.colourOf(mark.branch) : INK;
  const circles = discs
    .map(
      (disc) =>
        `<circle cx="${x.toFixed(1)}" cy="${disc.y.toFixed(1)}" r="${disc.radius}" fill="${disc.solid ? colour : "white"}" stroke="${disc.solid ? "none" : colour}" stroke-width="${(0.7 * pen.size).toFixed(1)}"/>`,
    )
    .join("");
  if (!isBadge) return mark.kind === "root" ? `<g aria-label="root">${circles}</g>` : circles;
  return `${circles}<text x="${x.toFixed(1)}" y="${textY.toFixed(1)}" text-anchor="middle" font-size="10" fill="${colour}">${mark.text}</text>`;
}

/** Draws each landmark at the corresponding point of the series. `paths` are the curves. */
export function drawLandmarks(
  marks: readonly Landmark[],
  places: Series,
  paths: readonly Series[],
  frame: Frame,
  pen: Pen,
): string {
  const pixelAt = ({ x, y }: Series, k: number): number[] => pixelsIn(frame)(x.at(k) ?? 0, y.at(k) ?? 0);
  const names = marks.flatMap((mark, k): NamedPoint[] => {
    const [x, y] = pixelAt(places, k);
    if (!pen.writes || !mark.text || Number.isNaN(x + y) || glyphOf(mark, y, pen).isBadge) return [];
    // A lineage's name stands beyond its tip, so as not to hide it, and any other above its point.
    const [fromX, fromY] = mark.kind === "fate" ? pixelAt(paths[mark.branch], -2) : [x, y + 1];
    return [{ x, y, text: mark.text, angle: Math.atan2(y - fromY, x - fromX) || 0 }];
  });
  // A lineage's name on another's line would seem to be that one's.
  const lines = marks.some(({ kind }) => kind === "fate")
    ? paths.map((path) => Array.from(path.x, (_, k) => pixelAt(path, k)))
    : [];
  return marks.map((mark, k) => drawGlyph(mark, pixelAt(places, k), pen)).join("") + drawNames(names, frame, lines);
}
