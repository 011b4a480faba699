import { extent, indicesWhere } from "@principal-curves/core/internal";
import { spanOf } from "./axis.js";
import { type Colouring, toCss } from "./colours.js";
import type { Frame, Layer, Series } from "./panel.js";

/** Most rows drawn as dots. More would hide each other and make a large file. */
export const MOST_DOTS = 5000;

/** Minimum range of log counts that the shading spans, so that an even grid of rows shows no stripes. */
const MIN_LOG_RANGE = 5;

/** The rows: as dots or, above `mostDots`, as a density image. Rows with a NaN are left out. */
export function cloudLayer(rows: Series, colouring: Pick<Colouring, "ofRow">, mostDots = MOST_DOTS): Layer {
  const { x, y } = rows;
  return async (plot, frame) => {
    const { width, height } = frame;
    if (x.length > mostDots) {
      const src = await densityImage(rows, colouring, frame);
      return plot.image([0], { src, width, height, frameAnchor: "middle", preserveAspectRatio: "none" });
    }
    const shown = indicesWhere(x.length, (i) => !Number.isNaN(x[i] + y[i]));
    const r = Math.max(1.2, Math.min(3, 0.14 * Math.sqrt((width * height) / Math.max(100, x.length))));
    return plot.dot(shown, {
      x: (i) => x[i],
      y: (i) => y[i],
      fill: { value: (i) => toCss(colouring.ofRow(i)), scale: null },
      fillOpacity: 0.8,
      r,
    });
  };
}

/** A PNG as a data URL. A cell has the mean colour of its rows, and is darker by the logarithm of their count. */
async function densityImage({ x, y }: Series, { ofRow }: Pick<Colouring, "ofRow">, frame: Frame): Promise<string> {
  const cell = Math.max(2, Math.max(frame.width, frame.height) / 500);
  const [width, height] = [Math.ceil(frame.width / cell), Math.ceil(frame.height / cell)];
  const [left, top] = [frame.x.domain[0], frame.y.domain[frame.y.downward ? 0 : 1]];
  const [across, down] = [
    width / spanOf(frame.x.domain),
    ((frame.y.downward ? -1 : 1) * height) / spanOf(frame.y.domain),
  ];
  const counts = new Float64Array(width * height);
  const sums = new Float64Array(3 * counts.length);
  for (let i = 0; i < x.length; i++) {
    const column = Math.min(width - 1, Math.floor((x[i] - left) * across));
    const at = Math.min(height - 1, Math.floor((top - y[i]) * down)) * width + column;
    if (!(at >= 0)) continue;
    const colour = ofRow(i);
    counts[at]++;
    for (let c = 0; c < 3; c++) sums[3 * at + c] += colour[c];
  }

  const maxLogCount = Math.log(extent(counts)[1]);
  const data = new Uint8Array(4 * counts.length);
  for (const [at, count] of counts.entries()) {
    if (count === 0) continue;
    // Quantise to few levels, which compress well. The minimum opacity keeps a lone outlier visible.
    const depth = Math.round(24 * (1 - (maxLogCount - Math.log(count)) / Math.max(maxLogCount, MIN_LOG_RANGE))) / 24;
    const shade = 1 - 0.2 * depth ** 2;
    for (let c = 0; c < 3; c++) data[4 * at + c] = ((shade * sums[3 * at + c]) / count) & ~3;
    data[4 * at + 3] = 255 * (0.35 + 0.65 * depth);
  }
  const { encode } = await import("fast-png");
  const bytes = Array.from(encode({ width, height, data }), (byte) => String.fromCharCode(byte));
  return `data:image/png;base64,${btoa(bytes.join(""))}`;
}
