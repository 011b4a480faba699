// Splits GeoJSON into single points, lines and polygons. Shared by the library and the file readers.
import { InputError, show } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Crs, isInDegrees } from "./crs.js";
import { type Area, type Attributes, FILL, fillPolygons, type Polygon } from "./polygons.js";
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
export const isEmpty = (position: unknown): boolean => Array.isArray(position) && position.length === 0;

/** One point, line or polygon. A feature without geometry is a point with no coordinates. */
export interface Part {
  type: string;
  coordinates: unknown[];
  /** The enclosing feature (or the geometry, if there is none) and its properties. */
  feature?: Element;
  properties?: Element;
  /** For a line: the properties that have a value for each position, such as `time`. */
  perPosition?: Record<string, unknown[]>;
}

/** The keys of the properties that hold a list with a value for each position, or several such lists. */
export const PER_POSITION = ["coordTimes", "coordinateProperties"];

/** The per-position properties of a feature's line `k`, which spans the feature's positions [`from`, `to`). */
function perPositionOf(properties: Element, k: number, from: number, to: number): Part["perPosition"] {
  const { times, ...others } = Object(properties?.coordinateProperties);
  const lists = Object.entries({ ...others, time: properties?.coordTimes ?? times });
  return Object.fromEntries(
    lists.flatMap(([name, list]) => {
      if (!Array.isArray(list)) return [];
      return [[name, list.some(Array.isArray) ? listOf(list[k]) : list.slice(from, to)]];
    }),
  );
}

function partsOfNode(node: Element, owner: Element, depth: number): Part[] {
  if (depth > LIMITS.depth) throw new InputError(`its collections are nested over ${LIMITS.depth} deep`);
  const isFeature = /^feature$/i.test(String(node?.type)) || node?.geometry !== undefined;
  const feature = isFeature ? node : (owner ?? node);
  const properties = (feature?.properties ?? node?.properties) as Element;
  const { type, coordinates, features, geometries, geometry } = node ?? {};
  if (typeof type !== "string" || !Array.isArray(coordinates)) {
    const parts = listOf(features ?? geometries ?? geometry).flatMap((child) => partsOfNode(child, feature, depth + 1));
    return isFeature && parts.length === 0 ? [{ type: "Point", coordinates: [], feature, properties }] : parts;
  }
  // An empty member of a collection gives no row, since it has no properties to keep.
  if (type === "Point") return depth > 0 && isEmpty(coordinates) ? [] : [{ type, coordinates, feature, properties }];
  let end = 0;
  return (type.startsWith("Multi") ? coordinates : [coordinates]).flatMap((part, k) => {
    const positions = listOf(part);
    end += positions.length;
    const perPosition = type.endsWith("LineString")
      ? perPositionOf(properties, k, end - positions.length, end)
      : undefined;
    return isEmpty(part)
      ? []
      : [{ type: type.replace("Multi", ""), coordinates: positions, feature, properties, perPosition }];
  });
}

/** The parts of a GeoJSON object or of a list of them, in order. */
export function partsOf(data: unknown): Part[] {
  return listOf(data).flatMap((node) => partsOfNode(node, undefined, 0));
}

function readRings({ coordinates }: Part, p: number): Polygon["rings"] {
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

/** Fills the polygons among `parts`, if there are any. `geo` overrides the detection of degrees. */
export function areaOf(parts: readonly Part[], geo?: boolean, crs?: Crs, count = FILL.drawn): Area | undefined {
  const features = new Map<unknown, Attributes>();
  const polygons = parts
    .filter(({ type }) => type === "Polygon")
    .map((part, p): Polygon => {
      const owner = part.feature ?? part.properties;
      const properties = typeof part.properties === "object" ? (part.properties ?? undefined) : undefined;
      const feature = features.get(owner) ?? { id: part.feature?.id ?? undefined, properties };
      features.set(owner, feature);
      return { rings: readRings(part, p), feature };
    });
  if (polygons.length === 0) return undefined;
  if (parts.some(({ type }) => type === "LineString"))
    throw new InputError("it holds both polygons, which are an area, and lines, which are tracks; keep one kind");
  const area = fillPolygons(
    polygons,
    geo ??
      isInDegrees(
        polygons.flatMap(({ rings }) => rings.flat()),
        crs,
      ),
    count,
  );
  return crs?.name ? { ...area, options: { ...area.options, crs: crs.name } } : area;
}
