// Draws the curves and their marks, as the plots do. All places are in pixels.
import { arrowsAlong, BAND, glyphOf, type Landmark, type MarkStyle } from "@principal-curves/plotting/toolkit";
import type { Points } from "principal-curves";

/** A canvas, and the colours of its page. */
export interface Brush extends MarkStyle {
  pen: CanvasRenderingContext2D;
  ink: string;
  paper: string;
}

function trace({ pen }: Brush, { data, n }: Points): void {
  pen.beginPath();
  // A canvas ignores NaN, which marks a break at a seam.
  for (let k = 0; k < n; k++) pen[Number.isNaN(data[2 * k - 1]) ? "moveTo" : "lineTo"](data[2 * k], data[2 * k + 1]);
}

export function drawDot({ pen }: Brush, x: number, y: number, radius: number, fill: string, stroke = fill): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 1.5 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/** Draws a line, with a halo that sets it off from the rows unless it is `fine`. */
export function drawLine(brush: Brush, path: Points, colour: string, fine: boolean, dash: number[] = []): void {
  const { pen, paper } = brush;
  trace(brush, path);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", strokeStyle: paper, lineWidth: 4.5 });
  if (!fine) pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: fine ? 1 : 2.5 });
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

/** The arrowheads along one of a number of `curves`. */
export function drawArrows(brush: Brush, line: Points, colour: string, curves: number): void {
  const { pen, paper } = brush;
  for (const { path, x, y, angle, scale } of arrowsAlong(line, brush, curves)) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(scale, scale);
    Object.assign(pen, { fillStyle: colour, strokeStyle: paper, lineWidth: 0.2 });
    pen.stroke(new Path2D(path));
    pen.fill(new Path2D(path));
    pen.restore();
  }
}

export function drawBand(brush: Brush, outline: Points): void {
  trace(brush, outline);
  brush.pen.fillStyle = `${BAND}99`;
  brush.pen.fill();
}

export function drawLandmark(brush: Brush, mark: Landmark, x: number, y: number, curveColour: string): void {
  const { pen, ink, paper } = brush;
  const { discs, textY, isBadge } = glyphOf(mark, y, brush);
  const [colour, text] = [isBadge ? curveColour : ink, mark.text ?? ""];
  for (const disc of discs)
    drawDot(brush, x, disc.y, disc.radius, disc.solid ? colour : paper, disc.solid ? paper : colour);
  Object.assign(pen, { font: `${isBadge ? 11 : 12}px system-ui`, textAlign: "center", textBaseline: "alphabetic" });
  Object.assign(pen, { fillStyle: colour, strokeStyle: paper, lineWidth: 3 });
  const half = pen.measureText(text).width / 2 + 2;
  const middle = Math.max(half, Math.min(pen.canvas.clientWidth - half, x));
  if (!isBadge) pen.strokeText(text, middle, textY);
  pen.fillText(text, middle, textY);
}
