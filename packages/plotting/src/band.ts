import { curvesInSpace, fromSpace, interpolate, linspace, pointsAlong } from "@principal-curves/core/toolkit";
import type { Layer } from "./panel.js";
import type { Scene } from "./scene.js";
import type { View } from "./view.js";

/** The colour of uncertainty. */
const BAND = "#e8862a";
/** More bars than this hide the rows. */
const MOST_BARS = 250;
const BAND_STEPS = 400;

/** Fills between two edges, each a list of points. */
function ribbon(x1: number[], y1: number[], x2: number[], y2: number[]): Layer {
  return (plot) => plot.area(x1, { x1, y1, x2, y2, fill: BAND, fillOpacity: 0.55 });
}

function bandOf({ result }: Scene): { at: number[]; radius: number[]; points: Scene["points"] } | undefined {
  if (!result.uncertainty) return undefined;
  const { band } = result.uncertainty;
  const [curve] = curvesInSpace(result);
  const at = [...linspace(0, curve.length, BAND_STEPS)];
  const radius = at.map((lambda) => interpolate(band.lambda, band.radius, lambda));
  return { at, radius, points: fromSpace(result.space, pointsAlong(curve, at)) };
}

/** The bootstrap's band on each side of the curve, if there is one. */
export function bandLayers(scene: Scene, { place, units: [across, up] }: View): Layer[] {
  const band = bandOf(scene);
  if (!band || up === 0) return [];
  const { x, y } = place(band.points);
  const normals = band.radius.map((radius, k) => {
    const [before, after] = [Math.max(0, k - 1), Math.min(BAND_STEPS - 1, k + 1)];
    const [dx, dy] = [(x[after] - x[before]) / across, (y[after] - y[before]) / up];
    const size = radius / (Math.hypot(dx, dy) || 1);
    return [-dy * size * across, dx * size * up];
  });
  const edge = (values: ArrayLike<number>, j: number, sign: number): number[] =>
    normals.map((normal, k) => values[k] + sign * normal[j]);
  return [ribbon(edge(x, 0, 1), edge(y, 1, 1), edge(x, 0, -1), edge(y, 1, -1))];
}

/** For column `j` against λ: a bar for the interval of some of the rows, and the band about the trace. */
export function intervalLayers(scene: Scene, j: number, values: Float64Array): Layer[] {
  const band = bandOf(scene);
  const { uncertainty, space } = scene.result;
  if (!band || !uncertainty) return [];
  const { lambdaLow, lambdaHigh } = uncertainty;
  const rows = Array.from(linspace(0, values.length - 1, Math.min(MOST_BARS, values.length)), Math.round);
  const bars: Layer = (plot, { x: { domain } }) =>
    plot.ruleY(rows, {
      y: (i) => values[i],
      x1: (i) => Math.max(domain[0], lambdaLow[i]),
      x2: (i) => Math.min(domain[1], lambdaHigh[i]),
      stroke: BAND,
      strokeOpacity: 0.5,
    });
  if (space.geo) return [bars];
  const { data, dim } = band.points;
  const edge = (sign: number): number[] =>
    band.radius.map((radius, k) => data[k * dim + j] + sign * radius * space.scale[j]);
  return [bars, ribbon(band.at, edge(1), band.at, edge(-1))];
}
