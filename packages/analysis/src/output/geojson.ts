import { elevationAt, type Fit, InputError, type Model, type Space } from "@principal-curves/core";
import { crsMember, freshNames, rowOf } from "@principal-curves/core/internal";
import type { GroupFits } from "../groups/types.js";
import { modelsOf } from "./curve-rows.js";

/** A value for each vertex of each curve. */
export type VertexValues = readonly ArrayLike<number>[];

/** A point of a model as a position of GeoJSON, with its elevation unless that is NaN. */
export function positionOf({ space }: Model, point: ArrayLike<number>, elevation = Number.NaN): number[] {
  if (point.length < 2 || point.length > 3)
    throw new InputError(`GeoJSON holds 2 or 3 coordinates; this fit has ${point.length}`);
  if (!space.geo) return Array.from(point);
  // Eight decimals of a degree are a millimetre.
  const place = [point[0] >= 180 ? point[0] - 360 : point[0], point[1]].map((degrees) => Number(degrees.toFixed(8)));
  return Number.isNaN(elevation) ? place : [...place, Number(elevation.toFixed(2))];
}

/** Each curve's GeoJSON positions, with the model's elevations unless others are given. A loop is closed explicitly. */
export function geoJsonLinesOf(model: Model, elevations?: VertexValues): number[][][] {
  return model.curves.map(({ vertices, arcLength, closed }, c) =>
    Array.from({ length: vertices.n + Number(closed) }, (_, step) => {
      const k = step % vertices.n;
      const elevation = elevations?.[c][k] ?? (model.profiles && elevationAt(model, arcLength[k], c));
      return positionOf(model, rowOf(vertices, k), elevation);
    }),
  );
}

/** Splits a line where it crosses the seam of a periodic column, or the antimeridian as RFC 7946 asks. */
function cutAtSeams(line: number[][], { geo, periodic = [] }: Space): number[][][] {
  const periods = geo ? [{ length: 360, low: -180 }] : periodic;
  const lines = [[line[0]]];
  for (const [k, to] of line.slice(1).entries()) {
    const from = line[k];
    const j = periods.findIndex((period, j) => period && Math.abs(to[j] - from[j]) > period.length / 2);
    const period = periods[j];
    if (period) {
      const turn = Math.sign(from[j] - to[j]) * period.length;
      const edge = period.low + Math.max(0, turn);
      const share = (edge - from[j]) / (to[j] + turn - from[j] || 1);
      const place = from.map((x, axis) => x + share * (to[axis] - x));
      lines[lines.length - 1].push(place.with(j, edge));
      lines.push([place.with(j, edge - turn)]);
    }
    lines[lines.length - 1].push(to);
  }
  return lines;
}

/** One curve. `from` and `to` are the nodes at its ends, and `widths` has one for each position of the line. The line of a polygon also has its `id` and its properties. */
export interface CurveFeature {
  type: "Feature";
  id?: unknown;
  properties: {
    [name: string]: unknown;
    branch: number;
    length: number;
    closed: boolean;
    from: number;
    to: number;
    widths?: number[];
    group?: unknown;
  };
  geometry: { type: "LineString"; coordinates: number[][] } | { type: "MultiLineString"; coordinates: number[][][] };
}

/** A node at which `degree` ends of curves meet. */
export interface JunctionFeature {
  type: "Feature";
  properties: { node: number; degree: number; group?: unknown };
  geometry: { type: "Point"; coordinates: number[] };
}

/** The curves of a model, and then its junctions. */
export interface FeatureCollection {
  type: "FeatureCollection";
  /** The reference system of the input, if it named one other than WGS 84. */
  crs?: { type: "name"; properties: { name: string } };
  features: (CurveFeature | JunctionFeature)[];
}

/** Values at the vertices, to go into GeoJSON. */
export interface GeoJsonOptions {
  elevations?: VertexValues;
  widths?: VertexValues;
}

const RESERVED = ["branch", "length", "closed", "from", "to", "widths", "group"];

function featuresOf(model: Model, { elevations, widths }: GeoJsonOptions): FeatureCollection["features"] {
  const { id, properties = {} } = (model as Fit).feature ?? {};
  const names = Object.keys(properties);
  // A polygon's own property is renamed only if it clashes with one of the line's.
  const renamed = (name: string): string => (RESERVED.includes(name) ? freshNames(names, [name])[0] : name);
  const own = Object.fromEntries(names.map((name) => [renamed(name), properties[name]]));
  const junctions = new Map<number, JunctionFeature>();
  const curves = geoJsonLinesOf(model, elevations).map((line, branch): CurveFeature => {
    const { length, closed, nodes, vertices } = model.curves[branch];
    for (const [side, node] of nodes.entries()) {
      const degree = 1 + (junctions.get(node)?.properties.degree ?? 0);
      const coordinates = line[side * (line.length - 1)];
      junctions.set(node, { type: "Feature", properties: { node, degree }, geometry: { type: "Point", coordinates } });
    }
    const lines = cutAtSeams(line, model.space);
    const extra = widths && { widths: line.map((_, k) => Number(widths[branch][k % vertices.n].toPrecision(4))) };
    return {
      type: "Feature",
      ...(id !== undefined && { id }),
      properties: { branch, length, closed, from: nodes[0], to: nodes[1], ...extra, ...own },
      geometry:
        lines.length > 1 ? { type: "MultiLineString", coordinates: lines } : { type: "LineString", coordinates: line },
    };
  });
  return [...curves, ...[...junctions.values()].filter(({ properties }) => properties.degree > 2)];
}

/**
 * A result as a GeoJSON object, in degrees under `geo` and otherwise in its own two or three columns. The features of
 * groups have the property `group`, and their `options` may be a function of each fit.
 */
export function geoJsonOf(
  result: Model | GroupFits,
  options: GeoJsonOptions | ((model: Model) => GeoJsonOptions) = {},
): FeatureCollection {
  const features = modelsOf(result).flatMap(({ model, tag }) => {
    const ofModel = featuresOf(model, typeof options === "function" ? options(model) : options);
    for (const group of Object.values(tag)) for (const { properties } of ofModel) Object.assign(properties, { group });
    return ofModel;
  });
  return { type: "FeatureCollection", ...crsMember(modelsOf(result)[0].model.space.crs), features };
}
