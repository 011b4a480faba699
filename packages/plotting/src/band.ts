import type { Fit, Points, Space, Trend } from "@principal-curves/core";
import {
  bandRadius,
  columnOf,
  curvesInSpace,
  flatPoints,
  fromSpace,
  isCurvedSpace,
  linspace,
  pointsAlong,
} from "@principal-curves/core/internal";
import type { Domain } from "./axis.js";
import type { Layer, Series } from "./panel.js";
import { brokenAtSeams, stretchesOf } from "./scene.js";
import { firstTwo, type View } from "./view.js";

/** The colour of uncertainty. */
export const BAND = "#e8862a";
/** Most interval bars drawn. More would hide the rows. */
const MAX_BARS = 250;
/** Points along a band, and across each half of its ends. */
const [BAND_STEPS, CAP_STEPS] = [400, 20];

/** Fills the region between two polylines, clamped to the frame. */
function ribbon(
  x1: Series["x"],
  y1: Series["y"],
  x2: Series["x"],
  y2: Series["y"],
  fill = BAND,
  fillOpacity = 0.55,
): Layer {
  const within = (values: Series["x"], [low, high]: Domain): number[] =>
    Array.from(values, (at) => Math.max(low, Math.min(high, at)));
  return (plot, { x, y }) =>
    plot.area(x1, {
      x1: within(x1, x.domain),
      y1: within(y1, y.domain),
      x2: within(x2, x.domain),
      y2: within(y2, y.domain),
      fill,
      fillOpacity,
    });
}

type TrendLine = Trend["lines"][number];

/** The lower and the upper edge of the band about a line, if it has one. */
export function bandOf({ low, high }: TrendLine): Float64Array[] | undefined {
  return low && high ? [Float64Array.from(low), Float64Array.from(high)] : undefined;
}

/** The band about a line against λ, if it has one, in a tint of the line's colour. */
export function trendBandLayers(line: TrendLine, colour: string): Layer[] {
  const [at, band] = [Float64Array.from(line.lambda), bandOf(line)];
  return band ? [ribbon(at, band[0], at, band[1], colour, 0.25)] : [];
}

/** The band along one curve: positions, its radius there, and the curve's points in the fitting space. */
interface Band {
  at: number[];
  radius: number[];
  points: Points;
}

function bandsOf(result: Fit): Band[] {
  const { uncertainty } = result;
  if (!uncertainty) return [];
  return curvesInSpace(result).map((curve, c) => {
    const at = [...linspace(curve.arcLength[0], curve.arcLength[0] + curve.length, BAND_STEPS)];
    return { at, radius: at.map(bandRadius(uncertainty, c)), points: pointsAlong(curve, at) };
  });
}

/**
 * Offsets a polyline to the left and right by `radii`. The last argument is the size of a unit distance on each axis.
 */
function sidesOf({ x, y }: Series, radii: number[], [across, up]: View["units"]): Points[] {
  const normals = radii.map((radius, k) => {
    const [before, after] = [Math.max(0, k - 1), Math.min(BAND_STEPS - 1, k + 1)];
    const [dx, dy] = [(x[after] - x[before]) / across, (y[after] - y[before]) / up];
    const size = radius / (Math.hypot(dx, dy) || 1);
    return [-dy * size * across, dx * size * up];
  });
  // Each side begins and ends on the curve. Those stretches have many points too, since a plot may bend them.
  const ramp = Array.from({ length: CAP_STEPS }, (_, step) => step / CAP_STEPS);
  const offsets = [
    ...ramp.map((share) => [0, share]),
    ...normals.map((_, k) => [k, 1]),
    ...ramp.toReversed().map((share) => [BAND_STEPS - 1, share]),
  ];
  return [1, -1].map((sign) => {
    const side = offsets.flatMap(([k, share]) => [
      x[k] + sign * share * normals[k][0],
      y[k] + sign * share * normals[k][1],
    ]);
    return flatPoints(Float64Array.from(side), 2);
  });
}

function edgesOf(space: Space, { points, radius }: Band, { place, units }: Pick<View, "place" | "units">): Series[] {
  const toPlot = (path: Points): Series => place(brokenAtSeams(space, fromSpace(space, path)));
  // In two dimensions, offset in the fitting space, since an unskewed column's scale varies along its axis.
  if (points.dim === 2) return sidesOf(firstTwo(points), radius, [1, 1]).map(toPlot);
  return sidesOf(toPlot(points), radius, units).map(firstTwo);
}

/** The two edges of the bootstrap's band about each curve, if there is one. A seam breaks a band into several. */
function bandEdges(result: Fit, view: Pick<View, "place" | "units">): Series[][] {
  return (view.units[1] === 0 ? [] : bandsOf(result)).flatMap((band) => {
    const edges = edgesOf(result.space, band, view);
    const slice = (values: Series["x"], [from, to]: number[]): Float64Array =>
      Float64Array.from(values).slice(from, to);
    return stretchesOf((k) => Number.isNaN(edges[0].x[k] + edges[1].x[k]), edges[0].x.length).map((stretch) =>
      edges.map(({ x, y }) => ({ x: slice(x, stretch), y: slice(y, stretch) })),
    );
  });
}

/** The bootstrap's band on each side of each curve, if there is one. */
export function bandLayers(result: Fit, view: View): Layer[] {
  return bandEdges(result, view).map(([left, right]) => ribbon(left.x, left.y, right.x, right.y));
}

/** For column `j` against λ: a bar for the interval of some of the rows, and the band about the trace. */
export function intervalLayers(result: Fit, j: number, values: ArrayLike<number>): Layer[] {
  const { uncertainty, space } = result;
  if (!uncertainty) return [];
  const { lambdaLow, lambdaHigh } = uncertainty;
  const rows = Array.from(linspace(0, values.length - 1, Math.min(MAX_BARS, values.length)), Math.round);
  const bars: Layer = (plot, { x: { domain } }) =>
    plot.ruleY(rows, {
      y: (i) => values[i],
      x1: (i) => Math.max(domain[0], lambdaLow[i]),
      x2: (i) => Math.min(domain[1], lambdaHigh[i]),
      stroke: BAND,
      strokeOpacity: 0.5,
    });
  if (isCurvedSpace(space)) return [bars];
  function edge({ radius, points: { data, dim } }: Band, sign: number): Float64Array {
    const moved = data.map((x, k) => x + sign * radius[Math.floor(k / dim)]);
    return columnOf(fromSpace(space, flatPoints(moved, dim)), j);
  }
  return [bars, ...bandsOf(result).map((band) => ribbon(band.at, edge(band, 1), band.at, edge(band, -1)))];
}
