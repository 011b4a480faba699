import { type Element, listOf, type Track, toFix } from "./track.js";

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

/** The lines of some GeoJSON objects, whose loose points make one more. */
export function readGeoJson(values: readonly unknown[]): Track[] {
  const tracks: Track[] = [];
  const loose: Track = [];
  const add = (to: Track, position: unknown, time: unknown, properties?: Element): void => {
    if (isEmpty(position)) return;
    const [lon, lat, elevation] = Array.isArray(position) ? position : [];
    const at = `${to === loose ? "" : `track ${tracks.length}, `}point ${to.length + 1}`;
    const fix = toFix(at, lon, lat, elevation, time);
    to.push(properties && typeof properties === "object" ? { ...fix, properties } : fix);
  };
  const visit = (node: Element, inherited: Element): void => {
    const properties = (node?.properties ?? inherited) as Element;
    for (const child of [node?.features, node?.geometries, node?.geometry].flatMap(listOf)) visit(child, properties);
    const { type, coordinates } = node ?? {};
    if (!Array.isArray(coordinates)) return;
    if (type === "Point" || type === "MultiPoint") {
      for (const position of type === "Point" ? [coordinates] : coordinates) {
        add(loose, position, properties?.time, properties);
      }
    } else if (type === "LineString" || type === "MultiLineString" || type === "Polygon") {
      const times = listOf(properties?.coordTimes ?? (properties?.coordinateProperties as Element)?.times).flat();
      const positions =
        type === "LineString" ? coordinates : type === "Polygon" ? listOf(coordinates[0]) : coordinates.flat();
      const track: Track = [];
      tracks.push(track);
      for (const [k, position] of positions.entries()) add(track, position, times[k]);
    }
  };
  for (const value of values.flat()) visit(value as Element, undefined);
  return [...tracks, loose];
}
