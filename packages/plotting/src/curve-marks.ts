import { createCurve } from "@principal-curves/core";
import { createPoints, pointsAlong } from "@principal-curves/core/toolkit";
import { spanOf } from "./axis.js";
import { type Colouring, toCss } from "./colours.js";
import { drawPanel, type Layer, type Series } from "./panel.js";
import { INK } from "./svg.js";

/** Pixels of curve to an arrowhead. */
const ARROW_GAP = 220;

/** Arrowheads that point the way λ grows. They are spaced on the page, where the axes may stretch the curve. */
export function arrowLayer(path: Series, size: number): Layer {
  return (plot, { x, y, width, height }) => {
    const [across, up] = [width / spanOf(x.domain), height / spanOf(y.domain)];
    const pixels = createPoints(path.x.length, 2);
    for (let k = 0; k < pixels.n; k++) {
      pixels.data.set([(path.x[k] - x.domain[0]) * across, (path.y[k] - y.domain[0]) * up], 2 * k);
    }
    const onPage = createCurve(pixels);
    const count = onPage.length < 4 * size ? 0 : Math.min(8, Math.ceil(onPage.length / ARROW_GAP));
    const arrows = Array.from({ length: count }, (_, k) => {
      const at = ((k + 0.5) / count) * onPage.length;
      const [x0, y0, x1, y1, x2, y2] = pointsAlong(onPage, [at - size, at, at + size]).data;
      const angle = (Math.atan2(x2 - x0, y2 - y0) * 180) / Math.PI;
      return { x: x.domain[0] + x1 / across, y: y.domain[0] + y1 / up, angle };
    });
    const draw = (pen: CanvasPath): void => {
      pen.moveTo(0, -size);
      pen.lineTo(0.7 * size, size);
      pen.lineTo(0, 0.5 * size);
      pen.lineTo(-0.7 * size, size);
      pen.closePath();
    };
    const style = { fill: INK, stroke: "white", strokeWidth: 0.75 };
    return plot.dot(arrows, { x: "x", y: "y", rotate: "angle", symbol: { draw }, ...style });
  };
}

/** Dots with a rim, for the starts of curves and for junctions. */
export function knotLayer({ x, y }: Series, r: number, fill: string, stroke: string): Layer {
  return (plot) => plot.dot(x, { x, y, r, fill, stroke, strokeWidth: 1.25 });
}

/** Thin lines from each point of one series to its fellow in another. */
export function linkLayer(from: Series, to: Series): Layer {
  const style = { stroke: "#8a8f98", strokeWidth: 0.6, strokeOpacity: 0.7 };
  return (plot) => plot.link(from.x, { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...style });
}

/** A bar of λ's colours. It is made of bands, since Plot's own needs a canvas and a gradient needs an id. */
export function drawLegend({ domain, ramp }: Colouring, name: string, height: number): Promise<string> {
  const bands: Layer = (plot) =>
    plot.rect(ramp, {
      // Bands overlap, so that no seams show.
      y1: (_, k) => domain[0] + (k / ramp.length) * spanOf(domain),
      y2: (_, k) => domain[0] + Math.min(1, (k + 3) / ramp.length) * spanOf(domain),
      fill: { value: toCss, scale: null },
    });
  return drawPanel({ width: 12, height, x: { domain: [0, 1] }, y: { domain, name } }, [bands], "right");
}
