import type { Area, GeometryOptions, Track } from "@principal-curves/core";
import { areaOf, type Element, listOf, type Part, partsOf } from "@principal-curves/core/toolkit";
import { setAside, toFix } from "./track.js";

const isEmpty = (position: unknown): boolean => Array.isArray(position) && position.length === 0;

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
export function readGeoJson(
  values: readonly unknown[],
  { outline, geo }: GeometryOptions,
): { area: Area } | { tracks: Track[]; outlines: boolean } {
  const parts = values
    .flat()
    .flatMap((value) => partsOf(value as Element))
    .filter(({ coordinates }) => coordinates.length > 0);
  const area = outline ? undefined : areaOf(parts, geo);
  if (area) return { area };
  const ofType = (...types: string[]): Part[] => parts.filter(({ type }) => types.includes(type));
  const lines = ofType("LineString", "Polygon").map(readLine);
  const loose = ofType("Point").map(({ coordinates: [lon, lat, elevation], properties }, k) => ({
    ...toFix(`point ${k + 1}`, lon, lat, elevation, properties?.time),
    ...(properties && typeof properties === "object" && { properties }),
  }));
  return {
    tracks: [...lines, lines.some(({ length }) => length > 0) ? setAside(loose) : loose],
    outlines: ofType("Polygon").length > 0,
  };
}
