// Draws the curves and their marks, as the plots do. All places are in pixels.
import { BAND, type Landmark } from "@principal-curves/plotting/toolkit";
import { createCurve, type Points } from "principal-curves";
import { pointsAlong } from "principal-curves/toolkit";

/** A canvas, the colours of its page, and whether the rows are so near the curves that marks must keep clear of them. */
export interface Brush {
  pen: CanvasRenderingContext2D;
  ink: string;
  paper: string;
  thin: boolean;
}

/** Pixels of curve to an arrowhead. */
const ARROW_GAP = 240;

function trace({ pen }: Brush, { data, n }: Points): void {
  pen.beginPath();
  for (let k = 0; k < n; k++) pen.lineTo(data[2 * k], data[2 * k + 1]);
}

export function drawDot({ pen }: Brush, x: number, y: number, radius: number, fill: string, stroke = fill): void {
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: 1.5 });
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}

/** A line, with an edge that sets it off from the rows unless it is to be `fine`. */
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

/** Arrowheads that point the way λ grows. `shift` is the share of each gap at which its arrow stands. */
export function drawArrows({ pen, paper, thin }: Brush, path: Points, colour: string, shift: number): void {
  const curve = createCurve(path);
  const [count, size] = [curve.length < 60 ? 0 : Math.min(8, Math.ceil(curve.length / ARROW_GAP)), thin ? 5.5 : 7.5];
  for (let k = 0; k < count; k++) {
    const at = ((k + shift) / count) * curve.length;
    const [x0, y0, x, y, x2, y2] = pointsAlong(curve, [at - size, at, at + size]).data;
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.atan2(y2 - y0, x2 - x0));
    pen.scale(size, size);
    Object.assign(pen, { fillStyle: colour, strokeStyle: paper, lineWidth: 0.2 });
    const head = new Path2D(`M1,${thin ? -1.8 : 0}l-2,.7l.5,-.7l-.5,-.7z`);
    pen.stroke(head);
    pen.fill(head);
    pen.restore();
  }
}

export function drawBand(brush: Brush, outline: Points): void {
  trace(brush, outline);
  brush.pen.fillStyle = `${BAND}99`;
  brush.pen.fill();
}

export function drawLandmark(brush: Brush, { kind, text = "" }: Landmark, x: number, y: number, colour: string): void {
  const { pen, ink, paper, thin } = brush;
  if (kind === "junction") drawDot(brush, x, y, 3, paper, ink);
  if (kind === "root") {
    drawDot(brush, x, y, text ? 7 : 4, paper, ink);
    drawDot(brush, x, y, text ? 3 : 1, ink);
  }
  const isBadge = kind === "branch" && /^\d\d?$/.test(text);
  const top = isBadge ? y - (thin ? 13 : 0) : y < 28 ? y + 17 : y - 16;
  if (isBadge) drawDot(brush, x, top, 8.5, paper, colour);
  Object.assign(pen, {
    font: `${isBadge ? 11 : 12}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: isBadge ? colour : ink,
    strokeStyle: paper,
    lineWidth: 3,
  });
  const half = pen.measureText(text).width / 2 + 2;
  const middle = Math.max(half, Math.min(pen.canvas.clientWidth - half, x));
  if (!isBadge) pen.strokeText(text, middle, top);
  pen.fillText(text, middle, top + 0.5);
}
