import { InputError, type Model } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";

/** Each curve's longitude, latitude and any elevation. A loop ends on its first vertex again. */
function coursesOf({ curves, space }: Model, elevations?: readonly ArrayLike<number>[]): number[][][] {
  if (!space.geo) throw new InputError("only a fit made with geo can be written as GPX or GeoJSON");
  return curves.map(({ vertices, closed }, c) =>
    Array.from({ length: vertices.n + Number(closed) }, (_, step) => {
      const k = step % vertices.n;
      const [lon, lat] = rowOf(vertices, k);
      const height = elevations?.[c][k] ?? Number.NaN;
      // Eight decimals of a degree are a millimetre.
      const place = [lon >= 180 ? lon - 360 : lon, lat].map((degrees) => Number(degrees.toFixed(8)));
      return Number.isNaN(height) ? place : [...place, Number(height.toFixed(2))];
    }),
  );
}

/** A course cut where it crosses the date line, as RFC 7946 asks. */
function cutAtDateLine(course: number[][]): number[][][] {
  const lines = [[course[0]]];
  for (const [k, to] of course.slice(1).entries()) {
    const from = course[k];
    if (Math.abs(to[0] - from[0]) > 180) {
      const edge = 180 * Math.sign(from[0]);
      const share = (edge - from[0]) / (to[0] + 2 * edge - from[0] || 1);
      const rest = from.slice(1).map((x, j) => x + share * (to[j + 1] - x));
      lines[lines.length - 1].push([edge, ...rest]);
      lines.push([[-edge, ...rest]]);
    }
    lines[lines.length - 1].push(to);
  }
  return lines;
}

/** A model's curves as GeoJSON, a feature each. `elevations` has a value for each vertex of each curve. */
export function toGeoJson(model: Model, elevations?: readonly ArrayLike<number>[]): string {
  const features = coursesOf(model, elevations).map((course, branch) => {
    const lines = cutAtDateLine(course);
    const geometry =
      lines.length > 1 ? { type: "MultiLineString", coordinates: lines } : { type: "LineString", coordinates: course };
    const { length, closed } = model.curves[branch];
    return { type: "Feature", properties: { branch, length, closed }, geometry };
  });
  return `${JSON.stringify({ type: "FeatureCollection", features })}\n`;
}

/** A model's curves as GPX 1.1, a track each. */
export function toGpx(model: Model, elevations?: readonly ArrayLike<number>[]): string {
  const point = ([lon, lat, height]: number[]): string =>
    `<trkpt lat="${lat.toFixed(8)}" lon="${lon.toFixed(8)}">${height === undefined ? "" : `<ele>${height}</ele>`}</trkpt>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="principal-curves" xmlns="http://www.topografix.com/GPX/1/1">',
    ...coursesOf(model, elevations).flatMap((course) => ["<trk><trkseg>", ...course.map(point), "</trkseg></trk>"]),
    "</gpx>\n",
  ].join("\n");
}
