import type { Area, Track } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/toolkit";
import { readMask } from "./areas/mask.js";
import { TableError } from "./errors.js";
import { withBuiltIn } from "./formats/built-in.js";
import { filledTracks, formatOf, openContent, readContent } from "./formats/content.js";
import { openString } from "./formats/file.js";
import type { Table, TableOptions } from "./table/table.js";
import { parseJson } from "./text/json.js";
import type { TextSource } from "./text/open.js";
import { readGeoJson } from "./tracks/geojson.js";
import { type NamedTrack, trackTable } from "./tracks/table.js";

/** Each track under a label, with a number after it if there are several. */
export function nameTracks(label: string, tracks: readonly Track[]): NamedTrack[] {
  return tracks.map((track, k) => [tracks.length > 1 ? `${label} ${k + 1}` : label, track]);
}

/** Opens a table of text, JSON rows, GPX or GeoJSON. */
export async function openTable(source: TextSource, options: TableOptions = {}): Promise<Table> {
  const file = await openString(source);
  const content = await openContent(file, await formatOf(file, withBuiltIn()), options);
  return Array.isArray(content) ? trackTable(nameTracks("track", content), options) : content;
}

/** The area that a PNG mask shows, or that the polygons of GeoJSON fill. That may be text or an object. */
export async function readArea(
  source: Uint8Array | string | object,
  options: Pick<TableOptions, "geo"> = {},
): Promise<Area> {
  if (source instanceof Uint8Array) return readMask(source);
  try {
    const content = readGeoJson(typeof source === "string" ? parseJson(source).values : [source], options);
    if ("area" in content) return content.area;
  } catch (error) {
    throw new TableError(messageOf(error));
  }
  throw new TableError("expected GeoJSON with a Polygon or a MultiPolygon, or the bytes of a PNG image");
}

/** The tracks of GPX or GeoJSON. A polygon gives its outline. */
export async function readTracks(source: TextSource): Promise<Track[]> {
  const file = await openString(source);
  const content = await readContent(file, await formatOf(file, withBuiltIn()), { outline: true });
  if ("tracks" in content) return filledTracks(content.tracks);
  throw new TableError(`expected GPX or GeoJSON; ${(await file.opening()).trim() ? "got a table" : "it is empty"}`);
}
