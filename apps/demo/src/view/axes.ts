// Draws the axes of a lens, with their values and names.
import { ticksOf } from "@principal-curves/plotting/toolkit";
import { flatPoints } from "principal-curves/toolkit";
import type { Lens } from "./lens.js";

type Pen = CanvasRenderingContext2D;

function line(pen: Pen, x0: number, y0: number, x1: number, y1: number): void {
  pen.beginPath();
  pen.moveTo(x0, y0);
  pen.lineTo(x1, y1);
  pen.stroke();
}

function draw2d(pen: Pen, { axes: [x, y], box, toPixels }: Lens): void {
  const { left, top, width, height } = box;
  const pixelOf = (across: number, up: number): Float64Array =>
    toPixels(flatPoints(Float64Array.of(across, up), 2)).data;
  pen.strokeRect(left, top, width, height);
  const [bottom, side] = [ticksOf(x, width, 80), ticksOf(y, height, 60)];
  for (const [k, value] of (x.name === undefined ? [] : bottom.values).entries()) {
    const [at] = pixelOf(value, 0);
    line(pen, at, top + height, at, top + height + 4);
    pen.fillText(bottom.texts[k], at, top + height + 13);
  }
  pen.fillText(bottom.caption, left + width / 2, top + height + 31);
  if (y.name === undefined) return;
  pen.save();
  pen.textAlign = "right";
  for (const [k, value] of side.values.entries()) {
    const [, at] = pixelOf(0, value);
    line(pen, left - 4, at, left, at);
    pen.fillText(side.texts[k], left - 6, at, left - 22);
  }
  pen.textAlign = "center";
  pen.rotate(-Math.PI / 2);
  pen.fillText(side.caption, -top - height / 2, 9);
  pen.restore();
}

/** Draws three axes, each on the box's outermost lower or left edge, so that it is clear of the rows. */
function draw3d(pen: Pen, { axes, toPixels, box }: Lens): void {
  for (const [j, axis] of axes.entries()) {
    const pixelOf = (value: number, corner: number): Float64Array =>
      toPixels(
        flatPoints(
          Float64Array.from(axes, ({ domain }, k) => (k === j ? value : domain[(corner >> (k - Number(k > j))) & 1])),
          3,
        ),
      ).data;
    const [[x0, y0], [x1, y1]] = axis.domain.map((value) => pixelOf(value, 0));
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < 24) continue;
    const sign = Math.sign(Math.abs(x1 - x0) > Math.abs(y1 - y0) ? x1 - x0 : y1 - y0);
    const [outX, outY] = [(sign * (y0 - y1)) / length, (sign * (x1 - x0)) / length];
    const reach = (corner: number): number =>
      outX * pixelOf(axis.domain[0], corner)[0] + outY * pixelOf(axis.domain[0], corner)[1];
    const [corner] = [0, 1, 2, 3].sort((a, b) => reach(b) - reach(a));
    const [from, to] = axis.domain.map((value) => pixelOf(value, corner));
    line(pen, from[0], from[1], to[0], to[1]);
    const { values, texts, caption } = ticksOf(axis, length, 80);
    const every = Math.ceil((26 * values.length) / length);
    for (const [k, value] of values.entries()) {
      const [x, y] = pixelOf(value, corner);
      line(pen, x, y, x + 4 * outX, y + 4 * outY);
      if (k % every === 0) pen.fillText(texts[k], x + 18 * outX, y + 13 * outY);
    }
    const within = (at: number, size: number): number => Math.max(8, Math.min(size - 8, at));
    pen.save();
    pen.translate(
      within((from[0] + to[0]) / 2 + 42 * outX, box.width),
      within((from[1] + to[1]) / 2 + 34 * outY, box.height),
    );
    pen.rotate(Math.atan((y1 - y0) / (x1 - x0)));
    pen.fillText(caption, 0, 0);
    pen.restore();
  }
}

export function drawAxes(pen: Pen, lens: Lens, colour: string): void {
  Object.assign(pen, {
    strokeStyle: colour,
    fillStyle: colour,
    lineWidth: 0.75,
    font: "12px system-ui",
    textAlign: "center",
    textBaseline: "middle",
  });
  (lens.axes.length === 3 ? draw3d : draw2d)(pen, lens);
}
