// The coordinate reference system of some geometry. It is carried from input to output; coordinates are never converted.
import { InputError, show } from "../errors.js";
import { couldBeDegrees } from "./roles.js";
import { numberOf } from "./values.js";

/** What a file says of its reference system. */
export interface Crs {
  /** Such as "EPSG:32632". It is absent for longitude and latitude on WGS 84, which is what GeoJSON assumes. */
  name?: string;
  /** Whether the coordinates are degrees, if that is known. */
  geographic?: boolean;
}

const WGS84 = /^(EPSG:(4326|4979)|OGC:CRS84H?|CRS:?84)$/;
/** The ranges of EPSG's codes that hold the usual projected systems, such as UTM, Web Mercator and national grids. */
const PROJECTED = /^EPSG:[23]\d{3,4}$/;

/** The system that a code, a URN or a URL names. Any other description is kept as it is. */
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

/** The member by which GeoJSON names a system, as GDAL writes and reads it. */
export function crsMember(name?: string): { crs?: { type: "name"; properties: { name: string } } } {
  if (name === undefined) return {};
  return { crs: { type: "name", properties: { name: name.replace(/^([A-Z]+):(\w+)$/, "urn:ogc:def:crs:$1::$2") } } };
}

/** Whether some positions are longitudes and latitudes: as their system says, or else if they can be. */
export function isInDegrees(positions: readonly (readonly unknown[])[], crs?: Crs): boolean {
  const axis = (j: number): number[] => positions.map((position) => numberOf(position[j]) ?? Number.NaN);
  // Writers put WGS 84 on coordinates whose system they were not told, so the values have the last word.
  return crs?.geographic !== false && couldBeDegrees(axis(0), axis(1));
}
