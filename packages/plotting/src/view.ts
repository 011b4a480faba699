import type { GeoPlane, PlotInput, Points } from "@principal-curves/core";
import {
  columnOf,
  componentScores,
  createRandom,
  extent,
  isScaled,
  principalComponents,
  toSpace,
  unitsAtCentre,
} from "@principal-curves/core/internal";
import { type Domain, spanOf, withSpan } from "./axis.js";
import type { Frame, Series } from "./panel.js";
import type { Scene } from "./scene.js";
import type { Size } from "./svg.js";
import { shareUnits } from "./units.js";

/** The room that the labels of a view's own axes need, in pixels. */
const LABEL_ROOM = 56;

/** A mapping of a cloud of any dimension to the two axes of a plot. */
export interface View extends Pick<NonNullable<PlotInput["view"]>, "axes"> {
  rows: Series;
  /** Maps other points, in the user's units, to the same axes. */
  place(points: Points): Series;
  /** The axis names. A strip plot of one column has no second axis. */
  names: [string?, string?];
  /** Whether both axes have the same unit. */
  equal: boolean;
  /** The length on each axis of one unit of the fitting space. */
  units: [number, number];
}

/** The first two columns of some points. */
export function firstTwo(points: Points): Series {
  return { x: columnOf(points, 0), y: columnOf(points, 1) };
}

/** The axis names of the plane tangent to the Earth or the sky. */
export function planeNames({ origin: [lon, lat], sky }: GeoPlane): [string, string] {
  if (sky) return [`degrees east of RA ${((lon + 360) % 360).toFixed(2)}°`, `degrees north of Dec ${lat.toFixed(2)}°`];
  return [
    `metres east of ${Math.abs(lon).toFixed(4)}° ${lon < 0 ? "W" : "E"}`,
    `metres north of ${Math.abs(lat).toFixed(4)}° ${lat < 0 ? "S" : "N"}`,
  ];
}

/** Chooses the view: a strip plot for one column, two as they are, and more by their first two principal components. */
export function viewOf({ points, result: { space }, nameOf, view }: Scene): View {
  /** A view on equal axes, in the units of the fitting space. */
  const through = (project: (rows: Points) => Points, names: View["names"], rows = project(points)): View => ({
    rows: firstTwo(rows),
    place: (other) => firstTwo(project(other)),
    names,
    equal: true,
    units: [1, 1],
  });
  if (view) return { ...through((rows) => view.place(rows), view.names), axes: view.axes };
  if (points.dim === 1) {
    const { uniform } = createRandom(0);
    return {
      rows: { x: points.data, y: points.data.map(() => uniform() - 0.5) },
      place: ({ data, n }) => ({ x: data, y: new Float64Array(n) }),
      names: [nameOf(0)],
      equal: false,
      units: [unitsAtCentre(space)[0], 0],
    };
  }
  if (space.geo && !space.geo.sphere) return through((rows) => toSpace(space, rows), planeNames(space.geo));
  if (points.dim === 2) {
    const names: [string, string] = [nameOf(0), nameOf(1)];
    const spans = [0, 1].map((j) => spanOf(extent(columnOf(points, j))));
    const equal = Boolean(space.geo) || (!isScaled({ space }) && shareUnits(names, spans));
    return { ...through((rows) => rows, names), equal, units: unitsAtCentre(space) as [number, number] };
  }
  const inSpace = toSpace(space, points);
  const components = principalComponents(inSpace, 2);
  const name = (k: number): string =>
    `PC${k + 1} (${((100 * components.variances[k]) / (components.totalVariance || 1)).toFixed(1)}% of variance)`;
  const scoresOf = (rows: Points): Points => componentScores(rows, components);
  return through((rows) => scoresOf(toSpace(space, rows)), [name(0), name(1)], scoresOf(inSpace));
}

/** A frame of a given size in which a view shows these domains. On equal axes, one of them is widened to fill it. */
export function frameFor(
  { equal, names, axes }: View,
  [x, y]: Domain[],
  { width, height }: Size,
  downward?: boolean,
): Frame {
  const room = axes ? Math.min(2 * LABEL_ROOM, width / 2, height / 2) : 0;
  const unit = Math.max(spanOf(x) / (width - room), spanOf(y) / (height - room));
  const [xName, yName] = axes ? [] : names;
  return {
    width,
    height,
    x: { domain: equal ? withSpan(x, unit * width) : x, name: xName },
    y: { domain: equal ? withSpan(y, unit * height) : y, name: yName, downward },
  };
}

/** The ends of a view's own axes, which its frame must hold. */
export function axisEnds({ axes = [] }: View): Series {
  const ends = axes.flatMap(({ from, to }) => [from, to]);
  return { x: ends.map(([x]) => x), y: ends.map(([, y]) => y) };
}
