import { show } from "@principal-curves/core/toolkit";
import type { Area } from "../areas/area.js";
import { fillPolygons, type Polygon } from "../areas/polygons.js";
import { TableError } from "../errors.js";
import type { TableOptions } from "../table/table.js";
import { type Element, isOnGlobe, listOf, setAside, type Track, toFix, toNumber } from "./track.js";

/** The field in which each type of GeoJSON object holds its content. */
const CONTENT: Record<string, string> = {
  FeatureCollection: "features",
  Feature: "geometry",
  GeometryCollection: "geometries",
  ...Object.fromEntries(
    ["Point", "LineString", "Polygon"].flatMap((type) => [type, `Multi${type}`]).map((type) => [type, "coordinates"]),
  ),
};

/** Whether the values of a JSON text are GeoJSON objects, or one list of them. */
export function isGeoJson([value]: readonly unknown[]): boolean {
  const first = (Array.isArray(value) ? value[0] : value) as Element;
  return typeof first?.type === "string" && CONTENT[first.type] in first;
}

/** An empty geometry has an empty list for its position. */
const isEmpty = (position: unknown): boolean => Array.isArray(position) && position.length === 0;

/** One point, line or polygon, with the properties of its feature. */
interface Part {
  type: string;
  coordinates: unknown[];
  properties: Element;
  /** For a line, the time of each position. */
  times: unknown[];
}

function partsOf(node: Element, inherited?: Element): Part[] {
  const properties = (node?.properties ?? inherited) as Element;
  const { type, coordinates, features, geometries, geometry } = node ?? {};
  if (typeof type !== "string" || !Array.isArray(coordinates))
    return [features, geometries, geometry].flatMap(listOf).flatMap((child) => partsOf(child, properties));
  const times = listOf(properties?.coordTimes ?? (properties?.coordinateProperties as Element)?.times).flat();
  let used = 0;
  return (type.startsWith("Multi") ? coordinates : [coordinates])
    .filter((part) => !isEmpty(part))
    .map((part) => {
      const own = listOf(part);
      used += own.length;
      return {
        type: type.replace("Multi", ""),
        coordinates: own,
        properties,
        times: times.slice(used - own.length, used),
      };
    });
}

function readPolygon({ coordinates }: Part, p: number): Polygon {
  return coordinates.map((ring, r) =>
    listOf(ring).map((position, k) => {
      const place = [0, 1].map((j) => toNumber(Array.isArray(position) ? position[j] : undefined));
      if (place.every(Number.isFinite)) return place;
      throw new TableError(`expected two coordinates; got ${show(position)}`, {
        at: `polygon ${p + 1}, ring ${r + 1}, point ${k + 1}`,
      });
    }),
  );
}

function readLine({ type, coordinates, times }: Part, t: number): Track {
  const positions = type === "Polygon" ? listOf(coordinates[0]) : coordinates;
  return positions.flatMap((position, k) => {
    const [lon, lat, elevation] = Array.isArray(position) ? position : [];
    return isEmpty(position) ? [] : [toFix(`track ${t + 1}, point ${k + 1}`, lon, lat, elevation, times[k])];
  });
}

/**
 * The area that the polygons of some GeoJSON objects fill, or else their lines. Loose points make one more track,
 * which beside lines is not to be fitted. With `outline`, a polygon's outer ring is a line.
 */
export function readGeoJson(values: readonly unknown[], { outline, geo }: TableOptions): Track[] | Area {
  const parts = values.flat().flatMap((value) => partsOf(value as Element));
  const ofType = (...types: string[]): Part[] => parts.filter(({ type }) => types.includes(type));
  if (!outline && ofType("Polygon").length > 0) {
    if (ofType("LineString").length > 0)
      throw new TableError("it holds both polygons, which are an area, and lines, which are tracks; keep one kind");
    const polygons = ofType("Polygon").map(readPolygon);
    return fillPolygons(polygons, geo ?? polygons.flat(2).every(([x, y]) => isOnGlobe(x, y)));
  }
  const lines = ofType("LineString", "Polygon").map(readLine);
  const loose = ofType("Point").map(({ coordinates: [lon, lat, elevation], properties }, k) => ({
    ...toFix(`point ${k + 1}`, lon, lat, elevation, properties?.time),
    ...(properties && typeof properties === "object" && { properties }),
  }));
  return [...lines, lines.some(({ length }) => length > 0) ? setAside(loose) : loose];
}
