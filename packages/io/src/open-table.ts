import type { Area, Track } from "@principal-curves/core";
import { areaOf, crsOf, messageOf, type Part, partsOf } from "@principal-curves/core/internal";
import { maskArea } from "./areas/mask.js";
import { readPng } from "./areas/png.js";
import { TableError } from "./errors.js";
import { withBuiltIn } from "./formats/built-in.js";
import { formatOf, geometryOf, openContent } from "./formats/content.js";
import { openString } from "./formats/file.js";
import type { Table, TableOptions } from "./table/table.js";
import { parseJson } from "./text/json.js";
import type { TextSource } from "./text/open.js";
import { toFix } from "./tracks/fix.js";
import { geometryTable } from "./tracks/geometry-table.js";

/** Opens a table of text, JSON rows, GPX or GeoJSON. */
export async function openTable(source: TextSource, options: TableOptions = {}): Promise<Table> {
  const file = await openString(source);
  const content = await openContent(file, await formatOf(file, withBuiltIn()), options);
  return "layout" in content ? content : geometryTable([{ ...content, name: "track" }], options);
}

/** Reads an area from a PNG mask, or from the polygons of GeoJSON given as text or as an object. */
export async function readArea(
  source: Uint8Array | string | object,
  options: Pick<TableOptions, "geo" | "background"> = {},
): Promise<Area> {
  if (source instanceof Uint8Array) return maskArea(await readPng(source), options);
  try {
    const features = typeof source === "string" ? parseJson(source).values.flat() : source;
    const area = areaOf(partsOf(features), options.geo, crsOf(features));
    if (area) return area;
  } catch (error) {
    throw new TableError(messageOf(error));
  }
  throw new TableError("expected GeoJSON with a Polygon or a MultiPolygon, or the bytes of a PNG image");
}

/** One track for each line, and a final one for any standalone points. */
function tracksOf(parts: readonly Part[]): Track[] {
  const lines = parts
    .filter(({ type }) => type !== "Point")
    .map(({ coordinates, perPosition }, t) =>
      coordinates.map((position, k) => {
        const [lon, lat, elevation] = Array.isArray(position) ? position : [];
        return toFix(`track ${t + 1}, point ${k + 1}`, lon, lat, elevation, perPosition?.time?.[k]);
      }),
    );
  const loose = parts
    .filter(({ type, coordinates }) => type === "Point" && coordinates.length > 0)
    .map(({ coordinates: [lon, lat, elevation], properties }, k) => ({
      ...toFix(`point ${k + 1}`, lon, lat, elevation, properties?.time),
      ...(properties && { properties }),
      ...(lines.length > 0 && { aside: true }),
    }));
  return [...lines, loose].filter((track) => track.length > 0);
}

/** The tracks of GPX or GeoJSON. A polygon gives its outline. */
export async function readTracks(source: TextSource): Promise<Track[]> {
  const file = await openString(source);
  const format = await formatOf(file, withBuiltIn());
  const geometry = geometryOf(await format.read(file, {}), { outline: true });
  if (geometry) return "tracks" in geometry ? geometry.tracks : tracksOf(geometry.parts);
  throw new TableError(`expected GPX or GeoJSON; ${(await file.opening()).trim() ? "got a table" : "it is empty"}`);
}
