// The axes of a view of three dimensions, which lie within its frame.
import { spanOf, ticksOf } from "./axis.js";
import { type Frame, pixelsIn } from "./panel.js";
import { CHARACTER_WIDTH, escapeText, INK, shorten } from "./svg.js";
import type { View } from "./view.js";

/** An axis that is shorter than this many pixels points at the eye, and is left out. */
const MIN_LENGTH = 30;

const at = (...values: number[]): string => values.map((value) => value.toFixed(1)).join();

/** Draws each axis with its ticks and its name on the side away from the middle of the frame. */
export function drawSlantedAxes({ axes = [] }: View, frame: Frame): string {
  const drawn = axes.map((axis) => {
    const [[x0, y0], [x1, y1]] = [axis.from, axis.to].map(([x, y]) => pixelsIn(frame)(x, y));
    const length = Math.hypot(x1 - x0, y1 - y0);
    if (length < MIN_LENGTH) return "";
    const [alongX, alongY] = [(x1 - x0) / length, (y1 - y0) / length];
    const side = Math.sign(alongX * (y0 - frame.height / 2) - alongY * (x0 - frame.width / 2)) || 1;
    const [outX, outY] = [-side * alongY, side * alongX];
    const pointAt = (along: number, out: number): number[] => [
      x0 + along * alongX + out * outX,
      y0 + along * alongY + out * outY,
    ];
    const write = (text: string, place: number[], turn = 0): string =>
      `<text transform="translate(${at(...place)}) rotate(${at(turn)})" y="4">${escapeText(text)}</text>`;

    const { values, texts, caption } = ticksOf(axis, length, 80);
    const [wide, high] = [Math.max(...texts.map((text) => text.length)) * 11 * CHARACTER_WIDTH, 11];
    const depth = wide * Math.abs(outX) + high * Math.abs(outY);
    const spacing = 6 + Math.min(wide / Math.abs(alongX), high / Math.abs(alongY));
    let [path, labels, free] = [`M${at(x0, y0, x1, y1)}`, "", spacing / 2];
    for (const [k, value] of values.entries()) {
      const along = (length * (value - axis.domain[0])) / spanOf(axis.domain);
      path += `M${at(...pointAt(along, 0), ...pointAt(along, 4))}`;
      // The ends are kept free, since two axes may meet there.
      if (along < free || along > length - spacing / 2) continue;
      labels += write(texts[k], pointAt(along, 6 + depth / 2));
      free = along + spacing;
    }
    const name = write(
      shorten(caption, length + 40, 11),
      pointAt(length / 2, 16 + depth),
      (Math.atan(alongY / alongX) * 180) / Math.PI,
    );
    return `<path d="${path}" fill="none" stroke="${INK}" stroke-width="0.75"/>${labels}${name}`;
  });
  return axes.length ? `<g text-anchor="middle" font-size="11">${drawn.join("")}</g>` : "";
}
