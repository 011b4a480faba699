import { InputError, type Model } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";

/** A value for each vertex of each curve. */
export type VertexValues = readonly ArrayLike<number>[];

/** Each curve's coordinates and any elevation. A loop ends on its first vertex again. */
function coursesOf({ curves, space }: Model, elevations?: VertexValues): number[][][] {
  const dim = space.geo ? 2 : space.centre.length;
  if (dim < 2 || dim > 3) throw new InputError(`GeoJSON holds 2 or 3 coordinates; this fit has ${dim}`);
  return curves.map(({ vertices, closed }, c) =>
    Array.from({ length: vertices.n + Number(closed) }, (_, step) => {
      const k = step % vertices.n;
      if (!space.geo) return [...rowOf(vertices, k)];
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

/** One curve. `from` and `to` are the nodes at its ends, and `widths` has one for each position of the line. */
export interface CurveFeature {
  type: "Feature";
  properties: { branch: number; length: number; closed: boolean; from: number; to: number; widths?: number[] };
  geometry: { type: "LineString"; coordinates: number[][] } | { type: "MultiLineString"; coordinates: number[][][] };
}

/** A node at which `degree` ends of curves meet. */
export interface JunctionFeature {
  type: "Feature";
  properties: { node: number; degree: number };
  geometry: { type: "Point"; coordinates: number[] };
}

/** The curves of a model, and then its junctions. */
export interface FeatureCollection {
  type: "FeatureCollection";
  features: (CurveFeature | JunctionFeature)[];
}

/** A model as a GeoJSON object, in degrees under `geo` and otherwise in its own two or three columns. */
export function geoJsonOf(
  model: Model,
  { elevations, widths }: { elevations?: VertexValues; widths?: VertexValues } = {},
): FeatureCollection {
  const junctions = new Map<number, JunctionFeature>();
  const curves = coursesOf(model, elevations).map((course, branch): CurveFeature => {
    const { length, closed, nodes, vertices } = model.curves[branch];
    for (const [side, node] of nodes.entries()) {
      const degree = 1 + (junctions.get(node)?.properties.degree ?? 0);
      const coordinates = course[side * (course.length - 1)];
      junctions.set(node, { type: "Feature", properties: { node, degree }, geometry: { type: "Point", coordinates } });
    }
    const lines = model.space.geo ? cutAtDateLine(course) : [course];
    const own = widths && { widths: course.map((_, k) => Number(widths[branch][k % vertices.n].toPrecision(4))) };
    return {
      type: "Feature",
      properties: { branch, length, closed, from: nodes[0], to: nodes[1], ...own },
      geometry:
        lines.length > 1
          ? { type: "MultiLineString", coordinates: lines }
          : { type: "LineString", coordinates: course },
    };
  });
  return {
    type: "FeatureCollection",
    features: [...curves, ...[...junctions.values()].filter(({ properties }) => properties.degree > 2)],
  };
}

/** The same as text. */
export function toGeoJson(model: Model, elevations?: VertexValues, widths?: VertexValues): string {
  return `${JSON.stringify(geoJsonOf(model, { elevations, widths }))}\n`;
}

/** A model's curves as GPX 1.1, a track each. */
export function toGpx(model: Model, elevations?: VertexValues): string {
  if (!model.space.geo) throw new InputError("only a fit made with geo can be written as GPX");
  const point = ([lon, lat, height]: number[]): string =>
    `<trkpt lat="${lat.toFixed(8)}" lon="${lon.toFixed(8)}">${height === undefined ? "" : `<ele>${height}</ele>`}</trkpt>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="principal-curves" xmlns="http://www.topografix.com/GPX/1/1">',
    ...coursesOf(model, elevations).flatMap((course) => ["<trk><trkseg>", ...course.map(point), "</trkseg></trk>"]),
    "</gpx>\n",
  ].join("\n");
}
