// Coordinate reference systems (CRS). The CRS is passed from input to output; coordinates are never reprojected.
import { InputError, show } from "../errors.js";
import { couldBeDegrees } from "./roles.js";
import { numberOf } from "./values.js";

/** A coordinate reference system, as declared by a file. */
export interface Crs {
  /** Such as "EPSG:32632". It is absent for longitude and latitude on WGS 84, which is what GeoJSON assumes. */
  name?: string;
  /** Whether the coordinates are degrees, if that is known. */
  geographic?: boolean;
}

const WGS84 = /^(EPSG:(4326|4979)|OGC:CRS84H?|CRS:?84)$/;
/** The ranges of EPSG's codes that hold the usual projected systems, such as UTM, Web Mercator and national grids. */
const PROJECTED = /^EPSG:[23]\d{3,4}$/;

/** Parses a CRS code, URN or URL. Any other description is kept verbatim. */
export function crsNamed(given: string, geographic?: boolean): Crs {
  const [, authority, code] = /^(?:urn:.*?crs:|https?:.*\/crs\/)?([a-z]+)[:/](?:[\d.]*[:/])?(\w+)$/i.exec(given) ?? [];
  const name = authority ? `${authority}:${code}`.toUpperCase() : given;
  if (WGS84.test(name)) return { geographic: true };
  return { name, geographic: geographic ?? (PROJECTED.test(name) ? false : undefined) };
}

/** The system in the member `crs` of a GeoJSON object, or of the first in a list. */
export function crsOf(data: unknown): Crs | undefined {
  const { name, code } = (Array.isArray(data) ? data[0] : data)?.crs?.properties ?? {};
  return typeof name === "string" ? crsNamed(name) : code === undefined ? undefined : crsNamed(`EPSG:${code}`);
}

/** Throws if new rows name another system than the one that a model was fitted in. */
export function checkSameCrs(fitted?: string, given?: string): void {
  if (fitted !== undefined && given !== undefined && fitted !== given)
    throw new InputError(`the rows are in ${show(given)}, and the model in ${show(fitted)}; reproject them first`);
}

/** The GeoJSON `crs` member, in the form that GDAL reads and writes. */
export function crsMember(name?: string): { crs?: { type: "name"; properties: { name: string } } } {
  if (name === undefined) return {};
  return { crs: { type: "name", properties: { name: name.replace(/^([A-Z]+):(\w+)$/, "urn:ogc:def:crs:$1::$2") } } };
}

/** Whether positions are longitudes and latitudes: the CRS is not a projected one, and the values are in range. */
export function isInDegrees(positions: readonly (readonly unknown[])[], crs?: Crs): boolean {
  const axis = (j: number): number[] => positions.map((position) => numberOf(position[j]) ?? Number.NaN);
  // Writers often declare WGS 84 when the CRS is unknown, so the values are checked even then.
  return crs?.geographic !== false && couldBeDegrees(axis(0), axis(1));
}
