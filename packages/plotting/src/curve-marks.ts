import { createCurve } from "@principal-curves/core";
import { flatPoints, pointsAlong } from "@principal-curves/core/toolkit";
import type { Landmark } from "./landmarks.js";
import { type Frame, type Layer, pixelsIn, type Series } from "./panel.js";
import { CHARACTER_WIDTH, INK, shorten, tag } from "./svg.js";

/** Spacing of arrowheads along a curve, in pixels. */
const ARROW_GAP = 220;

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
export interface Pen {
  /** The base line width, and whether the rows lie so close to the curve that marks must keep clear of them. */
  size: number;
  thin: boolean;
  colourOf(branch: number): string;
  /** Whether text labels are drawn. */
  writes: boolean;
}

/** Arrowheads in the direction of increasing λ. They are spaced in pixels, since the axes may stretch the curve. */
export function drawArrows(path: Series, frame: Frame, fill: string, { size: width, thin }: Pen, shift = 0.5): string {
  const [toPixels, size] = [pixelsIn(frame), (thin ? 2.6 : 3.4) * width];
  const onPage = createCurve(
    flatPoints(Float64Array.from(Array.from(path.x, (x, k) => toPixels(x, path.y[k])).flat()), 2),
  );
  const count = onPage.length < 8 * size ? 0 : Math.min(8, Math.ceil(onPage.length / ARROW_GAP));
  const arrows = Array.from({ length: count }, (_, k) => {
    const at = ((k + shift) / count) * onPage.length;
    const [x0, y0, x, y, x2, y2] = pointsAlong(onPage, [at - size, at, at + size]).data;
    const angle = (Math.atan2(y2 - y0, x2 - x0) * 180) / Math.PI;
    const place = `translate(${x.toFixed(1)},${y.toFixed(1)}) rotate(${angle.toFixed(0)}) scale(${size.toFixed(1)})`;
    return `<path d="M1,${thin ? -1.8 : 0}l-2,.7l.5,-.7l-.5,-.7z" transform="${place}"/>`;
  });
  return count ? `<g fill="${fill}" stroke="white" stroke-width="0.1">${arrows.join("")}</g>` : "";
}

function drawLandmark({ kind, branch, text }: Landmark, [x, y]: number[], { width }: Frame, pen: Pen): string {
  const dot = (r: number, fill: string, stroke: string, at = [x, y]): string =>
    `<circle cx="${at[0].toFixed(1)}" cy="${at[1].toFixed(1)}" r="${r}" fill="${fill}" stroke="${stroke}" stroke-width="${(0.7 * pen.size).toFixed(1)}"/>`;
  const name = pen.writes && text ? shorten(text, 130, 11) : "";
  const half = 3 + (11 * CHARACTER_WIDTH * name.length) / 2;
  const beside =
    name && tag(name, Math.max(half, Math.min(width - half, x)), y < 24 ? y + 20 : y - 11, { anchor: "middle" });
  if (kind === "junction") return dot(1.5 * pen.size, "white", INK);
  if (kind === "root")
    return `<g aria-label="root">${dot((text ? 3.2 : 2) * pen.size, "white", INK)}${dot((text ? 1.7 : 1) * pen.size, INK, "none")}</g>${beside}`;
  if (kind === "fate" || !/^\d\d?$/.test(name)) return beside;
  const [colour, top] = [pen.colourOf(branch), y - (pen.thin ? 12 : 0)];
  return `${dot(8, "white", colour, [x, top])}<text x="${x.toFixed(1)}" y="${(top + 3.5).toFixed(1)}" text-anchor="middle" font-size="10" fill="${colour}">${name}</text>`;
}

/** Draws each landmark at the corresponding point of the series. */
export function drawLandmarks(marks: readonly Landmark[], { x, y }: Series, frame: Frame, pen: Pen): string {
  return marks.map((mark, k) => drawLandmark(mark, pixelsIn(frame)(x[k], y[k]), frame, pen)).join("");
}
