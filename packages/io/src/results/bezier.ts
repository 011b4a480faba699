// The curves of an outcome as cubic Bézier pieces.

import { type Curve, createCurve, InputError, type Model } from "@principal-curves/core";
import {
  columnOf,
  continued,
  extent,
  flatPoints,
  freshNames,
  selectRows,
  squaredDistance,
  unitsAtCentre,
} from "@principal-curves/core/internal";
import { type BSpline, toBezier, toBSpline, toSvgPath } from "@principal-curves/smoothers";
import { type Listing, listParts } from "./listing.js";
import type { Outcome } from "./outcome.js";

/** The longer side of the SVG in pixels, and the share of it that is left as a margin. */
const SVG = { size: 800, margin: 0.02 };

/** The change in each column per unit of λ. Under `geo`, or for unskewed columns, it is a lower bound. */
function unitsOf({ space }: Model): number[] {
  return space.geo ? unitsAtCentre(space) : space.scale;
}

/** Applies `f` to each coordinate of the control points, with the index of its column. */
function mapped(spline: BSpline, f: (x: number, j: number) => number): BSpline {
  const { data, n, dim } = spline.controlPoints;
  return { ...spline, controlPoints: { data: data.map((x, k) => f(x, k % dim)), n, dim } };
}

/** A spline in the user's units that is within `tolerance` of a curve, in the units of λ. */
function splineOf(model: Model, { vertices, closed }: Curve, tolerance?: number): BSpline {
  const units = unitsOf(model);
  const { n, dim } = vertices;
  // A loop round the globe, or round a periodic column, does not come back to its first values. It is left open.
  const path = continued(model.space, selectRows(vertices, [...Array(n).keys(), ...(closed ? [0] : [])]));
  const isLoop = closed && squaredDistance(path, 0, path, n) === 0;
  const scaled = path.data.map((x, k) => x / units[k % dim]);
  return mapped(toBSpline(createCurve(flatPoints(scaled, dim), isLoop), { tolerance }), (x, j) => x * units[j]);
}

/** A row for each piece: its curve, its number, and its four control points as `x0`, `y0` to `x3`, `y3`. */
export function bezierListing(outcome: Outcome, tolerance?: number): Listing {
  const controls = [0, 1, 2, 3].flatMap((k) =>
    outcome.data.columns.map((name) => `${name}${/\d$/.test(name) ? "_" : ""}${k}`),
  );
  return listParts(outcome, freshNames([], ["branch", "piece", ...controls]), ({ result }) =>
    result.curves.flatMap((curve, c) =>
      curve.length > 0
        ? toBezier(splineOf(result, curve, tolerance)).map((piece, k): Listing["rows"][0] => [
            [],
            [c, k, ...piece.flat()],
          ])
        : [],
    ),
  );
}

/** An SVG document with a path for each curve of a plane. The second column runs upwards, but in an image. */
export function bezierSvg({ data, parts }: Outcome, tolerance?: number): string {
  if (data.points.dim !== 2) throw new InputError(`an SVG path has 2 coordinates; this fit has ${data.points.dim}`);
  const splines = parts.flatMap(({ result }) =>
    result.curves.filter(({ length }) => length > 0).map((curve) => splineOf(result, curve, tolerance)),
  );
  const [[left, right], [bottom, top]] = [0, 1].map((j) =>
    extent(splines.length ? splines.flatMap(({ controlPoints }) => [...columnOf(controlPoints, j)]) : [0, 1]),
  );
  const { space } = parts[0].result;
  const [x, y] = space.geo ? [1 / Math.cos(((bottom + top) * Math.PI) / 360), 1] : unitsAtCentre(space);
  const zoom = SVG.size / Math.max((right - left) / x, (top - bottom) / y);
  const margin = SVG.margin * SVG.size;
  const [width, height] = [(right - left) / x, (top - bottom) / y].map((side) => Math.ceil(zoom * side + 2 * margin));
  // Convert to pixels: drawing programs hold paths in single precision, which is too coarse for map coordinates.
  const down = (at: number): number => (data.layout.area?.downward ? at - bottom : top - at);
  const toPixels = (at: number, j: number): number => margin + zoom * (j ? down(at) / y : (at - left) / x);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    ...splines.map(
      (spline) => `<path d="${toSvgPath(mapped(spline, toPixels))}" fill="none" stroke="black" stroke-width="2"/>`,
    ),
    "</svg>\n",
  ].join("\n");
}
