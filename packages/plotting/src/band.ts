import type { Fit } from "@principal-curves/core";
import { bandRadius, curvesInSpace, fromSpace, linspace, pointsAlong } from "@principal-curves/core/toolkit";
import type { Layer, Series } from "./panel.js";
import type { Scene } from "./scene.js";
import type { View } from "./view.js";

/** The colour of uncertainty. */
export const BAND = "#e8862a";
/** More bars than this hide the rows. */
const MOST_BARS = 250;
const BAND_STEPS = 400;

/** Fills between two edges, each a list of points. */
function ribbon(x1: Series["x"], y1: Series["y"], x2: Series["x"], y2: Series["y"]): Layer {
  return (plot) => plot.area(x1, { x1, y1, x2, y2, fill: BAND, fillOpacity: 0.55 });
}

/** The band along one curve: positions, its radius there, and the curve's points. */
interface Band {
  at: number[];
  radius: number[];
  points: Scene["points"];
}

function bandsOf(result: Fit): Band[] {
  const { uncertainty, space } = result;
  if (!uncertainty) return [];
  return curvesInSpace(result).map((curve, c) => {
    const at = [...linspace(curve.arcLength[0], curve.arcLength[0] + curve.length, BAND_STEPS)];
    return { at, radius: at.map(bandRadius(uncertainty, c)), points: fromSpace(space, pointsAlong(curve, at)) };
  });
}

function edgesOf(band: Band, { place, units: [across, up] }: Pick<View, "place" | "units">): [Series, Series] {
  const { x, y } = place(band.points);
  const normals = band.radius.map((radius, k) => {
    const [before, after] = [Math.max(0, k - 1), Math.min(BAND_STEPS - 1, k + 1)];
    const [dx, dy] = [(x[after] - x[before]) / across, (y[after] - y[before]) / up];
    const size = radius / (Math.hypot(dx, dy) || 1);
    return [-dy * size * across, dx * size * up];
  });
  const edge = (values: ArrayLike<number>, j: number, sign: number): number[] =>
    normals.map((normal, k) => values[k] + sign * normal[j]);
  return [
    { x: edge(x, 0, 1), y: edge(y, 1, 1) },
    { x: edge(x, 0, -1), y: edge(y, 1, -1) },
  ];
}

/** The two edges of the bootstrap's band about each curve, if there is one. */
export function bandEdges(result: Fit, view: Pick<View, "place" | "units">): [Series, Series][] {
  return view.units[1] === 0 ? [] : bandsOf(result).map((band) => edgesOf(band, view));
}

/** The bootstrap's band on each side of each curve, if there is one. */
export function bandLayers(scene: Scene, view: View): Layer[] {
  return bandEdges(scene.result, view).map(([left, right]) => ribbon(left.x, left.y, right.x, right.y));
}

/** For column `j` against λ: a bar for the interval of some of the rows, and the band about the trace. */
export function intervalLayers(scene: Scene, j: number, values: ArrayLike<number>): Layer[] {
  const { uncertainty, space } = scene.result;
  if (!uncertainty) return [];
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
  const edge = ({ radius, points: { data, dim } }: Band, sign: number): number[] =>
    radius.map((size, k) => data[k * dim + j] + sign * size * space.scale[j]);
  return [bars, ...bandsOf(scene.result).map((band) => ribbon(band.at, edge(band, 1), band.at, edge(band, -1)))];
}
