// The rows of a plot: dots or, if they are many, an image of their density.
import { extent, indicesWhere } from "@principal-curves/core/internal";
import { spanOf } from "./axis.js";
import { type Colouring, toCss } from "./colours.js";
import type { Frame, Layer, Series } from "./panel.js";
import type { Size } from "./svg.js";

/** Most rows drawn as dots. More would hide each other and make a large file. */
export const MOST_DOTS = 5000;
export const DOT_OPACITY = 0.75;

/** Minimum range of log counts that the shading spans, so that an even grid of rows shows no stripes. */
const MIN_LOG_RANGE = 5;

type Colours = Pick<Colouring, "ofRow">;

/** The radius of each of `n` dots. Those of a `thin` track are wide enough to show on both sides of its line. */
export function dotRadius(n: number, { width, height }: Size, thin = false): number {
  return Math.max(thin ? 3 : 1.2, Math.min(3, 0.14 * Math.sqrt((width * height) / Math.max(100, n))));
}

/** The rows in one of a number of `panels`, which share a budget of dots. Rows with a NaN are left out. */
export function cloudLayer(rows: Series, colouring: Colours, { panels = 1, thin = false }): Layer {
  const { x, y } = rows;
  return async (plot, frame) => {
    const { width, height } = frame;
    if (x.length > Math.min(MOST_DOTS, (3 * MOST_DOTS) / panels)) {
      const { encode } = await import("fast-png");
      const bytes = Array.from(encode(densityImage(rows, colouring, frame, thin)), (byte) => String.fromCharCode(byte));
      const src = `data:image/png;base64,${btoa(bytes.join(""))}`;
      return plot.image([0], { src, width, height, frameAnchor: "middle", preserveAspectRatio: "none" });
    }
    const shown = indicesWhere(x.length, (i) => !Number.isNaN(x[i] + y[i]));
    return plot.dot(shown, {
      x: (i) => x[i],
      y: (i) => y[i],
      fill: { value: (i) => toCss(colouring.ofRow(i)), scale: null },
      fillOpacity: DOT_OPACITY,
      r: dotRadius(x.length, frame, thin),
    });
  };
}

/** For each cell of a grid over the frame: the sums of its rows' red, green and blue, and their count. */
function binned({ x, y }: Series, { ofRow }: Colours, frame: Frame, { width, height }: Size): Float64Array {
  const [left, top] = [frame.x.domain[0], frame.y.domain[frame.y.downward ? 0 : 1]];
  const across = width / spanOf(frame.x.domain);
  const down = ((frame.y.downward ? -1 : 1) * height) / spanOf(frame.y.domain);
  const sums = new Float64Array(4 * width * height);
  for (let i = 0; i < x.length; i++) {
    const column = Math.floor((x[i] - left) * across);
    const row = Math.floor((top - y[i]) * down);
    if (!(column >= 0 && column < width && row >= 0 && row < height)) continue;
    const at = 4 * (row * width + column);
    const colour = ofRow(i);
    for (let c = 0; c < 3; c++) sums[at + c] += colour[c];
    sums[at + 3]++;
  }
  return sums;
}

/** The sums of each cell of a grid and its eight neighbours. */
function widened(sums: Float64Array, width: number): Float64Array {
  const line = 4 * width;
  const across = sums.map(
    (own, k) => own + (k % line >= 4 ? sums[k - 4] : 0) + (k % line < line - 4 ? sums[k + 4] : 0),
  );
  return across.map((own, k) => own + (k >= line ? across[k - line] : 0) + (across[k + line] ?? 0));
}

/** RGBA pixels that cover the frame. Each has the mean colour of its rows, and an opacity by the log of their count. */
export function densityImage(
  rows: Series,
  colouring: Colours,
  frame: Frame,
  thin = false,
): Size & { data: Uint8ClampedArray<ArrayBuffer> } {
  const cell = Math.max(2, Math.max(frame.width, frame.height) / 500);
  const size = { width: Math.ceil(frame.width / cell), height: Math.ceil(frame.height / cell) };
  const own = binned(rows, colouring, frame, size);
  const sums = thin ? widened(own, size.width) : own;
  const counts = new Float64Array(sums.length / 4).map((_, at) => sums[4 * at + 3]);
  const maxLogCount = Math.log(extent(counts)[1]);
  const data = new Uint8ClampedArray(sums.length);
  for (let at = 0; at < counts.length; at++) {
    const count = counts[at];
    if (count === 0) continue;
    // Quantise to few levels, which compress well. The minimum opacity keeps a lone outlier visible.
    const depth = Math.round(24 * (1 - (maxLogCount - Math.log(count)) / Math.max(maxLogCount, MIN_LOG_RANGE))) / 24;
    for (let c = 0; c < 3; c++) data[4 * at + c] = (sums[4 * at + c] / count) & ~3;
    data[4 * at + 3] = 255 * (0.35 + 0.55 * depth);
  }
  return { ...size, data };
}
