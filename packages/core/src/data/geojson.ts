// The parts of GeoJSON, for the library and for the readers of files.
import { InputError, show } from "../errors.js";
import { isOnGlobe } from "../geometry/geo.js";
import { type Area, fillPolygons, type Polygon } from "./polygons.js";
import { numberOf } from "./values.js";

/** A parsed object of GeoJSON, or element of XML. */
export type Element = Record<string, unknown> | null | undefined;

/** The elements of a field that may hold none, one or a list. */
export function listOf(value: unknown): Element[] {
  return value === undefined || value === null ? [] : ([value].flat() as Element[]);
}

/** The field in which each type of GeoJSON object holds its content. */
const CONTENT: Record<string, string> = {
  FeatureCollection: "features",
  Feature: "geometry",
  GeometryCollection: "geometries",
  ...Object.fromEntries(
    ["Point", "LineString", "Polygon"].flatMap((type) => [type, `Multi${type}`]).map((type) => [type, "coordinates"]),
  ),
};

/** Whether a value is a GeoJSON object, or a list of them. */
export function isGeoJson(value: unknown): boolean {
  const first = (Array.isArray(value) ? value[0] : value) as Element;
  return typeof first?.type === "string" && CONTENT[first.type] in first;
}

/** An empty geometry has an empty list for its position. */
const isEmpty = (position: unknown): boolean => Array.isArray(position) && position.length === 0;

/** One point, line or polygon. A feature that has no place is a point with no coordinates. */
export interface Part {
  type: string;
  coordinates: unknown[];
  /** The feature that it belongs to, or else its geometry, and the properties of that. */
  feature: Element;
  properties: Element;
  /** For a line, the time of each position. */
  times: unknown[];
}

/** The parts of a GeoJSON object, in order. */
export function partsOf(node: Element, owner?: Element): Part[] {
  const feature = node?.type === "Feature" ? node : (owner ?? node);
  const properties = (feature?.properties ?? node?.properties) as Element;
  const { type, coordinates, features, geometries, geometry } = node ?? {};
  if (type === "Feature" && !geometry) return [{ type: "Point", coordinates: [], feature, properties, times: [] }];
  if (typeof type !== "string" || !Array.isArray(coordinates))
    return [features, geometries, geometry].flatMap(listOf).flatMap((child) => partsOf(child, feature));
  const times = listOf(properties?.coordTimes ?? (properties?.coordinateProperties as Element)?.times).flat();
  let used = 0;
  return (type.startsWith("Multi") ? coordinates : [coordinates])
    .filter((part) => type === "Point" || !isEmpty(part))
    .map((part) => {
      const own = listOf(part);
      used += own.length;
      return {
        type: type.replace("Multi", ""),
        coordinates: own,
        feature,
        properties,
        times: times.slice(used - own.length, used),
      };
    });
}

function readPolygon({ coordinates }: Part, p: number): Polygon {
  return coordinates.map((ring, r) =>
    listOf(ring).map((position, k) => {
      const place = [0, 1].map((j) => numberOf(Array.isArray(position) ? position[j] : undefined) as number);
      if (place.every(Number.isFinite)) return place;
      throw new InputError(
        `polygon ${p + 1}, ring ${r + 1}, point ${k + 1}: expected two coordinates; got ${show(position)}`,
      );
    }),
  );
}

/** The area that the polygons among some parts fill, if there are any. They are in degrees if they can be, unless `geo` says. */
export function areaOf(parts: readonly Part[], geo?: boolean): Area | undefined {
  const polygons = parts.filter(({ type }) => type === "Polygon").map(readPolygon);
  if (polygons.length === 0) return undefined;
  if (parts.some(({ type }) => type === "LineString"))
    throw new InputError("it holds both polygons, which are an area, and lines, which are tracks; keep one kind");
  return fillPolygons(polygons, geo ?? polygons.flat(2).every(([x, y]) => isOnGlobe(x, y)));
}
